from collections import Counter
from functools import cmp_to_key
from itertools import permutations
from random import Random

import pytest

from game.decks.built_in import PICNIC
from game.play.rounds.fixed_deals import opening_deal
from game.rules.deal import Card, fresh_deal, is_deal, layout, shuffled
from game.rules.tables import Table

# Chi-squared with 23 degrees of freedom passes this once in a thousand times.
CHI_SQUARED_LIMIT = 49.73


def chi_squared(shuffle, trials=48_000):
    chance = Random(7).random
    counts = Counter(tuple(shuffle(range(4), chance)) for _ in range(trials))
    expected = trials / 24
    return sum((counts[order] - expected) ** 2 / expected for order in permutations(range(4)))


def swapping(choices):
    def shuffle(items, chance):
        items = list(items)
        for place in range(len(items) - 1, 0, -1):
            other = int(chance() * choices(place, len(items)))
            items[place], items[other] = items[other], items[place]
        return items

    return shuffle


def test_every_order_is_equally_likely():
    assert chi_squared(shuffled) < CHI_SQUARED_LIMIT


@pytest.mark.parametrize(
    "biased",
    [
        swapping(lambda place, _size: place),
        swapping(lambda _place, size: size),
        lambda items, chance: sorted(items, key=cmp_to_key(lambda _a, _b: chance() - 0.5)),
    ],
    ids=["off by one", "swap with any", "random comparator"],
)
def test_the_same_measure_rejects_a_biased_shuffle(biased):
    assert chi_squared(biased) > CHI_SQUARED_LIMIT


@pytest.mark.parametrize(
    ("table", "cards", "motifs"),
    [
        (Table.BEDSIDE, 4, 8),
        (Table.WINDOW, 6, 8),
        (Table.KITCHEN, 8, 8),
        (Table.PORCH, 12, 8),
        (Table.GARDEN, 16, 8),
        (Table.MEADOW, 20, 10),
        (Table.ORCHARD, 24, 18),
        (Table.FESTIVAL, 36, 18),
    ],
)
def test_each_table_deals_pairs_from_its_motifs(table, cards, motifs):
    pairs = PICNIC.pairs_for(table)
    deals = [layout(fresh_deal(table, pairs, Random(seed).random)) for seed in range(50)]
    assert all(len(deal) == cards and set(Counter(deal).values()) == {2} for deal in deals)
    assert {pair for deal in deals for pair in deal} == set(list(PICNIC.pairs)[:motifs])


@pytest.mark.parametrize(
    ("cards", "valid"),
    [("a0 b1 a1 b0", True), ("a0 a0 b0 b1", False), ("a0 a1 b0 c1", False), ("a0 a1", False)],
)
def test_a_deal_has_both_sides_of_each_pair_once(cards, valid):
    assert is_deal(Table.BEDSIDE, tuple(Card(c[0], int(c[1])) for c in cards.split())) == valid


def test_the_opening_deal_fixes_two_pairs_and_shuffles_the_rest():
    deals = {opening_deal(Random(seed).random) for seed in range(20)}
    assert len(deals) == 20
    for deal in deals:
        assert is_deal(Table.GARDEN, deal)
        assert [deal[card].pair for card in (0, 7, 3, 9)] == ["bee", "bee", "snail", "snail"]


@pytest.mark.parametrize(
    ("table", "card", "step", "expected"),
    [
        (Table.GARDEN, 3, (1, 0), 3),
        (Table.GARDEN, 4, (-1, 0), 4),
        (Table.GARDEN, 1, (0, -1), 1),
        (Table.GARDEN, 1, (0, 1), 5),
        (Table.MEADOW, 3, (1, 0), 4),
        (Table.MEADOW, 1, (0, 1), 6),
        (Table.PORCH, 9, (0, 1), 9),
    ],
)
def test_neighbours_never_wrap(table, card, step, expected):
    assert table.neighbour(card, *step) == expected
