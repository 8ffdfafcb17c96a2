"""What a session tells the page: the one-off things that deserve a sound, a word or a flourish."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.blobs import Blob
from game.decks.faces import Face
from game.play.decks.imports import Fault
from game.play.panels import Panel
from game.rules.seats import Guest
from game.saves.settings import Setting
from game.saves.store import Restored
from game.translatable import N_, Sentence


class Signal(Enum):
    """Events that carry nothing, because they concern the scene as a whole."""

    DEALT = auto()  # Another round is on the table.
    CHALLENGED = auto()  # The one on it has been given moves to beat.
    STARTED = auto()  # A lesson's cards are shown,
    LISTED = auto()  # and at its end, its pairs.
    RELEASED = auto()  # Its chosen card is let go.
    TURNED_BACK = auto()
    SWAPPED = auto()
    PEEK_BEGAN = auto()
    PEEK_ENDED = auto()
    PUT_AWAY = auto()  # A photo that was shown large.
    CELEBRATED = auto()  # The win sequence is over.
    SKIPPED = auto()  # It was cut short.
    CLOSED = auto()
    DROPPED = auto()  # Files or a list, whose import is about to begin.
    LOCKED = auto()
    UNLOCKED = auto()
    SUMMED_UP = auto()
    WITHDRAWN = auto()  # The notice over the board has changed by itself.


class Ticked(NamedTuple):
    seconds: int


class Turned(NamedTuple):
    card: int
    face: Face
    opens_move: bool
    guest: Guest | None


class Matched(NamedTuple):
    cards: tuple[int, int]
    streak: int


class Missed(NamedTuple):
    cards: tuple[int, int]


class Swapping(NamedTuple):
    """Two cards are on their way to each other's place."""

    cards: tuple[int, int]
    lasts_ms: int


class Won(NamedTuple):
    stars: int  # 0 in company.
    cheered: bool  # Not for losing to a guest.


class Counted(NamedTuple):
    share: float  # How far the win panel's figures have counted up, from 0 to 1.


class Opened(NamedTuple):
    panel: Panel


class Toggled(NamedTuple):
    setting: Setting


class TurnedRound(NamedTuple):
    deck: str


class Working(Sentence):
    BACKING_UP = N_("Making the backup…")
    SAVING_GAME = N_("Making the game…")
    RESTORING = N_("Restoring…")
    UPDATING = N_("That link needs a newer version of the game. Fetching it…")


class DeckChange(Sentence):
    IMPORTED = N_("“{deck}” is imported, and is under Decks.")
    IMPORTED_IN_PART = N_("“{deck}” is imported, with some left out. Edit it to see what.")
    UPDATED = N_("“{deck}” is updated. The version you had is in Recently deleted.")
    DELETED = N_("Deleted “{deck}”. You can restore it for {days} days.")
    RESTORED = N_("Restored “{deck}”.")
    REMOVED = N_("Removed “{deck}” for good.")


class DeckChanged(NamedTuple):
    change: DeckChange
    deck_name: str


class Imported(NamedTuple):
    faults: tuple[Fault, ...]
    left_out: int


class FilesMade(NamedTuple):
    files: Mapping[str, Blob]  # By name.
    decks_left_out: tuple[str, ...] = ()
    decks_lacking_photos: tuple[str, ...] = ()


class BackupRestored(NamedTuple):
    files: tuple[Restored, ...]
    faults: tuple[Fault, ...] = ()


class VoiceLacking(NamedTuple):
    language: str
    is_online: bool  # There is one, but not on the device.


# What the game has to say. game/play/notices.py decides where.
Report = Sentence | DeckChanged | Imported | FilesMade | BackupRestored | VoiceLacking


class Reported(NamedTuple):
    report: Report


class NeedsRelease(NamedTuple):
    """A link was made by a later release than this."""

    link: str


Event = (
    Signal
    | Ticked
    | Turned
    | Matched
    | Missed
    | Swapping
    | Won
    | Counted
    | Opened
    | Toggled
    | TurnedRound
    | Imported
    | FilesMade
    | NeedsRelease
    | Reported
)
