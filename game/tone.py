"""One part of a sound, for the browser to synthesize."""

from typing import NamedTuple


class Tone(NamedTuple):
    hertz: float
    at: float  # Seconds from now.
    lasts: float
    loudness: float
    wave: str = "sine"
    glide: float = 1  # The final pitch, as a multiple of the first.
