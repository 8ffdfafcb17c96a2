"""How a deck's learning stands at one moment."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from heapq import nlargest

from game.decks.deck import Deck
from game.play.learn.scheduler import KNOWN
from game.play.learn.syllabus import Syllabus
from game.saves.memories import Memory
from game.saves.view import DAY_SECONDS

NEW_A_DAY = 20
WEEK_DAYS = 7
HARDEST = 5


class Plan:
    """A known pair is due from the start of its day, so that a day's work is all there at once."""

    def __init__(self, syllabus: Syllabus, memories: Mapping[str, Memory], now: datetime) -> None:
        self.syllabus, self.today = syllabus, now.date()
        self.new = [key for key in syllabus.keys if key not in memories]
        self.met = {key: memories[key] for key in syllabus.keys if key in memories}
        self.known = sum(memory.state == KNOWN for memory in self.met.values())
        self.learning = len(self.met) - self.known

        at = int(now.timestamp())
        dawn = int(now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp())
        dusk = dawn + DAY_SECONDS
        self.due: list[str] = []
        self.early: list[str] = []  # In FSRS's steps, so due within ten minutes.
        self.coming: dict[int, int] = {}  # How many are due on each later day. 1 is tomorrow.
        for key, memory in self.met.items():
            # A clock that ran far ahead would otherwise have put a pair off for years.
            is_astray = memory.asked_at > at + WEEK_DAYS * DAY_SECONDS
            if memory.due_at <= at or is_astray or (memory.state == KNOWN and memory.due_at < dusk):
                self.due.append(key)
            elif memory.state != KNOWN:
                self.early.append(key)
            else:
                day = (memory.due_at - dawn) // DAY_SECONDS
                self.coming[day] = self.coming.get(day, 0) + 1
        self.asked_today = [key for key, each in self.met.items() if dawn <= each.asked_at < dusk]
        self.missed_today = [k for k in self.asked_today if dawn <= self.met[k].missed_at < dusk]
        met_today = sum(dawn <= memory.met_at < dusk for memory in memories.values())
        self.new_today = min(len(self.new), max(0, NEW_A_DAY - met_today))  # Still to come.

    @property
    def to_ask(self) -> int:
        return len(self.due) + len(self.early)

    @property
    def is_done(self) -> bool:
        return not (self.to_ask or self.new_today)

    def todays_deck(self) -> Deck:
        deck = self.syllabus.deck
        return deck._replace(pairs={key: deck.pairs[key] for key in self.asked_today})

    def week(self) -> list[tuple[date, int]]:
        counts = {0: self.to_ask, **self.coming}
        return [(self.today + timedelta(day), counts.get(day, 0)) for day in range(WEEK_DAYS)]

    def hardest(self) -> list[tuple[str, int]]:
        """With their misses."""
        missed = ((m.difficulty, m.misses, key) for key, m in self.met.items() if m.misses)
        return [(key, misses) for _difficulty, misses, key in nlargest(HARDEST, missed)]
