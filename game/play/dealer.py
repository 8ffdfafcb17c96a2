"""Which round to put on the table: the unfinished one if there is one, else a new one."""

from collections.abc import Callable
from datetime import date, timedelta

from game.play.saves.formats import daily_id
from game.play.saves.store import Saves
from game.play.slots import DAILIES_KEPT, HOME_SLOTS, LINK_SLOT, daily_slot, slot_of
from game.rules.codes import Challenge
from game.rules.deal import OPENING_PAIRS, Chance, daily_deal, fresh_deal, opening_deal
from game.rules.round import Kind, Round, Setup
from game.rules.tables import Table

OPENING_NUMBER = 3
OPENING_ELAPSED_MS = 14_000


class Dealer:
    def __init__(self, saves: Saves, chance: Chance, today: Callable[[], date]) -> None:
        self._saves = saves
        self._chance = chance
        self._today = today

    def opening(self) -> Round:
        deal, given = opening_deal(self._chance), len(OPENING_PAIRS)
        setup = Setup(self._new_id(), OPENING_NUMBER, Table.GARDEN, deal, Kind.OPENING, given)
        turned = (card for pair in OPENING_PAIRS.values() for card in pair)
        return Round(setup, turned, OPENING_ELAPSED_MS)

    def where_left_off(self) -> Round:
        place = self._saves.place()
        saved = self._saves.round(place.slot)
        if saved is None or saved.finished:
            return self.at_home(place.home)
        return self.daily(self._today()) if self.is_stale(saved) else saved

    def is_stale(self, round_: Round) -> bool:
        """Another day's picnic gives way to today's if it was never begun, or is a week old."""
        days_old = (self._today() - round_.setup.day).days if round_.setup.day else 0
        return days_old != 0 and (not round_.begun or days_old >= DAILIES_KEPT)

    def at_home(self, slot: str) -> Round:
        saved = self._saves.round(slot)
        if saved:
            return self.after(saved) if saved.finished else saved
        table, rival = HOME_SLOTS[slot]
        deal, kind = fresh_deal(table, self._chance), Kind.SHARED if rival else Kind.SOLO
        return Round(Setup(self._new_id(), self._next_number(), table, deal, kind, rival=rival))

    def unfinished_daily(self, day: date) -> Round | None:
        saved = self._saves.round(daily_slot(day))
        return saved if saved and saved.setup.day == day and not saved.finished else None

    def earlier_daily(self) -> date | None:
        """The latest day before today whose first try was begun and left."""
        for days_ago in range(1, DAILIES_KEPT):
            saved = self.unfinished_daily(self._today() - timedelta(days_ago))
            if saved and saved.begun and saved.setup.kind is Kind.DAILY:
                return saved.setup.day
        return None

    def daily(self, day: date) -> Round:
        if saved := self.unfinished_daily(day):
            return saved
        first_try = self._saves.finish(daily_id(day)) is None
        id_, kind = (
            (daily_id(day), Kind.DAILY) if first_try else (self._new_id(), Kind.DAILY_REPLAY)
        )
        return Round(Setup(id_, self._next_number(), Table.GARDEN, daily_deal(day), kind, day=day))

    def linked(self, challenge: Challenge) -> Round:
        table, deal, moves = challenge
        saved = self._saves.round(LINK_SLOT)
        if saved and not saved.finished and saved.setup.deal == deal:
            saved.setup = saved.setup._replace(moves_to_beat=moves)
            return saved
        number = self._next_number()
        return Round(Setup(self._new_id(), number, table, deal, Kind.LINK, moves_to_beat=moves))

    def after(self, round_: Round) -> Round:
        """What Reshuffle, Play again and Rematch deal. A daily or a link keeps its deal."""
        setup = round_.setup
        if setup.day:
            return self.daily(setup.day)
        if slot_of(setup) == LINK_SLOT:
            return self.linked(Challenge(setup.table, setup.deal, setup.moves_to_beat))
        return Round(
            setup._replace(
                id=self._new_id(),
                number=self._next_number() if round_.finished else setup.number,
                deal=fresh_deal(setup.table, self._chance),
                kind=Kind.SHARED if setup.rival else Kind.SOLO,
                given=0,
                starter=(setup.starter + round_.finished) % setup.seats,
            )
        )

    def _next_number(self) -> int:
        numbers = (saved.setup.number + saved.finished for saved in self._saves.rounds())
        return max(numbers, default=OPENING_NUMBER)

    def _new_id(self) -> str:
        return f"{int(self._chance() * 16**12):012x}"
