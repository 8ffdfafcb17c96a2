"""The deals that are not left wholly to chance: the first visit's, and each day's."""

from _random import Random  # As in main.py.
from datetime import date

from game.decks.built_in import PICNIC
from game.rules.deal import Chance, Deal, fresh_deal, laid_out, shuffled
from game.rules.tables import Table
from game.saves.formats import format1

OPENING_PAIRS = {"bee": (0, 7), "snail": (3, 9)}
OPENING_ELAPSED_MS = 14_000
OPENING_CUE = 1  # The card that says "Tap".


def opening_deal(chance: Chance) -> Deal:
    """A garden deal with the two given pairs where the first frame draws them."""
    given = {card: pair for pair, cards in OPENING_PAIRS.items() for card in cards}
    others = [pair for pair in PICNIC.pairs_for(Table.GARDEN) if pair not in OPENING_PAIRS]
    pile = shuffled(others * 2, chance)
    return laid_out([given.get(card) or pile.pop() for card in range(Table.GARDEN.cards)])


def daily_deal(day: date) -> Deal:
    return fresh_deal(Table.GARDEN, format1.DAILY_MOTIFS, Random(day.toordinal()).random)
