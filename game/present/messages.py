"""What the game says in answer to what was asked of it."""

from collections.abc import Sequence

from game.play.decks.imports import Fault
from game.play.events import BackupRestored, DeckChanged, FilesMade, Imported, Report, VoiceLacking
from game.present.names import own_deck_name
from game.present.text import _, locale, ngettext, said, sentences
from game.saves.view import DAYS_DELETED
from game.translatable import Sentence


def message(report: Report | None) -> str:
    match report:
        case None:
            return ""
        case Sentence():
            return said(report)
        case DeckChanged(change, name):
            return _(change.text, deck=own_deck_name(name), days=DAYS_DELETED)
        case Imported(faults):
            return sentences(*map(fault_message, faults))
        case FilesMade():
            return _files_made(report)
        case BackupRestored():
            return sentences(_restored(report), *map(fault_message, report.faults))
        case VoiceLacking():
            return _voice_lacking(report)


def fault_message(fault: Fault) -> str:
    source, problem, line = fault
    words = sentences(said(problem), _("See line {line}.", line=line) if line else "")
    return _("{file}: {problem}", file=source, problem=words) if source else words


def _voice_lacking(report: VoiceLacking) -> str:
    name = locale().language(report.language)
    if not report.is_online:
        return _("This device has no voice for {language}.", language=name)
    return sentences(
        _("This device has only an online voice for {language}.", language=name),
        _("You can allow it in Settings."),
    )


def _files_made(made: FilesMade) -> str:
    """A page is never told whether a download went through."""
    files = locale().listed(list(made.files))
    left_out, lacking = _decks(made.decks_left_out), _decks(made.decks_lacking_photos)
    return sentences(
        _("The browser was asked to save {file}. Check your downloads.", file=files),
        _("Keep them all: each holds a part.") if len(made.files) > 1 else "",
        left_out
        and _("These decks could not be read, so they are not in it: {decks}.", decks=left_out),
        lacking
        and _("Photos or sounds that could not be read are missing from: {decks}.", decks=lacking),
    )


def _decks(names: Sequence[str]) -> str:
    return locale().listed(list(map(own_deck_name, names))) if names else ""


def _restored(report: BackupRestored) -> str:
    if not report.files:
        return ""
    rounds, settings_changed, decks, not_stored = map(sum, zip(*report.files, strict=True))
    return sentences(
        ngettext(
            "Backup restored, with {count} new round.",
            "Backup restored, with {count} new rounds.",
            rounds,
        )
        if rounds
        else _("Backup restored, with no new rounds."),
        ngettext("It brought {count} deck.", "It brought {count} decks.", decks) if decks else "",
        _("Some decks could not be stored: this browser's storage is full.") if not_stored else "",
        _("Your settings are now the backup's.") if settings_changed else "",
    )
