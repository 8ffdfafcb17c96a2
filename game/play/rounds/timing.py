"""Every delay, in milliseconds. The build hands CSS those that it shares."""

from typing import NamedTuple

MAX_FRAME_MS = 100

# From the second flip.
MATCH_AT_MS = 420
SHAKE_AT_MS = 520
MISS_BACK_AT_MS = 980
REDUCED_MISS_BACK_AT_MS = 900
RELAXED_MISS_BACK_AT_MS = 2500

# Breezy. The two cards set off once they lie face down again.
TURN_DOWN_MS = MATCH_AT_MS  # One flip, as the styles have it.
SWAP_MS = 700
SLOW_SWAP_MS = 1200

HIT_STOP_MS = 40
WIN_AFTER_POP_MS = 650

# From the win panel's opening.
STAR_AT_MS = 320
STAR_STEP_MS = 260
RESULTS_AT_MS = 1180
COUNT_UP_MS = 600
BUTTONS_AT_MS = 1900

# Before each of a guest's flips.
THINK_MS = 1000
RELAXED_THINK_MS = 2000

PEEK_MS = 4000

# A matched photo, shown large.
ENLARGED_MS = 4000
NOTE_LETTER_MS = 50

CSS_DURATIONS = {
    "flip": MATCH_AT_MS,
    "hitstop": HIT_STOP_MS,
    "miss-shake-at": SHAKE_AT_MS,
    "miss-back-at": MISS_BACK_AT_MS,
    "star-at": STAR_AT_MS,
    "star-step": STAR_STEP_MS,
    "results-at": RESULTS_AT_MS,
    "buttons-at": BUTTONS_AT_MS,
}


class Pacing(NamedTuple):
    reduced_motion: bool
    relaxed: bool

    @property
    def miss_back_at_ms(self) -> int:
        if self.relaxed:
            return RELAXED_MISS_BACK_AT_MS
        return REDUCED_MISS_BACK_AT_MS if self.reduced_motion else MISS_BACK_AT_MS

    @property
    def swap_ms(self) -> int:
        """Under reduced motion they are only marked, which takes longer to take in."""
        return SLOW_SWAP_MS if self.relaxed or self.reduced_motion else SWAP_MS

    def enlarged_ms(self, note: str) -> int:
        return (ENLARGED_MS + NOTE_LETTER_MS * len(note)) * (2 if self.relaxed else 1)

    @property
    def think_ms(self) -> int:
        return RELAXED_THINK_MS if self.relaxed else THINK_MS
