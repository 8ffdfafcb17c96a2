"""Faults that memory games are prone to."""

import re

import pytest

from game.decks.built_in import MOTIF_NAMES
from tests.browser.aim import box_of, middle_of
from tests.browser.player import WIN_SEQUENCE_MS
from tests.samples import almost_won, known_round, saved

# Installed over the test's clock, once the page is ready.
COUNT_FRAMES = """() => {
  window.frames_asked = 0;
  window.callbacks = new Set();
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    (frames_asked++, callbacks.add(callback), ask(callback));
}"""
COUNT_TONES = """
window.tones = 0;
const startTone = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones++; startTone.call(this, at); };
"""
# A turn's cards, and how long after the second flip to interrupt it.
MOMENTS = {
    "match check": ((12, 13), 200),
    "shake": ((12, 14), 600),
    "flip back": ((12, 14), 1020),
    "last pop": ((12, 13, 14, 15), 700),
    "stars": ((12, 13, 14, 15), 1600),
}


def reach(player, moment):
    cards, ms = MOMENTS[moment]
    if len(cards) == 4:
        player.move(*cards[:2])
    player.tap(*cards[-2:])
    player.wait(ms)


def frames_in(player, ms):
    player.page.evaluate("frames_asked = 0")
    player.wait(ms)
    return player.page.evaluate("frames_asked")


def test_repeated_and_simultaneous_taps(sit_down):
    player = sit_down(saved(known_round()))
    player.touch(player.cards.first, times=2)
    for _ in range(5):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    player.wait(1000)
    assert (player.face_up(), player.stats()[0]) == ([0], "0")

    player.press("Reshuffle")
    player.cards.evaluate_all("cards => [4, 6, 8].forEach(n => cards[n].click())")
    assert (player.face_up(), player.stats()[0]) == ([4, 6], "1")

    player.press("Reshuffle")
    fingers = [
        {"x": box["x"] + 30, "y": box["y"] + 30, "id": n}
        for n in (1, 10)
        if (box := box_of(player.cards.nth(n)))
    ]
    screen = player.page.context.new_cdp_session(player.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (player.face_up(), player.stats()[0]) == ([1, 10], "1")


def test_a_card_that_is_edge_on_still_takes_a_tap(sit_down):
    player = sit_down(saved(known_round()))
    player.page.add_style_tag(content=".card { rotate: y 90deg }")
    player.tap(0)
    assert player.face_up() == [0]


@pytest.mark.parametrize("leave", ["reshuffle", "change table"])
def test_leaving_in_the_middle_of_anything_gives_a_clean_round(sit_down, leave):
    player = sit_down(saved(known_round(turned=range(12))), script=COUNT_TONES)
    before = player.storage()
    for moment in MOMENTS:
        player.adopt(before)
        reach(player, moment)
        if moment == "last pop":  # The win panel comes first, whatever is pressed.
            player.press("Reshuffle" if leave == "reshuffle" else "Tables")
            player.wait(450)
            assert player.panel() == "win"
        if player.panel():
            player.keys("Escape")
        player.press(*(["Reshuffle"] if leave == "reshuffle" else ["Tables", "Easy"]))
        said, tones = player.said(), player.page.evaluate("tones")
        assert player.page.locator(".sparks, .pop, .shake, .confetti i").count() == 0, moment
        player.wait(3200)
        assert (player.face_up(), player.stats()[:2], player.panel()) == ([], ["0", "0:00"], None)
        assert (player.said(), player.page.evaluate("tones")) == (said, tones), moment


@pytest.mark.parametrize("interrupt", ["pause", "hide"])
def test_an_interrupted_turn_finishes_once(sit_down, interrupt):
    player = sit_down(saved(known_round(turned=range(12))))
    before = player.storage()
    for moment, pairs in zip(MOMENTS, (7, 6, 6, 8, 8), strict=True):
        player.adopt(before)
        reach(player, moment)
        if interrupt == "pause":
            player.keys("p")
            player.wait(1200)
        else:
            player.set_hidden(True)
            player.set_hidden(False)
        assert (player.panel() == "pause") == (pairs < 8), moment
        player.keys("p")
        player.wait(WIN_SEQUENCE_MS if pairs == 8 else 1000)
        assert len(player.face_up()) == len(player.matched()) == 2 * pairs, moment
        assert player.stats()[0] == ("8" if pairs == 8 else "7")
        assert (player.focused() == "Play again") == (pairs == 8), moment


def test_one_frame_loop_that_stops_at_rest(arrive):
    player = arrive(saved(almost_won()))
    before = player.storage()
    player.page.evaluate(COUNT_FRAMES)
    assert frames_in(player, 500) == 0
    player.page.evaluate(
        """() => { for (let n = 0; n < 50; n++)
          for (const button of [".card", "#foot-button"])
            document.querySelector(button).click() }"""
    )
    assert frames_in(player, 500) == 0
    player.tap(0)
    player.page.evaluate(
        """() => { window.writes = 0; new MutationObserver(all => writes += all.length)
          .observe(document, { subtree: true, childList: true, attributes: true, characterData: true
          }) }"""
    )
    player.settle()
    player.page.evaluate("writes = 0")
    assert frames_in(player, 3200) == 200
    assert (player.stats()[1], player.page.evaluate("[callbacks.size, writes]")) == ("0:03", [1, 3])
    player.keys("p")
    assert frames_in(player, 500) == 0
    player.keys("p")
    player.adopt(before)
    player.win()
    assert frames_in(player, 500) == 0


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_double_tap_does_one_thing(arrive, motion):
    player = arrive(saved(almost_won()), reduced_motion=motion)

    def double_tap(name):
        """The second tap lands while the panel is fading, however slow this machine is."""
        player.button(name).evaluate(
            """button => {
              const { x, y, width, height } = button.getBoundingClientRect();
              for (const _ of [1, 2]) document.elementFromPoint(x + width / 2, y + height / 2)
                .dispatchEvent(new MouseEvent("click", { bubbles: true }));
              for (const fade of document.getAnimations()) fade.currentTime = 200;
              document.elementFromPoint(x + width / 2, y + height / 2)
                .dispatchEvent(new MouseEvent("click", { bubbles: true }));
            }"""
        )
        player.settle()

    player.press("Pause", "Settings")
    double_tap("Close")
    assert player.panel() == "pause"
    double_tap("Resume")
    assert (player.panel(), len(player.face_up())) == (None, 14)
    player.win()
    player.page.evaluate(
        """() => { window.deals = 0; const keep = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (text, key) {
            deals += key.startsWith("round:");
            keep.call(this, text, key);
          } }"""
    )
    double_tap("Play again")
    assert (player.face_up(), player.page.evaluate("deals")) == ([], 1)


def test_a_slow_double_tap_does_not_reach_what_the_first_tap_uncovered(sit_down):
    player = sit_down(saved(known_round(turned=[5])))

    def double_tap(name):
        spot = middle_of(player.button(name))
        for _ in range(2):
            player.page.touchscreen.tap(*spot)
            player.settle()
            player.wait(350)
        player.wait(400)

    player.press("Tables")
    double_tap("Close")
    assert (player.panel(), player.face_up()) == (None, [5])
    player.follow("#deal=P7BYK633K5WYH98")
    double_tap("Back to my round")
    assert player.face_up() == [5]
    double_tap("Tables")
    assert player.panel() == "tables"
    double_tap("Hard")
    assert (player.cards.count(), player.face_up()) == (20, [])
    player.press("Pause")
    double_tap("Settings")
    assert player.panel() == "settings"


def test_a_tap_on_a_fading_panel_does_not_take_focus(sit_down):
    player = sit_down()
    player.press("Pause")
    player.button("Resume").evaluate(
        "button => { button.click(); document.getAnimations().forEach(fade => fade.pause()) }"
    )
    player.tap(13)
    player.settle()
    assert (player.focused(), len(player.face_up())) == ("Pause", 4)


def test_no_face_down_card_can_be_told_from_another(sit_down):
    player = sit_down(saved(known_round()))

    def assert_hidden():
        player.settle()
        cells = player.page.locator(".cell:not(.ghost, :has(.up))").evaluate_all(
            "cells => cells.map(cell => cell.outerHTML)"
        )
        assert len({re.sub(r'Card \d+|tabindex="-?\d"', "", cell) for cell in cells}) == 1
        tree = player.page.locator(".board").aria_snapshot()
        up = " ".join(player.labels()[card] for card in player.face_up())
        assert all((motif in tree) == (motif in up) for motif in MOTIF_NAMES)

    assert_hidden()
    player.move(2, 4)
    assert_hidden()
    player.move(2, 3)
    player.tap(6)
    assert_hidden()
    turning_down = player.page.locator("#foot-button").evaluate(
        """button => (button.click(),
          [...document.querySelectorAll(".card use[href]")].map(use => use.href.baseVal))"""
    )
    assert turning_down == ["#pear", "#pear", "#snail"]
    assert_hidden()
    player.page.locator("#foot-button").evaluate(
        "b => (document.querySelector('.card').click(), b.click())"
    )
    assert_hidden()
    assert player.page.locator(".card use[href]").count() == 0


def test_of_two_panels_that_are_asked_for_while_they_load_the_last_opens(arrive):
    player = arrive(
        script="""{ const { fetch } = window, held = new Promise((go) => window.release = go);
          window.fetch = async (at, how) => (/^menus/.test(at) && await held, fetch(at, how)) }"""
    )
    player.press("Tables")
    for name in ("Players", "Deck"):
        player.button(name).dispatch_event("click")
    assert player.panel() == "tables"
    player.page.evaluate("release()")
    player.settle()
    assert player.panel() == "decks"
    player.press("Close")
    assert player.panel() == "tables"
