"""The tables in pasted HTML. DOMParser's document is inert: it runs and requests nothing."""

from pyscript import window

from game.decks.formats.foreign.grids import Cell, sheets_of
from game.decks.limits import (
    MOST_COLUMNS,
    MOST_ROWS,
    DeckError,
    DeckProblem,
)
from game.decks.lists.plain_text import shifted, tidy, tidy_name
from game.decks.lists.reading import Sheet
from game.web.platform.dom import Js

UNSEEN = "head, script, style, template, rt, rp, [hidden], sup:has(a)"  # The last is a footnote.
BREAKS = "td br, th br, td p, th p, td div, th div, td li, th li"
# Google's Docs raises and lowers by style.
RAISED = 'sup, span[style*="vertical-align:super"], span[style*="vertical-align: super"]'
LOWERED = 'sub, span[style*="vertical-align:sub"], span[style*="vertical-align: sub"]'
HEADINGS = "h1, h2, h3, h4, h5, h6"


def read_tables(markup: str) -> list[Sheet]:
    """Empty unless most of its text is in tables of several columns. Raises DeckError."""
    DeckProblem.LIST_TOO_LARGE.check_size(len(markup))
    if not (rows := _count(markup, "<tr")):
        return []
    if rows > MOST_ROWS:
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    DeckProblem.TOO_MANY_CELLS.check(_count(markup, "<td") + _count(markup, "<th"))
    DeckProblem.TOO_MANY_SHEETS.check(_count(markup, "<table"))

    page = window.DOMParser.new().parseFromString(markup, "text/html")
    _as_shown(page)
    grids, heading = [], ""
    for element in page.querySelectorAll(f"table, {HEADINGS}"):
        if element.localName != "table":
            heading = element.textContent
        elif not element.querySelector("table"):  # One that holds another only lays out the page.
            cells = _cells(element)
            if len({column for _row, column, _text in cells}) > 1:
                name = element.caption.textContent if element.caption else heading
                grids.append((tidy_name(name), cells))
            heading = ""
    in_tables = sum(len(text) + 1 for _name, cells in grids for _row, _column, text in cells)
    is_most = 2 * in_tables >= len(tidy(page.documentElement.textContent))
    return sheets_of(grids) if is_most else []


def _count(markup: str, tag: str) -> int:
    return markup.count(tag) + markup.count(tag.upper())


def _as_shown(page: Js) -> None:
    for element in page.querySelectorAll(UNSEEN):
        element.remove()
    for element in page.querySelectorAll("[style*=none]"):
        if element.style and element.style.display == "none" and not element.matches("td, th"):
            element.remove()
    for element in page.querySelectorAll(BREAKS):
        element.before(" ")
        element.after(" ")
    for selector in (RAISED, LOWERED):
        for element in page.querySelectorAll(selector):
            element.textContent = shifted(element.textContent, is_raised=selector == RAISED)


def _cells(table: Js) -> list[Cell]:
    """Those that show anything. A merged cell is in its first place, as in a workbook."""
    cells = []
    taken_until = [0] * MOST_COLUMNS  # By column, the first row that no cell reaches down to.
    for number, row in enumerate(table.rows):
        column = 0
        for cell in row.cells:
            while column < MOST_COLUMNS and taken_until[column] > number:
                column += 1
            if column >= MOST_COLUMNS:
                break
            if text := tidy(cell.textContent):
                cells.append((number, column, text))
            end = min(column + cell.colSpan, MOST_COLUMNS)
            taken_until[column:end] = [number + cell.rowSpan] * (end - column)
            column = end
    return cells
