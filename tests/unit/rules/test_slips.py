from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.present.panels import review
from game.rules.deal import layout, pick, shuffled
from game.rules.guests import choose_card, look_on
from game.rules.slips import Mark, count_slips, judge
from game.rules.tables import Table
from tests.samples import Game, in_order, known_round, saved

PERFECT = 10_000


def play(table, span, chance):
    round_ = known_round(table, deal=tuple(shuffled(in_order(table), chance)))
    while not round_.finished:
        round_.turn(choose_card(span, look_on(round_), chance))
    return round_


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from(Table), st.integers())
def test_a_perfect_memory_never_slips(table, seed):
    assert count_slips(play(table, PERFECT, Random(seed).random)) == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "average"),
    list(zip(Table, (2.67, 4.33, 5.92, 9.16, 12.39, 15.62, 18.85, 28.53), strict=True)),
)
def test_a_perfect_memory_averages_the_stated_moves(table, average):
    chance = Random(3).random
    assert table.perfect_average == average
    # One round varies by under a move, so 0.05 is over three standard errors.
    assert mean(len(play(table, PERFECT, chance).moves) for _ in range(3000)) == pytest.approx(
        average, abs=0.05
    )


@settings(derandomize=True, database=None, deadline=None)
@given(st.sampled_from(Table), st.integers())
def test_every_move_is_one_of_the_three_by_the_definition(table, seed):
    chance = Random(seed).random
    round_ = known_round(table, deal=tuple(shuffled(in_order(table), chance)))
    while not round_.finished:
        round_.turn(pick(look_on(round_).face_down, chance))
    deal, exploring = layout(round_.setup.deal), 0
    for number, (first, second, matched) in enumerate(round_.moves):
        seen = round_.turned[: 2 * number]
        exploring += (
            not matched and second not in seen and deal[first] not in map(deal.__getitem__, seen)
        )
    marks = [verdict.mark for verdict in judge(round_)]
    assert (marks.count(Mark.MATCH), marks.count(Mark.EXPLORING)) == (table.pairs, exploring)
    assert table.pairs + exploring + count_slips(round_) == len(round_.moves)


@pytest.mark.parametrize(
    ("second_move", "sentence"),
    [
        ((3, 6), "You saw the other pear on move 1, card 3."),
        ((6, 2), "You turned the snail, then the pear that you had seen on move 1, card 3."),
        (
            (2, 6),
            "You had already seen the pear on move 1, card 3. A new card would have told you more.",
        ),
        ((6, 3), "The snail and the pear, cards 7 and 4. Neither card had been turned before."),
        ((2, 3), "You found the pear pair, cards 3 and 4."),
    ],
)
def test_each_kind_of_move_is_explained(second_move, sentence):
    game = Game(saved(known_round(turned=[0, 2, *second_move])))
    assert review.model(game.scene, game.saves).steps[1].copy == sentence
