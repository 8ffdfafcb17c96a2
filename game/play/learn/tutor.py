"""Dealing lessons, and keeping what they show."""

from collections.abc import Callable
from datetime import datetime
from heapq import nlargest

from game.decks.built_in import PICNIC
from game.decks.lesson import MOST_QUESTIONS, Lesson
from game.play.events import Event
from game.play.learn.plan import Plan
from game.play.learn.playback import LessonPlayback
from game.play.learn.scheduler import KNOWN, answered
from game.play.learn.syllabus import MOST_TRIED, Syllabus
from game.play.rounds.timing import Pacing
from game.rules.deal import Chance, pick
from game.rules.setup import Choice, Fresh, Setup
from game.saves.settings import SoundSetting
from game.saves.store import Saves
from game.saves.view import DAY_SECONDS

MIXED_SECONDS = 300  # Less than lies between a miss's step and a right answer's.


class Tutor:
    def __init__(self, saves: Saves, chance: Chance, now: Callable[[], datetime]) -> None:
        self._saves, self._memories, self._chance, self._now = saves, saves.memories, chance, now
        self._plans: dict[str, tuple[object, object, Plan]] = {}  # With what each depends on.

    def plan(self, key: str, *, as_it_was: bool = False) -> Plan | None:
        """None for a deck whose rows have never been at hand."""
        library, now = self._saves.library, self._now()
        source = (library.find(key), int(self._memories.is_reversed(key)))
        moment = (self._memories.revision, now.isoformat(timespec="minutes"))
        old_source, old_moment, plan = self._plans.get(key, (None, None, None))
        if as_it_was or (source, moment) == (old_source, old_moment):
            return plan
        if plan and source == old_source:
            syllabus = plan.syllabus
        elif deck := library.deck(key):
            syllabus = Syllabus(deck, source[1])
        else:
            return plan
        self._plans = {other: kept for other, kept in self._plans.items() if library.find(other)}
        self._plans[key] = (source, moment, plan := Plan(syllabus, self._memories.of(key), now))
        return plan

    def lesson(self, choice: Choice, new_id: str, *, more_new: bool = False) -> Lesson:
        """The begun one, unless its pairs or the direction have changed."""
        plan = self.plan(choice.deck) or Plan(Syllabus(PICNIC, 0), {}, self._now())
        deck, side = plan.syllabus.deck, plan.syllabus.side
        for saved in self._saves.rounds.unfinished():
            if isinstance(saved, Lesson) and saved.setup.deck == deck.key:
                is_current = saved.deck.pairs.items() <= deck.pairs.items()
                if is_current and saved.setup.deal[0].side == side:
                    saved.setup = saved.setup._replace(table=choice.table)
                    return saved
                self._saves.rounds.drop(saved.setup.id)
        deal = plan.syllabus.deal(self._wanted(plan, more_new), self._spare(plan), self._chance)
        origin = Fresh(self._saves.player.place().last_number, way=choice.way)
        lesson = Lesson(Setup(new_id, choice.table, deck.key, deal, origin), deck=deck)
        asked = set(lesson.asked)
        lesson.to_meet = tuple(key for key in plan.new if key in asked)
        return lesson

    def playback(
        self, lesson: Lesson, pacing: Callable[[], Pacing], emit: Callable[[Event], None]
    ) -> LessonPlayback:
        def grade(pair: str, knew: bool) -> None:
            deck, now = lesson.setup.deck, int(self._now().timestamp())
            memory = answered(self._memories.of(deck).get(pair), now, knew=knew)
            self._memories.keep(deck, {pair: memory})

        def is_muted() -> bool:
            return self._saves.player.settings().sound is SoundSetting.OFF

        return LessonPlayback(lesson, pacing, self._chance, emit, grade, is_muted)

    def _wanted(self, plan: Plan, more_new: bool) -> list[list[str]]:
        """One new pair has its place first, so that no backlog shuts new ones out."""

        def urgency(key: str) -> tuple[bool, float]:
            # Shuffled within a day, or pairs would keep the company that they were met in.
            memory = plan.met[key]
            return memory.state == KNOWN, memory.due_at // DAY_SECONDS + self._chance()

        def turn(key: str) -> float:
            # Shuffled within minutes for the same reason, with the last lesson's held back most.
            return plan.met[key].due_at + MIXED_SECONDS * (1 if key in latest else self._chance())

        latest = nlargest(MOST_QUESTIONS, plan.asked_today, key=lambda key: plan.met[key].asked_at)
        new = plan.new[: MOST_QUESTIONS if more_new else plan.new_today]
        return [new[:1], sorted(plan.due, key=urgency), new[1:], sorted(plan.early, key=turn)]

    def _spare(self, plan: Plan) -> list[str]:
        """An answer that was never seen could be ruled out, unless the questions are new too."""
        keys = list(plan.met) if len(plan.met) > MOST_QUESTIONS else plan.syllabus.keys
        return [pick(keys, self._chance) for _ in range(min(len(keys), MOST_TRIED // 10))]
