import re

import pytest

from game.rules.ways import BREEZY
from tests.browser.player import SLACK_MS
from tests.samples import known_round, saved

BOXES = """(all, at) => all.map((back) => {
  for (const animation of back.getAnimations()) animation.currentTime = at;
  const { x, y } = back.getBoundingClientRect();
  return [Math.round(x), Math.round(y)];
})"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_miss_changes_places_in_sight_and_gives_nothing_away(sit_down, motion):
    player = sit_down(saved(known_round(way=BREEZY)), reduced_motion=motion)
    page, backs = player.page, player.page.locator(".card .b")
    with player.clock_running():
        page.wait_for_function("document.head.textContent.includes('.swapping')")
    at_rest = backs.evaluate_all(BOXES, 0)
    player.tap(0, 6)
    player.wait(980 + SLACK_MS)
    player.settle()
    player.wait(420)
    assert (player.said(), player.face_up()) == ("Cards 1 and 7 change places.", [])

    landed = backs.evaluate_all(BOXES, 699)
    if motion == "reduce":
        assert landed == at_rest
        mark = "back => getComputedStyle(back, '::after').backgroundImage.includes('svg')"
        assert [n for n in range(16) if backs.nth(n).evaluate(mark)] == [0, 6]
    else:
        assert landed == [at_rest[{0: 6, 6: 0}.get(card, card)] for card in range(16)]
    assert player.focused() == "Card 7, face down"

    player.wait(1200)
    cells = page.locator(".cell").evaluate_all("cells => cells.map(cell => cell.outerHTML)")
    assert len({re.sub(r'Card \d+|tabindex="-?\d"', "", cell) for cell in cells}) == 1
    player.keys("Enter")
    assert player.focused() == "Card 7, bee"
