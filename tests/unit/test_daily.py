from datetime import date, datetime, timedelta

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
    "moments",
    [
        ["2026-03-07T23:55-05:00", "2026-03-08T00:05-05:00", "2026-03-09T23:55-04:00"],
        ["2026-10-24T00:05+01:00", "2026-10-25T23:55+00:00", "2026-10-26T00:05+00:00"],
        ["2026-12-30T23:55+14:00", "2026-12-31T00:05+14:00", "2027-01-01T23:55+14:00"],
        ["2026-12-30T00:05-11:00", "2026-12-31T23:55-11:00", "2027-01-01T00:05-11:00"],
    ],
    ids=["clocks go forward", "clocks go back", "New Year, far east", "New Year, far west"],
)
def test_days_in_a_row_follow_the_local_calendar(moments):
    calendar = Calendar()
    session = start(now=calendar)
    for moment in moments:
        calendar.moment = datetime.fromisoformat(moment)
        session.choose_daily()
        assert session.round.setup.deal == daily_deal(date.fromisoformat(moment[:10]))
        clear_board(session)
    runs = [days_in_a_row(session.saves, session.today() + timedelta(n)) for n in range(3)]
    assert runs == [3, 3, 0]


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


@pytest.mark.parametrize("days", [1, 2, 6])
def test_a_round_begun_before_midnight_counts_for_the_day_it_began(days):
    calendar, storage = Calendar(), MemoryStorage()
    session = start(storage, now=calendar)
    session.choose_daily()
    session.tap(0)
    session.tap(twin_of(session.round, 0))
    calendar.moment += timedelta(days)
    session = start(storage, now=calendar)
    assert session.round.setup.day == NOON.date()
    session.choose_daily()
    assert (session.round.setup.day, session.round.turned) == (session.today(), [])
    assert session.dealer.earlier_daily() == NOON.date()
    session.choose_daily(days)
    assert len(session.round.moves) == 1
    clear_board(session)
    assert list(session.saves.finishes()) == ["daily-2026-06-15"]


def test_an_old_picnic_that_was_never_begun_gives_way_to_todays():
    storage = MemoryStorage()
    start(storage).choose_daily()
    session = start(storage, now=lambda: NOON + timedelta(3))
    assert session.round.setup.day == date(2026, 6, 18)


def test_a_tab_left_on_an_untouched_picnic_wakes_to_todays():
    calendar = Calendar()
    session = start(now=calendar)
    session.choose_daily()
    calendar.moment += timedelta(1)
    session.unhide()
    assert session.round.setup.day == date(2026, 6, 16)


def test_after_the_daily_the_next_visit_draws_the_home_grid():
    session = start()
    session.choose(Table.MEADOW)
    session.choose_daily()
    assert session.saves.place().table == "garden"
    clear_board(session)
    assert session.saves.place().table == "meadow"
