"""Every reading of some tables, by one measure of how much it looks like a deck.

A score is a product of factors from 0 to 1: the trust in its layout; the cleanness, coverage and
regularity of its cuts; the fit of its header and of its two columns; and the variety of its faces.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, starmap, zip_longest
from typing import NamedTuple

from game.decks.lists.column_names import Role, familiarity, role_of, sense_of
from game.decks.lists.columns import (
    DIGITS,
    LOST,
    NUMBER,
    PICTURE,
    Column,
    choices,
    read_columns,
    script_of,
)
from game.decks.lists.plain_text import tidy
from game.decks.lists.sound_fields import is_side
from game.decks.lists.tables import (
    How,
    Kind,
    Row,
    Shape,
    Table,
    cell_at,
    filled,
    share,
    through,
    without_dashes,
    without_quotes,
)

MOST_TITLE_ROWS = 8
LONGEST_SAMPLE_CELL = 600
HOPELESS = 0.45  # A share of the best score.
MOST_CHOICES = 3
TITLE_WEIGHT = 0.2  # Against a row's 1. Titles are expected, but a list is not made of them.
# What is left in a cell when its line was cut at the wrong thing.
SEPARATOR = re.compile(
    r"\s=\s|(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)|[|→]|[-=]>|([-=:#~@$%/])\1|;\S|[^\d\s],\S|,[^\d\s]"
    r"|^[=:;,>]\s|[;,]$|\s[:=]$"
)
PUNCTUATION = re.compile(r"[:;]\s|\s/\s|\w[#~@=\uff1a]\w|[^\W\d]:[^\W\d]")
TITLE = re.compile(r"\s*+[^\W\d]{3,}+ ?\d{1,3}+\s*+")


class Candidate(NamedTuple):
    score: float
    table: Table
    start: int  # The place of its header, or else of its first pair.
    header: bool
    names: Sequence[str]
    columns: list[Column]
    sides: tuple[int, int]


def ranked(tables: Iterable[Table], header: bool | None = None) -> list[Candidate]:
    """The best first."""
    found: list[Candidate] = []
    best = 0.0
    for cut, table in sorted(((_cut_score(t), t) for t in tables), key=lambda each: -each[0]):
        if cut < HOPELESS * best:  # The other factors could only lower it.
            break
        table = without_quotes(without_dashes(table))
        for each in (table, *_gathered(table)):
            found += _candidates(each, cut, header)
        best = max(candidate.score for candidate in found) if found else 0
    return sorted(found, key=lambda candidate: -candidate.score)


def with_titles(table: Table, rows: list[Row]) -> list[Row]:
    """A row with one cell is a title if it stands at the top, or opens a group of pairs."""
    if table.is_bare or table.names or table.how.shape is Shape.WORDS:
        return rows
    rows = _with_named_titles(rows)
    is_lone = [_is_lone(row.cells) for row in rows]
    if 2 * sum(is_lone) > len(rows) + 2 or all(is_lone):
        return rows
    top = is_lone.index(False)
    has_preface = top <= MOST_TITLE_ROWS or rows[top].kind is Kind.HEADER
    marked = list(rows)
    for place, row in enumerate(rows[:-1]):
        if is_lone[place] and row.kind is Kind.CELLS:
            opens = not is_lone[place + 1] and (row.gap or filled(row.cells)[0].endswith(":"))
            if opens or (has_preface and place < top):
                marked[place] = row._replace(kind=Kind.TITLE)
    return marked


def _is_lone(cells: Sequence[str]) -> bool:
    opens_with_two = len(cells) > 1 and cells[0].strip() and cells[1].strip()
    return not opens_with_two and len(filled(cells)) == 1


def _with_named_titles(rows: list[Row]) -> list[Row]:
    """A few rows may say that they are titles, though they can be cut: "Unit 2 - Trees"."""
    places = [n for n, row in enumerate(rows) if TITLE.fullmatch(row.cells[0]) and _is_title(row)]
    if not places or 5 * len(places) > len(rows):
        return rows
    marked = list(rows)
    for place in places:
        marked[place] = Row(rows[place].line, [rows[place].text], True, Kind.TITLE)
    return marked


def _is_title(row: Row) -> bool:
    name, *rest = filled(row.cells)
    is_translated = rest and rest[0].endswith(name[-1])
    return bool(row.text) and role_of(name) is Role.BOOKS and not (rest[1:] or is_translated)


def columns_of(table: Table, rows: Iterable[Row], names: Sequence[str]) -> list[Column]:
    def shown(place: int, cell: str) -> str:
        field = table.field(cell[:LONGEST_SAMPLE_CELL])
        if field.text or not any(field):
            return field.text
        is_face = field.picture or (field.sound and is_side(place, names))
        return (PICTURE if is_face else LOST) + str(hash(cell))

    cells = [list(starmap(shown, enumerate(r.cells))) for r in rows if r.kind is Kind.CELLS]
    return read_columns(cells, names)


def _gathered(table: Table) -> Iterator[Table]:
    """With columns that take turns, such as one for each word class, as one."""
    rows = [row.cells for row in table.sample if row.kind is Kind.CELLS and filled(row.cells)[1:]]
    width = max(map(len, rows), default=0)
    if table.is_bare or width < 3 or len(rows) < 8:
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


def _cut_score(table: Table) -> float:
    how, rows = table.how, with_titles(table, table.sample)
    parts = _cleanness(how, rows), _coverage(how, rows), _regularity(how, rows)
    return table.trust * parts[0] * parts[1] * parts[2]


def _candidates(table: Table, cut: float, wished: bool | None) -> Iterator[Candidate]:
    rows = with_titles(table, table.sample)
    if not rows:
        return
    first = next((n for n, row in enumerate(rows) if row.kind is not Kind.TITLE), 0)
    at, odds = _likeliest_header(table, rows, first)
    for header in (False, True) if wished is None else (wished,):
        fit = _header_fit(odds, header)
        if wished is None and fit < 0.7:
            continue
        start = at if header else first
        names = [tidy(name) for name in (rows[at].cells if header else table.names)]
        if header and _goes_on_below(table, rows, at):
            start, names = at + 1, _under_one_another(names, rows[at + 1].cells)
        body = rows[start + header :]
        # Only the first of several tables has these columns for sure.
        end = next((n for n, row in enumerate(body) if n and row.kind is Kind.HEADER), None)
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
                score *= share(cells[one][n] and cells[other][n] for n in pairable) ** 0.5 or 0.1
            if one == other and table.how.shape is Shape.SEPARATED and len(columns) == 1:
                score *= 0.5  # Its separator parts nothing.
            yield Candidate(score, table, start, header, names, columns, choice.sides)


def _likeliest_header(table: Table, rows: list[Row], first: int) -> tuple[int, float]:
    """Its place and odds. It may lie below a few rows that say what the list is."""
    if table.names or table.is_bare:
        return first, 1 if rows[first].kind is Kind.HEADER else 0

    def odds(place: int) -> float:
        below = [row for row in rows[place + 1 :] if row.kind is Kind.CELLS]
        return _header_odds(table.how, rows[place], below)

    best = first, odds(first)
    for place in range(first + 1, min(first + MOST_TITLE_ROWS, len(rows))):
        row = rows[place]
        is_wider = all(len(filled(r.cells)) < len(filled(row.cells)) for r in rows[:place])
        is_apart = row.gap and place - first < 4 and not all(r.gap for r in rows[place:])
        is_named = row.kind is Kind.HEADER or cell_at(filled(row.cells), 1)
        if is_named and (is_wider or is_apart) and odds(place) > max(best[1], 0.8):
            best = place, odds(place)
    return best


def _goes_on_below(table: Table, rows: list[Row], header: int) -> bool:
    """Whether the header has a second row."""
    if table.is_bare or len(rows) < header + 4 or len(rows[header].cells) < 2:
        return False
    second, *below = rows[header + 1 :]
    names = filled(second.cells)
    is_named = names[1:] and share(map(familiarity, names)) > 0.6
    return bool(is_named) and _header_odds(table.how, second, below) > 0.8


def _under_one_another(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    return [tidy(" ".join(names)) for names in zip_longest(upper, lower, fillvalue="")]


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
    titles = sum(1 for row in rows if row.kind is Kind.TITLE)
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
    different = sum(len(set(side)) for side in zip(*pairs, strict=True))
    return 0.3 + 0.7 * different / (2 * len(pairs)) if pairs else 0.1


def _header_odds(how: How, row: Row, below: Sequence[Row]) -> float:
    """How likely this row is to name the columns, by its words and by how it stands out."""
    names = filled(row.cells)
    if row.kind is Kind.HEADER:  # Markdown wants one, so a table without one has a pair there.
        if len(below) < 3 or any(map(familiarity, names)) or _stands_out(row.cells, below[:40]) > 0:
            return 1
        return 0.45 if any(name[0].islower() and name[1:] for name in names) else 0.55
    if not below and len(names) < (2 if how.shape is Shape.GRID else 3):
        return 0  # On its own, "Front,Back" is a pair.
    if not names:
        return 0
    if len(names) == 1 and not any(filled(other.cells)[1:] for other in below):
        # Any other word could open a list of words.
        return 1 if names[0].casefold() in ("word", "words", "term", "terms") else 0
    known = sum(map(familiarity, names))
    odds = 0.85 * known / len(names) if len(names) < 3 else min(1, 0.2 * known + known / len(names))
    if len(names) == 2 and known == 2:
        role = role_of(names[0])
        if sense_of(names[0]) == sense_of(names[1]) and role is not Role.OTHER:
            odds = 0.55 if names[0].split()[0] == names[1].split()[0] else 0.45
        elif how.separator not in "\t;,|" and role is not Role.LANGUAGE:
            odds = 0.58  # Typed lists seldom have a header.
    if below[2:] and below[0].gap and share(other.gap for other in below[1:]) < 0.2:
        odds += 0.45
    return min(1, odds + _stands_out(row.cells, below[:40]))


def _stands_out(cells: Sequence[str], below: Sequence[Row]) -> float:
    odds, cased, is_only_capital = 0.0, [], False
    for place, name in enumerate(map(str.strip, cells)):
        column = filled([cell_at(row.cells, place) for row in below])
        if name.endswith((".", "!", "?")) and " " in name:
            odds -= 0.4
        if not name or len(column) < 3:
            continue
        script = script_of(name)
        if script == DIGITS:
            odds -= 0.3
        elif all(script_of(cell) != script for cell in column):
            is_over_numbers = all(map(NUMBER.fullmatch, column))
            odds += 0.65 if is_over_numbers and not re.search(r"\d", name) else 0.45
        elif column[7:] and 4 * len(set(column)) <= len(column):
            odds += -0.3 if name in column else 0.45 if column[10 * len(set(column)) :] else 0.25
        elif (
            column[7:]
            and name.istitle()
            and " " not in name
            and share(" " in c for c in column) > 0.9
        ):
            odds += 0.22
        opening = name.partition(" ")[0] + " "
        if name.startswith(opening) and any(cell.startswith(opening) for cell in column):
            odds -= 0.25
        if "_" in name.strip("_") and not any("_" in cell for cell in column):
            odds += 0.3
        if name.isupper() and share(map(str.isupper, column)) < 0.1:
            cased.append(True)
        elif share(cell[0].islower() or cell[0].isupper() for cell in column) > 0.5:
            alike = share(cell[0].isupper() == name[0].isupper() for cell in column)
            cased.append(alike < 0.1)
            is_only_capital |= name[0].isupper() and not alike and len(column) > 4
    if cased[1:] and all(cased):
        return odds + 0.45
    # One capital is too little to drop the row for, but enough for a doubt.
    could_name = all(name[0].isupper() for name in filled(cells))
    return odds + (0.42 if is_only_capital and could_name and odds < 0.08 else 0.1 * any(cased))


def _header_fit(odds: float, header: bool) -> float:
    """1 for the likelier of having a header and having none."""
    fits = (1 - max(odds, 0) / 2, (1 + max(odds, 0)) / 2)
    return fits[header] / max(fits)
