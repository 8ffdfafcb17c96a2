"""The Players panel. The session hears of its seating only at Start."""

from enum import Enum
from typing import NamedTuple

from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted
from game.rules.seats import LONGEST_NAME, MOST_SEATS, Guest, Person, Seat, Seats
from game.saves.view import SavesView


class People(Enum):
    """The one-tap companies that have no guest."""

    ONE = "one"
    TWO = "two"


class Sitter(NamedTuple):
    badge: str
    name: str
    guest: Guest | None
    guest_caption: str
    taken: frozenset[Guest]  # By the other seats.


class Seating(NamedTuple):
    seats: Seats
    names: tuple[str, ...]  # The last typed for each seat, whoever sits there now.

    @property
    def preset(self) -> People | Guest | None:
        match self.seats:
            case [_]:
                return People.ONE
            case [_, Person()]:
                return People.TWO
            case [_, Guest() as guest]:
                return guest
        return None

    @property
    def has_room(self) -> bool:
        return len(self.seats) < MOST_SEATS

    def sitters(self) -> list[Sitter]:
        guests = frozenset(seat for seat in self.seats if isinstance(seat, Guest))
        return [
            Sitter(names.badge(self.seats, number), seat.name, None, "", guests)
            if isinstance(seat, Person)
            else Sitter(names.badge(self.seats, number), "", seat, _caption(seat), guests - {seat})
            for number, seat in enumerate(self.seats)
        ]

    def filled(self, preset: People | Guest) -> "Seating":
        first, second = map(Person, self.names[:2])
        if preset is People.ONE:
            return self._replace(seats=(first,))
        return self._replace(seats=(first, second if preset is People.TWO else preset))

    def added(self) -> "Seating":
        if not self.has_room:
            return self
        return self._replace(seats=(*self.seats, Person(self.names[len(self.seats)])))

    def removed(self, number: int) -> "Seating":
        """Those below move up, and the name waits at the end."""
        seats, typed = list(self.seats), list(self.names)
        del seats[number]
        typed.append(typed.pop(number))
        return Seating(tuple(seats), tuple(typed))

    def seated(self, number: int, guest: Guest | None) -> "Seating":
        return self._with(number, guest or Person(self.names[number]))

    def named(self, number: int, typed: str) -> "Seating":
        name = " ".join(typed.split())[:LONGEST_NAME].strip()
        remembered = (*self.names[:number], name, *self.names[number + 1 :])
        return self._with(number, Person(name))._replace(names=remembered)

    def with_names(self, typed: tuple[str, ...]) -> "Seating":
        seats = (Person(typed[n]) if isinstance(s, Person) else s for n, s in enumerate(self.seats))
        return Seating(tuple(seats), typed)

    def _with(self, number: int, seat: Seat) -> "Seating":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def model(_scene: Scene, saves: SavesView) -> Seating:
    seating = Seating(saves.player.place().choice.seats, tuple(saves.player.names()))
    return seating.filled(People.ONE) if len(seating.seats) == 1 else seating


def _caption(guest: Guest) -> str:
    return dotted(_(names.GUEST_NAMES[guest]), _(guest.value))
