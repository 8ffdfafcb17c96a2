"""Seeded random input, after each step of which the page must show what the rules say."""

from random import Random

import pytest

from game.decks.built_in import PICNIC
from game.saves.formats.format3 import read_round
from tests.samples import CODE, known_round, saved, twin_of

KEYS = ["p", "Escape", "m", "s", "Enter", "Space", "Tab", "ArrowRight", "ArrowDown", "Home", "End"]
# All that would leave the page, or open one of the browser's own dialogs.
LEAVING = ("restore", "back-up", "share", "copy", "full-screen")
# Gentle play shows cards that the rules have already turned back, and has tests of its own.
SKIPPED = ", ".join(f'[data-action="{action}"]' for action in (*LEAVING, "way"))
REACHABLE = f":is(.layer.open, .app:not([inert])) [data-action]:not({SKIPPED}, [inert] *)"
BUTTONS = f"""[...document.querySelectorAll('{REACHABLE}')]
  .filter((button) => button.checkVisibility({{ visibilityProperty: true }}))"""
ON_THE_PAGE = """() => [
  [...document.querySelectorAll(".card")].map((card) => card.ariaLabel),
  document.querySelectorAll(".card use[href]:not(.badge *)").length,
  document.querySelector(".stats b").textContent,
  document.querySelector(".layer.open")?.id,
]"""


def act(player, random, round_, panel):
    roll = random.random()
    free = [card for card in range(len(round_.setup.deal)) if round_.can_turn(card)]
    if panel and roll < 0.4:
        player.keys("Escape")
    elif roll < 0.55 and free and not panel:
        card = random.choice(free)
        player.tap(*([card] if round_.first_card is None else []))
        player.tap(twin_of(round_, card if round_.first_card is None else round_.first_card))
        player.wait(450)
    elif roll < 0.65 and not panel:
        card = random.randrange(player.cards.count())
        unlocked = len(player.face_up()) - len(player.matched()) < 2 and not round_.setup.in_company
        player.wait(700 * unlocked)  # Past any double tap.
        player.tap(card)
        if unlocked:
            assert player.saved_round()["turned"] == round_.turned + [card] * (card in free)
    elif roll < 0.75:
        player.wait(random.choice([30, 300, 600, 1200, 3100]))
    elif roll < 0.85:
        key = random.choice(KEYS)
        if not player.page.locator(f":focus:is({SKIPPED}, a)").count():
            player.keys(key)
    elif roll < 0.86:
        player.set_hidden(True)
        player.set_hidden(False)
    elif roll < 0.87:
        player.follow(random.choice(["#daily", f"#deal={CODE}"]))
    elif count := player.page.evaluate(f"{BUTTONS}.length"):
        player.page.evaluate(f"{BUTTONS}[{random.randrange(count)}].click()")
    player.settle()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_page_agrees_with_the_rules(sit_down, seed):
    random = Random(seed)
    player = sit_down(saved(known_round(turned=range(8))))
    wins = set()
    for step in range(150):
        round_ = read_round(player.saved_round())
        setup, standing = round_.setup, round_.standing
        labels, faces, moves, panel = player.page.evaluate(ON_THE_PAGE)
        up = [card for card, label in enumerate(labels) if "face down" not in label]
        matched = [card for card, label in enumerate(labels) if "matched" in label]
        in_hand = sorted(set(up) - set(matched))
        in_flight = round_.moves[-1].cards if len(in_hand) == 2 else ()

        assert len(labels) == setup.table.cards, step
        assert all(
            labels[card].split(", ")[1] == PICNIC.face(setup.deal[card]).name for card in up
        ), step
        assert matched == sorted(set(standing.finders) - set(in_flight)), step
        assert in_hand == sorted({*in_flight, round_.first_card} - {None}), step
        assert faces == len(up), step
        if not setup.in_company:
            assert moves == str(len(round_.moves)), step
        if panel in ("win", "review"):
            assert round_.finished, step
            wins.add(setup.id)
        act(player, random, round_, panel)
    assert wins
