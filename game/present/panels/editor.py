from itertools import count
from typing import NamedTuple

from game.decks.deck import Pair
from game.decks.editing.draft import BLANK_ROW, Draft
from game.decks.faces import BLANK, Drawing, Emoji, Face, Photo, Sound, Text, Voiced, Word, words_of
from game.decks.languages import known
from game.decks.limits import LONGEST_NAME, LONGEST_SOUND_SECONDS
from game.play.decks.imports import Fault, Listing
from game.play.events import Imported
from game.play.panels import Needs
from game.play.scene import Scene
from game.present import names
from game.present.messages import fault_message
from game.present.panels.decks import share_imported, warning
from game.present.text import _, dotted, locale, ngettext, said, sentences, without_isolates
from game.saves.view import SavesView

NEEDS = Needs.A_CAUSE | Needs.FILES | Needs.PASTES
FEW_LEFT_OUT = 3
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
        ImportReport(
            tuple(desk.left_out), sentences(desk.remark, _clash(desk.listing)), desk.listing
        ),
    )


def _clash(listing: Listing | None) -> str:
    if not (listing and listing.clash):
        return ""
    one, other = (dotted(*map(locale().language, filter(known, tags))) for tags in listing.clash)
    return _("This list's languages ({one}) are not the deck's ({other}).", one=one, other=other)


def lists_unasked(report: ImportReport) -> bool:
    """What was left out, if that is little, and more than titles and repeats."""
    harmless = report.listing.readings.chosen.harmless if report.listing else 0
    return harmless < len(report.left_out) <= FEW_LEFT_OUT


def after_import(model: Editor, imported: Imported) -> str:
    count = left_out_summary(imported.left_out) if imported.left_out else ""
    doubt = model.report.listing and model.report.listing.readings.doubt
    return sentences(
        dotted(model.size, count),
        said(doubt) if doubt else "",
        model.report.remark,
        *map(fault_message, imported.faults[:1]),
    )


def left_out_line(item: str | Fault) -> str:
    return item if isinstance(item, str) else fault_message(item)


def in_field(face: Face) -> tuple[str, bool]:
    """What its field holds, and whether that can be typed over."""
    match face:
        case Text() | Word():
            return names.face_name(face), True
        case Emoji() | Photo() | Sound():
            return face.name, True
        case Drawing():
            return names.face_name(face), False
        case Voiced():
            return in_field(face.seen)


def sound_name(draft: Draft, slot: int, side: int) -> str:
    """For a new sound. Named like its match, it can be matched when the game is muted."""
    faces = draft.rows.get(slot, BLANK_ROW).faces
    if name := in_field(faces[side])[0] or in_field(faces[1 - side])[0]:
        return name
    taken = {in_field(face)[0] for pair in draft.rows.values() for face in pair.faces}
    return next(name for name in map(names.numbered_sound, count(1)) if name not in taken)


def shows_words(face: Face) -> bool | None:
    """None unless it is a sound whose words could be either shown or only its name."""
    if isinstance(face, Voiced):
        return None if words_of(face) is None else True
    return False if isinstance(face, Sound) else None


def with_words_toggled(face: Face) -> Face:
    if isinstance(face, Sound):
        return Voiced(face.key, Text(face.name))
    return Sound(face.key, in_field(face)[0]) if isinstance(face, Voiced) else face


def without_picture(face: Face) -> Face:
    """Its sound stays, and takes the picture's name."""
    if isinstance(face, Voiced):
        return face if isinstance(face.seen, Text) else Sound(face.key, in_field(face)[0])
    return face if isinstance(face, Text | Sound) else BLANK


def record_label(is_recording: bool) -> str:
    return _("Stop") if is_recording else _("Record")


def time_ran_out() -> str:
    return _("Recording stopped at {limit} seconds.", limit=LONGEST_SOUND_SECONDS)


def sound_added(remark: str) -> str:
    return sentences(_("Sound added."), remark)


def sound_removed() -> str:
    return _("Sound removed.")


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
    return _("Picture or sound for pair {number}", number=place + 1)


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
