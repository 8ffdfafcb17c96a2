"""Pairs from a list: typed, pasted, CSV, or Anki's text export."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.decks.deck import Pair, pair_of
from game.decks.faces import Text
from game.decks.formats.csv_export import HEADER, unguarded
from game.decks.limits import LONGEST_FACE, MOST_PAIRS, DeckError, DeckProblem
from game.decks.lists import anki
from game.decks.lists.headers import face_columns, is_header
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import tidy, tidy_name
from game.decks.lists.rows import Row
from game.decks.lists.sheet import MOST_COLUMNS, read_sheet
from game.decks.lists.sheet import Sheet as TextSheet
from game.translatable import Sentence

LONGEST_EXCERPT = 80


ALL_SHEETS = NO_COLUMN = -1


class Sheet(NamedTuple):
    name: str
    rows: Sequence[Sequence[str]]
    column_names: Sequence[str] = ()
    is_anki: bool = False
    pictures: Collection[str] = ()


class Wish(NamedTuple):
    reading: int = 0
    sheet: int | None = None
    columns: tuple[int, int] | None = None
    note_column: int | None = None
    header: bool | None = None


class How(NamedTuple):
    between: str = ""


class Reading(NamedTuple):
    pairs: list[Pair]
    left_out: list[LeftOut]
    how: How
    column_names: list[str]
    columns: tuple[int, int]
    note_column: int
    header: bool
    title: str
    missing_pictures: int


class Glimpse(NamedTuple):
    how: How
    first_pairs: list[Pair]


class Readings(NamedTuple):
    chosen: Reading
    plausible: list[Glimpse]
    doubt: Sentence | None
    sheets: list[str]
    sheet: int


NO_WISH = Wish()


def read_list(material: str | Sequence[Sheet], wish: Wish = NO_WISH) -> Readings:
    names = []
    if not isinstance(material, str):
        names = [sheet.name for sheet in material]
        rows = material[max(wish.sheet or 0, 0)].rows
        material = "\n".join("\t".join(map(tidy, row)) for row in rows)
    chosen = _read_text(material, wish.columns, wish.header)
    return Readings(chosen, [Glimpse(chosen.how, chosen.pairs[:3])], None, names, wish.sheet or 0)


def _read_text(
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
        pairs,
        titles + left_out,
        How(),
        names,
        columns,
        NO_COLUMN,
        header,
        tidy_name(title),
        missing_pictures,
    )


def _column_names(sheet: TextSheet, header: bool) -> list[str]:
    cells = sheet.rows[0].cells if header or not sheet.column_names else sheet.column_names
    padded = [*cells, *[""] * sheet.width][: sheet.width]
    if sheet.export:
        padded = [anki.read_field(cell, sheet.export.html).text for cell in padded]
    return [tidy(cell)[:LONGEST_EXCERPT] for cell in padded]


def _read_pairs(
    sheet: TextSheet, rows: list[Row], columns: tuple[int, int], is_our_export: bool
) -> tuple[list[Pair], list[LeftOut], int]:
    pairs: dict[tuple[str, str], Pair] = {}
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
            pairs[front, back] = pair_of(Text(front), Text(back))
            continue
        left_out.append(_left_out(sheet, row, reason))
    return list(pairs.values()), left_out, missing_pictures


def _why_empty(field: anki.Field) -> Reason:
    if field.pictures:
        return Reason.MISSING_PICTURE
    return Reason.ONLY_SOUND if field.has_sound else Reason.ONE_SIDE


def _left_out(sheet: TextSheet, row: Row, reason: Reason) -> LeftOut:
    filled = [cell for cell in row.cells if cell.strip()]
    text = tidy(filled[0] if len(filled) == 1 else sheet.lines[row.line - 1])
    excerpt = text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"
    return LeftOut(row.line, reason, excerpt)
