"""What the game says about storage, codes and backups."""

from collections.abc import Sequence

from game.decks.limits import DeckProblem
from game.play.decks.imports import Fault
from game.play.events import (
    BackupRestored,
    DeckChange,
    DeckChanged,
    FilesMade,
    Imported,
    Report,
    Working,
)
from game.present.deck_messages import deck_problem
from game.present.names import own_deck_name
from game.present.text import _, locale, ngettext, sentences
from game.problems import Problem
from game.saves.view import DAYS_DELETED
from game.translatable import N_

PROBLEMS = {
    Problem.NOT_KEPT: N_(
        "Your progress is not being kept: this browser's storage is full or blocked."
    ),
    Problem.DECK_NOT_STORED: N_(
        "A deck could not be stored: this browser's storage is full. Save it as a file under Decks."
    ),
    Problem.DECK_LEFT_HERE: N_(
        "Some of your work in this window is not stored. Play here to keep it."
    ),
    Problem.EMPTIED: N_(
        "The browser cleared the game's storage. What was in use is stored again. "
        "A backup brings back the rest."
    ),
    Problem.PART_MISSING: N_(
        "That part of the game could not be loaded. Check your connection, then try again."
    ),
    Problem.DECK_DELETED: N_("That deck was deleted. You can restore it under Decks."),
    Problem.DECK_GONE: N_("That deck is no longer here."),
    Problem.TOO_FEW_PAIRS: N_(
        "That deck has too few pairs to play. It takes two with no side in common."
    ),
    Problem.STILL_IMPORTING: N_("Wait until the import is done."),
    Problem.RELEASE_UNREACHABLE: N_(
        "That link needs a newer version of the game, which could not be fetched. "
        "Check your connection, then reload."
    ),
    Problem.RELEASE_NOT_HOSTED: N_(
        "That link needs a newer version of the game than this site has. Reload later to try again."
    ),
    Problem.RELEASE_NOT_IN_FILE: N_(
        "That link needs a newer version of the game than this file. Open it online instead."
    ),
    Problem.NEWER_SAVE: N_(
        "Your save is from a newer version. Reload to update; until then, play is not kept."
    ),
    Problem.SET_ASIDE: N_(
        "Part of your save could not be read, so it was set aside. The rest is safe."
    ),
    Problem.MOVES_LOST: N_("Some of this round's moves could not be kept, so it sets no record."),
    Problem.HISTORY_UNREADABLE: N_(
        "The browser could not read your finished rounds. Reload, then try again."
    ),
    Problem.CODE_MISSING: N_(
        "There is no deal code there. Paste the code or link that your friend sent."
    ),
    Problem.CODE_TOO_LONG: N_("That deal code is too long. Ask your friend to send it again."),
    Problem.CODE_TOO_SHORT: N_("That deal code is cut short. Ask your friend to send it again."),
    Problem.CODE_DAMAGED: N_("That deal code is damaged. Ask your friend to send it again."),
    Problem.BACKUP_EMPTY: N_("That file is empty. Nothing changed."),
    Problem.BACKUP_TOO_LARGE: N_(
        "That file is over 100 MB, too large to be a backup. Nothing changed."
    ),
    Problem.BACKUP_UNREADABLE: N_("The browser could not read that file. Nothing changed."),
    Problem.BACKUP_NOT_JSON: N_(
        "That file is cut short, or is not a JSON backup. Nothing changed."
    ),
    Problem.BACKUP_NOT_OURS: N_("That file is not a Picnic Pairs backup. Nothing changed."),
    Problem.BACKUP_NEWER: N_(
        "That backup is from a newer version. Reload to update, then try again."
    ),
    Problem.BACKUP_BAD_SETTINGS: N_("The settings in that backup are damaged. Nothing changed."),
    Problem.BACKUP_BAD_RECORDS: N_("The records in that backup are damaged. Nothing changed."),
    Problem.BACKUP_BAD_ROUNDS: N_(
        "The finished rounds in that backup are damaged. Nothing changed."
    ),
    Problem.BACKUP_BAD_DECKS: N_("The decks in that backup are damaged. Nothing changed."),
    Problem.DECK_UNREADABLE: N_("The browser could not read that deck. Reload, then try again."),
    Problem.LANGUAGE_MISSING: N_("That language could not be loaded. Check your connection."),
    Problem.BACKUP_NOT_STORED: N_("This browser's storage is full or blocked. Nothing changed."),
}
WORKING = {
    Working.BACKING_UP: N_("Making the backup…"),
    Working.RESTORING: N_("Restoring…"),
    Working.UPDATING: N_("That link needs a newer version of the game. Fetching it…"),
}
DECK_CHANGES = {
    DeckChange.IMPORTED: N_("“{deck}” is imported, and is under Decks."),
    DeckChange.IMPORTED_IN_PART: N_(
        "“{deck}” is imported, with some left out. Edit it to see what."
    ),
    DeckChange.UPDATED: N_("“{deck}” is updated. The version you had is in Recently deleted."),
    DeckChange.DELETED: N_("Deleted “{deck}”. You can restore it for {days} days."),
    DeckChange.RESTORED: N_("Restored “{deck}”."),
    DeckChange.REMOVED: N_("Removed “{deck}” for good."),
}


def message(report: Report | None) -> str:
    match report:
        case None:
            return ""
        case Problem():
            return _(PROBLEMS[report])
        case DeckProblem():
            return deck_problem(report)
        case Working():
            return _(WORKING[report])
        case DeckChanged(change, name):
            return _(DECK_CHANGES[change], deck=own_deck_name(name), days=DAYS_DELETED)
        case Imported(faults):
            return sentences(*map(fault_message, faults))
        case FilesMade():
            return _files_made(report)
        case BackupRestored():
            return sentences(_restored(report), *map(fault_message, report.faults))


def fault_message(fault: Fault) -> str:
    source, problem, line = fault
    said = deck_problem(problem, line) if isinstance(problem, DeckProblem) else message(problem)
    return _("{file}: {problem}", file=source, problem=said) if source else said


def _files_made(made: FilesMade) -> str:
    """A page is never told whether a download went through."""

    def about(names: Sequence[str], sentence: str) -> str:
        return _(sentence, decks=locale().listed(list(map(own_deck_name, names)))) if names else ""

    files = locale().listed(list(made.files))
    return sentences(
        _("The browser was asked to save {file}. Check your downloads.", file=files),
        _("Keep them all: each holds a part.") if len(made.files) > 1 else "",
        about(
            made.decks_left_out,
            N_("These decks could not be read, so they are not in it: {decks}."),
        ),
        about(
            made.decks_lacking_photos,
            N_("Photos that could not be read are missing from: {decks}."),
        ),
    )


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
