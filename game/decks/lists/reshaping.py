"""A table as its writer meant it, where its cells only stand for that."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from game.decks.lists.tables import (
    DASHES,
    MOST_TITLE_ROWS,
    Kind,
    Row,
    Shape,
    Table,
    cell_at,
    filled,
    share,
    through,
)

QUOTED = re.compile(r"""[\s([]*+["'](.*)["'][\s,.;)\]]*+""")


def reshaped(table: Table) -> list[Table]:
    if table.is_bare:
        return [table]
    table = _unfolded(_without_quotes(_without_dashes(table)))
    return [table, *_gathered(table)]


def _without_dashes(table: Table) -> Table:
    """In a wide table a lone dash marks an empty cell, unless its column holds other signs."""
    if share(row.cells[2:] for row in table.sample) <= 0.5:
        return table
    signs = {
        place
        for row in table.sample
        for place, cell in enumerate(map(str.strip, row.cells))
        if cell and cell not in DASHES and not any(map(str.isalnum, cell))
    }

    def emptied(row: Row) -> Row:
        cells = [
            "" if c.strip() in DASHES and n not in signs else c for n, c in enumerate(row.cells)
        ]
        return row._replace(cells=cells) if cells != row.cells and filled(cells) else row

    return through(lambda rows: map(emptied, rows), table)


def _without_quotes(table: Table) -> Table:
    """Around every cell of a column they are no part of it, nor is the code that encloses them."""
    columns = enumerate(zip(*(row.cells for row in table.sample if row.cells[1:]), strict=False))
    quoted = {n for n, cells in columns if cells[2:] and share(map(QUOTED.fullmatch, cells)) > 0.8}
    if table.how.shape is Shape.GRID or not quoted:
        return table

    def unquoted(row: Row) -> Row:
        found = (n in quoted and QUOTED.fullmatch(cell) for n, cell in enumerate(row.cells))
        cells = [inner[1] if inner else cell for inner, cell in zip(found, row.cells, strict=True)]
        return row._replace(cells=cells)

    return through(lambda rows: map(unquoted, rows), table)


def _unfolded(table: Table) -> Table:
    """Tables that stand side by side repeat their header. They are put below one another."""
    for header, below in pairwise(table.sample[: MOST_TITLE_ROWS + 1]):
        if (starts := _repeats(header.cells)) and not _repeats(below.cells):
            return through(partial(_one_by_one, header.line, starts), table)
    return table


def _repeats(cells: Sequence[str]) -> list[int]:
    """Where each run starts, if these are one run of several cells over and over."""
    names = filled(cells)
    starts = [place for place, cell in enumerate(cells) if cell.strip() in names[:1]]
    size = len(names) // max(1, len(starts))
    return starts if starts[1:] and size > 1 and names == names[:size] * len(starts) else []


def _one_by_one(header_line: int, starts: list[int], rows: Iterable[Row]) -> Iterator[Row]:
    every = list(rows)
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        margin = [""] * starts[0] if start else []
        for row in every:
            if filled(cells := row.cells[start:end]) and not (start and row.line <= header_line):
                yield row._replace(cells=[*margin, *cells])


def _gathered(table: Table) -> Iterator[Table]:
    """With columns that take turns, such as one for each word class, as one."""
    rows = [row.cells for row in table.sample if row.kind is Kind.CELLS and filled(row.cells)[1:]]
    width = max(map(len, rows), default=0)
    if width < 3 or len(rows) < 8:
        return
    used = [{n for n, row in enumerate(rows) if cell_at(row, p).strip()} for p in range(width)]
    for is_sparse, run in groupby(range(width), lambda place: len(used[place]) < 0.85 * len(rows)):
        places = [place for place in run if used[place] - {0}]
        covered = len(set().union(*(used[place] for place in places)))
        counts = [len(used[place]) for place in places]
        is_full = is_sparse and covered > 0.9 * len(rows)
        if is_full and max(counts) < 0.8 * covered and sum(counts) < 1.5 * covered + len(places):
            yield through(partial(_joined, places[0], places[-1] + 1), table)
            return


def _joined(start: int, end: int, rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if row.kind is not Kind.PAIR and (cells := filled(row.cells[start:end])):
            one = ["; ".join(cells), *[""] * (end - start - 1)]
            row = row._replace(cells=[*row.cells[:start], *one, *row.cells[end:]])
        yield row
