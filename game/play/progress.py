"""Summing up the finished rounds."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.play.saves.formats import Finish, daily_id
from game.play.saves.store import Saves
from game.rules.round import Kind, Rival
from game.rules.tables import Table

RECENT_ROUNDS = 12


class History(NamedTuple):
    rounds: int
    fastest_seconds: int
    without_slip: int
    recent_moves: list[int]  # Oldest first.


def history(finishes: Iterable[Finish], table: Table) -> History | None:
    played = [row for row in finishes if row.table is table and isinstance(row.kind, Kind)]
    if not played:
        return None
    played.sort(key=lambda row: row.at)
    return History(
        rounds=len(played),
        fastest_seconds=min(row.seconds for row in played),
        without_slip=sum(row.tally == 0 for row in played),
        recent_moves=[row.moves for row in played[-RECENT_ROUNDS:]],
    )


def wins_draws_losses(finishes: Iterable[Finish], guest: Rival) -> tuple[int, int, int]:
    leads = [row.tally for row in finishes if row.kind is guest]
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)


def days_in_a_row(saves: Saves, today: date) -> int:
    """Today's picnic extends the run, but the run lives on until today is over."""
    days = int(saves.finish(daily_id(today)) is not None)
    day = today
    while saves.finish(daily_id(day := day - timedelta(1))):
        days += 1
    return days
