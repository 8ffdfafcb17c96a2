"""Breezy's one rule: the two cards of a miss change places."""

from game.rules.deal import Deal


def swapped(lying: Deal, one: int, other: int) -> Deal:
    cards = list(lying)
    cards[one], cards[other] = cards[other], cards[one]
    return tuple(cards)
