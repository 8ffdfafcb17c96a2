"""How much some cells are like those that their columns usually hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import log

from game.decks.lists.meaning.columns import script_of


class Habits:
    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._counts = Counter(trait for row in rows for trait in _traits(row))

    def likeness(self, cells: Sequence[str]) -> float:
        """A logarithm, so only differences between two mean anything."""
        return sum(log(self._counts[trait] + 0.3) for trait in _traits(cells))


def _traits(cells: Sequence[str]) -> Iterator[object]:
    for place, cell in enumerate(cells):
        text = cell.strip()
        yield place, "spaces", cell[:1].isspace(), cell[-1:].isspace()
        yield place, "scripts", script_of(text[:3]), script_of(text[-3:])
        yield place, "capital", text[:1].isupper()
        yield place, "length", len(text).bit_length()
        yield place, "brackets", text.count("(") == text.count(")")
