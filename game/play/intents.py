"""Everything that a player, the clock or the browser can ask of a session."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.blobs import Blob
from game.decks.editing.draft import Draft
from game.decks.formats.deck_file import DeckFile
from game.play.decks.imports import Source
from game.play.events import Report
from game.play.panels import Panel
from game.rules.seats import Seats
from game.rules.setup import Choice
from game.rules.tables import Table
from game.rules.ways import Way
from game.saves.settings import Setting


class Command(Enum):
    """What a player asks with nothing more to say. A button names one in its `data-action`."""

    CLOSE = "close"
    DEAL_AGAIN = "deal-again"
    UNDO = "undo"
    GO_HOME = "go-home"
    TODAYS_PICNIC = "todays-picnic"
    PEEK = "peek"
    START = "start"
    RELEASE = "release"  # A lesson's chosen card.
    MORE_NEW = "more-new"
    RECAP = "recap"
    SKIP = "skip"
    PUT_AWAY = "put-away"
    TOGGLE_SOUND = "toggle-sound"
    TOGGLE_BIG_CARDS = "toggle-big-cards"
    SUM_UP = "sum-up"
    DISMISS_NOTICE = "dismiss-notice"
    BACK_UP = "back-up"


class DeckCommand(Enum):
    """The same, about the deck whose key is the button's `value`."""

    CHOOSE = "choose-deck"
    EDIT = "edit-deck"
    SHARE = "share-deck"
    SAVE = "save-deck"
    DELETE = "delete-deck"
    RESTORE = "restore-deck"
    REMOVE = "remove-deck"  # For good.
    TURN_ROUND = "turn-round"  # Which side Learn asks.


class Happening(Enum):
    HIDDEN = auto()
    SHOWN = auto()
    TAKEN_OVER = auto()  # By another window.
    DISK_CLOSED = auto()
    LANGUAGE_LOADED = auto()
    LANGUAGE_MISSING = auto()
    ANSWERED = auto()  # Something that a job was waiting for has come.
    LOOK_AGAIN = auto()  # The date or the fonts may have changed.


class Advance(NamedTuple):
    frame_ms: float


class Tap(NamedTuple):
    card: int


class Open(NamedTuple):
    panel: Panel


class ChooseTable(NamedTuple):
    table: Table


class ChooseWay(NamedTuple):
    way: Way


class ChooseSeats(NamedTuple):
    seats: Seats


class CarryOn(NamedTuple):
    round_id: str


class Follow(NamedTuple):
    link: str


class Change(NamedTuple):
    setting: Setting


class ChooseLanguage(NamedTuple):
    tag: str  # Empty to follow the browser.


class Restore(NamedTuple):
    backups: Mapping[str, Blob]  # By name.


class Tell(NamedTuple):
    """The page's own answer to something."""

    report: Report


class TypeList(NamedTuple):
    text: str


class TypeName(NamedTuple):
    """For a result that is handed in."""

    name: str


class PlayChoice(NamedTuple):
    choice: Choice
    then_say: Report | None = None


class Show(NamedTuple):
    """A panel about one deck."""

    panel: Panel
    key: str


class SystemMotion(NamedTuple):
    reduced: bool


class Lock(NamedTuple):
    address: str  # Of the site or the file, since several may share one browser's storage.
    locked: bool = True
    on: Choice | None = None  # Or else on what was last chosen.


class OpenEdition(NamedTuple):
    address: str
    choice: Choice


class ForDeck(NamedTuple):
    command: DeckCommand
    key: str


class SaveDeckAs(NamedTuple):
    key: str
    ending: str
    write: Callable[[DeckFile], Awaitable[Blob]]  # Raises RefusedError.


class OpenDeck(NamedTuple):
    """Keep it, unless it is already kept, and play it."""

    file: DeckFile


class TakeOn(NamedTuple):
    """A deck that an earlier session of this window could not store."""

    file: DeckFile


class NewDeck(NamedTuple):
    name: str = ""
    copy: bool = False  # Of the deck in the editor.


class Edit(NamedTuple):
    """To the deck in the editor."""

    change: Callable[[Draft], None]


class Import(NamedTuple):
    """Into the deck in the editor, or else a new one."""

    sources: Sequence[Source]
    onto: tuple[int, int] | None = None  # A slot and a side, for one photo or sound.
    again: bool = False  # In place of the list last read.
    lists_faults: bool = True  # Or else they are only reported, to a player who can try again.


class Drop(NamedTuple):
    """What was dropped, pasted or chosen. It is imported on a panel that takes files."""

    sources: Sequence[Source]


DeckIntent = ForDeck | SaveDeckAs | OpenDeck | TakeOn | NewDeck | Edit | Import
Intent = (
    DeckIntent
    | Command
    | Happening
    | Advance
    | Tap
    | Open
    | Drop
    | ChooseTable
    | ChooseWay
    | ChooseSeats
    | CarryOn
    | Follow
    | Change
    | ChooseLanguage
    | Restore
    | Tell
    | TypeList
    | TypeName
    | PlayChoice
    | Show
    | SystemMotion
    | Lock
    | OpenEdition
)
