"""The service worker, with two real builds and a host that is really stopped."""

import io
import pickle
import re
import subprocess
import sys
import threading
import zipfile

import pytest
from playwright.sync_api import expect

from game.decks.formats.link import write_link
from game.present.messages import message
from game.problems import Problem
from tests.browser.player import Player
from tests.browser.shipping.worker import INSTALLED, NEXT_WORKER, UPDATE, clear_http_cache, visit
from tests.own_decks import words
from tools import ROOT
from tools.build.cache import cached
from tools.build.output import write_site
from tools.build.site import build_site
from tools.picnic_pairs.server import SiteServer
from tools.static_host import StaticHost

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(k => k.url)"
# The test's clock does not replace `scheduler`.
UNTIL_KEPT = f"""async (count) => {{
  while ((await ({KEPT})()).length < count) await scheduler.postTask(() => {{}}, {{ delay: 50 }});
}}"""
NEWER_LINK = f"#deck=3{write_link(words(3))[1:]}"


@pytest.fixture(scope="module")
def first_release(site):
    return {path.name: path.read_bytes() for path in site.iterdir() if path.suffix != ".json"}


@pytest.fixture(scope="module")
def second_release(copy_checkout):
    source = copy_checkout()
    page = source / "index.html"
    page.write_bytes(page.read_bytes().replace(b"<title>", b"<title>Second "))
    (source / "game" / "second.py").touch()
    links = source / "game/decks/formats/link.py"
    links.write_text(links.read_text("utf-8").replace("VERSION = 2", "VERSION = 3"), "utf-8")
    return build_site(source)


@pytest.fixture
def host(first_release, tmp_path, guard):
    write_site(first_release, tmp_path)
    with StaticHost(tmp_path, gzipped=False) as host:
        guard.allow(host.url)
        yield host


def game_file(release):
    return next(name for name in release if name.startswith("game-"))


def reload(player):
    """Tells which page came, and which game it ran."""
    with player.page.expect_response("**/game-*") as game:
        player.reload()
    return player.page.title(), game.value.url.rpartition("/")[2]


def test_after_one_visit_a_whole_game_plays_with_the_host_stopped(context, host):
    player = visit(context, host.url)
    assert "picnic-pairs.html" not in [sent.name for sent in host.sent]
    host.stop()
    clear_http_cache(player.page)

    player.load(lambda: player.page.goto(f"{host.url}index.html?from=home"))
    player.play_to_the_end()
    assert player.panel() == "win"


def test_a_first_visit_fetches_nothing_twice_and_a_second_nothing_at_all(new_profile, site, guard):
    with StaticHost(site) as host:
        guard.allow(host.url)
        page = new_profile().new_page()
        page.goto(host.url)
        page.evaluate(INSTALLED)
        names = [sent.name for sent in host.sent]
        assert sorted(names) == sorted(set(names))
        assert sum(sent.size for sent in host.sent) <= 3_300_000
        verdict = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert verdict["installabilityErrors"] == []

        clear_http_cache(page)
        host.sent.clear()
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.reload()
        Player(page).wait_until_ready()
        assert [url for url in asked if "/xz-" in url or url.startswith("blob:")] == []
        assert {sent.name for sent in host.sent} <= {"service-worker.js"}
        scripts = page.locator("script[src]").evaluate_all("all => all.map(script => script.src)")
        assert [script.startswith(host.url) for script in scripts] == [True]


def test_a_new_release_waits_for_the_next_visit(context, host, first_release, second_release):
    player = visit(context, host.url)
    page = player.page
    foreign = ["another site", f"picnic-pairs {host.url}copy/ 1", f"picnic-pairs {host.url}copy/ 2"]
    page.evaluate("async names => { for (const name of names) await caches.open(name) }", foreign)

    write_site(second_release, host.folder)
    host.sent.clear()
    page.add_init_script(NEXT_WORKER)
    assert reload(player) == ("Picnic Pairs", game_file(first_release))
    player.tap(1)
    page.evaluate("nextWorker")
    assert page.title() == "Picnic Pairs"
    assert 1 in player.face_up()
    fetched = {sent.name for sent in host.sent}
    assert fetched == {"service-worker.js", "index.html", game_file(second_release)}

    host.stop()
    assert reload(player) == ("Second Picnic Pairs", game_file(second_release))
    assert 1 in player.face_up()
    assert set(foreign) <= set(page.evaluate("caches.keys()"))


def test_an_installed_copy_of_the_first_public_release_updates(context, host, tmp_path_factory):
    this_release = {path.name: path.read_bytes() for path in host.folder.glob("[!.]*")}
    write_site(build_commit("8a652a8", tmp_path_factory.mktemp("8a652a8")), host.folder)
    player = Player.arrive(context, host.url)
    player.page.evaluate(INSTALLED)
    player.reload()
    player.tap(1)

    write_site(this_release, host.folder)
    assert player.page.evaluate(UPDATE) == "activated"
    host.stop()
    clear_http_cache(player.page)
    assert reload(player) == ("Picnic Pairs", game_file(this_release))
    assert 1 in player.face_up()


def build_commit(commit, folder):
    """With that commit's own build, and its own pins. It never changes, so it is built once."""
    kept = cached("release", [commit.encode()], lambda: pickle.dumps(build_afresh(commit, folder)))
    return pickle.loads(kept)


def build_afresh(commit, folder):
    git = subprocess.run(["git", "archive", "--format=zip", commit], cwd=ROOT, capture_output=True)
    assert git.returncode == 0, "This test needs the history: run `git fetch --unshallow`"
    zipfile.ZipFile(io.BytesIO(git.stdout)).extractall(folder)
    subprocess.run([sys.executable, "serve.py", "build"], cwd=folder, check=True)
    return {path.name: path.read_bytes() for path in (folder / "dist").glob("[!.]*")}


def plain_host(handler, content):
    """It knows no type but a web page's, has no index for a folder, and adds to every page."""
    if handler.path.endswith("/"):
        handler.answer(b"<h1>Access denied</h1>", 403)
    elif handler.name.endswith(".html"):
        rewritten = re.sub(rb"\n +<", b"<", content).replace(b'href="picnic', b'href="./picnic')
        handler.send_file(rewritten.replace(b"</body>", b"<script>// analytics</script></body>"))
    elif handler.name.endswith(".png"):
        handler.send_file(content + b"compressed again")
    elif handler.name == "service-worker.js":
        handler.send_file(content)
    else:
        handler.answer(content, headers={"Content-Type": "", "ETag": '"1"'})


def test_on_the_plainest_host_it_is_as_small_and_works_offline_and_updates(
    context, host, first_release, second_release
):
    host.faults = dict.fromkeys(first_release | second_release, plain_host)
    player = visit(context, f"{host.url}index.html")
    assert sum(sent.size for sent in host.sent) <= 3_300_000

    write_site(second_release, host.folder)
    assert player.page.evaluate(UPDATE) == "activated"
    host.stop()
    clear_http_cache(player.page)
    assert reload(player) == ("Second Picnic Pairs", game_file(second_release))


def test_a_host_that_hangs_up_on_a_folder_works_offline_in_every_language(context, host):
    def hang_up_on_the_folder(handler, content):
        handler.connection.close() if handler.path.endswith("/") else handler.send_file(content)

    host.faults["index.html"] = hang_up_on_the_folder
    player = visit(context, f"{host.url}index.html")
    host.stop()
    clear_http_cache(player.page)
    player.reload()
    player.press("Pause", "Settings")
    titles = {"ru": "Настройки", "ja": "設定", "de": "Einstellungen"}
    for tag, title in titles.items():
        player.page.locator("#language").select_option(tag)
        expect(player.page.locator("#settings-title")).to_have_text(title)


def test_an_interrupted_update_leaves_the_old_release(context, host, first_release, second_release):
    player = visit(context, host.url)
    write_site(second_release, host.folder)
    faults = [
        {game_file(second_release): lambda handler, content: handler.send_file(content[:1000])},
        {"index.html": lambda handler, content: handler.send_file(content[:-100])},
        # A deployment that is only half way through: a new worker, but still the old page.
        {"index.html": lambda handler, _: handler.send_file(first_release["index.html"])},
    ]
    for host.faults in faults:
        clear_http_cache(player.page)
        assert player.page.evaluate(UPDATE) == "redundant"

    host.stop()
    assert reload(player) == ("Picnic Pairs", game_file(first_release))


@pytest.mark.parametrize("lost", ["", "interpreter-|icon-180"])
def test_what_is_lost_from_the_cache_is_filled_in_again(context, host, lost):
    player = visit(context, host.url)
    before = player.page.evaluate(KEPT)
    player.page.evaluate(
        """async lost => {
          const cache = await caches.open((await caches.keys())[0]);
          for (const key of await cache.keys()) if (key.url.match(lost)) await cache.delete(key);
        }""",
        lost,
    )
    assert len(player.page.evaluate(KEPT)) == (len(before) - 2 if lost else 0)
    player.reload()
    player.page.evaluate(UNTIL_KEPT, len(before))
    host.stop()
    clear_http_cache(player.page)
    player.reload()


def test_about_downloads_the_single_file_or_says_why_not(context, host, guard, first_release):
    player = visit(context, host.url)
    page = player.page
    player.press("Pause", "Settings")
    link = page.get_by_role("link", name="Download the game as one file")
    page.clock.resume()
    with page.expect_download() as download:
        link.click()
    assert download.value.suggested_filename == "picnic-pairs.html"
    assert download.value.path().read_bytes() == first_release["picnic-pairs.html"]
    assert page.evaluate("caches.match('picnic-pairs.html').then(Boolean)") is False

    guard.expect("Failed to load resource")
    host.stop()
    clear_http_cache(page)
    link.click()
    expect(page.locator(".about").get_by_text("It needs a connection")).to_be_in_viewport()
    assert "It needs a connection" in player.said()
    with context.expect_page() as tab:
        page.get_by_role("link", name="Licences").click()
    expect(tab.value.locator("body")).to_contain_text("© 2001 Python Software Foundation")


@pytest.mark.browser_context_args(service_workers="block")
def test_an_iphone_is_told_of_the_home_screen_instead_of_the_single_file(new_context, site_url):
    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"
    player = Player.arrive(new_context(user_agent=agent), site_url)
    player.press("Pause", "Settings")
    expect(player.page.get_by_text("Add to Home Screen")).to_be_visible()
    expect(player.page.get_by_role("link", name="Download the game")).to_have_count(0)


def test_the_local_server_removes_a_worker_left_on_its_port(
    context, guard, first_release, second_release
):
    # A worker gets there as it would from `python -m http.server` in dist/.
    files = first_release | {"left-behind.js": first_release["service-worker.js"]}
    files["blank.html"] = b'<link rel="icon" href="data:,">'
    with SiteServer("127.0.0.1", 0, lambda: files) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        url = f"http://127.0.0.1:{server.server_address[1]}/"
        guard.allow(url)
        page = context.new_page()
        page.goto(f"{url}blank.html")
        page.evaluate("navigator.serviceWorker.register('left-behind.js').then(() => {})")
        page.evaluate(INSTALLED)

        files |= second_release
        page.goto(url)
        assert page.title() == "Picnic Pairs"
        expect(page).to_have_title("Second Picnic Pairs", timeout=20_000)
        Player(page).wait_until_ready()
        assert page.evaluate("caches.keys()") == []
        page.close()  # It is asking for the worker again, and would report a server that had gone.
        server.shutdown()


@pytest.mark.parametrize("offline_copy", [True, False])
def test_a_newer_link_fetches_the_new_release_and_opens(
    context, host, second_release, offline_copy
):
    if not offline_copy:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
    player = (visit if offline_copy else Player.arrive)(context, host.url)
    write_site(second_release, host.folder)
    player.press("Pause")
    with player.clock_running():
        player.page.evaluate("link => { location.hash = link }", NEWER_LINK)
        expect(player.cards).to_have_count(6, timeout=30_000)
    assert (player.page.title(), player.page.url) == ("Second Picnic Pairs", host.url)


def test_a_kept_link_gives_way_to_the_next_link(context, host):
    player = visit(context, host.url)
    page, notice = player.page, player.page.locator("#notice-text")
    with player.clock_running():
        page.evaluate("link => { location.hash = link }", NEWER_LINK)
        expect(notice).to_have_text(message(Problem.RELEASE_NOT_HOSTED))
        page.evaluate("link => { location.hash = link }", f"#deck={write_link(words(3))}")
        expect(player.cards).to_have_count(6)
        page.wait_for_timeout(1500)
        expect(page).to_have_url(host.url)
        expect(notice).to_be_hidden()


def test_a_newer_link_that_cannot_be_opened_is_kept_and_says_why(context, host, guard, site):
    player = visit(context, host.url)
    page, notice = player.page, player.page.locator("#notice-text")
    page.evaluate("window.notReloaded = true")
    with player.clock_running():
        page.evaluate("link => { location.hash = link }", NEWER_LINK)
        expect(notice).to_have_text(message(Problem.RELEASE_NOT_HOSTED))
        expect(page).to_have_url(host.url + NEWER_LINK)
        assert page.evaluate("notReloaded")
        host.stop()
        page.reload()
        expect(notice).to_have_text(message(Problem.RELEASE_UNREACHABLE), timeout=15_000)
        expect(page).to_have_url(host.url + NEWER_LINK)

        guard.allow(file := (site / "picnic-pairs.html").as_uri())
        page.goto(file + NEWER_LINK)
        expect(notice).to_have_text(message(Problem.RELEASE_NOT_IN_FILE), timeout=15_000)
        expect(page).to_have_url(file + NEWER_LINK)
