"""The rows and cards that an import passes over, and why."""

from typing import NamedTuple

from game.decks.limits import LONGEST_FACE
from game.translatable import N_, Sentence


class Reason(Sentence):
    TITLE = N_("It is a title.")
    ONE_SIDE = N_("It has only one side.")
    EXTRA_SEPARATOR = N_("It is unclear where its first side ends.")
    TOO_LONG = N_("A card can have up to {limit} characters."), LONGEST_FACE
    REPEAT = N_("It repeats an earlier row.")
    MISSING_PICTURE = N_("Its picture is missing.")
    MISSING_SOUND = N_("Its sound is missing.")


class LeftOut(NamedTuple):
    line: int  # From 1. In an H5P file, the card's number.
    reason: Reason
    text: str
