import pytest

from tests.browser.play.shared_pages import SharedPages
from tests.browser.player import Player
from tests.browser.unpacked_host import unpacked_host


@pytest.fixture(scope="session")
def site_url(site):
    with unpacked_host(site) as host:
        yield host.url


@pytest.fixture
def arrive(new_context, site_url):
    """Open the game with `storage` saved, after running `script`, and hold its clock."""

    def arrive(storage=None, *, link="", script=None, size=None, **options):
        context = new_context(**options)
        if script:
            context.add_init_script(script)
        return Player.arrive(context, site_url + link, storage, size)

    return arrive


@pytest.fixture(scope="session")
def all_shared_pages(lasting_browser, browser_context_args, site_url):
    pages = SharedPages(lambda: lasting_browser.new_context(**browser_context_args), site_url)
    yield pages
    pages.close()


@pytest.fixture(scope="module")
def shared_pages(all_shared_pages):
    yield all_shared_pages
    all_shared_pages.rest()


@pytest.fixture
def sit_down(shared_pages, request):
    """As `arrive`, but on a page that other tests have played on.

    For a test that does not mind which parts have been loaded, and types no name under Players.
    Of its changes to the page, only style tags, the root's font size and the direction are undone.
    """
    failures = request.session.testsfailed
    yield shared_pages.sit_down
    if request.session.testsfailed > failures:
        shared_pages.close()
    shared_pages.check()
