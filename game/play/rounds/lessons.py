"""The way in to Learn, whose code and memories are fetched only for those who use it."""

from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import TYPE_CHECKING

from game.decks.deck_round import DeckRound
from game.decks.lesson import Lesson
from game.problems import Problem, RefusedError
from game.rules.deal import Chance
from game.saves.store import Saves

if TYPE_CHECKING:
    from game.play.learn.plan import Plan
    from game.play.learn.tutor import Tutor

FetchPart = Callable[[str], Awaitable[object]]  # Falsy if it could not be had.


class NotReadyError(Exception):
    """Whatever raised it has changed nothing, and can be asked again after `prepare`."""

    def __init__(self, deck: str) -> None:
        self.deck = deck


class Lessons:
    def __init__(
        self, saves: Saves, chance: Chance, now: Callable[[], datetime], fetch_part: FetchPart
    ) -> None:
        self._saves, self._chance, self._now, self._fetch_part = saves, chance, now, fetch_part
        self._tutor: Tutor | None = None

    async def prepare(self, deck: str) -> None:
        """Raises RefusedError."""
        await self._prepare([deck])
        if not self.plan(deck) or not self._saves.library.deck(deck):
            raise RefusedError(Problem.DECK_UNREADABLE)

    async def prepare_all(self) -> None:
        """One that cannot be read goes without a plan."""
        if decks := list(filter(self._saves.library.summary, self._saves.memories.decks())):
            await self._prepare(decks)

    async def _prepare(self, decks: list[str]) -> None:
        if not await self._fetch_part("learn"):
            raise RefusedError(Problem.PART_MISSING)
        from game.play.learn.tutor import Tutor

        if not await self._saves.memories.load():
            raise RefusedError(Problem.LEARNING_UNREADABLE)
        self._tutor = self._tutor or Tutor(self._saves, self._chance, self._now)
        for deck in decks:
            await self._saves.library.load(deck)
            self._tutor.plan(deck)

    def tutor(self, deck: str) -> "Tutor":
        if self._tutor and self._saves.library.deck(deck):
            return self._tutor
        raise NotReadyError(deck)

    def is_left_over(self, round_: DeckRound) -> bool:
        """A lesson that ended on an earlier day gives way to today's work."""
        plan = self.plan(round_.setup.deck) if isinstance(round_, Lesson) else None
        return bool(plan and round_.finished and not (plan.asked_today or plan.is_done))

    def is_outdated(self, round_: DeckRound) -> bool:
        """A lesson gives way if its deck has been deleted, or its pairs changed."""
        if not isinstance(round_, Lesson):
            return False
        library, key = self._saves.library, round_.setup.deck
        deck = library.deck(key) or round_.deck
        return not (library.summary(key) and round_.deck.pairs.items() <= deck.pairs.items())

    def plan(self, deck: str, in_editor: str = "") -> "Plan | None":
        """That of the deck in the editor is not made again at each keystroke."""
        return self._tutor.plan(deck, as_it_was=deck == in_editor) if self._tutor else None
