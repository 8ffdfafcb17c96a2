"""One round as it unfolds in time.

The rules settle a move the moment its second card turns, and that is what gets saved. The
player sees it later: until its deadline the move is *in flight*, input is locked and `shown`
lags the round. A sitting owns all of its deadlines, so dropping it cancels them.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.play import timing
from game.play.events import Event
from game.rules.guests import MEMORY_SPANS
from game.rules.round import Move, Rival, Round
from game.rules.tables import Motif


class Face(NamedTuple):
    motif: Motif
    finder: int | None  # The seat that matched it, if any has.


class Sitting:
    def __init__(self, round_: Round, pacing: Callable[[], timing.Pacing]) -> None:
        self.round = round_
        self.guest_span = MEMORY_SPANS.get(round_.setup.rival or Rival.FRIEND, 0)
        self.shown = round_.standing
        self.in_flight: Move | None = None
        self.clock_runs = False
        self.won = False  # The win panel has opened.
        self.celebrating = False
        self._pacing = pacing
        self._now_ms = 0.0
        self._won_at_ms = 0.0
        self._deadlines: list[tuple[float, Event]] = []
        self._await_guest()

    @property
    def busy(self) -> bool:
        return self.clock_runs or bool(self._deadlines)

    @property
    def guest_to_move(self) -> bool:
        return self.guest_span > 0 and self.shown.seat == 1 and not self.round.finished

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The cards that are up but not yet matched."""
        if self.in_flight:
            return self.in_flight.cards
        first = self.round.first_card
        return () if first is None else (first,)

    @property
    def counted(self) -> float:
        """How far the win panel's figures have counted up, from 0 to 1."""
        if not self.celebrating:
            return 1
        since_ms = self._now_ms - self._won_at_ms - timing.RESULTS_AT_MS
        return min(1, max(0, since_ms / timing.COUNT_UP_MS))

    def faces(self) -> dict[int, Face]:
        """The face-up cards: all that the page is ever told of the deal."""
        deal, finders = self.round.setup.deal, self.shown.finders
        return {card: Face(deal[card], finders.get(card)) for card in (*finders, *self.in_hand)}

    def accepts_tap(self, card: int) -> bool:
        return not self.in_flight and not self.guest_to_move and self.round.can_turn(card)

    def turn(self, card: int) -> None:
        self.in_flight = move = self.round.turn(card)
        self.clock_runs = not self.round.finished
        if move is None:
            self._await_guest()
        elif move.matched:
            self._after(timing.MATCH_AT_MS, Event.MATCHED)
        else:
            self._after(timing.SHAKE_AT_MS, Event.MISSED)
            self._after(self._pacing().miss_back_at_ms, Event.TURNED_BACK)

    def advance(self, frame_ms: float) -> Iterator[Event]:
        frame_ms = min(timing.MAX_FRAME_MS, max(0, frame_ms))
        if self.clock_runs:
            seconds = self.round.seconds
            self.round.elapsed_ms += frame_ms
            if self.round.seconds != seconds:
                yield Event.TICKED
        counted, end_ms = self.counted, self._now_ms + frame_ms
        while self._deadlines and self._deadlines[0][0] <= end_ms:
            # Time stands at the deadline, so one that follows from it does not drift.
            self._now_ms, event = self._deadlines.pop(0)
            self._reach(event)
            yield event
        self._now_ms = end_ms
        if self.counted > counted:
            yield Event.COUNTED

    def end_celebration(self) -> None:
        if self.celebrating:
            self.celebrating = False
            self._deadlines.clear()

    def _reach(self, event: Event) -> None:
        if event in (Event.MATCHED, Event.TURNED_BACK):
            self.in_flight, self.shown = None, self.round.standing
            if self.round.finished:
                self._after(timing.HIT_STOP_MS + timing.WIN_AFTER_POP_MS, Event.WON)
            self._await_guest()
        elif event is Event.WON:
            self.won, self._won_at_ms = True, self._now_ms
            self.celebrating = not self._pacing().reduced_motion
            self._after(timing.BUTTONS_AT_MS if self.celebrating else 0, Event.CELEBRATED)
        elif event is Event.CELEBRATED:
            self.celebrating = False

    def _await_guest(self) -> None:
        if self.guest_to_move:
            self._after(self._pacing().think_ms, Event.GUEST_READY)

    def _after(self, delay_ms: float, event: Event) -> None:
        # Deadlines are always set in the order that they fall due.
        self._deadlines.append((self._now_ms + delay_ms, event))
