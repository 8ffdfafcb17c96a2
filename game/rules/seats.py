"""Who is playing."""

from enum import Enum
from typing import NamedTuple

from game.translatable import N_

MOST_SEATS = 4
LONGEST_NAME = 12


class Person(NamedTuple):
    name: str = ""


class Guest(Enum):
    # Each one's value is also its trait, in English.
    FORGETFUL = N_("forgetful")
    STEADY = N_("steady")
    SHARP = N_("sharp")


Seat = Person | Guest
Seats = tuple[Seat, ...]
SOLO: Seats = (Person(),)


def can_play(seats: Seats) -> bool:
    """A person sits first, and no guest sits twice."""
    guests = [seat for seat in seats if isinstance(seat, Guest)]
    return (
        1 <= len(seats) <= MOST_SEATS
        and isinstance(seats[0], Person)
        and len(guests) == len(set(guests))
        and all(len(seat.name) <= LONGEST_NAME for seat in seats if isinstance(seat, Person))
    )


def are_renamed(old: Seats, new: Seats) -> bool:
    """The same people in the same seats. A name that has moved to another seat is no new name."""
    return len(old) == len(new) and all(
        was == now
        or (isinstance(was, Person) and isinstance(now, Person) and not (now.name and now in old))
        for was, now in zip(old, new, strict=True)
    )
