"""The panels."""

from enum import Enum


class Panel(Enum):
    """Each has its markup, and its view if it needs one, under its name in game/web/panels/."""

    PAUSE = "pause"
    WIN = "win"
    TABLES = "tables"
    CARRY_ON = "carry_on"
    PLAYERS = "players"
    DECKS = "decks"
    PASTE = "paste"
    EDITOR = "editor"
    SHARE_DECK = "share_deck"
    OPEN_CODE = "open_code"
    HELP = "help"
    SETTINGS = "settings"
    REVIEW = "review"
    PROGRESS = "progress"
    SHARE = "share"
    ELSEWHERE = "elsewhere"
