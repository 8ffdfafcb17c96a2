"""How sounds are stored, and how many of them a deck has room for."""

import re
from collections.abc import Collection, Iterable, Iterator

from game.decks.deck import Pair, media_key
from game.decks.faces import Sound, sound_of, without_sound
from game.decks.limits import MOST_SOUND_MINUTES, MOST_SOUNDS

# A WAV of one channel and 16 bits, which every browser plays.
SAMPLES_A_SECOND = 16_000
BYTES_A_MS = 2 * SAMPLES_A_SECOND // 1000
HEADER_BYTES = 44
ADDRESS_START = "data:audio/wav;base64,"
HEADER = "UklGR[A-Za-z0-9+/]{7}QVZFZm10IBAAAAABAAEAgD4AAAB9AAACABAA"  # That says so, in base64.


def length_at(address: str) -> int:
    """In milliseconds."""
    size = (len(address) - len(ADDRESS_START)) * 3 // 4
    return max(0, size - HEADER_BYTES) // BYTES_A_MS


def sound_key(address: str) -> str:
    """It ends in the sound's length, so a deck is held to its limit without reading a sound."""
    return f"{media_key(address)}{length_at(address):04x}"


def length_of(key: str) -> int:
    return int(key[-4:], 16) if re.fullmatch("[0-9a-f]{13,}", key) else 0


def sound_keys(pairs: Iterable[Pair]) -> list[str]:
    """Each once, in order."""
    keys = (sound_of(face) for pair in pairs for face in pair.faces)
    return list(dict.fromkeys(filter(None, keys)))


class Room:
    """What one deck has left for sounds."""

    def __init__(self) -> None:
        self._count, self._ms = MOST_SOUNDS, MOST_SOUND_MINUTES * 60_000

    @property
    def is_overrun(self) -> bool:
        return min(self._count, self._ms) < 0

    def takes(self, key: str) -> bool:
        """False from the first that does not fit."""
        self._count, self._ms = self._count - 1, self._ms - length_of(key)
        return not self.is_overrun


def all_fit(keys: Iterable[str]) -> bool:
    return all(map(Room().takes, keys))


def with_only(kept: Collection[str], pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Any other sound is taken off its face. A side that was only that sound costs its pair."""
    for pair in pairs:
        lost = [face for face in pair.faces if (key := sound_of(face)) and key not in kept]
        if not lost:
            yield pair
        elif not any(isinstance(face, Sound) for face in lost):
            first, second = (without_sound(face) if face in lost else face for face in pair.faces)
            yield pair._replace(faces=(first, second))
