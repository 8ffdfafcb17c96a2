"""A lesson as it unfolds. No card has to turn, so a move shows at once and input never waits."""

from collections.abc import Callable

from game.decks.faces import Face, Sound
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
        self._tapped = set(lesson.turned)

    def faces_up(self) -> dict[int, Face]:
        return {card: self.round.face(card) for card in range(len(self.round.setup.deal))}

    def start(self) -> None:
        if self.round.to_meet:
            self.round.to_meet, self.phase = (), Phase.PLAYING
            self._emit(Signal.STARTED)

    def tap(self, card: int) -> None:
        lesson = self.round
        if self.phase is not Phase.PLAYING or not lesson.can_turn(card):
            return
        if self._is_unheard(card):
            lesson.put_back()
        self._tapped.add(card)
        move = lesson.turn(card)
        self.shown = lesson.standing
        if move:
            question = min(move.cards)
            if lesson.misses(question) == (not move.matched):  # This was its first try.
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

    def _is_unheard(self, card: int) -> bool:
        """A card that is only a sound tells nothing until it is tapped, so that tap is no guess."""
        is_given_away = card in map(self.round.shown_answer, range(self.round.pairs))
        is_known = card in self._tapped or is_given_away or self._is_muted()
        return isinstance(self.round.face(card), Sound) and not is_known

    def _list_pairs(self) -> None:
        self.phase = Phase.LISTING
        self._emit(Signal.LISTED)
