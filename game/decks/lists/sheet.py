"""A list's text as a sheet: any title rows, then rows of cells."""

import re
from collections import Counter
from typing import NamedTuple

from game.decks.limits import LARGEST_LIST_BYTES, DeckError, DeckProblem
from game.decks.lists import anki
from game.decks.lists.headers import names_columns
from game.decks.lists.rows import Row, read_rows
from game.decks.lists.separators import Separator, delimited_by, guess_separator, typed_sides

MOST_TITLE_ROWS = 6
MOST_COLUMNS = 100
FEW = 0.2  # The share of rows under which those of another shape are taken for mistakes.
SEP_LINE = re.compile(r'"?sep=([^\w"])"?[\t;, ]*', re.IGNORECASE)
# From a list that was copied out of a chat or a document: code fences, table rules and bullets.
RULE = re.compile(r"^(?:```\w*+|\|(?: *+:?-{2,}+:? *+\|)++) *+$", re.MULTILINE)
BULLET = re.compile(r"^ *+[-*•][ \t]++(?=[^\W\d])", re.MULTILINE)
NUMBER = re.compile(r"^ *+(\d{1,5})[.)] ++(?=([^\W\d]++))", re.MULTILINE)


class Sheet(NamedTuple):
    lines: list[str]
    titles: list[Row]
    rows: list[Row]
    width: int  # A row with more cells than this has a separator too many.
    export: anki.Export | None = None
    column_names: tuple[str, ...] = ()  # Where the file gives them apart from its rows.


def read_sheet(text: str) -> Sheet:
    lines = _lines(text)
    if export := anki.read_export(lines):
        return _anki_sheet(lines, export)
    declared = SEP_LINE.fullmatch(lines[0])
    separator = _separator(declared[1], lines[1:]) if declared else guess_separator(lines)
    rows = read_rows(lines, 1 if declared else 0, separator)
    if not rows:
        raise DeckError(DeckProblem.EMPTY)
    usual_width = Counter(len(row.cells) for row in rows if row.cells[1:]).most_common(1)
    width = usual_width[0][0] if usual_width else 1
    start = _title_length(rows, width)
    titles, rows = rows[:start], rows[start:]
    if width <= 2 and not declared:
        rows = _with_typed_rows(rows, lines)
        if separator.delimiter in (",", ";") and _has_stray_separators(rows):
            return Sheet(lines, titles, rows, 2)
    return Sheet(lines, titles, rows, _widest(rows))


def _lines(text: str) -> list[str]:
    if len(text) > LARGEST_LIST_BYTES:
        raise DeckError(DeckProblem.LIST_TOO_LARGE)
    text = text.replace("\ufeff", "").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise DeckError(DeckProblem.UNREADABLE_TEXT, text.count("\n", 0, text.index("\0")) + 1)
    unbulleted, bullets = BULLET.subn("", text)
    is_bulleted = bullets > 1 and 2 * bullets > text.count("\n")
    return RULE.sub("", unbulleted if is_bulleted else _unnumbered(text)).split("\n")


def _unnumbered(text: str) -> str:
    """Lines that count up lose their numbers, unless those tell them apart, as in "1. Mai"."""
    found = NUMBER.findall(text)
    counts_up = all(int(number) == place for place, (number, _) in enumerate(found, 1))
    first_words = len({word for _, word in found})
    is_numbered = (
        counts_up and 2 * len(found) > text.count("\n") and 2 * first_words > len(found) + 1
    )
    return NUMBER.sub("", text) if is_numbered else text


def _separator(declared: str, lines: list[str]) -> Separator:
    """A spreadsheet can save a file with another separator than the one that it declares."""
    if declared and any(declared in line for line in lines):
        return delimited_by(declared)
    return guess_separator(lines)


def _anki_sheet(lines: list[str], export: anki.Export) -> Sheet:
    separator = _separator(export.separator, lines[export.lines :])

    def fields(row: Row) -> list[str]:
        return [cell for place, cell in enumerate(row.cells) if place not in export.not_faces]

    rows = [Row(row.line, fields(row)) for row in read_rows(lines, export.lines, separator)]
    if not rows:
        raise DeckError(DeckProblem.EMPTY)
    names = [name for row in read_rows([export.column_names], 0, separator) for name in fields(row)]
    return Sheet(lines, [], rows, _widest(rows), export, tuple(names))


def _title_length(rows: list[Row], width: int) -> int:
    """How many rows stand above the list proper."""
    length = 0
    for place, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        above = rows[:place]
        set_apart = bool(above) and row.line > above[-1].line + 1
        if _is_title(row):
            continue
        if all(map(_is_title, above)):
            length = place
        elif set_apart and (
            all(len(other.cells) != width for other in above)
            or (names_columns(row.cells) and not any(names_columns(r.cells) for r in above))
        ):
            return place
    below = rows[length:]
    lone = sum(1 for row in below if len(row.cells) == 1)
    # Among many lines that stand alone, the first ones are no different.
    return 0 if lone >= FEW * len(below) or length > len(below) else length


def _is_title(row: Row) -> bool:
    return sum(1 for cell in row.cells if cell.strip()) == 1 or row.cells[0].startswith("# ")


def _with_typed_rows(rows: list[Row], lines: list[str]) -> list[Row]:
    """Lines that lack the list's separator have another, or are words to match with themselves."""
    rows = [
        row if row.cells[1:] else Row(row.line, typed_sides(lines[row.line - 1]) or row.cells)
        for row in rows
    ]
    lone = sum(1 for row in rows if len(row.cells) == 1)
    if not FEW * len(rows) <= lone < len(rows):
        return rows
    return [row if row.cells[1:] else Row(row.line, row.cells * 2) for row in rows]


def _has_stray_separators(rows: list[Row]) -> bool:
    """Whether the third cell of some rows is punctuation's doing, rather than a column."""
    has_wide_header = len(rows[0].cells) > 2 and names_columns(rows[0].cells)
    return not has_wide_header and any("".join(row.cells[2:]).strip() for row in rows)


def _widest(rows: list[Row]) -> int:
    """Not counting empty columns at the end."""
    width = min(max(len(row.cells) for row in rows), MOST_COLUMNS)
    while width > 1 and not any(
        row.cells[width - 1].strip() for row in rows if row.cells[width - 1 :]
    ):
        width -= 1
    return max(width, 1)
