"""Where the game's messages are shown, and when each is withdrawn. Nothing else decides either.

An *answer* goes where the player is looking: into the open panel, or over the board. It lasts
until the next answer, the next deal or, in a panel, until another shows. A *trouble* is a state of
affairs. It is said as it begins, waits over the board until it is dismissed, and goes when it ends.
"""

from collections.abc import Callable, Mapping

from game.play.events import Report
from game.problems import Problem


class Notices:
    def __init__(self, in_a_panel: Callable[[], bool]) -> None:
        self.in_panel: Report | None = None
        self._in_a_panel = in_a_panel
        self._answer: Report | None = None  # Over the board, where it comes before any trouble.
        self._troubles: Mapping[Problem, object] = {}
        self._undismissed: list[Problem] = []
        self._unspoken: list[Report] = []

    @property
    def over_board(self) -> Report | None:
        return self._answer or next(iter(self._undismissed), None)

    def answer(self, report: Report) -> None:
        self.withdraw_answer()
        if self._in_a_panel():
            self.in_panel = report
        else:
            self._answer = report
        self._unspoken.append(report)

    def withdraw_answer(self) -> None:
        self._answer = None
        self.panel_changed()

    def panel_changed(self) -> None:
        self.in_panel = None

    def follow(self, troubles: Mapping[Problem, object]) -> None:
        """All that is wrong now. A trouble whose value has changed has begun again."""
        begun = [each for each, time in troubles.items() if time != self._troubles.get(each)]
        self._undismissed = [each for each in self._undismissed if each in troubles]
        if any(self.in_panel is each for each in self._troubles.keys() - troubles.keys()):
            self.in_panel = None
        self._troubles = troubles
        just_answered = self.in_panel in self._unspoken
        for trouble in begun:
            if trouble not in self._undismissed:
                self._undismissed.append(trouble)
            if self._in_a_panel() and not just_answered:
                self.in_panel = trouble
            self._unspoken.append(trouble)

    def dismiss(self) -> None:
        if self._answer:
            self._answer = None
        else:
            del self._undismissed[:1]
        self._unspoken += filter(None, [self.over_board])

    def take_unspoken(self) -> list[Report]:
        """Without any that was withdrawn before it could be seen."""
        standing = (self.in_panel, self._answer, *self._undismissed)
        unspoken, self._unspoken = self._unspoken, []
        return [report for report in unspoken if report in standing]
