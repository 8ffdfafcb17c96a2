"""The computer's guests. A guest chooses from an `Onlooker`, which holds no hidden card."""

from typing import NamedTuple

from game.rules.deal import Chance, pick
from game.rules.round import Rival, Round
from game.rules.tables import Motif

# How many flips back each guest can usually recall. Set with `python -m tools.guest_strength`.
MEMORY_SPANS = {Rival.FORGETFUL: 2, Rival.STEADY: 6, Rival.SHARP: 18}


class Onlooker(NamedTuple):
    """All that someone watching the table could know."""

    face_down: tuple[int, ...]
    sightings: tuple[tuple[int, Motif], ...]  # Every flip so far, oldest first.
    wanted: Motif | None  # What the first card of this move shows.


def look_on(round_: Round) -> Onlooker:
    deal, first = round_.setup.deal, round_.first_card
    return Onlooker(
        face_down=tuple(card for card in range(len(deal)) if round_.can_turn(card)),
        sightings=tuple((card, deal[card]) for card in round_.turned),
        wanted=None if first is None else deal[first],
    )


def recall(span: int, view: Onlooker, chance: Chance) -> dict[int, Motif]:
    """The face-down cards that come to mind. Attention wavers, but older flips always go first."""
    reach = round(span * (0.5 + chance()))
    recent = view.sightings[max(0, len(view.sightings) - reach) :]
    return {card: motif for card, motif in recent if card in view.face_down}


def choose_card(span: int, view: Onlooker, chance: Chance) -> int:
    """Take a remembered match if there is one; otherwise try a card that is not remembered."""
    known = recall(span, view, chance)
    motifs = list(known.values())
    for card, motif in known.items():
        if motif is view.wanted or (view.wanted is None and motifs.count(motif) == 2):
            return card
    return pick([card for card in view.face_down if card not in known], chance)
