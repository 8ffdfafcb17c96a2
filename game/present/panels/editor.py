from typing import NamedTuple

from game.decks.deck import Pair
from game.decks.draft import Draft
from game.decks.faces import Drawing, Face, Photo, Text, Word
from game.decks.limits import LONGEST_NAME
from game.play.decks.imports import Fault, Listing
from game.play.events import Imported
from game.play.panels import Needs
from game.play.scene import Scene
from game.present import names
from game.present.messages import fault_message
from game.present.panels.decks import share_imported, warning
from game.present.text import _, dotted, ngettext, said, sentences, without_isolates
from game.saves.view import SavesView

NEEDS = Needs.A_CAUSE | Needs.FILES | Needs.PASTES
NOTE = 2  # A row's field, after those of its two sides.


class ImportReport(NamedTuple):
    left_out: tuple[str | Fault, ...]
    remark: str
    listing: Listing | None


class Editor(NamedTuple):
    key: str
    draft: Draft  # Only to be read. It is too large to copy at each keystroke,
    revision: int  # so this tells that it has changed.
    size: str
    is_kept: bool
    playable: bool
    warning: str
    imported: float | None
    report: ImportReport


def model(scene: Scene, saves: SavesView) -> Editor:
    key = scene.in_editor
    desk, kept = scene.desks[key], saves.library.find(key)
    return Editor(
        key,
        desk.draft,
        desk.draft.revision,
        names.pairs(kept.pairs if kept else 0),
        kept is not None,
        bool(kept and kept.is_playable),
        warning(saves.library.storage(key)),
        share_imported(desk),
        ImportReport(tuple(desk.left_out), desk.remark, desk.listing),
    )


def after_import(model: Editor, imported: Imported) -> str:
    count = left_out_summary(imported.left_out) if imported.left_out else ""
    doubt = model.report.listing and model.report.listing.readings.doubt
    return sentences(
        dotted(model.size, count),
        said(doubt) if doubt else "",
        *map(fault_message, imported.faults[:1]),
    )


def left_out_line(item: str | Fault) -> str:
    return item if isinstance(item, str) else fault_message(item)


def in_field(face: Face) -> tuple[str, bool]:
    """What its field holds, and whether that can be typed over."""
    match face:
        case Text() | Word():
            return names.face_name(face), True
        case Photo():
            return face.name, True
        case Drawing():
            return names.face_name(face), False


def field_label(place: int, side: int) -> str:
    if side == NOTE:
        return _("Pair {number}, note", number=place + 1)
    if side == 0:
        return _("Pair {number}, first side", number=place + 1)
    return _("Pair {number}, second side", number=place + 1)


def placeholder(side: int) -> str:
    if side == NOTE:
        return _("A note, shown once it is matched")
    return _("Its match") if side else _("Word or sum")


def picture_label(place: int) -> str:
    return _("Picture for pair {number}", number=place + 1)


def remove_label(place: int) -> str:
    return _("Remove pair {number}", number=place + 1)


def removed(place: int) -> str:
    return _("Pair {number} removed.", number=place + 1)


def copy_name(name: str) -> str:
    return without_isolates(_("{deck} (copy)", deck=names.own_deck_name(name)))[:LONGEST_NAME]


def left_out_summary(count: int) -> str:
    return ngettext("{count} left out", "{count} left out", count)


def searchable(pair: Pair) -> str:
    """On one line, though a deck file's text may have several."""
    return " ".join((*map(names.face_name, pair.faces), pair.note)).replace("\n", " ")


def search_result(count: int) -> str:
    return _("Found: {pairs}", pairs=names.pairs(count))


def swapped() -> str:
    return _("The sides are swapped.")


def undone() -> str:
    return _("Undone.")


def may_be_cleared() -> str:
    return _(
        "This browser may clear its storage. To keep this deck safe, save it as a file under Share."
    )
