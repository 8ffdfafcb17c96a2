"""The panels that are open, and what they need while they are."""

from collections.abc import Callable, Iterable

from game.play import events
from game.play.decks.keeper import DeckKeeper
from game.play.host import Host
from game.play.notices import Notices
from game.play.panels import Needs, Panel
from game.play.rounds.lessons import Lessons
from game.problems import Problem, RefusedError
from game.saves.formats.format3 import Result
from game.saves.store import Saves


class OpenPanels:
    def __init__(
        self,
        saves: Saves,
        host: Host,
        decks: DeckKeeper,
        lessons: Lessons,
        needs_of: Callable[[Panel], Needs],
    ) -> None:
        self._saves, self._host, self._decks, self._lessons = saves, host, decks, lessons
        self.needs_of = needs_of
        self.stack: tuple[Panel, ...] = ()  # Closing the last one returns to the one before.
        self.subject = ""
        self.results: list[Result] | None = None
        self.notices = Notices(lambda: bool(self.stack))

    @property
    def are_in_the_way_of_files(self) -> bool:
        """An import must not change, unseen, the deck that one of them is about."""
        return not self.top_needs(Needs.FILES) and self._any(
            Needs.A_CAUSE | Needs.FILES, self.stack
        )

    def top_needs(self, need: Needs) -> bool:
        return self._any(need, self.stack[-1:])

    def open(self, panel: Panel, *, over: Iterable[Panel]) -> None:
        self.show(*over, panel)
        self._host.emit(events.Opened(panel))
        if self.top_needs(Needs.HISTORY):
            self._host.start(self.read_results())
        if self.top_needs(Needs.LEARNING):
            self._host.start(self._lessons.prepare_all())

    def open_for_deck(self, panel: Panel, subject: str) -> None:
        self.subject = subject
        if panel is Panel.EDITOR:
            self._decks.editing.show(subject)
        under = (p for p in self.stack if Needs.NO_WAY_BACK not in self.needs_of(p))
        self.open(panel, over=(p for p in under if p is not panel))

    def give_way(self) -> None:
        if self.stack != (Panel.ELSEWHERE,):
            self.open(Panel.ELSEWHERE, over=())

    def show(self, *panels: Panel) -> None:
        came_or_went, self.stack = {*self.stack} ^ {*panels}, panels
        self.notices.panel_changed()
        if not self._any(Needs.HISTORY, panels):
            self.results = None
        if Panel.EDITOR not in panels:
            self._decks.editing.show("")
        if self._any(Needs.TIDY_DECKS, came_or_went):
            self._host.start(self._decks.tidy())

    def stay_through(self, deal: Callable[[], None]) -> None:
        still_open = self.stack, self.results
        deal()
        self.stack, self.results = still_open

    async def read_results(self) -> None:
        finished = await self._saves.history.read()
        if self._any(Needs.HISTORY, self.stack):
            if finished is None:
                raise RefusedError(Problem.HISTORY_UNREADABLE)
            self.results = list(finished.results.values())

    def _any(self, needs: Needs, panels: Iterable[Panel]) -> bool:
        return any(needs & self.needs_of(panel) for panel in panels)
