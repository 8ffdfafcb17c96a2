"""Cells, each with its place, as the rows of a sheet."""

from collections.abc import Iterable, Sequence

from game.decks.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, DeckError, DeckProblem
from game.decks.lists.reading import Sheet

Cell = tuple[int, int, str]  # Its row, its column, and what it shows.

MOST_PLACES = 10 * MOST_CELLS  # With the empty ones between the cells.


def sheets_of(grids: Iterable[tuple[str, Sequence[Cell]]]) -> list[Sheet]:
    """Rows keep their numbers, unless one is very far from the rest. Raises DeckError."""
    sheets, places = [], 0
    for name, cells in grids:
        filled = [cell for cell in cells if cell[2].strip()]
        row_of = _places({cell[0] for cell in filled}, MOST_ROWS)
        column_of = _places({cell[1] for cell in filled}, MOST_COLUMNS)
        if len(row_of) > MOST_ROWS:
            raise DeckError(DeckProblem.TOO_MANY_PAIRS)
        height = max(row_of.values(), default=-1) + 1
        rows: list[list[str]] = [[] for _ in range(height)]
        places += height
        for number, column, text in filled:
            row, place = rows[row_of[number]], column_of[column]
            if place < MOST_COLUMNS:
                if (missing := place + 1 - len(row)) > 0:
                    row += [""] * missing
                    places += missing
                row[place] = text
        if places > MOST_PLACES:
            raise DeckError(DeckProblem.TOO_MANY_CELLS)
        if rows:
            sheets.append(Sheet(name, rows))
    return sheets


def _places(used: set[int], most: int) -> dict[int, int]:
    if all(0 <= number < most for number in used):
        return {number: number for number in used}
    return {number: place for place, number in enumerate(sorted(used))}
