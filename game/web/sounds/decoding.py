"""Any sound that the browser can open, as a deck stores it."""

from array import array

from game.decks.formats.wav import Wav, as_wav
from game.decks.limits import DeckError, DeckProblem
from game.decks.sounds import SAMPLES_A_SECOND
from game.web.platform.audio import decoded
from game.web.platform.dom import Js

SEARCHED_SECONDS = 30  # For the start of the sound. Python's heap never shrinks.
MOST_CHANNELS = 3  # Of a surround sound: left, right and centre.


async def converted(blob: Js) -> Wav:
    """Raises DeckError."""
    if (sound := await decoded(blob, SAMPLES_A_SECOND)) is None:
        raise DeckError(DeckProblem.OTHER_SOUND)
    count = SEARCHED_SECONDS * SAMPLES_A_SECOND
    channels = map(sound.getChannelData, range(min(sound.numberOfChannels, MOST_CHANNELS)))
    return as_wav([array("f", channel.slice(0, count).to_bytes()) for channel in channels])
