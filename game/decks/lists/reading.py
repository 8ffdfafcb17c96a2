"""Pairs from a list: typed, pasted, CSV, or Anki's text export."""

from typing import NamedTuple

from game.decks.faces import Faces, Text
from game.decks.formats.csv_export import HEADER, unguarded
from game.decks.limits import LONGEST_FACE, MOST_PAIRS, DeckError, DeckProblem
from game.decks.lists import anki
from game.decks.lists.headers import face_columns, is_header
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import tidy, tidy_name
from game.decks.lists.rows import Row
from game.decks.lists.sheet import MOST_COLUMNS, Sheet, read_sheet

LONGEST_EXCERPT = 80


class Reading(NamedTuple):
    pairs: list[Faces]
    left_out: list[LeftOut]
    column_names: list[str]  # The header's cells, or else the first row's.
    columns: tuple[int, int]  # Places in column_names.
    header: bool
    title: str
    missing_pictures: int


def read_list(
    text: str, columns: tuple[int, int] | None = None, header: bool | None = None
) -> Reading:
    """None means guess. Raises DeckError, but not where every row is left out."""
    sheet = read_sheet(text)
    if header is None:
        header = not sheet.export and is_header(sheet.rows)
    rows = sheet.rows[1:] if header else sheet.rows
    if len(sheet.rows) == 1 and sheet.width > 2 and not (sheet.export or columns):
        raise DeckError(DeckProblem.ALL_ON_ONE_LINE, sheet.rows[0].line)

    names = _column_names(sheet, header)
    if columns is None or not all(0 <= place < sheet.width for place in columns):
        given = names if header or sheet.column_names else []
        columns = face_columns(rows, given, sheet.width) if sheet.width > 1 else (0, 0)
    is_our_export = header and tuple(names) == HEADER
    pairs, left_out, missing_pictures = _read_pairs(sheet, rows, columns, is_our_export)

    titles = [_left_out(sheet, row, Reason.TITLE) for row in sheet.titles]
    title = sheet.export.title if sheet.export else titles[0].text.lstrip("# ") if titles else ""
    return Reading(
        pairs, titles + left_out, names, columns, header, tidy_name(title), missing_pictures
    )


def _column_names(sheet: Sheet, header: bool) -> list[str]:
    cells = sheet.rows[0].cells if header or not sheet.column_names else sheet.column_names
    padded = [*cells, *[""] * sheet.width][: sheet.width]
    if sheet.export:
        padded = [anki.read_field(cell, sheet.export.html).text for cell in padded]
    return [tidy(cell)[:LONGEST_EXCERPT] for cell in padded]


def _read_pairs(
    sheet: Sheet, rows: list[Row], columns: tuple[int, int], is_our_export: bool
) -> tuple[list[Faces], list[LeftOut], int]:
    pairs: dict[tuple[str, str], Faces] = {}
    left_out = []
    missing_pictures = 0
    first, second = columns
    for row in rows:
        cells = row.cells
        front = cells[first] if first < len(cells) else ""
        back = cells[second] if second < len(cells) else ""
        fields = []
        if sheet.export:
            fields = [anki.read_field(side, sheet.export.html) for side in (front, back)]
            front, back = fields[0].text, fields[1].text
            missing_pictures += fields[0].pictures + fields[1].pictures
        elif is_our_export:
            front, back = unguarded(front), unguarded(back)
        front, back = tidy(front), tidy(back)

        if "".join(cells[sheet.width : MOST_COLUMNS]).strip():
            reason = Reason.EXTRA_SEPARATOR
        elif not (front and back):
            reason = _why_empty(fields[1 if front else 0]) if fields else Reason.ONE_SIDE
        elif len(front) > LONGEST_FACE or len(back) > LONGEST_FACE:
            reason = Reason.TOO_LONG
        elif (front, back) in pairs:
            reason = Reason.REPEAT
        elif len(pairs) == MOST_PAIRS:
            raise DeckError(DeckProblem.TOO_MANY_PAIRS, row.line)
        else:
            pairs[front, back] = (Text(front), Text(back))
            continue
        left_out.append(_left_out(sheet, row, reason))
    return list(pairs.values()), left_out, missing_pictures


def _why_empty(field: anki.Field) -> Reason:
    if field.pictures:
        return Reason.MISSING_PICTURE
    return Reason.ONLY_SOUND if field.has_sound else Reason.ONE_SIDE


def _left_out(sheet: Sheet, row: Row, reason: Reason) -> LeftOut:
    filled = [cell for cell in row.cells if cell.strip()]
    text = tidy(filled[0] if len(filled) == 1 else sheet.lines[row.line - 1])
    excerpt = text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"
    return LeftOut(row.line, reason, excerpt)
