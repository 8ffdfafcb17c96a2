"""Which rows are titles, and how likely one is to name the columns."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from game.decks.lists.meaning.column_names import SIDES, Role, familiarity, role_of, sense_of
from game.decks.lists.meaning.columns import DIGITS, NUMBER, script_of
from game.decks.lists.plain_text import tidy
from game.decks.lists.tables import (
    MOST_TITLE_ROWS,
    SAMPLE_ROWS,
    How,
    Kind,
    ListTable,
    Row,
    Shape,
    cell_at,
    filled,
    share,
)

TITLE = re.compile(r"\s*+(?:[^\W\d]{3,}+ ?\d{1,3}+\s*+|//\W{0,3}+\w.*|#[^\s\d].*)")
REMARK = re.compile(r"(?:title|author|date|source|tags?|topic|note|nb|todo|format):", re.I)


def with_titles(table: ListTable, rows: list[Row]) -> list[Row]:
    """A row with one cell is a title if it stands at the top, or opens a group of pairs."""
    if table.is_bare or table.names or table.how.shape is Shape.WORDS:
        return rows
    rows = _with_remarks(_with_named_titles(rows))
    is_lone = [
        not (len(cells) > 1 and cells[0].strip() and cells[1].strip()) and len(filled(cells)) == 1
        for cells in [row.cells for row in rows]
    ]
    if not 0 < 2 * sum(is_lone) <= len(rows) + 2 or all(is_lone):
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


def _with_named_titles(rows: list[Row]) -> list[Row]:
    """A few rows may say that they are no pairs: "Unit 2 - Trees", "//oak,Eiche"."""
    places = [n for n, r in enumerate(rows) if TITLE.fullmatch(r.cells[0]) and _is_title(r, n)]
    if not places or 5 * len(places) > len(rows):
        return rows
    marked = list(rows)
    for place in places:
        row = rows[place]
        cells = [row.text or " ".join(filled(row.cells))]
        is_comment = row.cells[0].lstrip().startswith(("#", "//"))
        marked[place] = Row(row.line, row.cells if is_comment else cells, True, Kind.TITLE)
    return marked


def _with_remarks(rows: list[Row]) -> list[Row]:
    """Where pairs stand close together, a line that stands apart may only happen to be cut."""
    every = [place for place, row in enumerate(rows) if row.gap]
    gaps = [place for place in every if rows[place].kind is not Kind.TITLE]
    if not every or 4 * len(gaps) > len(rows):
        return rows
    has_stops = share(row.text.rstrip().endswith(".") for row in rows[:SAMPLE_ROWS]) > 0.3
    end = next(filter(None, every), 0)
    top = range(end) if end < 5 and len(rows) > 3 * end else ()
    alone = (n for n in gaps if n + 1 == len(rows) or rows[n + 1].gap)
    marked = list(rows)
    for place in (*top, *alone):
        row = rows[place]
        if row.kind is Kind.CELLS and len(row.cells) == 2 and not all(map(familiarity, row.cells)):
            is_prose = row.text.rstrip().endswith(".") and row.text.count(" ") > 5 and not has_stops
            if is_prose or REMARK.match(row.text):
                marked[place] = row._replace(kind=Kind.TITLE)
    return marked


def _is_title(row: Row, place: int) -> bool:
    name, *rest = filled(row.cells)
    if name.startswith(("#", "//")):  # Unless it names the columns.
        return place > MOST_TITLE_ROWS or not (rest and any(map(familiarity, row.cells)))
    is_translated = rest and rest[0].endswith(name[-1])
    return not rest or (role_of(name) is Role.BOOKS and not (rest[1:] or is_translated))


def likeliest_header(table: ListTable, rows: list[Row], first: int) -> tuple[int, float]:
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
        is_apart = is_apart or (row.kind is Kind.HEADER and len(_cut(rows[:place])) < 3)
        is_named = row.kind is Kind.HEADER or cell_at(filled(row.cells), 1)
        if is_named and (is_wider or is_apart) and odds(place) > max(best[1], 0.8):
            best = place, odds(place)
    return best


def _cut(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.cells[1:]]


def goes_on_below(table: ListTable, rows: list[Row], header: int) -> bool:
    """Whether the header has a second row."""
    if table.is_bare or len(rows) < header + 4 or len(rows[header].cells) < 2:
        return False
    second, *below = rows[header + 1 :]
    names = filled(second.cells)
    is_named = names[1:] and share(map(familiarity, names)) > 0.6
    return bool(is_named) and _header_odds(table.how, second, below) > 0.8


def under_one_another(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    return [tidy(" ".join(names)) for names in zip_longest(upper, lower, fillvalue="")]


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
    if names[1:] and names == list(map(str, range(len(names)))):  # As a program names them.
        return float(not any(map(NUMBER.fullmatch, (r.cells[-1] for r in below[:40]))))
    if len(names) == 1 and not any(filled(other.cells)[1:] for other in below):
        # Any other word could open a list of words.
        return 1 if names[0].casefold() in ("word", "words", "term", "terms") else 0
    known = sum(map(familiarity, names))
    odds = 0.85 * known / len(names) if len(names) < 3 else min(1, 0.2 * known + known / len(names))
    roles = set(map(role_of, names))
    is_code = known == 1 and any(familiarity(n) and len(n) < 3 and n.isascii() for n in names)
    is_chance = roles.isdisjoint(SIDES) or roles == {Role.NOTE, Role.BACK}
    if len(names) == 2 and (is_chance or (is_code and max(map(len, names)) > 2)):
        odds /= 2  # As in "week,Woche" and "ja,yes".
    elif len(names) == 2 and known == 2:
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
        odds -= 0.3 * name.endswith(",")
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
    could_name = all(name[0].isupper() and " " not in name for name in filled(cells))
    return odds + (0.42 if is_only_capital and could_name and odds < 0.08 else 0.1 * any(cased))


def header_fit(odds: float, header: bool) -> float:
    """1 for the likelier of having a header and having none."""
    fits = (1 - max(odds, 0) / 2, (1 + max(odds, 0)) / 2)
    return fits[header] / max(fits)
