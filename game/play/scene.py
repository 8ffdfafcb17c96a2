"""How things stand at one moment: all that the presenting layer reads, beside the saves."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from game.decks.deck_round import DeckRound
from game.decks.faces import Face
from game.play.decks.editing import Desk
from game.play.events import Report, Swapping
from game.play.panels import Panel
from game.play.rounds.playback import Phase
from game.rules.round import Standing
from game.saves.formats.format3 import Outcome, Record, Result
from game.saves.settings import Settings

if TYPE_CHECKING:
    from game.play.learn.plan import Plan


class Scene(NamedTuple):
    round: DeckRound
    deck_name: str  # As it is now, which may be newer than the round's copy.
    shown: Standing  # It lags the round while a move is in flight.
    faces_up: Mapping[int, Face]
    in_hand: tuple[int, ...]
    enlarged: tuple[int, ...]  # The cards of a matched photo that is shown large.
    swapping: Swapping | None
    phase: Phase
    counted: float
    guest_to_move: bool
    guest_waits: bool  # Until a person has done something.
    can_undo: bool
    record: Record
    outcome: Outcome
    today: date
    at_picnic: bool  # The round is today's daily.
    picnic_waits: bool
    settings: Settings
    language: str
    reduced_motion: bool
    is_locked: bool
    panels: tuple[Panel, ...]  # The last one shows.
    notice: Report | None  # Over the board.
    report: Report | None  # In the panel.
    now: int  # Unix time.
    subject: str  # The key of the deck that is being sent,
    in_editor: str  # and of the one that is being edited.
    desks: Mapping[str, Desk]  # The decks that are being edited or imported into.
    results: Sequence[Result] | None  # Every finished round, once Progress has read them.
    plan: Callable[[str], "Plan | None"]  # Of a deck, once Learn has been prepared for it.

    @property
    def panel(self) -> Panel | None:
        return self.panels[-1] if self.panels else None

    @property
    def won(self) -> bool:
        """Whether the win panel has opened."""
        return self.phase in (Phase.CELEBRATING, Phase.OVER)
