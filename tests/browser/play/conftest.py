import pytest

from tests.browser.play.unpacked_host import unpacked_host
from tests.browser.player import Player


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
