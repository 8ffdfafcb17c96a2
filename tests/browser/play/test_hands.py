"""Fingers that drift, rest and tap twice; keys that are held; and the browser's own buttons."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from game.rules.ways import GENTLE
from tests.browser.aim import box_of, middle_of
from tests.browser.player import DRUMMING_MS, SLACK_MS, TREMOR_MS, WIN_SEQUENCE_MS
from tests.samples import CODE, almost_won, known_round, saved


class Hand:
    def __init__(self, player):
        self.player = player
        self.screen = player.page.context.new_cdp_session(player.page)
        self.fingers = {}

    def land(self, finger, locator, radius=10):
        x, y = middle_of(locator)
        self.fingers[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
        self._send("touchStart", self.fingers.values())

    def drift(self, finger, across, down):
        for _ in range(5):
            self.fingers[finger]["x"] += across / 5
            self.fingers[finger]["y"] += down / 5
            self._send("touchMove", self.fingers.values())

    def lift(self, finger):
        self._send("touchEnd", [self.fingers.pop(finger)])
        self.player.settle()

    def _send(self, kind, points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def test_a_tap_may_drift_or_linger_on_its_card_but_not_leave_it_nor_be_a_resting_palm(sit_down):
    player = sit_down(saved(known_round()))
    hand = Hand(player)
    for card, drift, ms, radius, turns in [
        (0, (25, 0), 0, 10, True),
        (1, (0, -25), 0, 10, True),
        (2, (8, 0), 0, 10, True),
        (3, (0, 0), 900, 10, True),
        (5, (90, 0), 0, 10, False),
        (5, (0, 0), 2000, 60, False),
        (5, (0, 0), 2000, 10, True),
    ]:
        before = player.face_up()
        hand.land(1, player.cards.nth(card), radius)
        hand.drift(1, *drift)
        player.wait(ms)
        hand.lift(1)
        assert player.face_up() == before + [card] * turns, (drift, ms)
        player.wait(450)


def test_a_resting_finger_turns_nothing_and_blocks_nothing(sit_down):
    player = sit_down(saved(known_round()))
    hand = Hand(player)
    for finger in (1, 2):
        hand.land(finger, player.cards.nth(finger + 8))
    player.wait(2000)
    for finger in (1, 2):
        hand.lift(finger)
    for target in (player.cards.nth(2), player.button("Pause")):
        hand.land(1, player.cards.nth(12))
        player.wait(300)
        hand.land(2, target)
        hand.lift(2)
        hand.lift(1)
        assert player.face_up() == [2]
    assert player.panel() == "pause"


def test_a_tremor_is_one_press_and_quick_hands_lose_none(sit_down):
    player = sit_down(saved(known_round(way=GENTLE)))

    def tremble(press):
        for _ in range(4):
            press()
            player.wait(130)
        player.wait(TREMOR_MS)
        return player.face_up(), player.stats()[0]

    player.tap(0)
    assert tremble(lambda: player.tap(2)) == ([0, 2], "1")
    player.tap(4)
    player.keys("ArrowRight", "ArrowRight")
    assert tremble(lambda: player.keys("Enter")) == ([4, 6], "2")
    player.tap(0)
    box = box_of(player.cards.nth(9).locator(".."))
    edges = cycle((box["x"] + box["width"] - 1, box_of(player.cards.nth(10))["x"] + 1))
    assert tremble(lambda: player.page.touchscreen.tap(next(edges), box["y"] + 40)) == ([0, 9], "3")
    for peek in (lambda: player.touch(player.button("Peek")), lambda: player.keys("Space")):
        assert len(tremble(peek)[0]) == 16
        player.wait(4000)
    player.button("Pause").focus()
    tremble(lambda: player.keys("Enter"))
    assert player.panel() == "pause"

    player.adopt(saved(known_round()))
    player.tap(0, 2)
    for _ in range(8):  # Impatiently, until the miss has turned back.
        player.wait(130)
        player.tap(5)
    assert player.face_up() == [5]


def test_scrolling_a_panel_presses_nothing(arrive):
    player = arrive()
    player.is_painted = True
    player.resize((390, 520))
    player.press("Tables")
    hand = Hand(player)
    hand.land(1, player.button("Porch"))
    hand.drift(1, 0, -60)
    player.page.wait_for_timeout(100)
    hand.lift(1)
    body = player.page.locator("#tables .panel-body")
    assert (player.panel(), body.evaluate("body => body.scrollTop") > 0) == ("tables", True)
    player.page.wait_for_timeout(500)  # For the fling to end.
    player.press("Close", "Tables")
    assert body.evaluate("body => body.scrollTop") == 0


@pytest.mark.parametrize(("ms", "px"), [(470, 0), (345, 22)])
def test_a_slow_double_tap_on_close_does_not_reshuffle(sit_down, ms, px):
    player = sit_down(saved(known_round(turned=[5])))
    box = box_of(player.button("Reshuffle"))
    x, y = box["x"] + 40, box["y"] + 4
    player.press("Tables")
    player.page.touchscreen.tap(x, y - 2 - px)
    player.settle()
    player.wait(ms)
    player.page.touchscreen.tap(x, y)
    assert (player.panel(), player.face_up()) == (None, [5])


def test_undo_after_a_stray_reshuffle(sit_down):
    player = sit_down(saved(known_round(turned=[0, 1, 5], seconds=30)))
    player.touch(player.button("Reshuffle"), times=2)
    player.reload()
    player.press("Undo")
    assert (player.face_up(), player.stats()[:2]) == ([0, 1, 5], ["1", "0:30"])
    player.press("Reshuffle")
    player.tap(0)
    assert not player.button("Undo").count()


def test_back_closes_one_panel_and_with_none_open_leaves(arrive, site_url):
    player = arrive()
    page = player.page

    def back_to(panel):
        page.evaluate("history.back()")
        expect(page.locator(f"#{panel}[open]" if panel else ".app:not([inert])")).to_have_count(1)

    player.press("Pause", "Tables", "Progress")
    for panel in ("tables", "pause", None):
        back_to(panel)
    player.press("Pause", "Tables", "Porch", "Pause")
    player.reload()
    player.press("Pause")
    player.follow(f"#deal={CODE}")
    player.press("Tables")
    back_to(None)
    assert (page.url, player.text("#sub-line")) == (site_url, "Challenge · The garden table")
    page.evaluate("setTimeout(() => history.back())")
    player.page.clock.resume()
    page.wait_for_url("about:blank")


def test_holding_or_drumming_does_not_skip_the_win_panel(sit_down):
    player = sit_down(saved(almost_won()))
    player.tap(14, 15)
    for _ in range(WIN_SEQUENCE_MS // 200 + 3):
        player.page.keyboard.down("Space")
        player.wait(200)
    player.page.keyboard.up("Space")
    assert (player.panel(), player.focused()) == ("win", "Play again")

    last_card = box_of(player.cards.last)
    x, y = last_card["x"] + 10, last_card["y"] + last_card["height"] - 10  # Under Play again.
    for press, motion in [
        (lambda: player.keys("Enter"), "system"),
        (lambda: player.keys("Space"), "reduced"),
        (lambda: player.page.touchscreen.tap(x, y), "reduced"),
    ]:
        player.adopt(saved(almost_won(way=GENTLE), settings={"motion": motion}))
        player.tap(14)
        player.keys("End")
        for _ in range(10):
            press()
            player.wait(400)
            player.settle()
        assert player.panel() == "win"
        player.wait(DRUMMING_MS)
        press()
        assert (player.panel(), player.face_up()) == (None, [])


@pytest.mark.parametrize("by", ["Enter", "Space", "x", "tap"])
def test_a_tap_or_key_skips_the_win_sequence_and_presses_nothing(sit_down, by):
    player = sit_down(saved(almost_won()))
    player.tap(14, 15)
    player.wait(1110 + SLACK_MS)
    if by == "tap":
        player.touch(player.page.locator("#again"), times=2)
    else:
        player.keys(by)
    assert (player.panel(), player.focused(), player.text("#figure-0")) == (
        "win",
        "Play again",
        "8",
    )
    assert player.style("#win-actions", "opacity") == player.style(".star", "opacity") == "1"


def test_turning_the_phone_does_not_replay_the_win(sit_down):
    player = sit_down(saved(almost_won()))
    player.win()
    for size in ((844, 390), (390, 844)):
        player.resize(size)
        assert player.page.evaluate("document.getAnimations().length") == 0


def test_letter_keys_work_on_a_russian_keyboard_and_can_be_switched_off(sit_down):
    player = sit_down()
    keyboard = player.page.context.new_cdp_session(player.page)
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "з", "code": "KeyP"})
    assert player.panel() == "pause"
    player.press("Settings")
    player.page.get_by_role("radiogroup", name="Keys").get_by_role("radio", name="Off").click()
    player.keys("Escape", "Escape", "p", "m", "s")
    assert (player.panel(), player.said()) == (None, "Resumed.")


def test_announcements_come_from_inside_the_open_panel(sit_down):
    player = sit_down()
    player.keys("p", "m")
    assert player.page.locator("#pause [aria-live]").text_content() == "Sound off."
    player.keys("p")
    assert player.page.locator("body > [aria-live]").text_content() == "Resumed."


def test_sound_gets_a_new_context_after_an_app_switch(arrive):
    count = """window.made = []; window.AudioContext = class extends AudioContext {
      constructor() { super(); made.push(this) } }"""
    player = arrive(saved(known_round()), script=count)
    player.tap(0)
    player.set_hidden(True)
    player.set_hidden(False)
    player.press("Resume")
    with player.clock_running():
        player.page.wait_for_function("made.length === 2 && made[0].state === 'closed'")
