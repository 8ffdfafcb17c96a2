"""All that is fixed before a round's first card turns.

Only a fresh deal can have company or any way to play but Classic, so only `Fresh` holds those.
"""

from datetime import date
from typing import NamedTuple

from game.rules.deal import Deal
from game.rules.seats import SOLO, Seats
from game.rules.tables import Table
from game.rules.ways import CLASSIC, LINKED_WAY, Way


class Opening(NamedTuple):
    """The round that a first visit finds under way."""

    number: int = 3
    given: int = 2  # Pairs found before the player sat down.
    moves_to_beat: int = 0


class Fresh(NamedTuple):
    number: int
    seats: Seats = SOLO
    starter: int = 0
    way: Way = CLASSIC
    replaces: str = ""  # The id of the round that Reshuffle put aside for this one.
    moves_to_beat: int = 0  # A friend's, who was sent this deal and has answered.


class Daily(NamedTuple):
    day: date
    replay: bool = False
    moves_to_beat: int = 0  # 0 is none.


class Challenge(NamedTuple):
    """A deal from a link."""

    replay: bool = False
    moves_to_beat: int = 0


class Recap(NamedTuple):
    """A classic round with the pairs that Learn has asked today."""


Origin = Opening | Fresh | Daily | Challenge | Recap


class Choice(NamedTuple):
    """What a player picks for a fresh deal. Each choice keeps its own begun round."""

    table: Table
    deck: str
    seats: Seats = SOLO
    way: Way = CLASSIC


class Setup(NamedTuple):
    id: str
    table: Table
    deck: str
    deal: Deal
    origin: Origin

    @property
    def seats(self) -> Seats:
        return self.origin.seats if isinstance(self.origin, Fresh) else SOLO

    @property
    def in_company(self) -> bool:
        return len(self.seats) > 1

    @property
    def starter(self) -> int:
        return self.origin.starter if isinstance(self.origin, Fresh) else 0

    @property
    def way(self) -> Way:
        return self.origin.way if isinstance(self.origin, Fresh) else LINKED_WAY

    @property
    def replaces(self) -> str:
        return self.origin.replaces if isinstance(self.origin, Fresh) else ""

    @property
    def given(self) -> int:
        return self.origin.given if isinstance(self.origin, Opening) else 0

    @property
    def moves_to_beat(self) -> int:
        return 0 if isinstance(self.origin, Recap) else self.origin.moves_to_beat

    @property
    def choice(self) -> Choice | None:
        """None for a round on the side, after which the player's own choice still stands."""
        if isinstance(self.origin, Daily | Challenge | Recap):
            return None
        return Choice(self.table, self.deck, self.seats, self.way)
