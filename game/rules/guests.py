"""The computer's guests. A guest chooses from an `Onlooker`, which holds no hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.deal import Chance, pick
from game.rules.round import Round
from game.rules.seats import Guest

# How many flips back each guest can usually recall. Set with `python -m tools.guest_strength`.
MEMORY_SPANS = {Guest.FORGETFUL: 2, Guest.STEADY: 6, Guest.SHARP: 18}


class Onlooker(NamedTuple):
    """All that someone watching the table could know."""

    face_down: Sequence[int]
    sightings: Sequence[tuple[int, str]]  # Oldest first: where each now lies, and its pair.
    wanted: str | None  # The pair of this move's first card.


def look_on(round_: Round) -> Onlooker:
    lying, first = round_.lying, round_.first_card
    seen: Sequence[int] = round_.turned
    if round_.setup.way.miss_swaps:
        lay_for = [*round_.lay_for, lying]
        seen = [lying.index(lay_for[flip // 2][place]) for flip, place in enumerate(seen)]
    return Onlooker(
        face_down=list(filter(round_.can_turn, range(len(lying)))),
        sightings=[(place, lying[place].pair) for place in seen],
        wanted=None if first is None else lying[first].pair,
    )


def recall(span: int, view: Onlooker, chance: Chance) -> dict[int, str]:
    """The face-down cards that come to mind. Attention wavers, but older flips always go first."""
    reach = round(span * (0.5 + chance()))
    recent = view.sightings[max(0, len(view.sightings) - reach) :]
    return {card: pair for card, pair in recent if card in view.face_down}


def choose_card(span: int, view: Onlooker, chance: Chance) -> int:
    """Take a remembered match if there is one; otherwise try a card that is not remembered."""
    known = recall(span, view, chance)
    pairs = list(known.values())
    for card, pair in known.items():
        if pair == view.wanted or (view.wanted is None and pairs.count(pair) == 2):
            return card
    return pick([card for card in view.face_down if card not in known], chance)
