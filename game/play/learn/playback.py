"""A lesson as it unfolds. No card has to turn, so a move shows at once and input never waits."""

from collections.abc import Callable

from game.decks.faces import Face
from game.decks.lesson import Lesson
from game.play.events import Event, Matched, Missed, Signal, Turned
from game.play.rounds import timing
from game.play.rounds.playback import Phase, Playback
from game.rules.deal import Chance


class LessonPlayback(Playback):
    round: Lesson

    def __init__(
        self,
        lesson: Lesson,
        pacing: Callable[[], timing.Pacing],
        chance: Chance,
        emit: Callable[[Event], None],
        grade: Callable[[str, bool], None],
        is_muted: Callable[[], bool],
    ) -> None:
        super().__init__(lesson, pacing, chance, emit)
        self.phase = Phase.LISTING if lesson.finished or lesson.to_meet else Phase.PLAYING
        self._grade, self._is_muted = grade, is_muted
        self._last_tapped: int | None = None

    def faces_up(self) -> dict[int, Face]:
        return {card: self.round.face(card) for card in range(len(self.round.setup.deal))}

    def start(self) -> None:
        if self.round.to_meet:
            self.round.to_meet, self.phase = (), Phase.PLAYING
            self._emit(Signal.STARTED)

    def tap(self, card: int) -> None:
        lesson, is_again, self._last_tapped = self.round, card == self._last_tapped, card
        if self.phase is not Phase.PLAYING or not lesson.can_turn(card):
            return
        is_listening = lesson.is_only_heard(card) and not (is_again or self._is_muted())
        move = None if is_listening and lesson.would_move(card) else lesson.turn(card)
        self.shown = lesson.standing
        if move:
            question = min(move.cards)
            is_first_try = lesson.misses(question) == (not move.matched)
            if is_first_try and not (self._is_muted() and lesson.needs_ears(question)):
                self._grade(lesson.setup.deal[question].pair, move.matched)
            if lesson.shown_answer(question) is not None:
                lesson.turn(question)  # So that only its answer is left to tap.
        self._emit(Turned(card, lesson.face(card), move is None, None))
        if move:
            streak = self.shown.streak
            self._emit(Matched(move.cards, streak) if move.matched else Missed(move.cards))
        if lesson.finished:
            self.phase = Phase.FINISHING
            self._after(timing.HIT_STOP_MS + timing.WIN_AFTER_POP_MS, self._list_pairs)

    def release(self) -> None:
        """A question whose answer is shown stays chosen, for whoever taps it first by habit."""
        lesson, card = self.round, self.round.first_card
        if card is not None and lesson.shown_answer(card) is None:
            del lesson.turned[-1]
            self._emit(Signal.RELEASED)

    def _list_pairs(self) -> None:
        self.phase = Phase.LISTING
        self._emit(Signal.LISTED)
