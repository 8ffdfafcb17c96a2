"""Pairs side by side, to be read."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.decks.deck import Deck, Languages
from game.decks.faces import Faces


class ListedPair(NamedTuple):
    faces: Faces
    languages: Languages
    note: str
    mark: str  # Such as "Missed", or nothing.


def listed_pairs(
    deck: Deck, keys: Iterable[str], marked: Collection[str] = (), mark: str = "", side: int = 0
) -> list[ListedPair]:
    """The marked ones come first, and each has that side first."""
    languages = (deck.languages[side], deck.languages[1 - side])
    pairs = (deck.pairs[key] for key in sorted(keys, key=lambda key: key not in marked))
    return [
        ListedPair((faces[side], faces[1 - side]), languages, note, mark * (key in marked))
        for key, faces, note in pairs
    ]
