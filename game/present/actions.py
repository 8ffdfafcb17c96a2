"""What buttons and keys mean. A button's `data-action` is one of `Meaning`."""

from enum import Enum
from typing import NamedTuple

from game.play import intents
from game.play.intents import Command, DeckCommand, Intent
from game.play.panels import Panel
from game.rules.tables import TABLES
from game.rules.ways import WAYS
from game.saves.settings import KINDS


class Action(Enum):
    # Intents that need the button's `value`.
    OPEN = "open"
    TABLE = "table"
    WAY = "way"
    CARRY_ON = "carry-on"
    SET = "set"
    NEW_DECK = "new-deck"
    # The page's own business, of which the session hears nothing.
    SHARE = "share"
    COPY = "copy"
    SAY = "say"
    RESTORE = "restore"
    FULL_SCREEN = "full-screen"
    LOCK = "lock"
    UNLOCK = "unlock"
    SAVE_GAME = "save-game"
    PLAY_HERE = "play-here"
    STEP_BY = "step-by"
    STEP_TO = "step-to"
    FILL_SEATS = "fill-seats"
    ADD_SEAT = "add-seat"
    REMOVE_SEAT = "remove-seat"
    IMPORT = "import"
    ASK_TO_REMOVE = "ask-to-remove"
    KEEP_DECK = "keep-deck"
    CLEAR_LIST = "clear-list"
    ADD_ROW = "add-row"
    REMOVE_ROW = "remove-row"
    UNDO_EDIT = "undo-edit"
    SWAP_SIDES = "swap-sides"
    SHOW_NOTES = "show-notes"
    SHOW_LANGUAGES = "show-languages"
    ADD_PHOTOS = "add-photos"
    PICK_PICTURE = "pick-picture"
    USE_PHOTO = "use-photo"
    RECORD = "record"
    USE_SOUND = "use-sound"
    LISTEN = "listen"
    REMOVE_SOUND = "remove-sound"
    SHOW_WORDS = "show-words"
    LEAVE_PICKER = "leave-picker"
    SHOW_MOTIFS = "show-motifs"
    USE_MOTIF = "use-motif"
    USE_EMOJI = "use-emoji"
    ADD_PICTURES = "add-pictures"
    USE_TEXT = "use-text"
    COPY_DECK = "copy-deck"
    SEND_RESULT = "send-result"
    COPY_RESULT = "copy-result"
    PRINT = "print"
    SEND_LINK = "send-link"
    COPY_LINK = "copy-link"
    EXPORT_CSV = "export-csv"


class Button(NamedTuple):
    """One whose words and meaning depend on the scene."""

    label: str
    action: Command | DeckCommand | Action
    value: str = ""


Meaning = Command | DeckCommand | Action
BY_NAME: dict[str, Meaning] = {each.value: each for each in (*Command, *DeckCommand, *Action)}


def intent_of(action: Meaning, name: str, value: str) -> Intent | None:
    match action:
        case Command():
            return action
        case DeckCommand():
            return intents.ForDeck(action, value)
        case Action.WAY:
            return intents.ChooseWay(WAYS[value])
        case Action.OPEN:
            return intents.Open(Panel(value))
        case Action.TABLE:
            return intents.ChooseTable(TABLES[value])
        case Action.CARRY_ON:
            return intents.CarryOn(value)
        case Action.SET:
            return intents.Change(KINDS[name](value))
        case Action.NEW_DECK:
            return intents.NewDeck()
    return None


def letter_of(key: str, code: str) -> str:
    """The letter typed or, on a keyboard without Latin letters, the one in that key's place."""
    if key.isascii() and key != "Process":
        return key.lower() if len(key) == 1 else ""
    return code.removeprefix("Key").lower() if code.startswith("Key") else ""


def shortcut(key: str, panel: Panel | None) -> Intent | None:
    """For a letter, or "escape"."""
    if key in ("p", "escape") and panel is None:
        return intents.Open(Panel.PAUSE)
    if key == "escape" or (key == "p" and panel is Panel.PAUSE):
        return Command.CLOSE
    return {"m": Command.TOGGLE_SOUND, "s": Command.SUM_UP}.get(key)
