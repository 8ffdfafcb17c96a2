"""What can go wrong, other than with a deck's content. game/present/messages.py has the words."""

from enum import Enum, auto


class Problem(Enum):
    NOT_KEPT = auto()
    DECK_NOT_STORED = auto()
    DECK_LEFT_HERE = auto()
    EMPTIED = auto()
    NEWER_SAVE = auto()
    SET_ASIDE = auto()
    MOVES_LOST = auto()
    HISTORY_UNREADABLE = auto()
    LANGUAGE_MISSING = auto()
    PART_MISSING = auto()

    DECK_UNREADABLE = auto()
    DECK_DELETED = auto()
    DECK_GONE = auto()
    TOO_FEW_PAIRS = auto()
    STILL_IMPORTING = auto()

    RELEASE_UNREACHABLE = auto()
    RELEASE_NOT_HOSTED = auto()
    RELEASE_NOT_IN_FILE = auto()

    CODE_MISSING = auto()
    CODE_TOO_LONG = auto()
    CODE_TOO_SHORT = auto()
    CODE_DAMAGED = auto()

    BACKUP_EMPTY = auto()
    BACKUP_TOO_LARGE = auto()
    BACKUP_UNREADABLE = auto()
    BACKUP_NOT_JSON = auto()
    BACKUP_NOT_OURS = auto()
    BACKUP_NEWER = auto()
    BACKUP_BAD_SETTINGS = auto()
    BACKUP_BAD_RECORDS = auto()
    BACKUP_BAD_ROUNDS = auto()
    BACKUP_BAD_DECKS = auto()
    BACKUP_NOT_STORED = auto()


class RefusedError(Exception):
    """Input that cannot be used, and has changed nothing."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.name)
        self.problem = problem
