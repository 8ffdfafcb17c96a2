"""Each row of the motion table, and when each step of a turn happens."""

import pytest

from tests.browser.aim import box_of
from tests.browser.player import SLACK_MS
from tests.samples import almost_won, known_round, saved

EASE, EASE_OUT = "cubic-bezier(0.2, 0.7, 0.2, 1)", "cubic-bezier(0.16, 1, 0.3, 1)"
SPRING, SHEET = "cubic-bezier(0.34, 1.56, 0.64, 1)", "cubic-bezier(0.32, 0.72, 0, 1)"

# CSS runs on real time, so each animation is noted as soon as the page has changed.
NOTE_ANIMATIONS = """
window.noted = new Map();
document.addEventListener("sitdown", () => noted.clear());
new MutationObserver(() => {
  for (const animation of document.getAnimations()) {
    if (noted.has(animation)) continue;
    const { duration, delay, easing } = animation.effect.getTiming();
    const frames = animation.effect.getKeyframes();
    noted.set(animation, {
      name: animation.animationName ?? animation.transitionProperty,
      timing: [Math.round(duration), Math.round(delay),
               easing === "linear" ? frames[0].easing : easing],
      transforms: frames.map((frame) => frame.transform),
    });
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def started(player):
    """The animations since the last call, by name."""
    found = {}
    for note in player.page.evaluate(
        "[...noted].filter(([, n]) => n).map(([a, n]) => (noted.set(a, null), n))"
    ):
        found.setdefault(note["name"], []).append(note)
    return found


def timings(notes):
    return [tuple(note["timing"]) for note in notes]


@pytest.fixture(params=[(390, 844), (360, 780)], ids=str)
def watch(sit_down, request):
    return lambda *args, **options: sit_down(
        *args, script=NOTE_ANIMATIONS, size=request.param, **options
    )


def test_a_match_and_a_miss(watch):
    player = watch(saved(known_round()))
    assert timings(started(player)["pulse"])[-1] == (1600, 0, EASE)
    board_before = box_of(player.page.locator(".board"))
    player.tap(2)
    assert timings(started(player)["transform"]) == [(420, 0, EASE_OUT)]
    assert (player.page.locator(".tap, .ghost").count(), player.said()) == (0, "Card 3, pear.")
    assert player.text("#strip") == "Pairs 0/8 Face up 1/2 Streak ×0"
    assert box_of(player.page.locator(".board")) == board_before

    player.tap(3)
    player.wait(420 - SLACK_MS)
    player.tap(9)
    assert (player.face_up(), player.matched(), player.stats()[0]) == ([2, 3], [], "1")
    player.wait(2 * SLACK_MS)
    assert (player.matched(), player.said()) == ([2, 3], "Match: pear. 1 of 8.")
    assert player.text("#strip") == "Pairs 1/8 Face up 0/2 Streak ×1"
    motion = started(player)
    assert timings(motion["pop"]) == [(380, 40, SPRING)] * 2
    assert motion["pop"][0]["transforms"] == [
        f"rotateY(180deg) scale({scale})" for scale in ("1", "1.13, 1.07", "0.97, 1.02", "1")
    ]
    assert timings(motion["spark"]) == [(520, 40, EASE_OUT)] * 14
    assert motion["spark"][0]["transforms"][-1].endswith("-58px) scale(0.3)")

    player.tap(2, 4, 8)
    player.wait(520 - SLACK_MS)
    assert "shake" not in started(player)
    player.wait(2 * SLACK_MS)
    shakes = started(player)["shake"]
    assert timings(shakes) == [(360, 0, EASE)] * 2
    assert shakes[0]["transforms"] == [
        f"translate({x}px) rotateY(180deg)" for x in (0, -6, 6, -4, 3, 0)
    ]
    assert player.said() == "No match: tulip and strawberry."
    player.wait(460 - 2 * SLACK_MS)
    player.tap(12)
    assert player.face_up() == [2, 3, 4, 8]
    player.wait(2 * SLACK_MS)
    assert (player.face_up(), player.text("#strip-streak")) == ([2, 3], "×0")
    player.settle()
    assert player.page.locator(".sparks").count() == 0


def test_pause_and_resume(watch):
    player = watch(saved(known_round(turned=range(6), seconds=14)))
    player.tap(6)
    player.wait(1100)
    started(player)
    player.press("Pause")
    motion = started(player)
    assert timings(motion["opacity"]) == [(240, 0, EASE)]
    assert timings(motion["transform"]) == [(420, 0, SHEET)]
    assert motion["transform"][0]["transforms"] == ["translateY(24px)", "translateY(0px)"]
    assert player.page.get_by_role("dialog", name="Paused").is_visible()
    assert (player.text("#pause-copy"), player.focused()) == ("3 of 8 pairs found · 0:15", "Resume")
    player.wait(3000)
    player.press("Resume")
    assert (player.stats()[1], player.focused()) == ("0:15", "Pause")
    player.wait(1000)
    assert player.stats()[1] == "0:16"
    player.page.clock.fast_forward(60_000)
    assert player.stats()[1] == "0:16"
    player.set_hidden(True)
    assert player.panel() == "pause"


def test_the_win_sequence(watch):
    player = watch(saved(almost_won(misses=7, seconds=40)))
    player.tap(14, 15)
    player.wait(1110 - SLACK_MS)
    assert player.panel() is None
    player.wait(2 * SLACK_MS)
    motion = started(player)
    assert timings(motion["star"]) == [(420, delay, SPRING) for delay in (320, 580, 840)]
    assert motion["star"][0]["transforms"][0] == "scale(0.4) rotate(-30deg)"
    assert set(timings(motion["appear"])) == {(300, 1180, EASE), (300, 1900, EASE)}
    assert [player.style(f".star:nth-child({n})", "color") for n in (1, 2, 3)] == [
        *["rgb(232, 163, 23)"] * 2,
        "rgb(231, 216, 194)",
    ]
    assert player.said() == "2 stars. 15 moves in 0:40. Score 615."
    assert (player.text("#win-copy"), player.stats()[2]) == ("New best. 15 moves.", "15 moves")
    assert len(motion["fall"]) == 72
    assert player.style(".confetti", "pointer-events") == "none"

    figures = player.page.locator(".results dd, .totals b")
    player.wait(1180 - 2 * SLACK_MS)
    assert figures.all_text_contents() == ["0", "0:00", "0", "0", "0"]
    player.wait(300 + SLACK_MS)
    assert 250 < int(figures.last.text_content()) < 365
    player.wait(300 + SLACK_MS)
    assert figures.all_text_contents() == ["15", "0:40", "15", "8", "615"]

    player.settle()
    assert (player.panel(), player.focused()) == ("win", "win")
    player.wait(120)
    assert player.focused() == "Play again"
    assert player.page.locator(".confetti i").count() == 0

    player.press("See board")
    assert (player.panel(), len(player.matched())) == (None, 16)
    player.press("Results")
    assert "star" not in started(player)
    player.press("Play again")
    assert player.stats() == ["0", "0:00", "15 moves"]
    assert (player.face_up(), player.focused()) == ([], "Card 1, face down")
    assert player.text(".cell:first-child .tap") == "Tap"
    assert player.text("#strip") == "The timer starts with the first card."


@pytest.mark.parametrize(
    ("options", "settings"), [({"reduced_motion": "reduce"}, {}), ({}, {"motion": "reduced"})]
)
def test_reduced_motion(sit_down, options, settings):
    player = sit_down(saved(known_round(), settings=settings), script=NOTE_ANIMATIONS, **options)
    assert (player.text(".tap"), player.page.evaluate("document.getAnimations().length")) == (
        "Tap",
        0,
    )
    started(player)
    player.tap(0, 2)
    player.wait(900 - SLACK_MS)
    assert player.face_up() == [0, 2]
    player.wait(2 * SLACK_MS)
    assert player.face_up() == []
    motion = started(player)
    assert set(motion) == {"opacity", "leave"}
    assert (260, 0, "linear") in timings(motion["opacity"])

    player.find_pairs(range(0, 14, 2))
    player.tap(14, 15)
    player.wait(1110 + SLACK_MS)
    assert (player.text("#figure-0"), player.focused()) == ("9", "Play again")
    motion = started(player)
    assert set(motion) <= {"opacity", "transform", "visibility"}
    assert timings(motion["transform"]) == [(1, 0, SHEET)]
    assert (1, 0, EASE) in timings(motion["opacity"])
    assert player.page.locator(".sparks, .confetti i").count() == 0
