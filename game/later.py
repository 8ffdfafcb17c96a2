"""Work that waits for the disk, a file or the network, written from top to bottom.

A job is a coroutine, and all that it ever waits for is a `Later`. An answer that comes late does
not resume its job by itself: it calls `Jobs.on_answer`, and whoever owns the jobs calls `resume`.
So every late answer comes back by one road. `asyncio` would resume jobs from timers of its own.
"""

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")
Job = Coroutine[Any, Any, object]


class Later(Generic[Answer]):
    def __init__(self) -> None:
        self._answers: list[Answer] = []
        self._waiting: list[Callable[[], object]] = []

    @property
    def is_given(self) -> bool:
        return bool(self._answers)

    def give(self, answer: Answer) -> None:
        """The first answer stands."""
        self._answers.append(answer)
        while self._waiting:
            self._waiting.pop(0)()

    def then(self, take: Callable[[Answer], object]) -> None:
        if self._answers:
            take(self._answers[0])
        else:
            self._waiting.append(lambda: self.then(take))

    def __await__(self) -> Generator[list[Callable[[], object]], None, Answer]:
        if not self._answers:
            yield self._waiting
        return self._answers[0]


class Jobs:
    def __init__(self) -> None:
        self.on_answer: Callable[[], object] = self.resume
        self._waiting: set[Job] = set()  # So that none is collected while a part of it is closing.
        self._answered: list[Job] = []

    def start(self, job: Job) -> None:
        """Runs it until it has to wait."""

        def wake() -> None:
            self._waiting.remove(job)
            self._answered.append(job)
            self.on_answer()

        try:
            waiting = job.send(None)
        except StopIteration:
            return
        self._waiting.add(job)
        waiting.append(wake)

    def resume(self) -> bool:
        """False if no job had an answer."""
        any_answered = bool(self._answered)
        while self._answered:
            self.start(self._answered.pop(0))
        return any_answered


class Mutex:
    """`async with` it, jobs take turns in the order in which they came."""

    def __init__(self) -> None:
        self._turns: list[Later[None]] = []

    @property
    def is_taken(self) -> bool:
        return bool(self._turns)

    async def __aenter__(self) -> None:
        self._turns.append(turn := Later[None]())
        if self._turns[0] is not turn:
            await turn

    async def __aexit__(self, kind: object, *_error: object) -> None:
        if kind is not GeneratorExit:  # A job that was dropped wakes no other.
            del self._turns[0]
            if self._turns:
                self._turns[0].give(None)
