"""What becomes of a sound's samples."""

import io
import random
import wave
from array import array
from binascii import a2b_base64

import pytest

from game.decks.formats.deck_file import checked_address
from game.decks.formats.wav import as_wav
from game.decks.limits import DeckError
from game.decks.sounds import length_of
from tests.sounds import tone


def samples_of(wav):
    with wave.open(io.BytesIO(a2b_base64(wav.address.partition(",")[2]))) as file:
        assert file.getparams()[:3] == (1, 2, 16_000)
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("noise", [0, 0.004])
def test_a_quiet_word_loses_the_silence_around_it_but_not_its_soft_start(noise):
    chance = random.Random(1)
    room = [noise * (2 * chance.random() - 1) for _ in range(16_000)]
    word = [*tone(0.1, 3000, 0.002), *tone(0.3, loudness=0.1), *room[:3200], *tone(0.2, 300, 0.05)]
    wav = as_wav([[*room, *word, *room]])
    samples = samples_of(wav)
    assert (length_of(wav.key), len(samples), wav.is_cut) == (1000, 16_000, False)
    assert (samples[0], samples[-1], round(max(samples) / 32767, 2)) == (0, 0, 0.7)
    assert len(checked_address(wav.address)) < 50_000


def test_ten_seconds_are_kept_from_where_a_sound_starts():
    second = tone(1)
    whole, cut = as_wav([second * 10]), as_wav([tone(1, loudness=0) * 3 + second * 11])
    assert [(length_of(wav.key), wav.is_cut) for wav in (whole, cut)] == [
        (10_000, False),
        (10_000, True),
    ]
    assert max(samples_of(cut)[:3200]) > 20_000
    checked_address(cut.address)


def test_either_channel_is_heard_and_none_clips():
    silence, loud = tone(0.1, loudness=0), tone(0.1, loudness=3)
    assert as_wav([silence, loud]) == as_wav([loud, silence])
    assert round(max(samples_of(as_wav([loud, loud]))) / 32767, 2) == 0.7


@pytest.mark.parametrize(
    ("samples", "problem"),
    [([], "SILENT"), (tone(0.1, loudness=0.001), "SILENT"), ([0.5, float("nan")], "OTHER_SOUND")],
    ids=["empty", "faint", "not a number"],
)
def test_what_cannot_be_heard_is_refused(samples, problem):
    with pytest.raises(DeckError, match=problem):
        as_wav([samples])
