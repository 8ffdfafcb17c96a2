"""What a line among the pairs may be, if it is not one as they are: a note, a stray, a run-on."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.decks.lists.meaning.column_names import role_of
from game.decks.lists.meaning.columns import NOTES, is_example, script_of
from game.decks.lists.meaning.headers import TITLE
from game.decks.lists.tables import SAMPLE_ROWS, Kind, ListTable, Row, filled, through
from game.decks.lists.text.extra_cells import with_readings
from game.decks.lists.text.lines import Cutter, Line, Markup, beyond_a_note, cut_table, sample_of
from game.decks.lists.text.separators import at_script
from game.decks.lists.text.stacks import BETWEEN_SIDES, LABEL, Lead

SURE_SIGN = re.compile(r"\t|\s[-–—=]\s|[-=]>|→")
LIKELY_SIGN = re.compile(r"[=;|–—\uff1a]|:\s|\s-|-\s|(?<=\S) {2,}+|(?<=[^\W\d])[:,](?=[^\W\d])")
BARE_HYPHEN = re.compile(r"(?<=[^\W\d]{2})-(?=[^\W\d]{2})")
INDENT = re.compile(r"\s|[|>→] ")
UNSURE = 0.5
PAGE_WIDTH = 60  # Characters, at least.


def with_loose_lines(table: ListTable, lines: list[Line], cut: Cutter) -> Iterator[ListTable]:
    """The other readings of a table of two columns, which `cut` made of these lines."""
    yield from _with_notes(table, lines, cut)
    rows = _telling_rows(table, lines)
    yield from _mended(table, rows)
    if any(_goes_on(above, row) for above, row in pairwise(rows)):
        has_title = not table.sample[0].cells[1:]  # Then the other lone lines may be headings.
        run_on = partial(_run_on, cut, 0 if has_title else 0.4)
        yield cut_table(table.how._replace(runs_on=True), 0.93 * table.trust, lines, run_on)


def _with_notes(table: ListTable, lines: list[Line], cut: Cutter) -> Iterator[ListTable]:
    """By the first thing that tells the line of a pair from those below it."""
    body = [line for line in sample_of(lines) if line.mark is not Markup.HEADING]
    asides = _asides(body)
    leads: list[tuple[float, Lead]] = [
        (1.02, lambda line: line.mark is Markup.ITEM),
        (1.02, lambda line: _label(line) not in asides),
        (1.02, lambda line: line.styled.startswith("**")),
        (0.95, lambda line: not INDENT.match(line.text)),
        (0.95, lambda line: line.gap or line.number == lines[0].number),
    ]
    for trust, is_lead in leads:
        if max(3, 0.2 * len(body)) < len(list(filter(is_lead, body))) < len(body):
            with_notes = partial(_noted, table.how.separator, asides, is_lead, cut)
            noted = cut_table(table.how, trust * table.trust, lines, with_notes)
            if any(row.kind is Kind.PAIR or row.sureness <= UNSURE for row in noted.sample):
                noted = noted._replace(how=table.how._replace(runs_on=True, into_note=True))
            yield noted
            yield from _mended(noted, _telling_rows(noted, lines))
            return


def _asides(lines: list[Line]) -> set[str]:
    """Labels that name a note or come with most items. Once, "example: Beispiel" is a pair."""
    labels = Counter(filter(None, map(_label, lines)))
    others = len(lines) - sum(count for count in labels.values() if count > 2)
    items = sum(1 for line in lines if line.mark is Markup.ITEM) or others
    return {
        label
        for label, count in labels.items()
        if count > 2 and (role_of(label) in NOTES or 3 < items < 1.5 * count)
    }


def _label(line: Line) -> str:
    found = LABEL.match(BETWEEN_SIDES.sub(": ", line.text, 1))
    return found[1].casefold() if found else ""


def _noted(
    separator: str, asides: set[str], is_lead: Lead, cut: Cutter, lines: Sequence[Line]
) -> Iterator[Row]:
    """What stands below a pair is its note, and what stands apart is a title."""
    kept: list[Line] = []
    below: dict[int, list[Line]] = {}
    for line in lines:
        is_below = kept and kept[-1].number in below and line.mark is not Markup.HEADING
        goes_on = is_below and separator not in line.text and _is_wrapped(kept[-1].text, line.text)
        if is_lead(line) or goes_on:
            below[line.number] = []
        elif is_below and (line.text[:1].isspace() or line.mark is Markup.QUOTE or not line.gap):
            below[kept[-1].number].append(line)
            continue
        kept.append(line)

    def is_pair(line: Line) -> bool:
        return _label(line) not in asides and any(filled(row.cells)[1:] for row in cut([line]))

    for row in cut(kept):
        note = below.get(row.line)
        if note is None:
            row = row._replace(cells=[row.text or row.cells[0]], kind=Kind.TITLE)
        elif note and len(row.cells) == len(filled(row.cells)) == 2 and row.kind is Kind.CELLS:
            cells = [*row.cells, " ".join(line.text for line in note)]
            may_be_pair = separator and any(
                separator in line.text and _label(line) not in asides for line in note
            )
            sureness = row.sureness * (0.7 if may_be_pair else 1)
            row = row._replace(cells=cells, kind=Kind.PAIR, sureness=sureness)
        elif note:  # Only a pair has a note, so these lines stand for themselves.
            yield row._replace(sureness=UNSURE)
            yield from _noted(separator, asides, is_pair, cut, note)
            continue
        yield row
        yield from beyond_a_note(note or ())


def _telling_rows(table: ListTable, lines: list[Line]) -> list[Row]:
    """Its sample, unless a line beyond that lacks the separator."""
    separator = table.how.separator
    lacking = [line for line in lines[SAMPLE_ROWS:] if separator not in line.text]
    return list(table.rows()) if lacking else table.sample


def _mended(table: ListTable, rows: list[Row]) -> Iterator[ListTable]:
    mended = table
    for mend in (_with_lines_below, partial(_with_strays, table.how.separator), with_readings):
        if list(mend(rows)) != rows:
            mended = through(mend, mended)
    if mended is not table:
        yield mended._replace(trust=1.001 * table.trust)  # It wins a tie.


def _is_wrapped(above: str, text: str) -> bool:
    """A line as long as a page is wide goes on in one that opens with a small letter."""
    return len(above) > PAGE_WIDTH and text.lstrip(" \t(")[:1].islower()


def _with_lines_below(rows: Iterable[Row]) -> Iterator[Row]:
    """Those that finish a pair's last sentence, or use its word in one."""
    held = None
    for row in rows:
        if held and _goes_on(held, row) and _is_wrapped(held.text, row.text):
            cells = [*held.cells[:-1], f"{held.cells[-1]} {row.text}"]
            row = held._replace(cells=cells, text=row.text, sureness=0.7 * held.sureness)
        elif held and _goes_on(held, row) and _is_example(held, row):
            row = held._replace(cells=[*held.cells, row.text], kind=Kind.PAIR)
        elif held:
            yield held
        held = row
    if held:
        yield held


def _is_example(above: Row, row: Row) -> bool:
    is_pair = above.kind is Kind.CELLS and len(above.cells) == 2
    has_sides = SURE_SIGN.search(row.text) or LIKELY_SIGN.search(row.text)
    return is_pair and not has_sides and is_example(row.text, above.cells[0])


def _with_strays(separator: str, rows: Iterable[Row]) -> Iterator[Row]:
    """Among the pairs, a line that was typed with another separator. After a gap it is a title."""
    above: Sequence[str] = ()
    gaps = 0  # In a run. Where every line has one, it says nothing.
    for row in rows:
        gaps = gaps + 1 if row.gap else 0
        is_lone = row.kind is Kind.CELLS and row.cells[0].strip() and not filled(row.cells[1:])
        if is_lone and above[1:] and not 0 < gaps < 4:
            cuts = map(filled, _other_cuts(row.cells[0], separator, above))
            cells = next((cells for cells in cuts if len(cells) == 2), None)
            if cells and not cells[0][-1].isdigit():  # Not "Unit 2 - Trees".
                row = row._replace(cells=cells, sureness=0.6)
        above = row.cells
        yield row


def _other_cuts(text: str, separator: str, above: Sequence[str]) -> Iterator[Sequence[str]]:
    """The likeliest first."""
    yield SURE_SIGN.split(text, 1)
    yield LIKELY_SIGN.split(text)
    if separator == "-":
        yield BARE_HYPHEN.split(text)
    sides = at_script(text)[0]
    is_clean = not any(at_script(side)[0][1:] for side in sides)
    if is_clean and list(map(script_of, sides)) == list(map(script_of, above)):
        yield sides


def _goes_on(above: Row, row: Row) -> bool:
    is_lone = len(row.cells) == 1 and row.kind is Kind.CELLS and not row.text.endswith(":")
    return is_lone and not row.gap and len(above.cells) > 1 and not TITLE.fullmatch(row.text)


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
