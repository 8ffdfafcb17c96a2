from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from game.play.links import link_to
from game.play.progress import days_in_a_row, history
from game.play.saves.formats import Record
from game.rules.deal import daily_deal, to_digits
from game.rules.round import Kind
from game.rules.tables import Table
from tests.samples import DAILY_DEALS, NOON, MemoryStorage, clear_board, run, start, twin_of


class Calendar:
    def __init__(self, moment=NOON):
        self.moment = moment

    def __call__(self):
        return self.moment


@pytest.mark.parametrize(("day", "digits"), DAILY_DEALS.items())
def test_pinned_deals(day, digits):
    assert to_digits(daily_deal(date.fromisoformat(day))) == digits


@pytest.mark.parametrize(
    ("zone", "first_day"),
    [
        ("America/New_York", "2026-03-07"),
        ("Europe/London", "2026-10-24"),
        ("America/Santiago", "2026-09-05"),
        ("Pacific/Kiritimati", "2026-12-30"),
        ("Pacific/Pago_Pago", "2026-12-30"),
    ],
)
def test_days_in_a_row_follow_the_local_calendar(zone, first_day):
    calendar = Calendar()
    session = start(now=calendar)
    for days, time in enumerate(["00:05", "23:55", "00:05", "23:55"]):
        moment = datetime.fromisoformat(f"{first_day}T{time}") + timedelta(days)
        calendar.moment = moment.replace(tzinfo=ZoneInfo(zone))
        session.choose_daily()
        assert session.round.setup.deal == daily_deal(moment.date())
        clear_board(session)
    runs = [days_in_a_row(session.saves, session.today() + timedelta(n)) for n in range(3)]
    assert runs == [4, 4, 0]


def test_only_the_first_finish_counts_and_it_sets_no_record():
    session = start()
    session.choose_daily()
    session.tap(0)
    session.tap(next(card for card in (1, 2) if card != twin_of(session.round, 0)))
    run(session, 980)
    clear_board(session)
    assert link_to(session.round, "") == "#daily"
    session.deal_again()
    assert session.round.setup.kind is Kind.DAILY_REPLAY
    clear_board(session)
    assert history(session.saves.finishes().values(), Table.GARDEN).recent_moves == [9]
    assert session.records[Table.GARDEN] == Record()


def test_the_daily_cannot_be_restarted_after_a_peek():
    storage = MemoryStorage()
    session = start(storage)
    session.choose_daily()
    session.tap(4)
    session.deal_again()
    session.go_home()
    assert session.round.setup.kind is Kind.OPENING
    again = start(storage, seed=2)
    again.follow("#daily")
    assert again.round.turned == [4]


def test_a_round_begun_before_midnight_counts_for_the_day_it_began():
    calendar, storage = Calendar(), MemoryStorage()
    session = start(storage, now=calendar)
    session.choose_daily()
    session.tap(0)
    session.tap(twin_of(session.round, 0))
    calendar.moment += timedelta(1)
    session = start(storage, now=calendar)
    assert session.round.setup.day == NOON.date()
    session.choose_daily()
    assert (session.round.setup.day, session.round.turned) == (session.today(), [])
    session.choose_daily(days_ago=1)
    assert len(session.round.moves) == 1
    clear_board(session)
    assert list(session.saves.finishes()) == ["daily-2026-06-15"]


def test_an_old_picnic_that_was_never_begun_gives_way_to_todays():
    storage = MemoryStorage()
    start(storage).choose_daily()
    session = start(storage, now=lambda: NOON + timedelta(3))
    assert session.round.setup.day == date(2026, 6, 18)
