"""A part that loads late, in a copy of the game that is given one."""

import lzma
import threading

import pytest

from tests.browser.player import Player
from tests.browser.shipping.worker import UPDATE, clear_http_cache, visit
from tools.build.output import write_site
from tools.build.site import build_site
from tools.static_host import StaticHost

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

SOURCES = {
    "assets/parts.toml": """
[sample]
modules = ["game.sample"]
script = "assets/parts/sample.js"
files = ["assets/parts/words.txt"]
""",
    "assets/parts/sample.js": 'export { escape } from "html-escaper";',
    "game/sample/__init__.py": "",
    "game/sample/reader.py": """
import csv, html, io, zipfile

def read(words):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("words", words)
    [row] = csv.reader([zipfile.ZipFile(packed).read("words").decode()])
    return html.unescape(row[1])
""",
}

ASK_FOR_THE_PART = """
import js, pyodide
from game.web.platform import parts

def ask(answer):
    def done(part):
        from game.sample.reader import read
        answer(part.script.escape(read(part.files["words.txt"])))
    parts.load("sample", done, lambda: answer("failed"))

js.ask = pyodide.ffi.create_proxy(ask)
"""


@pytest.fixture(scope="module")
def releases(copy_checkout):
    source = copy_checkout()
    for name, text in (SOURCES | {"main.py": ASK_FOR_THE_PART}).items():
        (source / name).parent.mkdir(exist_ok=True)
        with (source / name).open("a") as file:
            file.write(text)

    def build(number):
        (source / "assets/parts/words.txt").write_text(f'one,"&eacute; < {number}"')
        return build_site(source)

    return [build(number) for number in range(4)]


@pytest.fixture
def host(releases, tmp_path, guard):
    write_site(releases[0], tmp_path)
    with StaticHost(tmp_path, gzipped=False) as host:
        guard.allow(host.url)
        yield host


def ask(player):
    return player.page.evaluate("""new Promise((answer, fail) => {
      onunhandledrejection = ({ reason }) => fail(reason);
      ask(answer);
    })""")


@pytest.mark.browser_context_args(service_workers="block")
def test_it_is_fetched_only_when_asked_for_and_can_be_asked_for_again(context, host, guard):
    assert b"game.sample" not in lzma.decompress(next(host.folder.glob("game-*")).read_bytes())
    assert b"BadZipFile" not in lzma.decompress(next(host.folder.glob("stdlib-*")).read_bytes())
    player = Player.arrive(context, host.url)
    assert [sent.name for sent in host.sent if "sample" in sent.name] == []

    guard.expect("could not send", "Failed to load resource")
    host.faults = {
        path.name: lambda handler, _: handler.answer(b"", 503)
        for path in host.folder.glob("sample-*")
    }
    assert ask(player) == "failed"
    host.faults = {}
    assert ask(player) == "é &lt; 0"
    host.stop()
    assert ask(player) == "é &lt; 0"


@pytest.mark.browser_context_args(service_workers="block")
def test_it_fails_when_it_stalls(context, host, guard):
    guard.expect("could not be reached")
    player = Player.arrive(context, host.url)
    released = threading.Event()
    host.faults = {path.name: lambda *_: released.wait() for path in host.folder.glob("sample-*")}
    player.page.evaluate("ask((answer) => (window.answer = answer))")
    player.wait(14_900)
    assert player.page.evaluate("window.answer") is None
    player.wait(200)
    assert player.page.wait_for_function("window.answer").json_value() == "failed"
    released.set()


def test_it_is_in_the_single_file(new_context, host, guard):
    address = (host.folder / "picnic-pairs.html").as_uri()
    guard.allow(address)
    assert ask(Player.arrive(new_context(offline=True), address)) == "é &lt; 0"


def test_a_page_keeps_its_own_parts_across_updates_until_it_is_closed(context, host, releases):
    player = visit(context, host.url)
    [first] = player.page.evaluate("caches.keys()")

    def update(number):
        write_site(releases[number], host.folder)
        assert player.page.evaluate(UPDATE) == "activated"

    update(1)
    update(2)
    clear_http_cache(player.page)
    assert ask(player) == "é &lt; 0"

    player.reload()
    update(3)
    kept = player.page.evaluate("caches.keys()")
    assert len(kept) == 2
    assert first not in kept
    host.stop()
    clear_http_cache(player.page)
    assert ask(player) == "é &lt; 2"
