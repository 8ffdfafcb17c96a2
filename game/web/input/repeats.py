"""Tells a press that is meant from one that only repeats the last."""

from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

from pyscript import document

from game.play.rounds.playback import Phase
from game.web.platform.dom import Js

TREMOR_MS = 300
DOUBLE_TAP_MS = 700
DRUMMING_MS = 1000
FINGER_PX = 32
MOUSE_PX = 8  # It is steadier than a finger.
RESULTS = (Phase.OVER, Phase.LISTING)


class Press(NamedTuple):
    event: Js  # It is measured only if another comes soon after, which spares an ordinary tap.
    at_ms: float
    phase: Phase
    follows_a_touch: bool = False
    card: int | None = None
    button: tuple[Js, str] | None = None  # With its action, which may change.
    steps: bool = False  # Its button is one that people press quickly, many times over.


class Repeats:
    def __init__(self, is_up: Callable[[int], bool]) -> None:
        self._is_up = is_up
        self._last: Press | None = None
        self._uncovered = False  # Whether it may have put something else under the finger.
        self._focused: Js = None  # After it, unless that is its card.

    def note(self, press: Press, *, uncovers: bool) -> None:
        """Once it has been acted on."""
        self._last, self._uncovered = press, uncovers
        self._focused = document.activeElement if press.card is None else None

    def forget(self) -> None:
        """Another key has come in between, so the next press is meant."""
        self._last = None

    def is_stray(self, press: Press) -> bool:
        last = self._last
        if last is None or (ms := press.at_ms - last.at_ms) >= DRUMMING_MS:
            return False
        is_drumming = last.phase not in RESULTS and press.phase in (Phase.CELEBRATING, *RESULTS)
        was_too_early = last.card is not None and not self._is_up(last.card)
        steps_on = press.steps and press.button == last.button
        is_tremor = ms < TREMOR_MS and not (was_too_early or steps_on)
        if (is_drumming or is_tremor) and self._is_in_place(press, last, is_drumming):
            self._last = last._replace(at_ms=press.at_ms)  # It lasts until the hand pauses.
            return True
        # The second half of a double tap, landing on whatever the first half brought up.
        is_elsewhere = press.button is None or press.button != last.button
        return self._uncovered and ms < DOUBLE_TAP_MS and is_elsewhere and _apart(press, last) < 1

    def _is_in_place(self, press: Press, last: Press, is_drumming: bool) -> bool:
        if press.card is not None and last.card is not None:
            # Quick hands take two neighbours, so only a slip across the gap between them counts.
            return press.card == last.card or _apart(press, last) < 0.5
        if _is_by_key(press) and _is_by_key(last):
            return is_drumming or press.event.target == (self._focused or last.event.target)
        return _apart(press, last) < 1


def _is_by_key(press: Press) -> bool:
    return bool(press.event.detail == 0 and press.event.isTrusted)


def _apart(press: Press, last: Press) -> float:
    """As a share of how far an unsteady hand strays."""
    new, old = press.event, last.event
    if not (new.detail and old.detail):
        return inf
    # Some iPhones say of a finger's click that it is a mouse's.
    is_mouse = getattr(old, "pointerType", "") == "mouse" and not last.follows_a_touch
    reach_px = MOUSE_PX if is_mouse else FINGER_PX
    return dist((new.clientX, new.clientY), (old.clientX, old.clientY)) / reach_px
