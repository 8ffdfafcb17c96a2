"""The tables that some lines might be."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.decks.lists.column_names import familiarity
from game.decks.lists.columns import DIGITS, script_of
from game.decks.lists.lines import (
    LONGEST_SAMPLE_LINE,
    MOST_LINES,
    Cutter,
    Line,
    Mark,
    cut_table,
    sample_of,
)
from game.decks.lists.loose_lines import with_loose_lines, with_readings
from game.decks.lists.separators import (
    Separator,
    at_any,
    by_sign,
    delimited_by,
    separators,
    shared_signs,
    signs_in,
)
from game.decks.lists.stacks import stacked
from game.decks.lists.tables import (
    SAMPLE_ROWS,
    How,
    Kind,
    Row,
    Shape,
    Table,
    cell_at,
    filled,
    share,
    through,
)

TWO_SIDED = re.compile(r"[^\d\s](?: [-–—=→] |: )")


def layouts(lines: list[Line]) -> Iterator[Table]:
    sample = sample_of(lines)
    for separator in separators(sample):
        yield from separated(lines, separator)
    yield from _in_headings(lines, sample)
    yield from _run_together(lines)
    yield from stacked(lines, sample)
    if any(at_any(line)[0][1:] for line in sample):
        yield cut_table(How(Shape.UNEVEN), 0.75, lines, _each_its_own)
    # Words in the alphabet's order are no pairs on alternate lines.
    is_sorted = share(a.text.lower() <= b.text.lower() for a, b in pairwise(sample)) > 0.9
    yield cut_table(How(Shape.WORDS), 0.5 if is_sorted else 0.45, lines, _words)


def _in_headings(lines: list[Line], sample: list[Line]) -> Iterator[Table]:
    """Where each heading holds both sides."""

    def as_item(line: Line) -> Line:
        is_pair = line.mark is Mark.HEADING and TWO_SIDED.search(line.text)
        return line._replace(mark=Mark.ITEM if is_pair else line.mark if line.mark is Mark.HEADING else Mark.NONE)

    items = [line for line in map(as_item, sample) if line.mark is Mark.ITEM]
    if len(items) > max(3, len(sample) / 5):
        every = list(map(as_item, lines))
        for separator in separators(items):
            for table in separated(every, separator):
                yield table._replace(trust=0.95 * table.trust)


def separated(lines: list[Line], separator: Separator, between_pairs: str = "") -> Iterator[Table]:
    how = How(separator.shape, separator.shown, between_pairs)
    table = cut_table(how, separator.trust, lines, separator.rows)._replace(names=separator.names)
    widths = [len(row.cells) for row in table.sample if row.cells[1:]]
    is_narrow = 2 * widths.count(2) >= len(widths)
    cut: Cutter = separator.rows
    is_tight = share(cell_at(row.cells, 1).startswith(" ") for row in table.sample) < 0.2
    if separator.delimiter in (",", ";") and is_tight and widths:
        rejoined = partial(_rejoined, separator.shown, Counter(widths).most_common(1)[0][0])
        cut, table = lambda lines: rejoined(separator.rows(lines)), through(rejoined, table)
    if separator.is_punctuation and is_narrow and widths:
        if widths[0] > 2:  # It may be a header, over a column that is seldom used.
            yield table._replace(trust=0.92 * table.trust)
        if separator.shown == ";" and _has_further_meanings(table.sample):
            yield cut_table(how, separator.trust, lines, partial(_further, separator.rows))
        cut = partial(_narrow, separator.shown, cut)
        table = cut_table(how, separator.trust, lines, cut)
    yield table
    if not is_narrow and 10 * widths.count(2) > len(widths):
        read = through(with_readings, table)
        if share(row.cells[2:] and row.kind is Kind.CELLS for row in read.sample) < 0.1:
            yield read._replace(trust=1.05 * table.trust)
    if not (is_narrow and widths) or between_pairs or separator.names:
        return
    yield from with_loose_lines(table, lines, cut)


def _rejoined(sign: str, width: int, rows: Iterable[Row]) -> Iterator[Row]:
    """In a row with too many cells, a sign before a space was only punctuation."""
    for row in rows:
        if len(row.cells) > width:
            cells = [row.cells[0]]
            for cell in row.cells[1:]:
                cells += [cells.pop() + sign + cell] if cell.startswith(" ") else [cell]
            if len(cells) == width:
                row = row._replace(cells=cells, sureness=0.7 * row.sureness)
        yield row


def _narrow(sign: str, cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """A row with a separator too many is cut only where its script changes."""
    for row in cut(lines):
        if len(row.cells) > 2 and filled(row.cells)[2:]:
            scripts = [script_of(cell.strip()) for cell in row.cells]
            end = next((n for n, script in enumerate(scripts) if script != scripts[0]), 0)
            sides = [sign.join(row.cells[:end]), sign.join(row.cells[end:]).rstrip(f"{sign} ")]
            if all(sides) and DIGITS not in scripts:
                row = row._replace(cells=sides, sureness=0.7)
            else:
                row = row._replace(cells=row.cells[:2], kind=Kind.UNCLEAR)
        yield row


def _has_further_meanings(rows: Sequence[Row]) -> bool:
    """One row with a cell too many is a slip, and a named third column is a column."""
    more = [cells for row in rows if (cells := filled(row.cells[2:]))]
    return len(more) > 1 and not any(map(familiarity, rows[0].cells[2:]))


def _further(cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """As in "dom;house;home". A comma, unlike a semicolon, is as often in the first side."""
    for row in cut(lines):
        if filled(row.cells[2:]):
            cells = [row.cells[0], "; ".join(filled(row.cells[1:]))]
            row = row._replace(cells=cells, sureness=0.7 * row.sureness)
        yield row


def _words(lines: Sequence[Line]) -> Iterator[Row]:
    for row in delimited_by(",").rows(lines):
        cells = filled(row.cells)
        yield row._replace(cells=[row.text] if cells[1:] else cells, sureness=1)


def _each_its_own(lines: Sequence[Line]) -> Iterator[Row]:
    rows = list(Separator("", 1, at_any).rows(lines))
    has_words = share(not row.cells[1:] for row in rows[:SAMPLE_ROWS]) >= 0.2
    for row in rows:
        is_word = has_words and row.kind is Kind.CELLS and not row.cells[1:]
        yield row._replace(cells=[row.cells[0]] * 2, sureness=0.5) if is_word else row


def _run_together(lines: list[Line]) -> Iterator[Table]:
    """Where something other than a new line ends a pair."""
    sample = sample_of(lines)
    start = "\n".join(line.text for line in sample)[: 2 * LONGEST_SAMPLE_LINE]
    count = start.count("\n") + 1
    alone = Counter(line.text.strip() for line in sample)
    counts = Counter(signs_in(start))
    for sign in sorted(counts, key=lambda sign: (alone[sign] < 2, -counts[sign]))[:4]:
        times = counts[sign]
        ends_lines = count > 1 and share(line.text.endswith(sign) for line in sample[:-1]) > 0.8
        ends_lines |= alone[sign] > 1  # On a line of its own, below a pair of several.
        if not (ends_lines or count == 1 or times > 2 * count):
            continue
        # A lone dash or slash ends a pair only between spaces, if it ever stands so.
        between = f" {sign} " if sign in "-/" and f" {sign} " in start else sign
        texts = [piece for piece in start.split(between) if piece.strip()][:SAMPLE_ROWS]
        if len(texts) < 2:
            continue
        signs = [
            other
            for other in shared_signs(texts)
            if other in signs_in(texts[0]) and share(other in signs_in(t) for t in texts) > 0.7
        ]
        pieces = _pieces(lines, between) if signs else []
        for other in signs:
            for separator in by_sign(other, texts):
                trust = separator.trust * (
                    0.98 if texts[2:] and (ends_lines or count == 1) else 0.75
                )
                yield from separated(pieces, separator._replace(trust=trust), sign)


def _pieces(lines: list[Line], between: str) -> list[Line]:
    pieces = [line for line in lines if line.mark is Mark.HEADING and between not in line.text]
    headings = set(pieces)
    lines = [line for line in lines if line not in headings]
    text = "\n".join(line.text for line in lines)
    place = 0
    for piece in text.split(between, MOST_LINES):
        if piece.strip():
            number = lines[place + piece.startswith("\n")].number
            pieces.append(Line(number, piece.strip(" \n").replace("\n", " ")))
        place += piece.count("\n")
    return sorted(pieces, key=lambda piece: piece.number)
