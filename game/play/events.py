"""What a session tells the page. The details are read from the session itself."""

from enum import Enum, StrEnum, auto


class Event(Enum):
    DEALT = auto()  # Another round is on the table.
    ADOPTED = auto()  # Another tab played, and this one has caught up.
    TICKED = auto()  # The whole seconds changed.
    TURNED = auto()
    MATCHED = auto()
    MISSED = auto()
    TURNED_BACK = auto()
    GUEST_READY = auto()
    WON = auto()
    COUNTED = auto()  # The win panel's figures moved on.
    CELEBRATED = auto()  # The win sequence is over.
    OPENED = auto()
    CLOSED = auto()
    SOUND_SET = auto()
    SUMMED_UP = auto()
    NOTICED = auto()


class Panel(StrEnum):
    PAUSE = "pause"
    WIN = "win"
    TABLES = "tables"
    HELP = "help"
    SETTINGS = "settings"
    REVIEW = "review"
    PROGRESS = "progress"
    SHARE = "share"
