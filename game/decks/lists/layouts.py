"""The tables that some lines might be."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise

from game.decks.limits import MOST_COLUMNS
from game.decks.lists.column_names import familiarity
from game.decks.lists.columns import HAN, KANA, PHONETIC, script_of
from game.decks.lists.lines import MOST_LINES, Line, Mark
from game.decks.lists.separators import (
    Separator,
    at_any,
    by_sign,
    delimited_by,
    separators,
    shared_signs,
    signs_in,
)
from game.decks.lists.tables import (
    SAMPLE_ROWS,
    How,
    Kind,
    Row,
    Shape,
    Table,
    filled,
    share,
)

LONGEST_SAMPLE_LINE = 2000
MOST_LINES_IN_TURN = 4
CONTRASTED_ROWS = 40
LABEL = re.compile(r"\s*+([^\W\d]{1,12})\s?\d*+\s?[:\uff1a]\s*+")
SPACED_SIGN = re.compile(r"(?<=\S) ++[-–—=] ++(?=\S)")

Cutter = Callable[[Sequence[Line]], Iterable[Row]]


def layouts(lines: list[Line]) -> Iterator[Table]:
    sample = _sample(lines)
    for separator in separators(sample):
        yield from separated(lines, separator)
    yield from _run_together(lines)
    yield from _stacked(lines, sample)
    if any(at_any(line)[0][1:] for line in sample):
        yield _table(How(Shape.UNEVEN), 0.75, lines, _each_its_own)
    # Words in the alphabet's order are no pairs on alternate lines.
    is_sorted = share(a.text.lower() <= b.text.lower() for a, b in pairwise(sample)) > 0.9
    yield _table(How(Shape.WORDS), 0.5 if is_sorted else 0.45, lines, _words)


def separated(lines: list[Line], separator: Separator, between_pairs: str = "") -> Iterator[Table]:
    how = How(separator.shape, separator.shown, between_pairs)
    table = _table(how, separator.trust, lines, separator.rows)
    widths = [len(row.cells) for row in table.sample if row.cells[1:]]
    is_narrow = 2 * widths.count(2) >= len(widths)
    cut: Cutter = separator.rows
    if separator.is_punctuation and is_narrow and widths:
        if widths[0] > 2:  # It may be a header, over a column that is seldom used.
            yield table._replace(trust=0.92 * table.trust)
        if separator.shown == ";" and _has_further_meanings(table.sample):
            yield _table(how, separator.trust, lines, partial(_further, separator.rows))
        cut = partial(_narrow, separator.rows)
        table = _table(how, separator.trust, lines, cut)
    yield table
    if is_narrow and widths and not between_pairs:
        for mend in (_with_strays, _with_readings):
            mended = partial(mend, cut)
            other = _table(how, separator.trust, lines, mended)
            if sum(a != b for a, b in zip(table.sample, other.sample, strict=True)) > 1:
                yield other._replace(trust=1.001 * other.trust)  # It wins a tie.
    if is_narrow and widths and not between_pairs and _has_run_ons(lines, table, separator):
        has_title = not table.sample[0].cells[1:]  # Then the other lone lines may be headings.
        run_on = partial(_run_on, cut, 0 if has_title else 0.4)
        yield _table(how._replace(runs_on=True), 0.93 * separator.trust, lines, run_on)


def _sample(lines: list[Line]) -> list[Line]:
    return [
        Line(number, text[:LONGEST_SAMPLE_LINE], gap, mark, styled[:LONGEST_SAMPLE_LINE])
        for number, text, gap, mark, styled in lines[:SAMPLE_ROWS]
    ]


def _table(how: How, trust: float, lines: list[Line], cut: Cutter) -> Table:
    return Table(how, trust, list(cut(_sample(lines))), partial(cut, lines))


def _title(line: Line) -> Row:
    return Row(line.number, [line.text], True, Kind.TITLE)


def _narrow(cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    for row in cut(lines):
        is_wide = len(row.cells) > 2 and filled(row.cells[2:])
        yield row._replace(cells=row.cells[:2], kind=Kind.UNCLEAR) if is_wide else row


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


def _with_strays(cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """Among the pairs, a line that was typed with another separator. After a gap it is a title."""
    is_below_pair = False
    for row in cut(lines):
        if is_below_pair and not row.gap and row.kind is Kind.CELLS and not filled(row.cells[1:]):
            cells = SPACED_SIGN.split(row.cells[0].strip())
            if len(cells) == 2 and not cells[0][-1].isdigit():  # Not "Unit 2 - Trees".
                row = row._replace(cells=cells, sureness=0.6)
        is_below_pair = len(row.cells) > 1
        yield row


def _with_readings(cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """Only the words that need one have a reading before their meaning."""
    for row in cut(lines):
        if row.kind is Kind.CELLS and len(cells := filled(row.cells)) == 3:
            word, reading, meaning = cells
            if HAN.search(word) and all(map(KANA.match, reading)):
                row = row._replace(cells=[word, meaning, reading], kind=Kind.PAIR)
        yield row


def _goes_on(above: Row, row: Row) -> bool:
    is_lone = len(row.cells) == 1 and row.kind is Kind.CELLS and not row.text.endswith(":")
    return is_lone and not row.gap and len(above.cells) > 1


def _has_run_ons(lines: list[Line], table: Table, separator: Separator) -> bool:
    rows: Iterable[Row] = table.sample
    if any(separator.shown not in line.text for line in lines):  # It may lie beyond the sample.
        rows = table.rows()
    return any(_goes_on(above, row) for above, row in pairwise(rows))


def _run_on(cut: Cutter, worth: float, lines: Sequence[Line]) -> Iterator[Row]:
    groups: list[list[Row]] = []
    for row in cut(lines):
        if groups and _goes_on(groups[-1][0], row):
            groups[-1].append(row)
        else:
            groups.append([row])
    for first, *more in groups:
        if more:
            last = " ".join([first.cells[-1], *(row.cells[0] for row in more)])
            # Each line that it takes in counts against it, as if it had stayed a row.
            sureness = first.sureness * max(0, worth + (1 - worth) * (1 - len(more)))
            first = first._replace(cells=[*first.cells[:-1], last], sureness=sureness)
        yield first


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
    sample = _sample(lines)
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
    text = "\n".join(line.text for line in lines)
    pieces = []
    place = 0
    for piece in text.split(between, MOST_LINES):
        if piece.strip():
            number = lines[place + piece.startswith("\n")].number
            pieces.append(Line(number, piece.strip(" \n").replace("\n", " ")))
        place += piece.count("\n")
    return pieces


def _stacked(lines: list[Line], sample: list[Line]) -> Iterator[Table]:
    how = How(Shape.STACKED)
    first = lines[0].number
    leads: list[tuple[float, Callable[[Line], object]]] = [
        (0.92, lambda line: line.mark is Mark.HEADING),
        (0.9, lambda line: line.gap or line.number == first),
        (0.9, lambda line: line.gap > 1 or line.number == first),
        (0.88, lambda line: line.mark is Mark.ITEM),
        (0.85, lambda line: line.text.rstrip().endswith(("?", "\uff1f"))),
        (0.85, lambda line: line.mark is Mark.NONE and not line.text[:1].isspace()),
    ]
    for trust, is_lead in leads:
        if sum(1 for line in sample if is_lead(line)) > 1 and not all(map(is_lead, sample)):
            yield _table(how, trust, lines, partial(_led, is_lead))

    sizes = Counter(len(row.cells) for row in _blocks(sample)).most_common()
    if sizes and 2 < sizes[0][0] < 7 and sizes[0][1] > max(1, 0.8 * sum(n for _, n in sizes)):
        yield _table(how, 0.85, lines, _blocks)

    labels = Counter(found[1] for line in sample if (found := LABEL.match(line.text)))
    names = [label for label, count in labels.items() if 2 * count > max(2, *labels.values())]
    if len(names) > 1:
        yield _table(how, 1, lines, partial(_labelled, names))._replace(names=names)

    count = sum(1 for line in lines if line.mark is not Mark.HEADING)
    for size in range(2, min(MOST_LINES_IN_TURN, count // 2) + 1):
        spare = count % size
        for start in range(1 + spare):  # The lines too many are a title, or else the last.
            table = _table(how, 1, lines, partial(_in_turn, size, start))
            contrast = _contrast([row.cells for row in table.sample if len(row.cells) == size])
            if size == 2 or contrast > 0.5:
                yield table._replace(trust=0.41 - 0.05 * bool(spare) + 0.5 * contrast)


def _led(is_lead: Callable[[Line], object], lines: Sequence[Line]) -> Iterator[Row]:
    groups: list[list[Line]] = []
    for line in lines:
        is_after_title = (
            groups and groups[-1][0].mark is Mark.HEADING and not is_lead(groups[-1][0])
        )
        if not groups or is_after_title or is_lead(line) or line.mark is Mark.HEADING:
            groups.append([])
        groups[-1].append(line)
    for lead, *below in groups:
        if below:
            cells = [lead.text, " ".join(line.text for line in below)]
            sureness = {1: 1, 2: 0.65}.get(len(below), 0.53)
            if any(line.mark is Mark.TABLE_HEADER for line in below):  # A table is no answer.
                sureness = 0.1
            yield Row(lead.number, cells, sureness=sureness * (1 if is_lead(lead) else 0.3))
        else:
            yield _title(lead) if lead.mark is Mark.HEADING else Row(lead.number, [lead.text])


def _blocks(lines: Sequence[Line]) -> list[Row]:
    """Each line of a block is a column: a word, its reading, its meaning."""
    starts = [place for place, line in enumerate(lines) if line.gap or not place]
    return [
        Row(lines[start].number, [line.text for line in lines[start:end][:MOST_COLUMNS]], True)
        for start, end in pairwise([*starts, len(lines)])
    ]


def _labelled(names: list[str], lines: Sequence[Line]) -> Iterator[Row]:
    """As in "Q: …" over "A: …"."""
    records: list[tuple[Line, list[list[str]]]] = []
    place = 0
    # A line that comes with every pair, such as END, is part of none.
    counts = Counter(line.text.strip() for line in lines if not LABEL.match(line.text))
    pairs = sum(1 for line in lines if line.text.lstrip().startswith(names[0]))
    for line in lines:
        if counts[line.text.strip()] > max(2, pairs / 2):
            continue
        found = LABEL.match(line.text)
        label = found if found and found[1] in names else None
        if label:
            place = names.index(label[1])
        if line.mark is Mark.HEADING and not label:
            records.append((line, []))
        elif label and (place == 0 or not records or not records[-1][1]):
            records.append((line, [[] for _ in names]))
        elif not (records and records[-1][1]):
            records.append((line, []))
        if cells := records[-1][1]:
            cells[place].append(line.text[label.end() :] if label else line.text)
    for line, cells in records:
        yield Row(line.number, list(map(" ".join, cells))) if cells else _title(line)


def _in_turn(size: int, start: int, lines: Sequence[Line]) -> Iterator[Row]:
    yield from (_title(line) for line in lines if line.mark is Mark.HEADING)
    body = (line for line in lines if line.mark is not Mark.HEADING)
    yield from map(_title, islice(body, start))
    for line in body:
        yield Row(line.number, [line.text, *(below.text for below in islice(body, size - 1))])


def _contrast(rows: Sequence[Sequence[str]]) -> float:
    """How steadily a row's cells differ from one another, as lines of one kind would not."""
    columns = [list(map(_traits, cells)) for cells in zip(*rows[:CONTRASTED_ROWS], strict=True)]
    steadiest = 0
    # Four lines that differ only from their neighbours are two pairs.
    for ones, others in zip(columns, columns[len(columns) // 2 :], strict=False):
        leanings = map(_leanings, ones, others)
        steadiest = max(steadiest, *(abs(sum(trait)) for trait in zip(*leanings, strict=True)))
    return max(0, 2 * steadiest / (min(len(rows), CONTRASTED_ROWS) + 1) - 1)


def _traits(text: str) -> tuple[int, ...]:
    is_phonetic = bool(PHONETIC.search(text))
    return len(text), script_of(text), text.endswith("?"), text[:1].isupper(), is_phonetic


def _leanings(one: tuple[int, ...], other: tuple[int, ...]) -> list[int]:
    by_length = (one[0] > 1.5 * other[0] + 2) - (other[0] > 1.5 * one[0] + 2)
    return [by_length, *((a > b) - (a < b) for a, b in zip(one[1:], other[1:], strict=True))]
