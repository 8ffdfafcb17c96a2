"""From the static first frame to running Python."""

import json
import queue
import random

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tools import ROOT
from tools.build.font import WEIGHTS
from tools.build.interpreter import cut_interpreter

LEFT_OUT = ("email", "logging", "pathlib", "shutil", "socket", "subprocess", "tempfile")
LEFT_OUT += ("heapq", "random")  # Until a late part brings them.

BOXES = """() => [...document.querySelectorAll("h1, header button, .tile, .cell")]
    .map(element => JSON.stringify([element.textContent, element.getBoundingClientRect()]))"""

LAYOUT_SHIFTS = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().map(shift => shift.value);
}"""


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)


def test_the_first_frame_is_complete_without_the_runtime_and_nothing_moves_after(page, host):
    for path in host.folder.glob("*-*.*"):
        host.hold(path.name)
    page.goto(host.url)
    assert [sent.name for sent in host.sent if "manifest" not in sent.name] == ["index.html"]
    assert page.evaluate(
        "[...document.fonts].filter(f => f.status !== 'unloaded').map(f => [f.family, f.status])"
    ) == [["Nunito", "loaded"]]
    expect(page.get_by_role("button", name="Card 1, bee, matched")).to_be_visible()
    expect(page.get_by_text("python serve.py")).to_have_count(0)
    first_frame = page.evaluate(BOXES)

    host.released.set()
    Player(page).wait_until_ready()
    assert page.evaluate(BOXES) == first_frame
    assert page.evaluate(LAYOUT_SHIFTS) == []


@pytest.mark.parametrize("by", ["tap", "Enter"])
def test_one_early_card_is_held_and_turns_when_python_is_ready(page, host, by):
    host.hold("interpreter-*")
    stop_the_clock(page)
    page.goto(host.url)
    player = Player(page)
    player.tap(0)  # Matched already.
    expect(page.get_by_role("progressbar")).to_be_hidden()

    if by == "tap":
        player.tap(1)
    else:
        player.cards.nth(1).press("Enter")
    player.tap(2)
    player.keys("p")
    expect(page.locator(".held")).to_have_accessible_name("Card 2, face down")
    expect(page.get_by_role("progressbar", name="Loading the game")).to_be_visible()
    assert player.said() == "Loading the game. Your card will turn in a moment."

    page.clock.resume()
    host.released.set()
    player.wait_until_ready()
    assert player.face_up() == [0, 1, 3, 7, 9]
    assert player.panel() is None
    expect(page.locator(".held")).to_have_count(0)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_visit_by_link_keeps_no_early_tap(page, host):
    host.hold("interpreter-*")
    page.goto(f"{host.url}#daily")
    player = Player(page)
    player.tap(1)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".held")).to_have_count(0)

    host.released.set()
    player.wait_until_ready()
    assert player.face_up() == []


def test_the_bar_shows_unasked_after_a_second(page, host):
    host.hold("interpreter-*")
    stop_the_clock(page)
    page.goto(f"{host.url}#daily")
    page.clock.run_for(999 - page.evaluate("Math.ceil(performance.now())"))
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.clock.run_for(2)
    expect(page.get_by_role("progressbar")).to_be_visible()


@pytest.mark.parametrize(("button", "panel"), [("Pause", "pause"), ("Tables", "tables")])
def test_an_early_tap_on_the_header_is_answered_and_then_obeyed(page, host, button, panel):
    host.hold("interpreter-*")
    page.goto(host.url)
    player = Player(page)
    page.get_by_role("button", name=button).tap()
    assert player.said() == "Loading the game."

    host.released.set()
    player.wait_until_ready()
    expect(page.locator(".layer.open")).to_have_id(panel)


def test_it_starts_where_an_import_map_would_be_refused(page, host):
    # As a browser does that takes no import map once a module has loaded, a host's own for one.
    page.add_init_script("""
      const append = Element.prototype.append;
      Element.prototype.append = function (...nodes) {
        append.apply(this, nodes.filter(node => node.type !== "importmap"));
      };""")
    page.goto(host.url)
    Player(page).wait_until_ready()


def test_a_slow_download_that_advances_is_not_a_failure(page, host):
    turns = queue.Queue()

    def drip(handler, content):
        handler.answer(b"", headers={"Content-Length": str(len(content))})
        piece = len(content) // 4 + 1
        for start in range(0, len(content), piece):
            turns.get(timeout=30)
            handler.wfile.write(content[start : start + piece])

    host.on("interpreter-*", drip)
    page.clock.install()
    page.goto(host.url)
    for percent in (40, 55, 70):
        turns.put("send")
        page.wait_for_function("at => loading.ariaValueNow >= at", arg=percent)
        page.clock.fast_forward(10_000)
    turns.put("send")
    Player(page).wait_until_ready()


def test_the_cut_holds_what_python_loads_late_and_leaves_out_the_rest(page, host):
    host.add_python(f"""
import gc, importlib, json, sys, traceback, warnings, js, pyscript
try:
    json.loadz
except AttributeError:
    trace = traceback.format_exc()

def importable(name):
    try:
        return bool(importlib.import_module(name))
    except ImportError:
        return False

js.found = json.dumps({{
    "suggests": "Did you mean" in trace,
    "warning": warnings.formatwarning("careful", UserWarning, "a.py", 1),
    "codecs": [repr("é".encode(c, "replace")) for c in ("ascii", "latin-1", "unicode_escape")],
    "seeded": Random(739_000).random(),
    "case": "ßΣ".upper().casefold(),
    "importable": [*filter(importable, {[*LEFT_OUT, *cut_interpreter().cut_modules]})],
    "broken": [name for name in sys.builtin_module_names if not importable(name)],
    "pyscript from": type(pyscript.__loader__).__name__,
}})
js.collects = pyscript.ffi.create_proxy(gc.isenabled)
""")
    page.goto(host.url)
    Player(page).wait_until_ready()
    assert json.loads(page.evaluate("found")) == {
        "suggests": True,
        "warning": "a.py:1: UserWarning: careful\n",
        "codecs": ["b'?'", r"b'\xe9'", r"b'\\xe9'"],
        "seeded": random.Random(739_000).random(),
        "case": "ssσ",
        "importable": [],
        "broken": [],
        "pyscript from": "CompiledModules",
    }
    assert page.evaluate("collects()") is True


def test_the_page_uses_no_weight_that_was_cut_from_the_font(page, site_url):
    page.goto(site_url)
    weights = page.locator("body *:not(script, noscript, style, option)").evaluate_all("""all => all
      .filter(e => e.matches("textarea, [type=text]") || e.firstChild?.data?.trim())
      .map(e => [Number(getComputedStyle(e).fontWeight), e.outerHTML.slice(0, 80)])""")
    assert (min(weights)[0], max(weights)[0]) == WEIGHTS, min(weights)


def test_the_game_starts_when_all_site_data_is_blocked(new_profile, site_url):
    page = new_profile({"profile": {"default_content_setting_values": {"cookies": 2}}}).new_page()
    page.goto(site_url)
    assert page.evaluate("try { localStorage } catch (error) { error.name }") == "SecurityError"
    player = Player(page)
    player.wait_until_ready()
    player.cards.nth(1).click()
    assert 1 in player.face_up()


def test_the_source_page_says_how_to_start_the_game(page, guard):
    guard.allow(ROOT.as_uri())
    page.goto((ROOT / "index.html").as_uri())
    expect(page.get_by_text("python serve.py")).to_be_in_viewport()
