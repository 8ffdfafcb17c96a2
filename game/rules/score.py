"""Stars and points for a finished solo round."""

from typing import NamedTuple

from game.rules.round import Round
from game.rules.tables import Table

PAIR_POINTS = 100
NEAT_BONUS = 150
NEAT_MOVES_PER_PAIR = 1.5
EXTRA_MOVE_COST = 15
SECOND_COST = 2


def stars(table: Table, moves: int) -> int:
    return 1 + (moves <= table.two_star_moves) + (moves <= table.three_star_moves)


def neat_moves(pairs: int) -> int:
    """The most moves that still earn the bonus."""
    return int(pairs * NEAT_MOVES_PER_PAIR)


class Score(NamedTuple):
    """The terms of the sum. Costs are negative."""

    pairs: int
    bonus: int
    extra_moves: int
    time: int

    @property
    def total(self) -> int:
        return max(0, sum(self))


def score(pairs: int, moves: int, seconds: int) -> Score:
    return Score(
        pairs=PAIR_POINTS * pairs,
        bonus=NEAT_BONUS if moves <= neat_moves(pairs) else 0,
        extra_moves=-EXTRA_MOVE_COST * (moves - pairs),
        time=-SECOND_COST * seconds,
    )


def stars_of(round_: Round) -> int:
    return stars(round_.setup.table, len(round_.moves))


def score_of(round_: Round) -> Score:
    return score(round_.setup.table.pairs, len(round_.moves), round_.seconds)
