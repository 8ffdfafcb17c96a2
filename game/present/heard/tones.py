"""Each event's sound as a list of tones, for the page to synthesize."""

from game.play.events import Event, Matched, Missed, Swapping, Turned, Won
from game.play.rounds import timing
from game.tone import Tone

MIDDLE_C_HZ = 261.63
# A major pentatonic scale, in semitones above middle C: any of its tones sound well together.
PENTATONIC = (0, 2, 4, 7, 9)
FIRST_CHIME_STEP = 3
HIGHEST_CHIME_STEP = 20  # Four octaves up, where a streak of 18 ends. Higher would be shrill.
STAR_STEPS = (24, 28, 31)
FINISH_STEPS = (12, 16, 19)


def pitch(semitones: int) -> float:
    return float(MIDDLE_C_HZ * 2 ** (semitones / 12))


def bell(semitones: int, at: float, lasts: float = 0.5) -> list[Tone]:
    """A tone with a fainter, shorter octave above it."""
    hertz = pitch(semitones)
    return [Tone(hertz, at, lasts, 0.2), Tone(2 * hertz, at, lasts / 2, 0.05)]


FLIP = [Tone(300, 0, 0.08, 0.12, "triangle", glide=1.6)]
SWAP = [Tone(220, 0, 0.4, 0.06, glide=2), Tone(440, 0, 0.4, 0.04, glide=0.5)]
MISS = [Tone(pitch(2), 0, 0.18, 0.13, "triangle"), Tone(pitch(-3), 0.14, 0.24, 0.13, "triangle")]


def chime(streak: int) -> list[Tone]:
    octave, step = divmod(min(FIRST_CHIME_STEP + streak - 1, HIGHEST_CHIME_STEP), len(PENTATONIC))
    return bell(12 * octave + PENTATONIC[step], timing.HIT_STOP_MS / 1000)


def finish(earned_stars: int, reduced_motion: bool) -> list[Tone]:
    # Under reduced motion the stars are all there at once, so their tones hurry.
    step_ms = 90 if reduced_motion else timing.STAR_STEP_MS
    tones = [tone for i, step in enumerate(FINISH_STEPS) for tone in bell(step, i * 0.085, 0.4)]
    for index, step in enumerate(STAR_STEPS[:earned_stars]):
        tones += bell(step, (timing.STAR_AT_MS + index * step_ms) / 1000, 0.6)
    return tones


def tones_for(event: Event, reduced_motion: bool) -> list[Tone]:
    match event:
        case Turned():
            return FLIP
        case Missed():
            return MISS
        case Swapping():
            return SWAP
        case Matched(streak=streak):
            return chime(streak)
        case Won(stars=stars):
            return finish(stars, reduced_motion)
    return []
