"""The editor's "How it was read": what was chosen, and what else could be."""

from collections.abc import Mapping
from typing import NamedTuple

from game.decks.lists.reading import ALL_SHEETS, NO_COLUMN, Glimpse, Wish
from game.decks.lists.tables import Shape
from game.play.decks.imports import Listing
from game.present.import_messages import column_names, excerpt, how_line
from game.present.names import face_name
from game.present.text import _, isolated, said, sentences
from game.translatable import N_

ENCODINGS = {
    "UTF-8": N_("Unicode"),
    "windows-1252": N_("Western European"),
    "macintosh": N_("Western European"),
    "windows-1250": N_("Central European"),
    "ISO-8859-2": N_("Central European"),
    "windows-1257": N_("Baltic"),
    "windows-1251": N_("Cyrillic"),
    "KOI8-U": N_("Cyrillic"),
    "windows-1253": N_("Greek"),
    "windows-1254": N_("Turkish"),
    "windows-1255": N_("Hebrew"),
    "windows-1256": N_("Arabic"),
    "windows-874": N_("Thai"),
    "windows-1258": N_("Vietnamese"),
    "Shift_JIS": N_("Japanese"),
    "EUC-JP": N_("Japanese"),
    "EUC-KR": N_("Korean"),
    "GBK": N_("Chinese"),
    "Big5": N_("Chinese"),
}


class Menu(NamedTuple):
    options: Mapping[str, str]  # Labels, by value. With fewer than two there is nothing to choose.
    chosen: str
    is_fixed: bool = False


class Alternative(NamedTuple):
    line: str
    pairs: list[str]
    is_chosen: bool


class HowRead(NamedTuple):
    line: str
    doubt: str
    alternatives: list[Alternative]
    menus: Mapping[str, Menu]  # By the id of each one's element.
    header: bool | None  # None where there is nothing to choose.


def model(listing: Listing) -> HowRead:
    readings, encoding = listing.readings, listing.encoding
    chosen = readings.chosen
    sheets = {
        str(n): name or _("Table {number}", number=n + 1) for n, name in enumerate(readings.sheets)
    }
    if len(sheets) > 1:
        sheets[str(ALL_SHEETS)] = _("All together")
    columns = {str(n): name for n, name in enumerate(column_names(chosen.column_names))}
    notes = {str(NO_COLUMN): _("None"), **columns} if len(columns) > 2 else {}
    encodings = {label: f"{_(script)} ({label})" for label, script in ENCODINGS.items()}
    encoding = next((label for label in encodings if label.lower() == encoding.lower()), encoding)
    first, second = chosen.columns[:: -1 if listing.is_swapped else 1]
    menus = {
        "sheet": Menu(sheets, str(readings.sheet)),
        "first-column": Menu(columns, str(first)),
        "second-column": Menu(columns, str(second)),
        "note-column": Menu(notes, str(chosen.note_column)),
        "encoding": Menu(
            {encoding: encoding} | encodings if encoding else {}, encoding, listing.is_marked
        ),
    }
    is_as_offered = listing.wish[2:] == (None, None, None)
    alternatives = [
        Alternative(how_line(each.how), _pairs(each), is_as_offered and n == listing.wish.reading)
        for n, each in enumerate(readings.plausible)
    ]
    doubt = said(readings.doubt) if readings.doubt else ""
    offered = alternatives if len(alternatives) > 1 else []
    how = chosen.how  # Which columns are matched says the most, and the rest would fill the screen.
    line = how_line(how._replace(shape=Shape.GRID, header=False) if how.columns else how)
    if len(sheets) > 1 and readings.sheet != ALL_SHEETS:
        which = _(
            "Sheet “{name}”, {number} of {count}.",
            name=excerpt(sheets[str(readings.sheet)]),
            number=readings.sheet + 1,
            count=len(readings.sheets),
        )
        line = sentences(which, line)
    return HowRead(line, doubt, offered, menus, chosen.header)


def wish_after(listing: Listing, control: str, value: int) -> Wish:
    """A wider choice drops the narrower ones, which were about other columns."""
    wish, (first, second) = listing.wish, listing.readings.chosen.columns
    match control:
        case "sheet":
            return Wish(sheet=value)
        case "reading":
            return Wish(value, wish.sheet)
        case "first-column" | "second-column":
            is_first = (control == "first-column") != listing.is_swapped
            if value == (second if is_first else first):
                return wish._replace(columns=(second, first))
            return wish._replace(columns=(value, second) if is_first else (first, value))
        case "note-column":
            return wish._replace(note_column=value)
        case _:
            return wish._replace(header=bool(value))


def _pairs(glimpse: Glimpse) -> list[str]:
    lines = []
    for _key, faces, note in glimpse.pairs:
        sides = " ↔ ".join(isolated(excerpt(face_name(face))) for face in faces)
        lines.append(
            f"{sides} · {isolated(excerpt(note))}" if note and glimpse.how.into_note else sides
        )
    return lines
