"""The tables that some lines might be, where a pair takes several of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from game.decks.limits import MOST_COLUMNS
from game.decks.lists.meaning.column_names import Role, role_of
from game.decks.lists.meaning.columns import NOTES, is_example, script_of
from game.decks.lists.tables import SAMPLE_ROWS, How, Kind, ListTable, Row, Shape, share, through
from game.decks.lists.text.contrast import contrast
from game.decks.lists.text.lines import Line, Markup, beyond_a_note, cut_table, title_row

LABEL = re.compile(
    r"\s*+((?:[QA]|[Ee]x)(?=\d*+[.)] )"
    r"|[^\W\d]{1,12}+(?: [^\W\d]{1,12}+){0,2}+(?=\s?\d*+\s?[:\uff1a]))[\s\d]*+.\s*+"
)
QUOTATION = re.compile(r"""\s*+(?:[*_][^*_].*[*_]|["“„«].*["”“»])[\s.]*+""")
TRANSCRIPTION = re.compile(r"\s*+(?:/.+/|\[.+\])\s*+$")
BETWEEN_SIDES = re.compile(r" [-–—=] |(?<!\d): (?=\S)")
SPOKEN = -2  # A kind of line, beside the scripts.
LONGEST_RHYTHM = 4

Lead = Callable[[Line], object]  # Whether a line opens a pair.


def stacked(lines: list[Line], sample: list[Line]) -> Iterator[ListTable]:
    how = How(Shape.STACKED)
    first = lines[0].number
    labels = Counter(found[1] for line in sample if (found := _label(line)))
    least = max([2, len(sample) / 10, *labels.values()]) / 2
    names = [label for label, count in labels.items() if count > least]
    leads: list[tuple[float, Lead]] = [
        (0.92, lambda line: line.mark is Markup.HEADING),
        (0.9, lambda line: line.gap or line.number == first),
        (0.88, lambda line: line.gap > 1 or line.number == first),
        (0.88, lambda line: line.mark is Markup.ITEM),
        (0.92, lambda line: line.styled[:2] == line.styled.rstrip()[-2:] == "**"),
        (0.85, lambda line: line.text.rstrip().endswith(("?", "\uff1f"))),
        (0.85, lambda line: line.text.rstrip().endswith(":")),
        (0.85, lambda line: line.mark is Markup.NONE and not line.text[:1].isspace()),
    ]
    for trust, is_lead in leads:
        if sum(1 for line in sample if is_lead(line)) > 1 and not all(map(is_lead, sample)):
            yield cut_table(how, trust, lines, partial(_led, is_lead))
            sizes = Counter(len(group) for group in _groups(is_lead, sample) if group[1:])
            for size, count in sizes.most_common(1):
                if 2 < size < 7 and count > max(2, 0.8 * sizes.total()) and not names[1:]:
                    yield cut_table(how, trust - 0.05, lines, partial(_blocks, is_lead))

    rhythms = [partial(_in_rhythm, kinds) for kinds in _rhythms(list(map(_kind, sample)))]
    lengths = [sum(1 for _ in cut(lines)) for cut in rhythms]
    for cut, length in zip(rhythms, lengths, strict=True):
        # Begun on the wrong line, it has lines left over at both ends.
        yield cut_table(how, 0.9 if length == min(lengths) else 0.75, lines, cut)

    if names:
        table = cut_table(how, 1, lines, partial(_labelled, names))._replace(names=names)
        if 0.45 < share(row.kind is Kind.TITLE for row in table.sample) < 0.7:
            yield through(_under_titles, table)._replace(names=["", *names])
        elif names[1:]:
            yield table

    body = [line for line in lines if line.mark is not Markup.HEADING]
    if len(body) >= 4:
        is_odd = len(body) % 2
        for start in range(1 + is_odd):  # The line too many is a title, or else the last.
            table = cut_table(how, 1, lines, partial(_alternate, start))
            rows = [row.cells for row in table.sample if row.cells[1:]]
            yield table._replace(trust=0.41 - 0.05 * is_odd + 0.5 * contrast(rows))


def _groups(is_lead: Lead, lines: Sequence[Line]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line in lines:
        is_after_title = (
            groups and groups[-1][0].mark is Markup.HEADING and not is_lead(groups[-1][0])
        )
        if not groups or is_after_title or is_lead(line) or line.mark is Markup.HEADING:
            groups.append([])
        groups[-1].append(line)
    return groups


def _led(is_lead: Lead, lines: Sequence[Line]) -> Iterator[Row]:
    """All that stands below a line is its answer."""
    groups = _groups(is_lead, lines)
    has_notes = share(_parted(group)[1] for group in groups[:SAMPLE_ROWS] if group[1:]) > 0.15
    for lead, *below in groups:
        is_a_table = any(line.mark is Markup.TABLE_HEADER for line in below)
        if not below or is_a_table or (below[1:] and not is_lead(lead)):  # These answer nothing.
            yield from map(_alone, [lead, *below])
            continue
        answer, note = _parted([lead, *below]) if has_notes else (below, [])
        cells = [" ".join(line.text for line in part) for part in (answer, note) if part]
        sureness = {1: 1, 2: 0.65}.get(len(answer), 0.53) * (1 if is_lead(lead) else 0.3)
        if LABEL.match(cells[0]) and note:  # Its labels name columns.
            sureness *= 0.7
        if below[0].gap and not lead.gap and lead.mark is not Markup.HEADING:  # It is out of step.
            sureness *= 0.7
        kind = Kind.PAIR if note else Kind.CELLS
        yield Row(lead.number, [_asked(lead), *cells], False, kind, sureness)
        yield from beyond_a_note(note)


def _parted(group: list[Line]) -> tuple[list[Line], list[Line]]:
    """An answer and its note: a transcription above it, and from a quotation or an example on."""
    lead, *lines = group
    start = 1 if lines[1:] and TRANSCRIPTION.match(lines[0].text) else 0
    asides = (n for n in range(start + 1, len(lines)) if _is_aside(lines[n], lead))
    end = next(asides, len(lines))
    return lines[start:end], lines[:start] + lines[end:]


def _is_aside(line: Line, lead: Line) -> bool:
    label = LABEL.match(line.text)
    is_quoted = line.mark is Markup.QUOTE or QUOTATION.fullmatch(line.styled or line.text)
    is_named = label and role_of(label[1]) in NOTES
    return bool(is_quoted or is_named or is_example(line.text, lead.text))


def _blocks(is_lead: Lead, lines: Sequence[Line]) -> Iterator[Row]:
    """Each line of a block is a column: a word, its reading, its meaning."""
    for lead, *below in _groups(is_lead, lines):
        cells = [_asked(lead), *(line.text for line in below[: MOST_COLUMNS - 1])]
        yield Row(lead.number, cells, True) if below else _alone(lead)


def _asked(lead: Line) -> str:
    return lead.text.rstrip().removesuffix(":")


def _alone(line: Line) -> Row:
    return title_row(line) if line.mark is Markup.HEADING else Row(line.number, [line.text])


def _kind(line: Line) -> int:
    return SPOKEN if TRANSCRIPTION.match(line.text) else script_of(line.text)


def _rhythms(kinds: list[int]) -> list[tuple[int, ...]]:
    """The shortest runs of kinds of line that most of a list repeats, from each of their starts."""
    for size in range(2, LONGEST_RHYTHM + 1):
        runs = Counter(zip(*(kinds[place:] for place in range(size)), strict=False))
        least = max(1, 0.7 * (len(kinds) // size))
        found = [run for run, count in runs.items() if count > least and len(set(run)) > 1]
        if len(found) >= max(1, size - 1):
            return [run for run in found if SPOKEN not in (run[0], run[-1])] or found
    return []


def _in_rhythm(kinds: tuple[int, ...], lines: Sequence[Line]) -> Iterator[Row]:
    """A line that breaks the rhythm, such as a heading, puts no later pair out of step."""
    every, place = tuple(map(_kind, lines)), 0
    while place < len(lines):
        line, end = lines[place], place + len(kinds)
        fits = every[place:end] == kinds and line.mark is not Markup.HEADING
        group = lines[place : end if fits else place + 1]
        yield Row(line.number, [each.text for each in group], line.gap > 0 and not fits)
        place += len(group)


def _label(line: Line) -> re.Match[str] | None:
    """A heading, or a line in bold, needs no colon to be one."""
    stands_out = line.mark is Markup.HEADING or line.styled.startswith("**")
    is_name = stands_out and role_of(line.text) in (Role.FRONT, Role.BACK, *NOTES)
    return LABEL.match(line.text) or (LABEL.fullmatch(f"{line.text}:") if is_name else None)


def _labelled(names: list[str], lines: Sequence[Line]) -> Iterator[Row]:
    """As in "Q: …" over "A: …"."""
    records: list[tuple[Line, list[list[Line]]]] = []
    place, is_ended = 0, False
    # A line that comes with every pair, such as END, is part of none.
    counts = Counter(line.text.strip() for line in lines if not _label(line))
    pairs = sum(1 for line in lines if line.text.lstrip().startswith(names[0]))
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        if counts[line.text.strip()] > max(2, pairs / 2):
            is_ended = True
            continue
        found = _label(line)
        label = found if found and found[1] in names else None
        if label:
            place = names.index(label[1])
        opens = below and not below.gap and below.text.lstrip().startswith(names[0])
        is_apart = line.mark is Markup.HEADING or (line.gap and (opens or line.mark is Markup.ITEM))
        if not label and (is_apart or is_ended):
            records.append((line, []))
        elif label and (place == 0 or not records or not records[-1][1]):
            records.append((line, [[] for _ in names]))
        elif not (records and records[-1][1]):
            records.append((line, []))
        is_ended = False
        if cells := records[-1][1]:
            cells[place].append(Line(line.number, line.text[label.end() :]) if label else line)
    for line, cells in records:
        yield Row(line.number, list(map(_joined, cells))) if cells else title_row(line)


def _joined(lines: Sequence[Line]) -> str:
    """On one line, only their bullets tell several items apart."""
    has_items = sum(1 for line in lines if line.opening) > 1
    return " ".join(line.opening + line.text if has_items else line.text for line in lines)


def _under_titles(rows: Iterable[Row]) -> Iterator[Row]:
    """Where each has a title of its own, that is its first cell."""
    title = None
    for row in rows:
        if row.kind is not Kind.TITLE:
            cells = [title.cells[0] if title else "", *row.cells]
            is_a_pair = BETWEEN_SIDES.search(cells[0])  # Which the labelled lines only explain.
            yield Row((title or row).line, cells, sureness=0.7 if is_a_pair else 1)
        elif title:
            yield title
        title = row if row.kind is Kind.TITLE else None
    if title:
        yield title


def _alternate(start: int, lines: Sequence[Line]) -> Iterator[Row]:
    yield from (title_row(line) for line in lines if line.mark is Markup.HEADING)
    body = (line for line in lines if line.mark is not Markup.HEADING)
    yield from map(title_row, islice(body, start))
    for line in body:
        yield Row(line.number, [line.text, *(below.text for below in islice(body, 1))])
