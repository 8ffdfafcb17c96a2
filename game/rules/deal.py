"""Arranging cards. All chance comes from one function that the caller hands in."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from random import Random
from typing import TypeVar

from game.rules.tables import MOTIFS, Motif, Table

Item = TypeVar("Item")
Deal = tuple[Motif, ...]
# Like random.random, the only generator that Python keeps the same across versions.
Chance = Callable[[], float]

OPENING_PAIRS = {Motif.BEE: (0, 7), Motif.SNAIL: (3, 9)}


def pick(items: Sequence[Item], chance: Chance) -> Item:
    return items[int(chance() * len(items))]


def shuffled(items: Iterable[Item], chance: Chance) -> list[Item]:
    """Fisher–Yates: each place, last to first, takes any item not yet placed."""
    result = list(items)
    for place in range(len(result) - 1, 0, -1):
        other = pick(range(place + 1), chance)
        result[place], result[other] = result[other], result[place]
    return result


def fresh_deal(table: Table, chance: Chance) -> Deal:
    motifs = shuffled(table.motifs, chance)[: table.pairs]
    return tuple(shuffled(motifs * 2, chance))


def opening_deal(chance: Chance) -> Deal:
    """A garden deal with the two given pairs where the first frame draws them."""
    given = {card: motif for motif, cards in OPENING_PAIRS.items() for card in cards}
    others = [motif for motif in Table.GARDEN.motifs if motif not in OPENING_PAIRS]
    pile = shuffled(others * 2, chance)
    return tuple(given.get(card) or pile.pop() for card in range(Table.GARDEN.cards))


def daily_deal(day: date) -> Deal:
    return fresh_deal(Table.GARDEN, Random(day.toordinal()).random)


def is_deal(table: Table, deal: Deal) -> bool:
    return len(deal) == table.cards and all(
        motif in table.motifs and deal.count(motif) == 2 for motif in deal
    )


def to_digits(deal: Deal) -> str:
    return "".join(str(MOTIFS.index(motif)) for motif in deal)


def from_digits(digits: str) -> Deal:
    return tuple(MOTIFS[int(digit)] for digit in digits)
