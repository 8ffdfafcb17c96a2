"""Pairs side by side, to be read."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.decks.deck import Deck, Languages
from game.decks.faces import Face, Faces
from game.decks.languages import languages_of


class ListedPair(NamedTuple):
    sides: list[tuple[Face, str]]  # Each with its language. A face and its twin are one.
    note: str
    mark: str  # Such as "Missed", or nothing.


def listed_pairs(
    deck: Deck, keys: Iterable[str], marked: Collection[str] = (), mark: str = "", side: int = 0
) -> list[ListedPair]:
    """The marked ones come first, and each has that side first."""
    pairs = (deck.pairs[key] for key in sorted(keys, key=lambda key: key not in marked))
    return [
        ListedPair(_sides(faces, deck.languages, side), note, mark * (key in marked))
        for key, faces, note in pairs
    ]


def _sides(faces: Faces, languages: Languages, first: int) -> list[tuple[Face, str]]:
    sides = list(dict.fromkeys(zip(faces, languages_of(faces, languages), strict=True)))
    return sides[::-1] if first else sides
