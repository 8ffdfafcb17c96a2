"""One round as it unfolds in time.

The rules settle a move the moment its second card turns, and that is what gets saved. The
player sees it later: until its deadline the move is *in flight*, input is locked and `shown`
lags the round. A playback owns all of its deadlines, so dropping it cancels them.
"""

from collections.abc import Callable
from enum import Enum, auto

from game.decks.deck_round import DeckRound
from game.decks.faces import Face, photo_of
from game.play.events import Counted, Event, Matched, Missed, Signal, Swapping, Ticked, Turned, Won
from game.play.rounds import timing
from game.play.rounds.outcomes import beaten_by_guest, stars_shown
from game.rules.deal import Chance
from game.rules.guests import MEMORY_SPANS, choose_card, look_on
from game.rules.round import Move
from game.rules.seats import Guest


class Phase(Enum):
    PLAYING = auto()
    FINISHING = auto()  # From the last flip until the win panel opens.
    CELEBRATING = auto()
    OVER = auto()
    LISTING = auto()  # A lesson's pairs are shown in place of its cards, before it or after.


class Playback:
    def __init__(
        self,
        round_: DeckRound,
        pacing: Callable[[], timing.Pacing],
        chance: Chance,
        emit: Callable[[Event], None],
    ) -> None:
        self.round = round_
        self.shown = round_.standing
        self.phase = Phase.OVER if round_.finished else Phase.PLAYING
        self.clock_runs = False
        self.peeking = False
        self.enlarged: tuple[int, ...] = ()
        self.awake = False  # No guest moves until a person has done something.
        self.swapping: Swapping | None = None
        self._swap_is_due = False  # From when a miss turns back until its cards have landed.
        self._in_flight: Move | None = None
        self._miss_waits = False  # For a tap. It does too for one player with words to read.
        self._pacing = pacing
        self._chance = chance
        self._emit = emit
        self._now_ms = 0.0
        self._won_at_ms = 0.0
        self._deadlines: list[tuple[float, Callable[[], None]]] = []

    @property
    def busy(self) -> bool:
        return self.clock_runs or bool(self._deadlines)

    @property
    def guest_to_move(self) -> Guest | None:
        seat = self.round.setup.seats[self.shown.seat]
        return seat if isinstance(seat, Guest) and not self.round.finished else None

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The cards that are up but not yet matched."""
        if self._in_flight:
            return self._in_flight.cards
        first = self.round.first_card
        return () if first is None else (first,)

    @property
    def counted(self) -> float:
        if self.phase is not Phase.CELEBRATING:
            return 1
        since_ms = self._now_ms - self._won_at_ms - timing.RESULTS_AT_MS
        return min(1, max(0, since_ms / timing.COUNT_UP_MS))

    @property
    def _is_free(self) -> bool:
        """For a person to act."""
        return not (self._in_flight or self._swap_is_due or self.guest_to_move)

    def faces_up(self) -> dict[int, Face]:
        everything = range(len(self.round.setup.deal))
        cards = everything if self.peeking else (*self.shown.finders, *self.in_hand)
        return {card: self.round.face(card) for card in cards}

    def wake(self) -> None:
        if not self.awake:
            self.awake = True
            self._await_guest()

    def tap(self, card: int) -> None:
        self.wake()
        self._end_waiting()
        if self._is_free and self.round.can_turn(card):
            self._turn(card)

    def start(self) -> None:
        """Only a lesson waits to be started."""

    def release(self) -> None:
        """Only a lesson's chosen card can be let go."""

    def peek(self) -> None:
        """Where the way to play has it, on a person's turn. Asking again ends it early."""
        was_peeking = self.peeking
        self.wake()
        self._end_waiting()
        free = self.phase is Phase.PLAYING and self._is_free
        if self.round.setup.way.has_peek and free and not was_peeking:
            self.peeking = True
            self._emit(Signal.PEEK_BEGAN)
            self._after(timing.PEEK_MS, self._end_waiting)

    def put_away(self) -> None:
        """The photo that is shown large. A guest, or the win, has waited for it."""
        if self.enlarged:
            self.enlarged = ()
            self._deadlines.clear()
            self._emit(Signal.PUT_AWAY)
            if self.round.finished:
                self._celebrate()
            else:
                self._await_guest()

    def advance(self, frame_ms: float) -> None:
        frame_ms = min(timing.MAX_FRAME_MS, max(0, frame_ms))
        if self.clock_runs:
            seconds = self.round.seconds
            self.round.elapsed_ms += frame_ms
            if self.round.seconds != seconds:
                self._emit(Ticked(self.round.seconds))
        counted, end_ms = self.counted, self._now_ms + frame_ms
        while self._deadlines and self._deadlines[0][0] <= end_ms:
            # Time stands at the deadline, so one that follows from it does not drift.
            self._now_ms, step = self._deadlines.pop(0)
            step()
        self._now_ms = end_ms
        if self.counted > counted:
            self._emit(Counted(self.counted))

    def end_celebration(self, how: Signal = Signal.SKIPPED) -> None:
        if self.phase is Phase.CELEBRATING:
            self.phase = Phase.OVER
            self._deadlines.clear()
            self._emit(how)

    def _turn(self, card: int) -> None:
        round_, guest = self.round, self.guest_to_move
        self._in_flight = move = round_.turn(card)
        self.clock_runs = not round_.finished and round_.setup.way.has_clock
        if round_.finished:
            self.phase = Phase.FINISHING
        self._emit(Turned(card, round_.face(card), move is None, guest))
        if move is None:
            self._await_guest()
        elif move.matched:
            self._after(timing.MATCH_AT_MS, lambda: self._show_match(move))
        else:
            self._after(timing.SHAKE_AT_MS, lambda: self._show_miss(move))
            setup, next_seat = round_.setup, round_.setup.seats[round_.standing.seat]
            reading_alone = round_.has_words and not setup.in_company
            self._miss_waits = reading_alone or (
                setup.way.miss_waits and not isinstance(next_seat, Guest)
            )
            if not self._miss_waits:
                slow = setup.way.miss_waits or round_.has_words
                ms = timing.RELAXED_MISS_BACK_AT_MS if slow else self._pacing().miss_back_at_ms
                self._after(ms, self._turn_back)

    def _show_match(self, move: Move) -> None:
        self._land()
        self._emit(Matched(move.cards, self.shown.streak))
        pair = self.round.pair(move.first)
        if self.round.setup.way.enlarges_photos and any(map(photo_of, pair.faces)):
            self.enlarged = move.cards
            self._deadlines.clear()
            self._after(self._pacing().enlarged_ms(pair.note), self.put_away)
        elif self.round.finished:
            self._after(timing.HIT_STOP_MS + timing.WIN_AFTER_POP_MS, self._celebrate)

    def _show_miss(self, move: Move) -> None:
        if self._miss_waits:
            self.shown = self.round.standing  # The next tap is the next player's.
        self._emit(Missed(move.cards))

    def _turn_back(self) -> None:
        self._land()
        self._emit(Signal.TURNED_BACK)

    def _land(self) -> None:
        move, self.shown = self._in_flight, self.round.standing
        self._in_flight, self._miss_waits = None, False
        if move and not move.matched and self.round.setup.way.miss_swaps:
            self._swap_is_due = True
            self._after(timing.TURN_DOWN_MS, lambda: self._swap(move))
        else:
            self._await_guest()

    def _swap(self, move: Move) -> None:
        self.swapping = Swapping(move.cards, self._pacing().swap_ms)
        self._emit(self.swapping)
        self._after(self.swapping.lasts_ms, self._end_swap)

    def _end_swap(self) -> None:
        self.swapping, self._swap_is_due = None, False
        self._emit(Signal.SWAPPED)
        self._await_guest()

    def _end_waiting(self) -> None:
        """A peek, a waiting miss and a large photo give way to whatever the player does next."""
        self.put_away()
        if self.peeking or self._miss_waits:
            self._deadlines.clear()
            if self.peeking:
                self._emit(Signal.PEEK_ENDED)
            self.peeking = False
            self._land()

    def _celebrate(self) -> None:
        self.phase, self._won_at_ms = Phase.CELEBRATING, self._now_ms
        cheered = not (self.round.setup.way.counts and beaten_by_guest(self.round))
        self._emit(Won(stars_shown(self.round), cheered))
        ms = 0 if self._pacing().reduced_motion else timing.BUTTONS_AT_MS
        self._after(ms, lambda: self.end_celebration(Signal.CELEBRATED))

    def _await_guest(self) -> None:
        if guest := self.guest_to_move:
            span, view = MEMORY_SPANS[guest], look_on(self.round)
            think_ms = self._pacing().think_ms
            self._after(think_ms, lambda: self._turn(choose_card(span, view, self._chance)))

    def _after(self, delay_ms: float, step: Callable[[], None]) -> None:
        # Deadlines are always set in the order that they fall due.
        self._deadlines.append((self._now_ms + delay_ms, step))
