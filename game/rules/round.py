"""One play of a deal, alone or in company.

A round is its setup, the cards turned so far and its elapsed time. Turning a card is the only
transition. Every second card completes a move: a match takes the pair and keeps the turn, and a
miss passes the turn on (with one player, to the same player). Everything else is worked out
from the cards turned, so replaying them restores a round. An illegal turn changes nothing.

A card is turned by its place. Where a miss swaps its cards, they leave the places of the deal.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.breezy import swapped
from game.rules.deal import Deal, is_deal
from game.rules.setup import Setup


class Move(NamedTuple):
    first: int
    second: int
    matched: bool

    @property
    def cards(self) -> tuple[int, int]:
        return self.first, self.second


class Standing(NamedTuple):
    """How things stand between moves."""

    finders: Mapping[int, int]  # Each matched card, and the seat that found it.
    seat: int  # Whose turn it is.
    streak: int

    @property
    def pairs(self) -> int:
        return len(self.finders) // 2

    def pairs_of(self, seat: int) -> int:
        return sum(finder == seat for finder in self.finders.values()) // 2

    def leaders(self, seats: int) -> list[int]:
        pairs = [self.pairs_of(seat) for seat in range(seats)]
        return [seat for seat in range(seats) if pairs[seat] == max(pairs)]


class Round:
    def __init__(self, setup: Setup, turned: Iterable[int] = (), elapsed_ms: float = 0) -> None:
        self.setup = setup
        self.pairs = len(setup.deal) // 2
        if not self._is_well_dealt():
            raise ValueError("no such cards could have been dealt")
        self.elapsed_ms = elapsed_ms
        self.turned: list[int] = []
        self.moves: list[Move] = []
        self.standing = Standing({}, setup.starter, 0)
        self.lying = setup.deal  # The card in each place,
        self.lay_for: list[Deal] = []  # and the same as each move began.
        for card in turned:
            self.turn(card)

    @property
    def first_card(self) -> int | None:
        """The card that is up and waiting for a second."""
        return self.turned[-1] if len(self.turned) % 2 else None

    @property
    def on_show(self) -> Deal:
        """The cards as they lay at the latest flip. A miss is seen before it is swapped."""
        return self.lay_for[-1] if self.lay_for and self.first_card is None else self.lying

    @property
    def begun(self) -> bool:
        return len(self.turned) > 2 * self.setup.given

    @property
    def finished(self) -> bool:
        return self.standing.pairs == self.pairs

    @property
    def seconds(self) -> int:
        return int(self.elapsed_ms // 1000)

    def can_turn(self, card: int) -> bool:
        return (
            0 <= card < len(self.setup.deal)
            and card not in self.standing.finders
            and card != self.first_card
        )

    def turn(self, card: int) -> Move | None:
        """Turn a card, and return the move if that completes one."""
        if not self.can_turn(card):
            raise ValueError(f"card {card} cannot be turned")
        first = self.first_card
        self.turned.append(card)
        if first is None:
            return None
        move = Move(first, card, self.lying[first].pair == self.lying[card].pair)
        self.moves.append(move)
        self.lay_for.append(self.lying)
        finders, seat, streak = self.standing
        if move.matched:
            earned = len(self.moves) > self.setup.given
            self.standing = Standing({**finders, first: seat, card: seat}, seat, streak + earned)
        else:
            self.standing = Standing(finders, (seat + 1) % len(self.setup.seats), 0)
            if self.setup.way.miss_swaps:
                self.lying = swapped(self.lying, first, card)
        return move

    def _is_well_dealt(self) -> bool:
        return is_deal(self.setup.table, self.setup.deal)
