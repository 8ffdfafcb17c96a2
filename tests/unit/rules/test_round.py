import pytest

from game.rules.score import score, stars
from game.rules.tables import Table
from tests.samples import FRIEND, known_round


@pytest.mark.parametrize("card", [-1, 0, 2, 16], ids=["before", "matched", "face up", "beyond"])
def test_an_illegal_turn_changes_nothing(card):
    round_ = known_round(turned=[0, 1, 2])
    with pytest.raises(ValueError, match="cannot be turned"):
        round_.turn(card)
    assert round_.turned == [0, 1, 2]


def test_a_streak_counts_matches_in_a_row():
    assert known_round(turned=[0, 1, 2, 3]).standing.streak == 2
    assert known_round(turned=[0, 1, 2, 3, 4, 6]).standing.streak == 0
    assert known_round(turned=[0, 1, 2, 4, 2, 3]).standing.streak == 1


def test_a_match_keeps_the_turn_and_a_miss_passes_it():
    standing = known_round(turned=[0, 1, 2, 4, 2, 3, 4, 5], rival=FRIEND).standing
    assert (standing.seat, standing.pairs_of(0), standing.pairs_of(1)) == (1, 1, 2)
    assert known_round(turned=[0, 2]).standing.seat == 0


def test_the_turn_goes_round_four_seats_from_the_starter():
    rounds = (known_round(turned=[0, 2] * n, seats=(FRIEND,) * 4, starter=2) for n in range(5))
    assert [round_.standing.seat for round_ in rounds] == [2, 3, 0, 1, 2]


@pytest.mark.parametrize(
    ("table", "three", "two"),
    list(zip(Table, (4, 6, 7, 11, 14, 18, 21, 32), (5, 8, 10, 15, 20, 25, 30, 45), strict=True)),
)
def test_star_boundaries(table, three, two):
    assert [stars(table, moves) for moves in (three, three + 1, two, two + 1)] == [3, 2, 2, 1]


@pytest.mark.parametrize(
    ("pairs", "moves", "seconds", "total"),
    [
        (6, 9, 30, 645),
        (6, 10, 30, 480),
        (8, 12, 41, 808),
        (8, 13, 41, 643),
        (10, 15, 60, 955),
        (10, 60, 200, 0),
    ],
)
def test_worked_scores(pairs, moves, seconds, total):
    assert score(pairs, moves, seconds).total == total
