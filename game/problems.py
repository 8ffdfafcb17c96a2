"""What can go wrong, other than with a deck's content."""

from game.translatable import N_, Sentence


class Problem(Sentence):
    NOT_KEPT = N_("Your progress is not being kept: this browser's storage is full or blocked.")
    DECK_NOT_STORED = N_(
        "A deck could not be stored: this browser's storage is full. Save it as a file under Decks."
    )
    DECK_LEFT_HERE = N_("Some of your work in this window is not stored. Play here to keep it.")
    EMPTIED = N_(
        "The browser cleared the game's storage. What was in use is stored again. "
        "A backup brings back the rest."
    )
    NEWER_SAVE = N_(
        "Your save is from a newer version. Reload to update; until then, play is not kept."
    )
    SET_ASIDE = N_("Part of your save could not be read, so it was set aside. The rest is safe.")
    MOVES_LOST = N_("Some of this round's moves could not be kept, so it sets no record.")
    HISTORY_UNREADABLE = N_(
        "The browser could not read your finished rounds. Reload, then try again."
    )
    LEARNING_UNREADABLE = N_(
        "The browser could not read what you have learnt. Reload, then try again."
    )
    LANGUAGE_MISSING = N_("That language could not be loaded. Check your connection.")
    PART_MISSING = N_(
        "That part of the game could not be loaded. Check your connection, then try again."
    )

    DECK_UNREADABLE = N_("The browser could not read that deck. Reload, then try again.")
    DECK_DELETED = N_("That deck was deleted. You can restore it under Decks.")
    DECK_GONE = N_("That deck is no longer here.")
    TOO_FEW_PAIRS = N_("That deck has too few pairs to play. It takes two with no side in common.")
    STILL_IMPORTING = N_("Wait until the import is done.")

    MICROPHONE_REFUSED = N_(
        "The microphone is blocked. Allow it in the browser's settings, or choose a sound file."
    )
    NO_MICROPHONE = N_("No microphone was found. Connect one, or choose a sound file.")
    MICROPHONE_FAILED = N_("The microphone did not work. Another app may be using it.")
    CANNOT_RECORD = N_("This browser cannot record on this page. Choose a sound file instead.")

    SINGLE_FILE_UNREACHABLE = N_(
        "The game's own file could not be fetched from this site. "
        "Check your connection, then try again."
    )
    RELEASE_UNREACHABLE = N_(
        "That link needs a newer version of the game, which could not be fetched. "
        "Check your connection, then reload."
    )
    RELEASE_NOT_HOSTED = N_(
        "That link needs a newer version of the game than this site has. Reload later to try again."
    )
    RELEASE_NOT_IN_FILE = N_(
        "That link needs a newer version of the game than this file. Open it online instead."
    )

    CODE_MISSING = N_("There is no deal code there. Paste the code or link that your friend sent.")
    CODE_TOO_LONG = N_("That deal code is too long. Ask your friend to send it again.")
    CODE_TOO_SHORT = N_("That deal code is cut short. Ask your friend to send it again.")
    CODE_DAMAGED = N_("That deal code is damaged. Ask your friend to send it again.")

    BACKUP_EMPTY = N_("That file is empty. Nothing changed.")
    BACKUP_TOO_LARGE = N_("That file is over 100 MB, too large to be a backup. Nothing changed.")
    BACKUP_UNREADABLE = N_("The browser could not read that file. Nothing changed.")
    BACKUP_NOT_JSON = N_("That file is cut short, or is not a JSON backup. Nothing changed.")
    BACKUP_NOT_OURS = N_("That file is not a Picnic Pairs backup. Nothing changed.")
    BACKUP_NEWER = N_("That backup is from a newer version. Reload to update, then try again.")
    BACKUP_BAD_SETTINGS = N_("The settings in that backup are damaged. Nothing changed.")
    BACKUP_BAD_RECORDS = N_("The records in that backup are damaged. Nothing changed.")
    BACKUP_BAD_ROUNDS = N_("The finished rounds in that backup are damaged. Nothing changed.")
    BACKUP_BAD_DECKS = N_("The decks in that backup are damaged. Nothing changed.")
    BACKUP_NOT_STORED = N_("This browser's storage is full or blocked. Nothing changed.")


class RefusedError(Exception):
    """Input that cannot be used, and has changed nothing."""

    def __init__(self, problem: Sentence, line: int = 0) -> None:
        super().__init__(problem.name)
        self.problem, self.line = problem, line
