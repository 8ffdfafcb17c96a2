"""Sounds, made from sine waves."""

import io
import math
import wave
from array import array

from game.decks.formats.wav import as_wav
from game.decks.sounds import SAMPLES_A_SECOND


def tone(seconds, hertz=440, loudness=0.5, rate=SAMPLES_A_SECOND):
    step = 2 * math.pi * hertz / rate
    return [loudness * math.sin(n * step) for n in range(round(seconds * rate))]


def stored(hertz=440, seconds=0.05):
    return as_wav([tone(seconds, hertz)])


def wav_file(seconds, hertz=440, silence=0.0, rate=8000):
    """With that much silence at each end."""
    quiet = tone(silence, loudness=0, rate=rate)
    samples = [*quiet, *tone(seconds, hertz, rate=rate), *quiet]
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", [int(32767 * sample) for sample in samples]).tobytes())
    return content.getvalue()
