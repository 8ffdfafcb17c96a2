"""A workbook's sheets, through SheetJS. Each reader raises RefusedError."""

import json

from pyodide.ffi import JsException, to_js
from pyscript import window

from game.decks.formats.foreign import workbook
from game.decks.formats.foreign.archive import Archive
from game.decks.formats.foreign.grids import sheets_of
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.reading import Sheet
from game.web.importing import files
from game.web.platform.dom import Js, plain
from game.web.sources import part


async def read_zipped(archive: Archive) -> list[Sheet]:
    return await _sheets(await workbook.zipped_cells(archive))


async def read_xls(file: Js) -> list[Sheet]:
    return await _sheets(workbook.xls_cells(workbook.xls_stream(await files.bytes_of(file))))


async def _sheets(content: bytes | bytearray) -> list[Sheet]:
    script = (await part("workbooks")).script
    try:
        sheets = script.sheets(to_js(content), _date_format())
    except JsException:
        raise DeckError(DeckProblem.DAMAGED) from None
    shown = [sheet for sheet in sheets if not sheet.hidden]
    # A workbook stores a text once, however many cells show it.
    DeckProblem.LIST_TOO_LARGE.check_size(sum(sheet.characters for sheet in shown))
    read = sheets_of(
        (sheet.name, json.loads(window.JSON.stringify(sheet.cells))) for sheet in shown
    )
    if not read:
        raise DeckError(DeckProblem.EMPTY if shown else DeckProblem.DAMAGED)
    return read


def _date_format() -> str:
    """A workbook leaves its plainest kind of date to the computer that shows it."""
    western = plain({"calendar": "gregory", "numberingSystem": "latn"})
    return workbook.date_format(window.Date.new(2033, 0, 2).toLocaleDateString(None, western))
