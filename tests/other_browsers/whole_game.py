"""A whole game in real time, from the site and from the single file, with screenshots."""

import base64
import shutil
import time
from functools import partial
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.player import play_with_perfect_memory
from tools import ROOT
from tools.benchmark.workbooks import sheet_data, xlsx_parts, zipped
from tools.static_host import StaticHost

SHOTS = ROOT / ".cache" / "other-browsers"

DROP_PHOTOS = """
const dataTransfer = new DataTransfer();
["Red", "Green", "Blue", "Orange"].forEach((name) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: name });
  pen.arc(600, 450, 400, 0, 7);
  pen.fill();
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (c) => c.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], `${name} ball.png`));
});
document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
"""
DROP_A_FILE = """
const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([Uint8Array.from(atob("%s"), (c) => c.charCodeAt(0))], "%s"));
document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
"""
KEEP_THE_GAME = """
URL.createObjectURL = (blob) => { blob.text().then((text) => window.game = text); return "#" };
HTMLAnchorElement.prototype.click = () => {};
"""
KEEP_THE_BACKUP = """
URL.createObjectURL = (blob) => { window.backup = blob; return "#" };
HTMLAnchorElement.prototype.click = () => {};
document.querySelector("[data-action='back-up']").click();
"""
RESTORE_THE_BACKUP = """
const chooser = document.getElementById("backup-file"), chosen = new DataTransfer();
chosen.items.add(new File([window.backup], "backup.json"));
chooser.files = chosen.files;
chooser.dispatchEvent(new Event("change"));
"""
OPEN_A_SECOND_WINDOW_UNANNOUNCED = """
Object.defineProperty(MessageEvent.prototype, "data", { value: null });
document.body.append(Object.assign(document.createElement("iframe"), { src: "./?second" }));
"""


class WebKit:
    def __init__(self, _scratch):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        self.driver = webdriver.WebKitGTK(options, Service(shutil.which("WebKitWebDriver")))
        self.driver.set_window_size(500, 900)
        self.version = self.driver.capabilities["browserVersion"]
        self.open, self.run, self.quit = (
            self.driver.get,
            self.driver.execute_script,
            self.driver.quit,
        )
        self.picture = self.driver.get_screenshot_as_png


class Firefox:
    def __init__(self, scratch):
        self.driver = Marionette(
            bin=shutil.which("firefox-esr"), gecko_log=str(scratch / "gecko.log")
        )
        self.version = self.driver.start_session()["browserVersion"]
        self.driver.set_window_rect(width=500, height=960)
        self.open = self.driver.navigate

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def picture(self):
        return self.driver.screenshot(format="binary", full=False)

    def quit(self):
        self.driver.quit(in_app=False)
        self.driver.cleanup()


@pytest.fixture(params=[WebKit, Firefox])
def engine(request, tmp_path):
    engine = request.param(tmp_path)
    print(f"\n{request.param.__name__} {engine.version}")
    yield engine
    engine.quit()


@pytest.fixture(params=["site", "file"])
def address(request, site, tmp_path):
    if request.param == "file":
        yield Path(shutil.copy(site / "picnic-pairs.html", tmp_path)).as_uri()
    else:
        with StaticHost(site) as host:
            yield host.url


def wait_until(engine, condition):
    deadline = time.monotonic() + 60
    while not engine.run(f"return Boolean({condition})"):
        assert time.monotonic() < deadline, condition
        time.sleep(0.05)


def test_a_window_that_was_not_told_of_a_later_one_writes_nothing(engine, site):
    """The later one is in a frame, so that both stay in view."""
    until = partial(wait_until, engine)
    with StaticHost(site) as host:
        engine.open(host.url)
        until("document.documentElement.dataset.state === 'ready'")
        engine.run(OPEN_A_SECOND_WINDOW_UNANNOUNCED)
        until("frames[0].document.documentElement?.dataset.state === 'ready'")
        engine.run("frames[0].document.querySelectorAll('.card')[1].click()")
        engine.run("document.querySelectorAll('.card')[2].click()")
        until("document.getElementById('elsewhere').open")
        assert not engine.run("return frames[0].document.getElementById('elsewhere').open")
        engine.open(host.url + "?again")
        until("document.documentElement.dataset.state === 'ready'")
        up = "[...document.querySelectorAll('.card')].map(c => c.matches('.up:not(.matched)'))"
        assert [n for n, is_up in enumerate(engine.run(f"return {up}")) if is_up] == [1]


def test_a_whole_game(engine, address):
    until = partial(wait_until, engine)

    def click(selector):
        engine.driver.find_element("css selector", selector).click()

    def labels():
        return engine.run("return [...document.querySelectorAll('.card')].map(c => c.ariaLabel)")

    def shoot(moment):
        SHOTS.mkdir(parents=True, exist_ok=True)
        name = f"{type(engine).__name__}-{address[:4]}-{moment}.png".lower()
        (SHOTS / name).write_bytes(engine.picture())

    def finish_move(_matched):
        until("!document.querySelector('.card.up:not(.matched), .leaving, .pop')")

    engine.open(address)
    until("document.documentElement.dataset.state !== 'loading'")
    assert engine.run("return document.documentElement.dataset.state") == "ready"
    shoot("1-face-down")

    # Hold two cards on either side of edge-on: one must show its back, the other its face.
    engine.run(
        """[[1, 20], [2, 75]].forEach(([n, ms]) => {
             const card = document.querySelectorAll('.card')[n];
             card.click();
             for (const flip of card.getAnimations()) { flip.pause(); flip.currentTime = ms; }
           });
           window.realFrames = window.requestAnimationFrame;
           window.requestAnimationFrame = (frame) => { window.nextFrame = frame; return 0; };"""
    )
    shoot("2-mid-flip")
    until("window.nextFrame")
    engine.run(
        """for (const flip of document.getAnimations()) flip.finish();
           window.requestAnimationFrame = window.realFrames;
           window.requestAnimationFrame(window.nextFrame);"""
    )
    finish_move(None)

    play_with_perfect_memory(
        labels, lambda n: click(f".cell:nth-child({n + 1}) .card"), finish_move
    )
    until("document.activeElement.id === 'again'")
    time.sleep(0.4)
    shoot("4-win")
    assert engine.run("return document.getElementById('win-copy').textContent").startswith(
        "New best."
    )
    click("#win [data-action='close']")
    until("getComputedStyle(document.getElementById('win')).visibility === 'hidden'")
    shoot("3-matched")
    assert all(label.endswith("matched") for label in labels())
    click(".sub")
    time.sleep(0.6)
    shoot("5-tables")

    engine.open(address + "?again")
    until("document.documentElement.dataset.state === 'ready'")
    assert engine.run("return document.getElementById('sub-line').textContent").startswith(
        "Round 4"
    )

    # A deck of photos: dropped, scaled, stored, read back after a reload, and played.
    engine.run(DROP_PHOTOS)
    until("document.getElementById('deck-size')?.textContent === '4 pairs'")
    time.sleep(0.6)
    shoot("6-editor")
    click("#play-deck")
    until("document.querySelectorAll('.card').length === 8")
    engine.open(address + "?photos")
    until("document.documentElement.dataset.state === 'ready'")
    play_with_perfect_memory(
        labels, lambda n: click(f".cell:nth-child({n + 1}) .card"), finish_move
    )
    widths = "[...document.querySelectorAll('.card img')].map(image => image.naturalWidth)"
    assert engine.run(f"return {widths}") == [1200] * 8
    shoot("7-photos")

    # A backup is made, the site's data is cleared under the open page, and the backup is restored.
    until("document.activeElement.id === 'again'")
    for button in ("#win [value='tables']", "#tables [value='progress']"):
        engine.run(f'document.querySelector("{button}").click()')
    until("document.querySelector('#progress[open]')")
    engine.run(KEEP_THE_BACKUP)
    until("window.backup")
    engine.run("indexedDB.deleteDatabase('picnic-pairs')")
    until("document.getElementById('progress-status').textContent.includes('cleared')")
    engine.run(RESTORE_THE_BACKUP)
    until("document.getElementById('progress-status').textContent.includes('Backup restored')")
    engine.open(address + "?restored")
    until("document.documentElement.dataset.state === 'ready'")
    click(".card")
    until("document.querySelector('.card img')?.naturalWidth === 1200")


def test_a_workbook_is_learnt_and_saved_as_a_breezy_game(engine, address, tmp_path):
    until = partial(wait_until, engine)

    def press(*selectors):
        for selector in selectors:
            found = f'document.querySelector(":is(.open, .app:not([inert])) {selector}")'
            until(f"{found}?.offsetParent")
            engine.run(f"{found}.click()")

    def drop(name, content, pairs):
        engine.run(DROP_A_FILE % (base64.b64encode(content).decode(), name))
        until(f"document.getElementById('deck-size')?.textContent === '{pairs} pairs'")

    def labels():
        return engine.run("return [...document.querySelectorAll('.card')].map(c => c.ariaLabel)")

    def turn(*cards):
        press(*(f".cell:nth-child({card + 1}) .card" for card in cards))

    engine.open(address)
    until("document.documentElement.dataset.state === 'ready'")
    rows = sheet_data((f"q{n}", f"a{n}") for n in range(4))
    drop("Week.xlsx", zipped(xlsx_parts({"Words": rows})), 4)
    drop("more.csv", "Käse;cheese\nÄpfel;apples\nGemüse;vegetables\n".encode("cp1252"), 7)
    assert engine.run("return [...document.querySelectorAll('#rows input')].map(f => f.value)")[
        8:10
    ] == ["Käse", "cheese"]
    press("#play-deck", "#sub", "#way-learn", ".primary", "[data-action='start']")
    until("document.querySelectorAll('.card.up').length === 11")
    faces = [label.split(", ")[1] for label in labels()]
    for question in range(5):
        turn(question, faces.index(faces[question].replace("q", "a").replace("Käse", "cheese")))
    until("document.getElementById('live').textContent.startsWith('5 of 5')")

    press("#sub", "#way-breezy", "#choose-porch", "#sub", "#share-in-play")
    press("[value='save_game']:not([hidden])")
    until("document.querySelector('#save_game[open]')")
    engine.run(KEEP_THE_GAME)
    press("[data-action='save-game']")
    until("window.game")
    (game := tmp_path / "game.html").write_text(engine.run("return window.game"), "utf-8")
    engine.open(game.as_uri())
    until("document.documentElement.dataset.state === 'ready'")
    assert engine.run("return document.getElementById('sub-line').textContent").startswith("Week")
    time.sleep(0.5)
    for first in (0, 2):
        turn(first, first + 1)
        time.sleep(1)
        if "matched" not in (seen := labels())[first]:
            break
    turn(5)  # It clears the miss.
    until("document.querySelector('.swapping')")
    time.sleep(0.2)
    SHOTS.mkdir(parents=True, exist_ok=True)
    (SHOTS / f"{type(engine).__name__.lower()}-8-swap.png").write_bytes(engine.picture())
    until("!document.querySelector('.swapping')")
    turn(first)
    assert labels()[first].split(", ")[1] == seen[first + 1].split(", ")[1]
