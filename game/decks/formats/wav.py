"""Decoded samples as a deck stores them: one channel, evenly loud, with no silence at the ends."""

import io
import math
import wave
from array import array
from binascii import b2a_base64
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from game.decks.limits import LONGEST_SOUND_SECONDS, DeckError, DeckProblem
from game.decks.sounds import ADDRESS_START, SAMPLES_A_SECOND, sound_key

LONGEST = LONGEST_SOUND_SECONDS * SAMPLES_A_SECOND
FRAME = SAMPLES_A_SECOND // 100  # Loudness is judged this many samples at a time.
MARGIN_FRAMES = 15  # For a soft first or last consonant.
FULL_SCALE = 32767
# Shares of full scale.
AUDIBLE = 0.003
PEAK = 0.7  # Which leaves room for a chime.
MOST_GAIN = 10
# Quiet is a little above the room's noise, but between these shares of the loudest frame.
QUIET_SHARES = (0.03, 0.2)
ABOVE_NOISE = 2.5


class Wav(NamedTuple):
    key: str
    address: str
    is_cut: bool  # It went on for longer than a sound may.


def as_wav(channels: Sequence[Sequence[float]]) -> Wav:
    """Of samples from -1 to 1, at SAMPLES_A_SECOND. Raises DeckError."""
    samples = channels[0]
    for other in channels[1:]:  # Their sum is scaled below.
        samples = array("f", map(add, samples, other))
    if not math.isfinite(sum(samples)):
        raise DeckError(DeckProblem.OTHER_SOUND)
    start, end = _heard(samples)
    kept = samples[start : min(end, start + LONGEST)]
    gain = FULL_SCALE * min(MOST_GAIN, PEAK / _peak(kept))
    whole = array("h", [int(sample * gain) for sample in kept])
    for place in range(min(FRAME, len(whole) // 2)):  # Or the ends would click.
        whole[place] = whole[place] * place // FRAME
        whole[~place] = whole[~place] * place // FRAME
    address = ADDRESS_START + b2a_base64(_file(whole.tobytes()), newline=False).decode()
    return Wav(sound_key(address), address, end - start > LONGEST + MARGIN_FRAMES * FRAME)


def _heard(samples: Sequence[float]) -> tuple[int, int]:
    """From where to where."""
    levels = [_peak(samples[at : at + FRAME]) for at in range(0, len(samples), FRAME)]
    loudest = max(levels, default=0)
    if loudest < AUDIBLE:
        raise DeckError(DeckProblem.SILENT)
    least, most = (loudest * share for share in QUIET_SHARES)
    noise = sorted(levels)[len(levels) // 5]
    quiet = min(max(ABOVE_NOISE * noise, least), most)
    loud = [frame for frame, level in enumerate(levels) if level > quiet]
    start, end = loud[0] - MARGIN_FRAMES, loud[-1] + 1 + MARGIN_FRAMES
    return max(0, start * FRAME), min(len(samples), end * FRAME)


def _peak(samples: Sequence[float]) -> float:
    return max(max(samples), -min(samples))


def _file(frames: bytes) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        file.writeframes(frames)
    return content.getvalue()
