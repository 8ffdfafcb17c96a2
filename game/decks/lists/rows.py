"""Lines into rows of cells."""

import csv
from typing import NamedTuple

from game.decks.limits import MOST_ROWS, DeckError, DeckProblem
from game.decks.lists.separators import QUOTED, Separator

MOST_LINES_IN_A_ROW = 200  # How far to look for a closing quote.


class Row(NamedTuple):
    line: int  # Its first, from 1.
    cells: list[str]


def read_rows(lines: list[str], start: int, separator: Separator) -> list[Row]:
    """The rows that are not empty, from this index on."""
    delimiter = separator.delimiter
    padding = f" \t\xa0{delimiter}"
    rows: list[Row] = []
    resume = start
    for index, line in enumerate(lines):
        if index < resume or not line.strip(padding):
            continue
        if not delimiter:
            cells = separator.sides(line)
        elif '"' not in line:
            cells = line.split(delimiter)
        else:
            cells, length = _quoted_row(lines, index, delimiter)
            resume = index + length
        if "".join(cells).strip():
            if len(rows) == MOST_ROWS:
                raise DeckError(DeckProblem.TOO_MANY_PAIRS)
            rows.append(Row(index + 1, cells))
    return rows


def _quoted_row(lines: list[str], index: int, delimiter: str) -> tuple[list[str], int]:
    """Its cells, and how many lines they take."""
    line = lines[index]
    last = min(index + MOST_LINES_IN_A_ROW, len(lines))
    for source in ((lines[n] + "\n" for n in range(index, last)), map(_unpadded, [line])):
        reader = csv.reader(
            source, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        try:
            return next(reader), reader.line_num
        except csv.Error:
            continue
    # Typed quotation marks are text, and must not swallow the lines below.
    return line.split(delimiter), 1


def _unpadded(line: str) -> str:
    return QUOTED.sub(r"\1", line)
