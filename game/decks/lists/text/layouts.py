"""The tables that some lines might be."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.decks.lists.meaning.column_names import familiarity
from game.decks.lists.tables import (
    SAMPLE_ROWS,
    How,
    Kind,
    ListTable,
    Mend,
    Row,
    Shape,
    cell_at,
    filled,
    share,
    through,
)
from game.decks.lists.text.extra_cells import narrowed, rejoined, with_readings
from game.decks.lists.text.lines import (
    LONGEST_SAMPLE_LINE,
    MOST_LINES,
    Line,
    Markup,
    cut_table,
    sample_of,
)
from game.decks.lists.text.loose_lines import with_loose_lines
from game.decks.lists.text.separators import (
    Separator,
    at_any,
    by_sign,
    delimited_by,
    separators,
    shared_signs,
    signs_in,
)
from game.decks.lists.text.stacks import stacked

TWO_SIDED = re.compile(r"[^\d\s](?: ++(?:[-–—=→]|[-=]>) |: )")
WORDS = re.compile(r"[^.:*()]{1,40}+")  # Rather than a sentence, a title or code.
WRAPPED = re.compile(r'(?:"((?:[^"]|"")++)"|\(([^()]++)\))[,; ]*+')


def layouts(lines: list[Line]) -> Iterator[ListTable]:
    sample = sample_of(lines)
    for separator in separators(sample):
        yield from separated(lines, separator)
    yield from _unwrapped(lines, sample)
    yield from _in_headings(lines, sample)
    yield from _run_together(lines)
    yield from stacked(lines, sample)
    if any(at_any(line)[0][1:] for line in sample):
        yield cut_table(How(Shape.UNEVEN), 0.75, lines, _each_its_own)
    # Words in the alphabet's order are no pairs on alternate lines.
    is_sorted = share(a.text.lower() <= b.text.lower() for a, b in pairwise(sample)) > 0.9
    yield cut_table(How(Shape.WORDS), 0.5 if is_sorted else 0.45, lines, _words)


def _unwrapped(lines: list[Line], sample: list[Line]) -> Iterator[ListTable]:
    """A spreadsheet that took each line for one cell quotes it whole, and a program brackets it."""

    def inside(line: Line) -> Line:
        found = WRAPPED.fullmatch(line.text)
        return line._replace(text=(found[1] or found[2]).replace('""', '"')) if found else line

    if share(WRAPPED.fullmatch(line.text) for line in sample) > 0.8:
        every = list(map(inside, lines))
        for separator in separators(sample_of(every)):
            yield from separated(every, separator._replace(trust=0.95 * separator.trust))


def _in_headings(lines: list[Line], sample: list[Line]) -> Iterator[ListTable]:
    """Where each heading holds both sides, they are the items of the list."""

    def as_item(line: Line) -> Line:
        if line.mark is Markup.HEADING:
            return line._replace(mark=Markup.ITEM) if TWO_SIDED.search(line.text) else line
        return line._replace(mark=Markup.NONE) if line.mark is Markup.ITEM else line

    items = [line for line in map(as_item, sample) if line.mark is Markup.ITEM]
    if len(items) > max(3, len(sample) / 8):
        every = list(map(as_item, lines))
        for separator in separators(items):
            for table in separated(every, separator):
                yield table._replace(trust=0.95 * table.trust)


def separated(
    lines: list[Line], separator: Separator, between_pairs: str = ""
) -> Iterator[ListTable]:
    how, sign = How(separator.shape, separator.shown, between_pairs), separator.shown
    table = cut_table(how, separator.trust, lines, separator.rows)._replace(names=separator.names)
    widths = [len(row.cells) for row in table.sample if row.cells[1:]]
    if not widths:
        yield table
        return
    mends: list[Mend] = []
    is_delimited = separator.delimiter in (",", ";")
    several = [line.text for line in lines if line.text.count(sign) > 1] if is_delimited else []
    if several and share(cell_at(row.cells, 1)[:1] == " " for row in table.sample) < 0.2:
        mends.append(partial(rejoined, sign, Counter(widths).most_common(1)[0][0]))
        table = through(mends[-1], table)
    twos = widths.count(2) / len(widths)
    if 0.1 < twos < 0.5:
        read = through(with_readings, table)
        if share(row.cells[2:] and row.kind is Kind.CELLS for row in read.sample) < 0.1:
            yield read._replace(trust=1.05 * table.trust)
    if twos < 0.5:
        yield table
    if twos < (0.2 if is_delimited and separator.is_punctuation else 0.5):
        return
    if separator.is_punctuation and (several or twos < 1 or not is_delimited):
        if widths[0] > 2 and twos >= 0.5:  # It may be a header, over a column that is seldom used.
            yield table._replace(trust=0.92 * table.trust)
        # One row with a cell too many is a slip, and a named third column is a column.
        is_habit = sum(text.strip(sign).count(sign) > 1 for text in several) > 1
        is_named = any(map(familiarity, table.sample[0].cells[2:]))
        mends.append(partial(narrowed, sign, is_habit and not is_named))
        table = through(mends[-1], table)
    yield table

    def cut(some: Sequence[Line]) -> Iterable[Row]:
        rows: Iterable[Row] = separator.rows(some)
        for mend in mends:
            rows = mend(rows)
        return rows

    if not (between_pairs or separator.names):
        yield from with_loose_lines(table, lines, cut)


def _words(lines: Sequence[Line]) -> Iterator[Row]:
    for row in delimited_by(",").rows(lines):
        cells = filled(row.cells)
        yield row._replace(cells=[row.text] if cells[1:] else cells, sureness=1)


def _each_its_own(lines: Sequence[Line]) -> Iterator[Row]:
    rows = list(Separator("", 1, at_any).rows(lines))
    has_words = share(not row.cells[1:] for row in rows[:SAMPLE_ROWS]) >= 0.2
    for row in rows:
        is_word = has_words and row.kind is Kind.CELLS and not row.cells[1:]
        is_word = is_word and bool(WORDS.fullmatch(row.text))
        yield row._replace(cells=[row.cells[0]] * 2, sureness=0.5) if is_word else row


def _run_together(lines: list[Line]) -> Iterator[ListTable]:
    """Where something other than a new line ends a pair."""
    sample = sample_of(lines)
    start = "\n".join(line.text for line in sample)[: 2 * LONGEST_SAMPLE_LINE]
    count = start.count("\n") + 1
    alone = Counter(line.text.strip() for line in sample)
    counts = Counter(signs_in(start))
    for sign in sorted(counts, key=lambda sign: (alone[sign] < 2, -counts[sign]))[:4]:
        times = counts[sign]
        ends_lines = count > 1 and share(line.text.endswith(sign) for line in sample[:-1]) > 0.8
        is_final = ends_lines and times < 2 * count and not alone[sign]
        ends_lines |= alone[sign] > 1  # On a line of its own, below a pair of several.
        if not (ends_lines or count == 1 or times > 2 * count):
            continue
        # A lone dash or slash ends a pair only between spaces, if it ever stands so.
        between = f" {sign} " if sign in "-/" and f" {sign} " in start else sign
        between += "\n" * is_final  # Within a line it is then only punctuation.
        texts = [piece for piece in f"{start}\n".split(between) if piece.strip()][:SAMPLE_ROWS]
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
    pieces = [line for line in lines if line.mark is Markup.HEADING and between not in line.text]
    headings = set(pieces)
    lines = [line for line in lines if line not in headings]
    text = "".join(line.text.rstrip(" " * between.count("\n")) + "\n" for line in lines)
    place = 0
    for piece in text.split(between, MOST_LINES):
        if piece.strip():
            number = lines[place + piece.startswith("\n")].number
            pieces.append(Line(number, piece.strip(" \n").replace("\n", " ")))
        place += piece.count("\n") + between.count("\n")
    return sorted(pieces, key=lambda piece: piece.number)
