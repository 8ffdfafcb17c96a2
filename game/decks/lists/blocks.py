"""A list inside a document: each block is scored on its own, and then taken or left."""

from collections.abc import Iterator, Sequence

from game.decks.lists.meaning.columns import note_for
from game.decks.lists.meaning.headers import with_titles
from game.decks.lists.ranking import POOR, Candidate, cut_score, ranked
from game.decks.lists.tables import How, Kind, Row, Shape, Table, cell_at, filled
from game.decks.lists.text.layouts import layouts
from game.decks.lists.text.lines import Line, Mark, title_row

LONGEST_DOCUMENT = 500  # Lines. Every block costs a ranking.
FITS = 0.8  # The score of a text that needs no cutting, or of a block that is surely a list.
FEWEST_PAIRS = 3  # Fewer may share a sign by chance.


def by_blocks(lines: list[Line], wholes: Sequence[Table]) -> Iterator[Table]:
    """One more reading, where none of these fits the whole text."""
    blocks = [] if lines[LONGEST_DOCUMENT:] else _blocks(lines)
    if not blocks[1:] or any(cut_score(table) > FITS for table in wholes):
        return
    readings = [ranked(layouts(block))[:1] for block in blocks]
    fair = {n: best for n, found in enumerate(readings) for best in found if _is_fair(best)}
    cut = {n: list(_as_pairs(best)) for n, best in fair.items()}
    sizes = {n: sum(row.kind is Kind.PAIR for row in rows) for n, rows in cut.items()}
    sure = [fair[n] for n, size in sizes.items() if size >= FEWEST_PAIRS and fair[n].score > FITS]
    proven = {reading.table.how[:2] for reading in sure}
    if not proven:
        return
    rows: list[Row] = []
    for n, block in enumerate(blocks):
        rows += cut[n] if n in fair and fair[n].table.how[:2] in proven else map(title_row, block)
    main = max(sure, key=lambda reading: len(reading.table.sample))
    how = main.table.how if len(proven) == 1 else How(Shape.UNEVEN)
    names = [cell_at(main.names, place) for place in _places(main)]
    yield Table(how, 0.95, rows, lambda: rows, names, is_pieced=True)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """One opens at a heading, at a table's edge, and where bullets begin or end after a gap."""
    blocks: list[list[Line]] = []
    above, is_listing = None, False
    for line in lines:
        is_item = line.mark is Mark.ITEM or (is_listing and line.text[:1].isspace())
        turns = not above or line.text.startswith("|") != above.text.startswith("|")
        if turns or line.mark is Mark.HEADING or (line.gap and is_item != is_listing):
            blocks.append([])
        if line.gap or not blocks[-1] or is_item:
            is_listing = is_item
        blocks[-1].append(line)
        above = line
    return blocks


def _is_fair(reading: Candidate) -> bool:
    return reading.score >= POOR and reading.sides[0] != reading.sides[1]


def _places(reading: Candidate) -> tuple[int, int, int]:
    return *reading.sides, note_for(reading.columns, reading.sides)


def _as_pairs(reading: Candidate) -> Iterator[Row]:
    places, rows = _places(reading), with_titles(reading.table, list(reading.table.rows()))
    for place, row in enumerate(rows):
        cells = row.cells if row.kind is Kind.PAIR else [cell_at(row.cells, n) for n in places]
        if place < reading.start + reading.header or row.kind in (Kind.TITLE, Kind.HEADER):
            yield row._replace(kind=Kind.TITLE, text="")
        elif row.kind is Kind.UNCLEAR or not filled(cells[:2])[1:]:
            yield row._replace(cells=[row.text or " ".join(row.cells)])
        else:
            sureness = row.sureness * reading.table.trust
            yield row._replace(cells=cells, kind=Kind.PAIR, sureness=sureness)
