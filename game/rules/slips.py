"""Telling memory from luck: each move is a match, an exploring miss or a slip."""

from enum import Enum
from typing import NamedTuple

from game.rules.deal import Card, Deal
from game.rules.round import Move, Round


class Mark(Enum):
    MATCH = "match"
    EXPLORING = "exploring"
    SLIP = "slip"


class Verdict(NamedTuple):
    move: Move
    mark: Mark
    lying: Deal  # As the move began.
    # For a slip: where the forgotten card now lay, and the move (from 1) that last showed it.
    forgotten: int | None = None
    seen_on: int = 0


def judge(round_: Round) -> list[Verdict]:
    """Memory follows a card, and not its place."""
    seen_on: dict[Card, int] = {}
    verdicts = []
    for number, (move, lying) in enumerate(zip(round_.moves, round_.lay_for, strict=True), 1):
        first, second = lying[move.first], lying[move.second]
        twin = Card(first.pair, 1 - first.side)
        known = [card for card in (twin, second, first) if card in seen_on]
        if move.matched:
            verdicts.append(Verdict(move, Mark.MATCH, lying))
        elif known:
            forgotten = lying.index(known[0])
            verdicts.append(Verdict(move, Mark.SLIP, lying, forgotten, seen_on[known[0]]))
        else:
            verdicts.append(Verdict(move, Mark.EXPLORING, lying))
        seen_on[first] = seen_on[second] = number
    return verdicts


def count_slips(round_: Round) -> int:
    return sum(verdict.mark is Mark.SLIP for verdict in judge(round_))
