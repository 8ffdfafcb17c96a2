"""Which days' picnics were begun, and in how many moves each was finished. A key holds a year."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from game.saves.disk.mirror import Mirror
from game.saves.formats.format3 import Fields, Result, SoloResult, whole

DAILIES = "dailies:"
BEGUN = 0


class Dailies:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror

    def moves(self, day: date) -> int | None:
        """None if that day's picnic was never begun, and 0 until it is finished."""
        return self._year(_key(day)).get(day.isoformat())

    def note_begun(self, day: date) -> None:
        if self.moves(day) is None:
            self._mirror.keep(_key(day), {day.isoformat(): BEGUN})

    def note_results(self, results: Iterable[Result]) -> None:
        for key, days in self.changes_for(results).items():
            self._mirror.keep(key, days)

    def changes_for(self, results: Iterable[Result]) -> dict[str, Fields]:
        """A day's first finish stands."""
        changes: dict[str, Fields] = {}
        for result in results:
            if isinstance(result, SoloResult) and result.day and not self.moves(result.day):
                changes.setdefault(_key(result.day), {})[result.day.isoformat()] = result.moves
        return changes

    def finished(self) -> dict[date, int]:
        years = map(self._year, self._mirror.keys(DAILIES))
        return {date.fromisoformat(day): n for year in years for day, n in year.items() if n}

    def in_a_row(self, today: date) -> int:
        """Today's picnic extends the run, but the run lives on until today is over."""
        days, day = int(bool(self.moves(today))), today
        while self.moves(day := day - timedelta(1)):
            days += 1
        return days

    def _year(self, key: str) -> dict[str, int]:
        return self._mirror.load(key, _read_year, by_field=True) or {}


def _key(day: date) -> str:
    return f"{DAILIES}{day.year}"


def _read_year(data: Any) -> dict[str, int]:
    days = (day for day in data if day[:1].isdigit())
    return {date.fromisoformat(day).isoformat(): whole(data[day]) for day in days}
