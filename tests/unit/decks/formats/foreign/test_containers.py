"""Workbooks and Anki packages, as far as they are read without their libraries."""

import io
import struct
import zipfile

import pytest

from game.decks.formats.foreign import anki_package, workbook
from game.decks.formats.foreign.file_kinds import Zipped, kind_of_zip
from game.decks.formats.foreign.grids import sheets_of
from game.decks.formats.foreign.line_art import CARD, DARK, ground_for
from game.decks.limits import MOST_CELLS, MOST_ROWS, MOST_SHEETS, DeckError, DeckProblem
from game.decks.lists.plain_text import shifted
from tests.containers import (
    DECOY,
    ODS,
    collection,
    compound,
    finished,
    media_list,
    ods,
    ods_row,
    opened,
    record,
    xlsx,
    zstd,
)
from tools.benchmark.workbooks import sheet_data, xlsx_parts, zipped

BOF = record(workbook.BOF, bytes(16))
BASIC = ("Basic", "Front", "Back")


def outcome(read):
    try:
        return read()
    except DeckError as refusal:
        return refusal.problem


def bare(content):
    return zipfile.ZipFile(io.BytesIO(finished(workbook.zipped_cells(opened(content)))))


def last_entry_changed(content, offset, value):
    """In the ZIP's directory."""
    place = content.rindex(b"PK\x01\x02") + offset
    return content[:place] + value + content[place + len(value) :]


@pytest.mark.parametrize(
    ("name", "entries", "kind"),
    [
        ("a.csv", {"xl/workbook.xml": ""}, Zipped.WORKBOOK),
        ("a", {"mimetype": ODS}, Zipped.WORKBOOK),
        ("a.zip", {"0": "", "collection.anki21b": ""}, Zipped.ANKI_PACKAGE),
        ("a", {"h5p.json": ""}, Zipped.H5P),
        ("a", {"xl/workbook.bin": ""}, DeckProblem.SPREADSHEET),
        ("a.numbers", {"Data/x": ""}, DeckProblem.SPREADSHEET),
        ("a", {"word/document.xml": ""}, DeckProblem.DOCUMENT),
        ("a.ods", {"mimetype": ODS, "encrypted-package": ""}, DeckProblem.PASSWORD),
        ("a.apkg", {"media": ""}, DeckProblem.DAMAGED),
        ("a.zip", {"Rose.jpg": ""}, DeckProblem.OTHER_ZIP),
    ],
)
def test_a_zip_is_known_by_its_entries(name, entries, kind):
    assert outcome(lambda: finished(kind_of_zip(name, opened(zipped(entries))))) is kind


def test_of_a_workbook_only_the_cells_are_read_and_handed_on():
    raised = '<r><rPr><vertAlign val="superscript"/><sz val="9"/></rPr><t>-2</t></r>'
    parts = xlsx_parts({"One": f'{raised}<hyperlink r:id="a" ref="A1:XFD1048576"/>'})
    with zipfile.ZipFile(content := io.BytesIO(zipped(parts)), "a") as archive:
        archive.writestr("xl/media/image1.png", bytes(9_000_000))
        archive.writestr("xl/vbaProject.bin", "")
    finished(workbook.zipped_cells(opened(content.getvalue(), asked := [])))
    assert sum(asked) < 5_000_000
    handed_on = bare(content.getvalue())
    assert handed_on.namelist() == list(parts)
    sheet = handed_on.read("xl/worksheets/sheet1.xml").decode()
    assert ("<t>⁻²</t>" in sheet, "<hyperlink" in sheet) == (True, False)


REFUSED = {
    "cut short": (lambda: xlsx(One="")[:-30], DeckProblem.DAMAGED),
    "lying": (
        lambda: last_entry_changed(xlsx(One=" " * 99_999), 24, struct.pack("<I", 9)),
        DeckProblem.DAMAGED,
    ),
    "large": (
        lambda: last_entry_changed(xlsx(One=""), 24, struct.pack("<I", 30_000_000)),
        DeckProblem.TABLES_TOO_LARGE,
    ),
    "locked": (lambda: last_entry_changed(xlsx(One=""), 8, b"\1"), DeckProblem.PASSWORD),
    "locked ods": (lambda: ods("", "<manifest:encryption-data/>"), DeckProblem.PASSWORD),
    "entries": (lambda: b"PK\x01\x02" * 30_001, DeckProblem.TOO_MANY_ENTRIES),
    "sheets": (
        lambda: xlsx(**{f"s{n}": "" for n in range(MOST_SHEETS + 1)}),
        DeckProblem.TOO_MANY_SHEETS,
    ),
    "rows": (lambda: xlsx(One=sheet_data(["a"] * (MOST_ROWS + 1))), DeckProblem.TOO_MANY_PAIRS),
    "cells": (lambda: xlsx(One="<c></c>" * (MOST_CELLS + 1)), DeckProblem.TOO_MANY_CELLS),
    "ods rows": (lambda: ods(ods_row("a") * (MOST_ROWS + 1)), DeckProblem.TOO_MANY_PAIRS),
    "repeated down": (lambda: ods(ods_row("a", down=10**6)), DeckProblem.TOO_MANY_CELLS),
    "repeated both ways": (
        lambda: ods(ods_row("a", down=999, across=999)),
        DeckProblem.TOO_MANY_CELLS,
    ),
    "repeated oddly": (lambda: ods(ods_row("a", down="1e9")), DeckProblem.DAMAGED),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_workbook_is_refused_before_its_library_sees_it(case):
    make, problem = REFUSED[case]
    assert outcome(lambda: bare(make())) is problem


def test_empty_rows_and_cells_count_for_nothing():
    assert bare(ods(ods_row("a", "b") + ods_row("", down=10**6, across=16_384)))
    assert bare(xlsx(One=sheet_data(["ab", *[""] * MOST_ROWS])))


def test_an_xls_keeps_only_its_cells_and_is_refused_by_its_records():
    cell, link = record(0xFD, bytes(10)), record(0x1B8, b"link")
    assert workbook.xls_cells(BOF + link + cell) == BOF + record(workbook.SKIPPED, b"link") + cell
    for records, problem in {
        record(workbook.FILE_PASS): DeckProblem.PASSWORD,
        cell[:-1]: DeckProblem.DAMAGED,
        record(workbook.MUL_RK, bytes(1506)) * 1201: DeckProblem.TOO_MANY_CELLS,
    }.items():
        assert outcome(lambda records=records: workbook.xls_cells(BOF + records)) is problem


def test_a_compound_file_gives_its_workbook_unless_it_is_locked_or_its_chain_is_a_loop():
    assert workbook.xls_stream(compound("Workbook", BOF)).startswith(BOF)
    for content, problem in {
        compound("EncryptedPackage", b""): DeckProblem.PASSWORD,
        compound("WordDocument", b""): DeckProblem.DOCUMENT,
        compound("Workbook", BOF, end=2): DeckProblem.DAMAGED,
        compound("Workbook", BOF)[:-1]: DeckProblem.DAMAGED,
    }.items():
        assert outcome(lambda content=content: workbook.xls_stream(content)) is problem


def test_cells_keep_their_places_unless_one_is_far_away():
    near, far = sheets_of(
        [("a", [(1, 1, "x"), (1, 2, " ")]), ("b", []), ("c", [(0, 0, "x"), (10**6, 16_383, "y")])]
    )
    assert (near.rows, far.rows) == ([[], ["", "x"]], [["x"], ["", "y"]])
    assert [shifted(text, is_raised=True) for text in ("2+", "nd", "k")] == ["²⁺", "nd", "^k"]
    assert workbook.date_format("02.01.2033") == 'dd"."mm"."yyyy'


def notes_of(*arguments, **options):
    import sqlite3  # The game's own interpreter lacks it.

    database = sqlite3.connect(":memory:")
    database.deserialize(collection(*arguments, **options))
    return outcome(lambda: anki_package.read_notes(lambda q: database.execute(q).fetchall(), ()))


@pytest.mark.cpython
@pytest.mark.parametrize("current", [False, True])
def test_each_note_type_is_a_sheet_and_the_deck_that_holds_them_all_is_the_name(current):
    notes = {BASIC: [("b", "1"), ("a", "2")], ("Unused", "X"): [], ("Cloze", "Text"): [("c",)]}
    name, sheets = notes_of(notes, current=current)
    assert name == "Zoo"
    assert [sheet[:4] for sheet in sheets] == [
        ("Basic", [["b", "1"], ["a", "2"]], ["Front", "Back"], True),
        ("Cloze", [["c"]], ["Text"], True),
    ]


@pytest.mark.cpython
def test_the_decoy_is_never_read_and_a_packages_own_sql_never_runs():
    entries = ["collection.anki2", "collection.anki21b"]
    assert anki_package.collection_among(entries) == "collection.anki21b"
    assert notes_of({BASIC: [(DECOY, "")]}) is DeckProblem.DAMAGED
    for notes in (
        "VIEW notes AS SELECT 1 id, 0 mid, 'a' flds",
        "TABLE notes (id, mid, flds AS (zeroblob(1e9)))",
    ):
        assert notes_of({}, then=f"DROP TABLE notes; CREATE {notes}") is DeckProblem.DAMAGED
    assert notes_of({BASIC: ["ab"] * (MOST_ROWS + 1)}) is DeckProblem.TOO_MANY_PAIRS


def test_media_are_listed_in_json_or_in_protobuf():
    entries = anki_package.media_entries
    expected = {"a.png": "0", "bär.jpg": "1"}
    assert entries(media_list(expected), is_current=True) == expected
    assert entries('{"0": "a.png", "1": "bär.jpg"}'.encode(), is_current=False) == expected
    for is_current in (False, True):
        assert outcome(lambda c=is_current: entries(b"[1]", is_current=c)) is DeckProblem.DAMAGED


def test_a_zstd_frame_is_measured_before_it_is_unpacked():
    def check(frame):
        return outcome(lambda: anki_package.room_for_zstd(frame, too_large))

    too_large = DeckProblem.TABLES_TOO_LARGE
    assert [check(zstd(b"abc")), check(zstd())] == [1 << 17] * 2
    assert [check(zstd(window=0xA0)), check(zstd(zeros=999))] == [too_large] * 2
    assert [check(zstd(b"abc")[:-1]), check(zstd() * 2)] == [DeckProblem.DAMAGED] * 2


def test_only_pale_ink_on_transparency_gets_a_dark_ground():
    white, black, clear = b"\xff" * 4, b"\0\0\0\xff", bytes(4)
    pictures = (white + clear * 9, black + clear * 9, white * 3 + black + clear, white, clear)
    assert list(map(ground_for, pictures)) == [DARK, CARD, CARD, CARD, CARD]
