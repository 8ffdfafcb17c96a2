"""A table as its writer meant it, where its cells only stand for that."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise, zip_longest

from game.decks.lists.meaning.column_names import GRAMMAR, SIDES, familiarity, role_of
from game.decks.lists.meaning.columns import IPA, script_of
from game.decks.lists.tables import (
    DASHES,
    MOST_TITLE_ROWS,
    How,
    Kind,
    ListTable,
    Row,
    Shape,
    cell_at,
    filled,
    share,
    through,
)

# What may stand before and after every cell of a column, and so says nothing.
FRAMES = (
    re.compile(r"""[\s([]*+(?P<sign>["'])(?P<inside>.*)["'][\s,.;)\]]*+"""),
    re.compile(r"\s*+(?P<sign>[\u2500-\u27bf\U0001f300-\U0001faff])\ufe0f? (?P<inside>\W*+\w.*)"),
    re.compile(r"(?P<inside>.*[^\s\\]) *+(?P<sign>(?<= )#[\w/-]++|\\++|<br ?/?>|│)\s*+"),
    re.compile(r"\s*+(?P<sign>[^\W\d]{1,12}+)(?::| [-–]) ++(?P<inside>.+)"),
    re.compile(r"\s*+[a-z](?P<sign>\)) ++(?P<inside>.+)"),
    re.compile(r"(?P<inside>.*\S) [=:] (?P<sign>[^\W\d]{1,12}+)\s*+"),
)
BETWEEN_QUOTED = re.compile(r"""["'], ?["']""")  # As a program writes a list into one cell.
NUMBERED = re.compile(r"(?<=[^\W\d]{2})[ ._]?\d$")  # As in "Word 2".
TRANSCRIPTION = r"(\[[^][]++\]|/[^\s/][^/]*+/)"
AFTER_WORD = re.compile(rf"(?<=\S) ?{TRANSCRIPTION}\s*+$")
BEFORE_MEANING = re.compile(rf"^\s*+{TRANSCRIPTION} *+(?=\w|\()")


def reshaped(table: ListTable) -> list[ListTable]:
    if table.is_bare:
        return [table]
    table = _unfolded(_without_dashes(table))
    if any(row.kind is Kind.HEADER for row in table.sample):
        table = through(_without_other_tables, table)
    if table.how.shape is not Shape.GRID:
        table = _with_transcriptions(_without_frames(_without_word_classes(table)))
    return [table, *_gathered(table), *_side_by_side(table), *_pivoted(table)]


def _without_dashes(table: ListTable) -> ListTable:
    """In a wide table a lone dash marks an empty cell, unless its column holds other signs."""
    if share(row.cells[2:] for row in table.sample) <= 0.5:
        return table
    signs = {
        place
        for row in table.sample
        for place, cell in enumerate(map(str.strip, row.cells))
        if cell and cell not in DASHES and not any(map(str.isalnum, cell))
    }

    dashes = frozenset(DASHES)

    def emptied(row: Row) -> Row:
        if dashes.isdisjoint(map(str.strip, row.cells)):
            return row
        cells = [
            "" if c.strip() in dashes and n not in signs else c for n, c in enumerate(row.cells)
        ]
        return row._replace(cells=cells) if filled(cells) else row

    return through(lambda rows: map(emptied, rows), table)


def _without_other_tables(rows: Iterable[Row]) -> Iterator[Row]:
    """Beside tables that name their sides, one that names none is about something else."""
    every = list(rows)
    headers = {tuple(row.cells) for row in every if row.kind is Kind.HEADER}
    sides = {cells: [name for name in filled(cells) if role_of(name) in SIDES] for cells in headers}
    has_lists = any(names[1:] for names in sides.values())
    is_other = False
    for row in every:
        if row.kind is Kind.HEADER:
            is_other = has_lists and bool(filled(row.cells)) and not sides[tuple(row.cells)]
        yield row._replace(kind=Kind.TITLE) if is_other else row


def _without_word_classes(table: ListTable) -> ListTable:
    """As in "oak - n - Eiche", where only some rows have one."""
    sign = table.how.separator

    def meaning(row: Row) -> str:
        word_class, _, rest = cell_at(row.cells, 1).partition(f"{sign} ")
        is_class = word_class.strip(" .()").lower() in GRAMMAR or not word_class.strip()
        return rest if is_class and len(row.cells) == 2 else ""

    def mended(row: Row) -> Row:
        return row._replace(cells=[row.cells[0], rest]) if (rest := meaning(row)) else row

    if not sign.strip() or share(map(meaning, table.sample)) < 0.15:
        return table
    return through(lambda rows: map(mended, rows), table)


def _without_frames(table: ListTable) -> ListTable:
    """Quotation marks, an ornament, a tag, a label or lettering is no part of a column."""
    rows = (row.cells[:2] if row.kind is Kind.PAIR else row.cells for row in table.sample)
    frames = [
        (place, frame)
        for place, cells in enumerate(zip(*(row for row in rows if row[1:]), strict=False))
        for frame in FRAMES
        if cells[2:] and _is_shared(frame, cells)
    ]

    def unframed(row: Row) -> Row:
        cells = list(row.cells)
        for place, frame in frames:
            if found := frame.fullmatch(cell_at(cells, place)):
                inside, is_quoted = found["inside"], found["sign"] in ("'", '"')
                cells[place] = BETWEEN_QUOTED.sub("; ", inside) if is_quoted else inside
        return row._replace(cells=cells)

    return through(lambda rows: map(unframed, rows), table) if frames else table


def _is_shared(frame: re.Pattern[str], cells: Sequence[str]) -> bool:
    if not any(map(frame.fullmatch, cells[:3])):
        return False
    signs = Counter(found["sign"] for cell in cells if (found := frame.fullmatch(cell)))
    return max(signs.values()) > 0.8 * len(cells)


def _with_transcriptions(table: ListTable) -> ListTable:
    """As in "oak [əʊk] - Eiche", where it is the pair's note."""
    rows = [row.cells for row in table.sample if len(row.cells) == 2]
    if 2 * len(rows) < len(table.sample):
        return table
    for side, pattern in enumerate((AFTER_WORD, BEFORE_MEANING)):
        found = [each[1] for cells in rows if (each := pattern.search(cells[side]))]
        if 3 * len(found) > len(rows) and share(map(IPA.search, found)) > 0.3:
            return through(partial(_transcribed, side, pattern), table)
    return table


def _transcribed(side: int, pattern: re.Pattern[str], rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        is_pair = row.kind is Kind.PAIR or (row.kind is Kind.CELLS and len(row.cells) == 2)
        if is_pair and (found := pattern.search(row.cells[side])):
            sides = list(row.cells[:2])
            sides[side] = sides[side].replace(found[0], "")
            note = " · ".join([found[1], *row.cells[2:]])
            row = row._replace(cells=[*sides, note], kind=Kind.PAIR)
        yield row


def _unfolded(table: ListTable) -> ListTable:
    """Tables that stand side by side repeat their header. They are put below one another."""
    for header, below in pairwise(table.sample[: MOST_TITLE_ROWS + 1]):
        if (starts := _repeats(header.cells)) and not _repeats(below.cells):
            return through(partial(_one_by_one, header.line, starts), table)
    return table


def _repeats(cells: Sequence[str]) -> list[int]:
    """Where each run starts, if these are one run of several cells over and over."""
    cells = [NUMBERED.sub("", cell.strip()) for cell in cells]
    names = filled(cells)
    starts = [place for place, cell in enumerate(cells) if cell in names[:1]]
    size = len(names) // max(1, len(starts))
    return starts if starts[1:] and size > 1 and names == names[:size] * len(starts) else []


def _one_by_one(header_line: int, starts: list[int], rows: Iterable[Row]) -> Iterator[Row]:
    every = list(rows)
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        margin = [""] * starts[0] if start else []
        for row in every:
            if filled(cells := row.cells[start:end]) and not (start and row.line <= header_line):
                yield row._replace(cells=[*margin, *cells])


def _side_by_side(table: ListTable) -> Iterator[ListTable]:
    """With no header, lists show by columns whose scripts take turns, at the same lengths."""
    top = table._replace(sample=table.sample[:40])  # So that the next list is scored too.
    every = zip_longest(*(row.cells for row in top.sample), fillvalue="")
    used = {place: cells for place, column in enumerate(every) if (cells := filled(column))[4:]}
    if table.names or len(used) not in (4, 6, 8) or any(map(familiarity, top.sample[0].cells)):
        return
    scripts = [script_of("".join(cells[1:5])) for cells in used.values()]
    sizes = [len("".join(cells)) / len(cells) for cells in used.values()]
    is_even = all(0.7 < one / other < 1.4 for one, other in zip(sizes, sizes[2:], strict=False))
    if is_even and scripts[0] != scripts[1] and scripts[2:] == scripts[:-2] and min(scripts) >= 0:
        yield through(partial(_one_by_one, 0, list(used)[::2]), top)._replace(
            trust=1.05 * top.trust
        )


def _gathered(table: ListTable) -> Iterator[ListTable]:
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
            sureness = row.sureness * (0.7 if cells[1:] else 1)
            row = row._replace(
                cells=[*row.cells[:start], *one, *row.cells[end:]], sureness=sureness
            )
        yield row


def _pivoted(table: ListTable) -> Iterator[ListTable]:
    """Where each row is a column's name and one cell, a record takes several rows."""
    if table.how.separator not in set("\t,;="):
        return
    keys = Counter(cells[0] for row in table.sample if len(cells := filled(row.cells)) == 2)
    names = [key for key, count in keys.items() if count > 2]
    is_keyed = 2 * sum(map(keys.__getitem__, names)) > len(table.sample) and len(keys) < 12
    if is_keyed and len([*filter(familiarity, names)]) > 1:
        records = through(partial(_records, names), table)
        yield records._replace(how=How(Shape.STACKED), names=names, trust=1.2 * table.trust)


def _records(names: list[str], rows: Iterable[Row]) -> Iterator[Row]:
    line, record = 0, dict[str, str]()
    for row in rows:
        key, *cells = filled(row.cells) or [""]
        if record and (key in record or key not in names):
            yield Row(line, [record.get(name, "") for name in names])
            record = {}
        if key in names:
            line, record[key] = line if record else row.line, " ".join(cells)
        elif cells or not key.isdigit():  # A number only counts the records.
            yield Row(row.line, [" ".join([key, *cells])])
    if record:
        yield Row(line, [record.get(name, "") for name in names])
