"""Every reading of some tables, by one measure of how much it looks like a deck.

A score is a product of factors from 0 to 1: the trust in its layout; the cleanness, coverage and
regularity of its cuts; the fit of its header and of its two columns; and the variety of its faces.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from game.decks.lists.meaning.columns import (
    LOST,
    PICTURE,
    Column,
    choices,
    read_columns,
)
from game.decks.lists.meaning.headers import (
    goes_on_below,
    header_fit,
    likeliest_header,
    under_one_another,
    with_titles,
)
from game.decks.lists.meaning.reshaping import reshaped
from game.decks.lists.meaning.sound_fields import is_side
from game.decks.lists.plain_text import tidy
from game.decks.lists.tables import (
    How,
    Kind,
    ListTable,
    Row,
    Shape,
    cell_at,
    filled,
    share,
)

LONGEST_SAMPLE_CELL = 600
HOPELESS = 0.45  # A share of the best score.
POOR = 0.62  # A score.
MOST_CHOICES = 3
TITLE_WEIGHT = 0.2  # Against a row's 1. Titles are expected, but a list is not made of them.
# What is left in a cell when its line was cut at the wrong thing.
SEPARATOR = re.compile(
    r"\s[=:]\s|(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)|[|→]|[-=]>|([-=:#~@$%/])\1|;\S|[^\d\s],\S|,[^\d\s]"
    r"|^[=:;,>]\s|[;,]$|\s[:=]$"
)
CUT = re.compile(
    r"\A[^.]{1,40}?[^\d\s](?: [-–—=→] | [-=]> |: |\t| ?\| ?)\w"
)  # More like a pair than a title.
PUNCTUATION = re.compile(r"[:;]\s|\s/\s|\w[#~@=\uff1a]\w|[^\W\d]:[^\W\d]")


class Candidate(NamedTuple):
    score: float
    table: ListTable
    start: int  # The place of its header, or else of its first pair.
    header: bool
    names: Sequence[str]
    columns: list[Column]
    sides: tuple[int, int]


def ranked(tables: Iterable[ListTable], header: bool | None = None) -> list[Candidate]:
    """The best first."""
    found: list[Candidate] = []
    best = 0.0
    for cut, table in sorted(((cut_score(t), t) for t in tables), key=lambda each: -each[0]):
        if cut < HOPELESS * best:  # The other factors could only lower it.
            break
        for each in reshaped(table):
            found += _candidates(each, cut * each.trust / table.trust, header)
        best = max(candidate.score for candidate in found) if found else 0
    return sorted(found, key=lambda candidate: -candidate.score)


def columns_of(table: ListTable, rows: Sequence[Row], names: Sequence[str]) -> list[Column]:
    def shown(place: int, cell: str) -> str:
        field = table.field(cell[:LONGEST_SAMPLE_CELL])
        if field.text or not any(field):
            return field.text
        is_face = field.picture or (field.sound and is_side(place, names))
        return (PICTURE if is_face else LOST) + str(hash(cell))

    cells = [row.cells for row in rows if row.kind is Kind.CELLS]
    if table.how.shape is not Shape.GAPS and not any(filled(each[2:]) for each in cells):
        cells = [row.cells[:2] for row in rows if row.kind in (Kind.CELLS, Kind.PAIR)]
    return read_columns([list(starmap(shown, enumerate(each))) for each in cells], names)


def cut_score(table: ListTable) -> float:
    how, rows = table.how, with_titles(table, table.sample)
    parts = _cleanness(how, rows), _coverage(how, rows), _regularity(how, rows)
    return table.trust * parts[0] * parts[1] * parts[2]


def _candidates(table: ListTable, cut: float, wished: bool | None) -> Iterator[Candidate]:
    rows = with_titles(table, table.sample)
    if not rows:
        return
    first = next((n for n, row in enumerate(rows) if row.kind is not Kind.TITLE), 0)
    at, odds = likeliest_header(table, rows, first)
    for header in (False, True) if wished is None else (wished,):
        fit = header_fit(odds, header)
        if wished is None and fit < 0.7:
            continue
        start = at if header else first
        names = [tidy(name) for name in (rows[at].cells if header else table.names)]
        if header and goes_on_below(table, rows, at):
            start, names = at + 1, under_one_another(names, rows[at + 1].cells)
        body = rows[start + header :]
        # Only the first of several tables has these columns for sure.
        headers = (n for n, row in enumerate(body) if n and row.kind is Kind.HEADER)
        end = next((n for n in headers if filled(body[n].cells) != filled(names)), None)
        columns = columns_of(table, body[:end], names)
        cells = {column.place: column.cells for column in columns}
        across = zip(*cells.values(), strict=True)
        pairable = [n for n, row in enumerate(across) if filled(row)[1:]]
        for choice in choices(columns)[:MOST_CHOICES]:
            one, other = choice.sides
            score = cut * fit * choice.fit
            if columns:
                score *= _variety(cells[one], cells[other])
            if one != other and pairable:
                score *= share(cells[one][n] and cells[other][n] for n in pairable) ** 0.75 or 0.1
            if one == other and table.how.shape is Shape.SEPARATED and len(columns) == 1:
                score *= 0.5  # Its separator parts nothing.
            yield Candidate(score, table, start, header, names, columns, choice.sides)


def _cleanness(how: How, rows: Sequence[Row]) -> float:
    """How cleanly the rows were cut."""
    is_certain = how.shape in (Shape.GRID, Shape.GAPS) or how.separator == "\t"
    cut = [row for row in rows if row.kind is not Kind.TITLE]
    if how.shape is not Shape.WORDS:
        cut = [row for row in cut if row.cells[1:]] or cut
    worths = [row.sureness * (1 if is_certain else _row_cleanness(row)) for row in cut]
    return sum(worths) / len(worths) if worths else 0


def _row_cleanness(row: Row) -> float:
    cells = filled(row.cells)
    if not cells or f'"{cells[0]}"' in row.text:
        return 1
    first, second = cells[0], cell_at(cells, 1)
    worth = 0.5 if SEPARATOR.search(first) else 0.8 if PUNCTUATION.search(first) else 1
    if SEPARATOR.search(second) and f'"{second}"' not in row.text:
        worth *= 0.75
    if "\t" in first or "\t" in second:
        worth *= 0.3
    if second and (first.count("(") > first.count(")") or first.count('"') % 2):
        worth *= 0.5
    return worth


def _coverage(how: How, rows: Sequence[Row]) -> float:
    """How much of the list is cut into sides."""
    if how.shape in (Shape.GRID, Shape.WORDS, Shape.GAPS):
        return 1
    titles = sum(1 for row in rows if row.kind is Kind.TITLE and not CUT.search(row.text))
    cut = sum(1 for row in rows if row.cells[1:] and row.kind not in (Kind.TITLE, Kind.UNCLEAR))
    return cut / (len(rows) - (1 - TITLE_WEIGHT) * titles) if rows else 0


def _regularity(how: How, rows: Sequence[Row]) -> float:
    """Punctuation, unlike a separator, cuts each line into another number of cells."""
    widths = Counter(len(row.cells) for row in rows if row.cells[1:] and row.kind is not Kind.PAIR)
    if how.shape is not Shape.SEPARATED or not widths:
        return 1
    if len(rows) == 1 and max(widths) > 2:
        return 0.7
    weight = 0 if how.separator in "\t|" else 0.8 if any(r.sureness < 1 for r in rows) else 0.5
    return 1 - weight * (1 - max(widths.values()) / widths.total())


def _variety(first: Sequence[str], second: Sequence[str]) -> float:
    """A deck's faces seldom repeat."""
    pairs = {pair for pair in zip(first, second, strict=True) if all(pair)}
    if first is second:
        return 0.5 + 0.5 * len(pairs) / len(first)
    if len(pairs) == 1 and first[2:]:
        return 0.3
    different = sum(len(set(side)) for side in zip(*pairs, strict=True))
    return 0.3 + 0.7 * different / (2 * len(pairs)) if pairs else 0.1
