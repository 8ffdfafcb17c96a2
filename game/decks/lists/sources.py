"""The tables that a text or a sheet might be, by what kind of source it is."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.decks.formats.csv_export import FIRST_LINES, unguarded
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists import anki
from game.decks.lists.blocks import by_blocks
from game.decks.lists.html_tables import with_html_tables
from game.decks.lists.json_lists import json_tables
from game.decks.lists.plain_text import tidy
from game.decks.lists.tables import (
    Field,
    How,
    Kind,
    ListTable,
    Row,
    Shape,
    filled,
    grid,
    grid_rows,
    share,
    through,
    within_limit,
)
from game.decks.lists.text.layouts import layouts, separated
from game.decks.lists.text.lines import Line, read_lines, unmarked
from game.decks.lists.text.separators import delimited_by

SEP_LINE = re.compile(r'"?sep=([^\w"])"?[\t;, ]*', re.IGNORECASE)
CODE = re.compile(r"`<[^`\n]++`")  # In Markdown, where a tag is on show.


class Sheet(NamedTuple):
    """A workbook's sheet, a pasted table, or the notes of one of Anki's note types."""

    name: str
    rows: Sequence[Sequence[str]]  # As they are shown. They may be ragged, or empty.
    column_names: Sequence[str] = ()  # Known apart from the rows.
    is_anki: bool = False
    files: Collection[str] = ()  # The file names that an <img> or a sound can be found under.


def sheet_tables(sheet: Sheet) -> list[ListTable]:
    rows = within_limit(grid_rows(sheet.rows))
    table = grid(rows, sheet.column_names)
    if sheet.is_anki:
        return [_as_anki(table, True, sheet.files)._replace(is_bare=True)] if rows else []
    return _grid_tables(table)


def text_tables(text: str) -> list[ListTable]:
    text = _checked(text)
    if (tables := json_tables(text)) is not None:
        return _with_markup([each for table in tables for each in _grid_tables(table)], text)
    lines = read_lines(text)
    if not lines:
        return []
    if lines[0].text in FIRST_LINES:
        return [_own_export(lines)]
    if export := anki.read_export(line.text for line in lines):
        return _anki_export(lines[export.lines :], export, text)
    if declared := SEP_LINE.fullmatch(lines[0].text):
        return _declared(lines[1:], declared[1])
    if barred := with_html_tables(text):
        is_all_rows = share(line.text.startswith("|") for line in barred) > 0.9
        return _declared(barred, "|" if is_all_rows else "")
    return _with_markup(_layouts(unmarked(lines)), text)


def _checked(text: str) -> str:
    DeckProblem.LIST_TOO_LARGE.check_size(len(text))
    text = text.replace("\ufeff", "").replace("\f", "").rstrip("\0\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise DeckError(DeckProblem.UNREADABLE_TEXT, text.count("\n", 0, text.index("\0")) + 1)
    return text


def _layouts(lines: list[Line]) -> list[ListTable]:
    wholes = list(layouts(lines)) if lines else []
    return [*wholes, *by_blocks(lines, wholes)]


def _grid_tables(table: ListTable) -> list[ListTable]:
    """A single column may be a list that was typed into it."""
    if table.names or any(filled(row.cells)[1:] for row in table.rows()):
        return [table] if table.sample else []
    lines = [Line(row.line, " ".join(filled(row.cells)), row.gap) for row in table.rows()]
    return [each._replace(title=table.title) for each in _layouts(unmarked(lines))]


def _declared(lines: list[Line], sign: str) -> list[ListTable]:
    """A spreadsheet can save a file with another separator than the one that it declares."""
    if sign and sign != '"' and any(sign in line.text for line in lines):
        return list(islice(separated(lines, delimited_by(sign)._replace(is_punctuation=False)), 1))
    return _layouts(lines)


def _own_export(lines: list[Line]) -> ListTable:
    header, *rows = within_limit(delimited_by(",").rows(lines))
    return grid([header._replace(kind=Kind.HEADER), *rows])._replace(
        how=How(Shape.SEPARATED, ","), field=unguarded_field, is_bare=True
    )


def unguarded_field(cell: str) -> Field:
    return Field(tidy(unguarded(cell)))


def _anki_export(lines: list[Line], export: anki.Export, text: str) -> list[ListTable]:
    def fields(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows:
            cells = [cell for place, cell in enumerate(row.cells) if place not in export.not_faces]
            yield row._replace(cells=cells)

    html = bool(anki.HTML.search(text)) if export.html is None else export.html
    tables = []
    for table in _declared(lines, export.separator):
        named = Row(0, export.column_names.split(table.how.separator or "\t"))
        names = next(fields([named])).cells if export.column_names else ()
        table = through(fields, table) if export.not_faces else table
        tables.append(_as_anki(table, html)._replace(names=names, title=export.title, is_bare=True))
    return tables


def _with_markup(tables: list[ListTable], text: str) -> list[ListTable]:
    """Older exports have no # lines, though their fields are HTML."""
    text = CODE.sub("", text) if "`" in text else text
    signs = len(list(islice(anki.HTML.finditer(text), 2))) if "<" in text or "&" in text else 0
    if not signs and not anki.OWN_MARKUP.search(text):
        return tables
    read = [_as_anki(table, signs > 0) for table in tables]
    if not signs:
        return read
    # A cell that is nothing but a tag suggests a list about HTML.
    is_about_tags = re.search(r"^</?\w++> *+[\t,;=:–-]", text, re.MULTILINE)
    trust = 1.05 if is_about_tags else 0.9 if signs == 1 and "<img" not in text else 0.7
    typed = [t._replace(how=t.how._replace(keeps_tags=True), trust=t.trust * trust) for t in tables]
    return read + typed


def _as_anki(table: ListTable, html: bool, files: Collection[str] = ()) -> ListTable:
    table = through(anki.with_gaps, table)
    if share(row.kind is Kind.PAIR for row in table.sample) == 1:
        table = table._replace(how=How(Shape.GAPS), names=())
    return table._replace(field=partial(anki.read_field, html=html, files=files))
