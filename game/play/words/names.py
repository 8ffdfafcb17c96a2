"""Names and figures that many sentences share."""

from datetime import date

from game.rules.round import Rival, Setup
from game.rules.tables import Table

GUESTS = {Rival.FORGETFUL: "Duckling", Rival.STEADY: "Hedgehog", Rival.SHARP: "Owl"}
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
NONE_YET = "–"
YOU = "You"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def count(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def table_name(table: Table) -> str:
    return f"The {table.key} table"


def player_name(setup: Setup, seat: int) -> str:
    if setup.rival is None or setup.rival is Rival.FRIEND:
        return f"Player {seat + 1}"
    return GUESTS[setup.rival] if seat else YOU


def whose_turn(setup: Setup, seat: int) -> str:
    name = player_name(setup, seat)
    return "Your turn" if name == YOU else f"{name}'s turn"
