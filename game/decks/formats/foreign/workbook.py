"""What SheetJS may see of a workbook: its cells, within the limits, and nothing else.

SheetJS unpacks and repeats whatever a file tells it to, so everything is counted first. Each
function raises DeckError.
"""

import io
import re
import struct
import zipfile

from game.decks.formats.foreign.archive import Archive
from game.decks.formats.foreign.compound import Compound
from game.decks.limits import (
    MOST_CELLS,
    MOST_ROWS,
    DeckError,
    DeckProblem,
)
from game.decks.lists.plain_text import shifted

ODS_CELLS, ODS_MANIFEST = "content.xml", "META-INF/manifest.xml"
XLSX_SHEET = re.compile(r"(?i)xl/worksheets/[^/]+\.xml")
XLSX_PART = re.compile(
    r"(?i)\[Content_Types]\.xml|_rels/\.rels|xl/_rels/[^/]+|xl/(?!calcChain|comments)[^/]+\.xml"
    r"|xl/(?:worksheets|persons)/[^/]+\.xml"
)
XLSX_VALUE = re.compile(rb"</(?:\w{1,20}:)?(?:v|is)>")
XLSX_SHIFTED = re.compile(
    rb'(vertAlign val="su(per|b)script"/>(?:<[^<>]*/>){0,20}</rPr><t(?: [^<>]*)?>)([^<]{1,20})(?=<)'
)
# Of a cell or row that is not empty. The empty ones run on to the sheet's edge, and cost nothing.
ODS_REPEAT = rb"""-repeated\s*=\s*["']([^"'<>]{0,99})["'][^<>]{0,999}(?<!/)>(?!\s*</)"""
ODS_COLUMNS, ODS_ROWS = re.compile(b"columns" + ODS_REPEAT), re.compile(b"rows" + ODS_REPEAT)

# The records of an .xls, as [MS-XLS] numbers them.
BOF, FILE_PASS, MUL_RK = 0x809, 0x2F, 0xBD
SKIPPED = 0x9D  # AutoFilterInfo, which SheetJS passes over without a complaint.
CELL_RECORDS = {0x06, MUL_RK, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E}
# EOF, Date1904, Continue, CodePage, BoundSheet8, XF, SST, String and Format.
OTHER_RECORDS = {BOF, 0x0A, 0x22, 0x3C, 0x42, 0x85, 0xE0, 0xFC, 0x207, 0x41E}
RECORD = struct.Struct("<HH")


async def zipped_cells(archive: Archive) -> bytes:
    """An .xlsx or .ods, packed anew without pictures, macros or links, and with true sizes."""
    if is_ods := ODS_CELLS in archive.sizes:
        names = [ODS_MANIFEST, ODS_CELLS]
    else:
        names = list(filter(XLSX_PART.fullmatch, archive.sizes))
    _check(sheets=len(list(filter(XLSX_SHEET.fullmatch, names))))
    DeckProblem.TABLES_TOO_LARGE.check_size(sum(archive.sizes.get(name, 0) for name in names))
    cells = 0
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as bare:
        for name in names:
            xml = await archive.unpack(name, DeckProblem.TABLES_TOO_LARGE)
            if name == ODS_MANIFEST and b"encryption-data" in xml:
                raise DeckError(DeckProblem.PASSWORD)
            if name == ODS_CELLS:
                _check_ods(xml)
                xml = re.sub(rb'<text:s text:c="\d+"/>', b"<text:s/>", xml)
            elif not is_ods:
                cells += _xlsx_cells(xml)
                _check(sheets=xml.count(b"<sheet "), cells=cells)
                # SheetJS would make a cell for each place in a link's range.
                xml = XLSX_SHIFTED.sub(
                    _shift, re.sub(rb"hyperlink (?=[^<>]{0,999}ref=)", b"no ", xml)
                )
            bare.writestr(zipfile.ZipInfo(name), xml)
        if is_ods:  # SheetJS insists on styles, though these cells hold their text as it is shown.
            bare.writestr(zipfile.ZipInfo("styles.xml"), "")
    return packed.getvalue()


def xls_stream(content: bytes) -> bytes:
    file = Compound(content)
    for name in (names := file.streams):
        if name.lower() == "workbook":
            return file.read(name)
    if "EncryptedPackage" in names:  # An .xlsx with a password is wrapped as if it were an .xls.
        raise DeckError(DeckProblem.PASSWORD)
    if "Book" in names:  # Excel 95's, whose letters SheetJS gets wrong without its code pages.
        raise DeckError(DeckProblem.SPREADSHEET)
    is_document = "WordDocument" in names or "PowerPoint Document" in names
    raise DeckError(DeckProblem.DOCUMENT if is_document else DeckProblem.DAMAGED)


def xls_cells(stream: bytes) -> bytearray:
    """The Workbook stream of an .xls, with every record disguised that its cells can do without."""
    records, place, cells, sheets = bytearray(stream), 0, 0, -1
    rows: set[bytes] = set()
    if not stream.startswith(BOF.to_bytes(2, "little")):
        raise DeckError(DeckProblem.DAMAGED)
    while place + RECORD.size <= len(stream):
        kind, size = RECORD.unpack_from(stream, place)
        if kind in CELL_RECORDS:
            cells += size // 6 - 1 if kind == MUL_RK else 1
            rows.add(stream[place + 4 : place + 6])
            if cells > MOST_CELLS or len(rows) > MOST_ROWS:
                break
        elif kind == BOF:
            sheets, rows = sheets + 1, set()
        elif kind == FILE_PASS:
            raise DeckError(DeckProblem.PASSWORD)
        elif not kind:  # The padding at its end.
            break
        elif kind not in OTHER_RECORDS:
            RECORD.pack_into(records, place, SKIPPED, size)
        place += RECORD.size + size
    if place > len(stream):
        raise DeckError(DeckProblem.DAMAGED)
    _check(sheets=sheets, rows=len(rows), cells=cells)
    return records


def date_format(example: str) -> str:
    """Excel's code for the way in which `example` writes 2 January 2033."""
    codes = {"2": "d", "02": "dd", "1": "m", "01": "mm", "33": "yy", "2033": "yyyy"}
    return "".join(codes.get(piece, f'"{piece}"') for piece in re.findall(r"\d+|\D+", example))


def _xlsx_cells(xml: bytes) -> int:
    if xml.count(b"row>") > MOST_ROWS:  # Most of them may be empty.
        rows = place = 0
        while place >= 0 and rows <= MOST_ROWS and (value := XLSX_VALUE.search(xml, place)):
            rows, place = rows + 1, xml.find(b"row>", value.end())
        _check(rows=rows)
    return xml.count(b"</c>") or xml.count(b":c>")


def _check_ods(xml: bytes) -> None:
    _check(sheets=xml.count(b":table>"))
    cells = _ods_cells(xml, 0, len(xml))
    end = 0
    for row in ODS_ROWS.finditer(xml):
        if row.end() < end or (end := xml.find(b"table-row>", row.end())) < 0:
            raise DeckError(DeckProblem.DAMAGED)
        cells += _repeats(row) * _ods_cells(xml, row.end(), end)
        _check(cells=cells)
    if xml.count(b"table-row>") > MOST_ROWS:
        rows = place = 0
        sheet_end = -1
        while place >= 0 and (text := xml.find(b"</text:p>", place)) >= 0:
            if text > sheet_end:
                rows, sheet_end = 0, xml.find(b":table>", text) % (len(xml) + 1)
            rows, place = rows + 1, xml.find(b"table-row>", text)
            _check(rows=rows)


def _ods_cells(xml: bytes, start: int, end: int) -> int:
    cells = min(xml.count(tag, start, end) for tag in (b"table-cell>", b"<text:p"))
    _check(cells=cells)
    for cell in ODS_COLUMNS.finditer(xml, start, end):
        cells += _repeats(cell)
        _check(cells=cells)
    return cells


def _repeats(found: re.Match[bytes]) -> int:
    if not found[1].isdigit():
        raise DeckError(DeckProblem.DAMAGED)
    return max(0, int(found[1]) - 1)


def _shift(run: re.Match[bytes]) -> bytes:
    text = shifted(run[3].decode(errors="replace"), is_raised=run[2] == b"per")
    return run[1] + text.encode()


def _check(*, sheets: int = 0, rows: int = 0, cells: int = 0) -> None:
    DeckProblem.TOO_MANY_SHEETS.check(sheets)
    if rows > MOST_ROWS:
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    DeckProblem.TOO_MANY_CELLS.check(cells)
