"""The rows and cards that an import passes over, and why."""

from enum import Enum, auto
from typing import NamedTuple


class Reason(Enum):
    TITLE = auto()
    ONE_SIDE = auto()
    EXTRA_SEPARATOR = auto()  # So it is unclear where the first side ends.
    TOO_LONG = auto()
    REPEAT = auto()
    MISSING_PICTURE = auto()
    ONLY_SOUND = auto()


class LeftOut(NamedTuple):
    line: int  # From 1. In an H5P file, the card's number.
    reason: Reason
    text: str
