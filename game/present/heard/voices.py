"""Which of the browser's voices says a language."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

# Apple's joke and robot voices, which come first in its list and would teach nobody a word.
NOVELTIES = (
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Eddy", "Flo", "Fred"),
    *("Good News", "Grandma", "Grandpa", "Jester", "Junior", "Kathy", "Organ", "Ralph", "Reed"),
    *("Rocko", "Sandy", "Shelley", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
)


class Voice(NamedTuple):
    place: int  # In the browser's list.
    name: str
    tag: str
    is_local: bool  # Any other sends the words to the browser's maker.
    is_default: bool


class Offer(Enum):
    """What the browser has for one language."""

    UNKNOWN = auto()  # Its voices may yet come.
    ON_DEVICE = auto()
    ONLINE = auto()
    NONE = auto()


def best_voice(of_language: Sequence[Voice], accents: Sequence[str]) -> Voice | None:
    """One on the device if there is any, and then by `accents`: tags, the most wanted first."""
    wanted = [tag.lower() for tag in accents]

    def rank(voice: Voice) -> tuple[bool, bool, int, bool]:
        tag = voice.tag.replace("_", "-").lower()
        accent = wanted.index(tag) if tag in wanted else len(wanted)
        is_novelty = voice.name.partition(" (")[0] in NOVELTIES or "+" in voice.name  # eSpeak's.
        return not voice.is_local, is_novelty, accent, not voice.is_default

    return min(of_language, key=rank, default=None)
