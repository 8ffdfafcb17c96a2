"""The panels, and what one may need of the session."""

from enum import Enum, Flag, auto


class Panel(Enum):
    """Under each one's name are its model and `NEEDS` in present/panels/, and its markup and view
    in web/panels/. All but the markup are optional.
    """

    PAUSE = "pause"
    WIN = "win"
    TABLES = "tables"
    CARRY_ON = "carry_on"
    PLAYERS = "players"
    DECKS = "decks"
    PASTE = "paste"
    EDITOR = "editor"
    SHARE_DECK = "share_deck"
    QR_CODE = "qr_code"
    PRINT_DECK = "print_deck"
    HAND_IN = "hand_in"
    OPEN_CODE = "open_code"
    HELP = "help"
    GUIDE = "guide"
    SETTINGS = "settings"
    REVIEW = "review"
    PROGRESS = "progress"
    SHARE = "share"
    SAVE_GAME = "save_game"
    LOCK = "lock"
    ELSEWHERE = "elsewhere"


class Needs(Flag):
    NOTHING = 0
    A_WIN = auto()
    A_CAUSE = auto()  # Such as a deck to be about, so no button opens it by name.
    NO_SAVING = auto()  # It still opens on a result that another window has left behind.
    HISTORY = auto()
    LEARNING = auto()
    TIDY_DECKS = auto()
    FILES = auto()  # Those that are dropped on the page are imported here.
    PASTES = auto()  # So is whatever is pasted.
    NO_WAY_BACK = auto()  # The panel that it leads to takes its place.
