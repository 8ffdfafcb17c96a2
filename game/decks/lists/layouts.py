"""The tables that some lines might be."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.decks.lists.column_names import familiarity, role_of
from game.decks.lists.columns import DIGITS, HAN, KANA, NOTES, script_of
from game.decks.lists.lines import (
    LONGEST_SAMPLE_LINE,
    MOST_LINES,
    Cutter,
    Line,
    Mark,
    cut_table,
    sample_of,
)
from game.decks.lists.separators import (
    Separator,
    at_any,
    by_sign,
    delimited_by,
    separators,
    shared_signs,
    signs_in,
)
from game.decks.lists.stacks import LABEL, Lead, stacked
from game.decks.lists.tables import (
    SAMPLE_ROWS,
    How,
    Kind,
    Row,
    Shape,
    Table,
    filled,
    share,
    through,
)

STRAY_SIGNS = tuple(map(re.compile, (r"\t|\s[-–—=]\s", r"[=;–—\uff1a]|:\s|\s-|-\s")))
BARE_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})")
UNSURE = 0.5
PAGE_WIDTH = 60  # Characters, at least.


def layouts(lines: list[Line]) -> Iterator[Table]:
    sample = sample_of(lines)
    for separator in separators(sample):
        yield from separated(lines, separator)
    yield from _run_together(lines)
    yield from stacked(lines, sample)
    if any(at_any(line)[0][1:] for line in sample):
        yield cut_table(How(Shape.UNEVEN), 0.75, lines, _each_its_own)
    # Words in the alphabet's order are no pairs on alternate lines.
    is_sorted = share(a.text.lower() <= b.text.lower() for a, b in pairwise(sample)) > 0.9
    yield cut_table(How(Shape.WORDS), 0.5 if is_sorted else 0.45, lines, _words)


def separated(lines: list[Line], separator: Separator, between_pairs: str = "") -> Iterator[Table]:
    how = How(separator.shape, separator.shown, between_pairs)
    table = cut_table(how, separator.trust, lines, separator.rows)._replace(names=separator.names)
    widths = [len(row.cells) for row in table.sample if row.cells[1:]]
    is_narrow = 2 * widths.count(2) >= len(widths)
    cut: Cutter = separator.rows
    if separator.is_punctuation and is_narrow and widths:
        if widths[0] > 2:  # It may be a header, over a column that is seldom used.
            yield table._replace(trust=0.92 * table.trust)
        if separator.shown == ";" and _has_further_meanings(table.sample):
            yield cut_table(how, separator.trust, lines, partial(_further, separator.rows))
        cut = partial(_narrow, separator.shown, separator.rows)
        table = cut_table(how, separator.trust, lines, cut)
    yield table
    if not (is_narrow and widths) or between_pairs or separator.names:
        return
    for trust, is_lead in _leads(sample_of(lines)):
        with_notes = partial(_noted, separator.shown, is_lead, cut)
        noted = cut_table(how, trust * separator.trust, lines, with_notes)
        if any(row.kind is Kind.PAIR or row.sureness <= UNSURE for row in noted.sample):
            noted = noted._replace(how=how._replace(runs_on=True))
        yield noted
        yield from _mended(noted, _telling_rows(noted, lines))
    rows = _telling_rows(table, lines)
    yield from _mended(table, rows)
    if any(_goes_on(above, row) for above, row in pairwise(rows)):
        has_title = not table.sample[0].cells[1:]  # Then the other lone lines may be headings.
        run_on = partial(_run_on, cut, 0 if has_title else 0.4)
        yield cut_table(how._replace(runs_on=True), 0.93 * separator.trust, lines, run_on)


def _narrow(sign: str, cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """A row with a separator too many is cut only where its script changes."""
    for row in cut(lines):
        if len(row.cells) > 2 and filled(row.cells[2:]):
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


def _leads(lines: Sequence[Line]) -> Iterator[tuple[float, Lead]]:
    """What may tell the line of a pair from those below it, each with a share of the trust."""
    first = lines[0].number
    leads: list[tuple[float, Lead]] = [
        (1.02, lambda line: line.mark is Mark.ITEM),
        (1.02, lambda line: not _is_aside(line)),
        (0.95, lambda line: not line.text[:1].isspace()),
        (0.95, lambda line: line.gap or line.number == first),
    ]
    body = [line for line in lines if line.mark is not Mark.HEADING]
    for trust, is_lead in leads:
        if max(3, 0.3 * len(body)) < sum(1 for line in body if is_lead(line)) < len(body):
            yield trust, is_lead
            return


def _is_aside(line: Line) -> bool:
    label = LABEL.match(line.text)
    return bool(label and role_of(label[1]) in NOTES)


def _noted(separator: str, is_lead: Lead, cut: Cutter, lines: Sequence[Line]) -> Iterator[Row]:
    """What stands below a pair is its note, and what stands apart is a title."""
    kept: list[Line] = []
    below: dict[int, list[Line]] = {}
    for line in lines:
        is_below = kept and kept[-1].number in below and line.mark is not Mark.HEADING
        if is_lead(line) or (is_below and _is_wrapped(kept[-1].text, line.text)):
            below[line.number] = []
        elif is_below and (line.text[:1].isspace() or not line.gap):
            below[kept[-1].number].append(line)
            continue
        kept.append(line)
    for row in cut(kept):
        note = below.get(row.line)
        if note is None:
            row = row._replace(cells=[row.text or row.cells[0]], kind=Kind.TITLE)
        elif note and len(row.cells) == 2 and row.kind is Kind.CELLS:
            cells = [*row.cells, " ".join(line.text for line in note)]
            may_be_pair = separator and separator in note[0].text and not _is_aside(note[0])
            sureness = row.sureness * (0.7 if may_be_pair else 1)
            row = row._replace(cells=cells, kind=Kind.PAIR, sureness=sureness)
        elif note:  # Its note may be its answer.
            row = row._replace(sureness=UNSURE)
        yield row


def _telling_rows(table: Table, lines: list[Line]) -> list[Row]:
    """Its sample, unless a line beyond that lacks the separator."""
    is_steady = all(table.how.separator in line.text for line in lines[SAMPLE_ROWS:])
    return table.sample if is_steady else list(table.rows())


def _mended(table: Table, rows: list[Row]) -> Iterator[Table]:
    mended = table
    for mend in (_with_wraps, partial(_with_strays, table.how.separator), _with_readings):
        if list(mend(rows)) != rows:
            mended = through(mend, mended)
    if mended is not table:
        yield mended._replace(trust=1.001 * table.trust)  # It wins a tie.


def _is_wrapped(above: str, text: str) -> bool:
    """A line as long as a page is wide goes on in one that opens with a small letter."""
    return len(above) > PAGE_WIDTH and text[:1].islower()


def _with_wraps(rows: Iterable[Row]) -> Iterator[Row]:
    held = None
    for row in rows:
        if held and _goes_on(held, row) and _is_wrapped(held.text, row.text):
            cells = [*held.cells[:-1], f"{held.cells[-1]} {row.text}"]
            row = held._replace(cells=cells, text=row.text, sureness=0.7 * held.sureness)
        elif held:
            yield held
        held = row
    if held:
        yield held


def _with_strays(separator: str, rows: Iterable[Row]) -> Iterator[Row]:
    """Among the pairs, a line that was typed with another separator. After a gap it is a title."""
    is_below_pair = False
    signs = (*STRAY_SIGNS, BARE_HYPHEN) if separator == "-" else STRAY_SIGNS
    for row in rows:
        is_lone = row.kind is Kind.CELLS and row.cells[0].strip() and not filled(row.cells[1:])
        if is_lone and is_below_pair and not row.gap:
            cuts = (filled(sign.split(row.cells[0])) for sign in signs)
            cells = next((cells for cells in cuts if len(cells) == 2), None)
            if cells and not cells[0][-1].isdigit():  # Not "Unit 2 - Trees".
                row = row._replace(cells=cells, sureness=0.6)
        is_below_pair = len(row.cells) > 1
        yield row


def _with_readings(rows: Iterable[Row]) -> Iterator[Row]:
    """Only the words that need one have a reading before their meaning."""
    for row in rows:
        if row.kind is Kind.CELLS and len(cells := filled(row.cells)) == 3:
            word, reading, meaning = cells
            if HAN.search(word) and all(map(KANA.match, reading)):
                row = row._replace(cells=[word, meaning, reading], kind=Kind.PAIR)
        yield row


def _goes_on(above: Row, row: Row) -> bool:
    is_lone = len(row.cells) == 1 and row.kind is Kind.CELLS and not row.text.endswith(":")
    return is_lone and not row.gap and len(above.cells) > 1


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
