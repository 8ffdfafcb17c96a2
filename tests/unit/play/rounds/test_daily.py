from datetime import date, datetime, timedelta

import pytest

from game.play.intents import CarryOn, ChooseTable, Command, Follow, Happening, Restore
from game.play.links.deal_links import link_to
from game.play.panels import Panel
from game.play.rounds.fixed_deals import daily_deal
from game.present.panels import progress, tables, win
from game.present.screen import dashboard
from game.rules.deal import layout
from game.rules.setup import Challenge, Daily, Opening
from game.rules.tables import Table
from tests.fake_browser import PREFIX, Blob
from tests.samples import DAILY_DEALS, NOON, Game, digits
from tools import ROOT

TODAY = NOON.date()
PICNIC = Command.TODAYS_PICNIC


class Calendar:
    def __init__(self, moment=NOON):
        self.moment = moment

    def __call__(self):
        return self.moment


def tables_panel(game):
    return tables.model(game.scene, game.saves)


@pytest.mark.parametrize(("day", "expected"), DAILY_DEALS.items())
def test_pinned_deals(day, expected):
    assert digits(layout(daily_deal(date.fromisoformat(day)))) == expected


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
    game = Game(now=calendar)
    for moment in moments:
        calendar.moment = datetime.fromisoformat(moment)
        game.do(PICNIC)
        assert game.round.setup.deal == daily_deal(date.fromisoformat(moment[:10]))
        game.clear_board()
    runs = [game.saves.dailies.in_a_row(game.scene.today + timedelta(n)) for n in range(3)]
    assert runs == [3, 3, 0]


def test_only_the_first_finish_counts_and_it_sets_no_record():
    game = Game()
    game.do(PICNIC)
    game.miss()
    game.clear_board()
    assert link_to(game.round) == "#daily=2026-06-15&moves=9"
    game.do(Command.DEAL_AGAIN)
    game.clear_board()
    assert link_to(game.round) == "#daily=2026-06-15"
    game.open(Panel.PROGRESS)
    [history] = progress.model(game.scene, game.saves).charts
    assert (history.recent_moves, history.figures[1:3]) == (
        [9],
        [("Best", "–"), ("Top score", "–")],
    )
    assert history.caption.endswith("Daily picnics count here, but set no Best or top score.")


def test_a_finished_daily_opens_on_its_result_after_a_reload_and_a_replay():
    game = Game()
    game.do(PICNIC)
    game.miss()
    game.clear_board()
    game.do(Command.DEAL_AGAIN)
    game.clear_board()
    game = game.again()
    assert game.panel is None
    game.do(PICNIC)
    game.open(Panel.REVIEW)
    assert (game.scene.panels, len(game.round.moves)) == ((Panel.WIN, Panel.REVIEW), 9)


def test_the_daily_cannot_be_restarted_after_a_peek():
    game = Game()
    game.do(PICNIC)
    game.tap(4)
    game.do(Command.DEAL_AGAIN, Command.GO_HOME)
    assert game.round.setup.origin == Opening()
    game = game.again()
    game.do(Follow("#daily"))
    assert game.round.turned == [4]


@pytest.mark.parametrize("days", [1, 7, 400])
def test_a_round_begun_before_midnight_counts_for_the_day_it_began(days):
    calendar = Calendar()
    game = Game(now=calendar)
    game.do(PICNIC)
    game.miss()
    calendar.moment += timedelta(days)
    game = game.again()
    assert game.round.setup.origin == Daily(TODAY)
    game.do(PICNIC)
    assert (game.round.setup.origin.day, game.round.turned) == (game.scene.today, [])
    latest = tables_panel(game).latest
    assert latest.text == "Carry on: Picnic of 15 Jun, 0 of 8"
    game.do(CarryOn(latest.round_id))
    game.clear_board()
    assert {key: row["moves"] for key, row in game.rows().items()} == {"daily-2026-06-15": 9}


def test_setting_the_clock_a_week_on_and_back_gives_no_second_first_try():
    calendar = Calendar()
    game = Game(now=calendar)
    for days in (0, 7, -7):
        calendar.moment += timedelta(days)
        game.do(PICNIC)
        game.miss()
    assert (game.round.setup.origin, len(game.round.moves)) == (Daily(TODAY), 2)


def test_a_begun_daily_that_was_dropped_is_a_replay():
    game = Game()
    game.do(PICNIC)
    game.tap(0)
    game.do(Command.GO_HOME)
    game.saves.rounds.drop("daily-2026-06-15")
    game.do(PICNIC)
    assert game.round.setup.origin == Daily(TODAY, replay=True)


def test_restoring_a_backup_over_an_open_daily_gives_no_second_first_try():
    game = Game()
    game.do(PICNIC)
    game.miss()
    game.open(Panel.PROGRESS)
    game.do(
        Restore({"": Blob((ROOT / "tests/fixtures/backup-v1.json").read_bytes())}), Command.CLOSE
    )
    assert dashboard.sub_line(game.scene) == "Today's picnic · 15 Jun · Replay"
    game.run(2000)
    game.clear_board()
    assert (game.rows()["daily-2026-06-15"]["moves"], game.saves.dailies.moves(TODAY)) == (8, 8)


def test_a_shared_daily_is_the_friends_daily_only_on_that_day():
    auckland = Game(now=lambda: datetime.fromisoformat("2027-02-10T09:00+13:00"))
    auckland.do(PICNIC)
    auckland.miss()
    auckland.clear_board()
    for moment, origin in [
        ("2027-02-09T12:00-08:00", Challenge(moves_to_beat=9)),
        ("2027-02-10T12:00-08:00", Daily(date(2027, 2, 10), moves_to_beat=9)),
    ]:
        friend = Game(now=Calendar(datetime.fromisoformat(moment)))
        friend.do(Follow(link_to(auckland.round)))
        assert friend.round.setup.origin == origin
        assert layout(friend.round.setup.deal) == layout(auckland.round.setup.deal)
        friend.clear_board()
        assert "You beat your friend's 9!" in win.model(friend.scene, friend.saves).copy
        assert len(friend.rows()) == isinstance(origin, Daily)


def test_todays_row_follows_the_date():
    calendar = Calendar()
    game = Game(now=calendar)
    statuses = [tables_panel(game).picnic_status]
    game.do(PICNIC)
    for step in (game.miss, game.clear_board):
        step()
        statuses.append(tables_panel(game).picnic_status)
    calendar.moment += timedelta(1)
    assert [*statuses, tables_panel(game).picnic_status] == [
        "15 Jun · One deal for everyone",
        "15 Jun · In progress",
        "15 Jun · 1 day in a row · Done in 9 moves",
        "16 Jun · 1 day in a row",
    ]


def test_the_dot_shows_after_a_first_win_until_todays_picnic_is_done():
    game = Game()
    dots = [game.scene.picnic_waits]
    for intent in (Command.SUM_UP, PICNIC):
        game.do(intent)
        game.clear_board()
        game.do(Command.GO_HOME)
        dots.append(game.scene.picnic_waits)
    assert dots == [False, True, False]


def test_an_old_picnic_that_was_never_begun_gives_way_to_todays():
    calendar = Calendar()
    game = Game(now=calendar)
    game.do(PICNIC)
    calendar.moment += timedelta(1)
    game.do(Happening.SHOWN)
    assert game.round.setup.origin.day == date(2026, 6, 16)
    calendar.moment += timedelta(2)
    assert game.again().round.setup.origin.day == date(2026, 6, 18)


def test_after_the_daily_the_next_visit_draws_the_home_grid():
    game = Game()
    game.do(ChooseTable(Table.MEADOW), PICNIC)
    assert '"garden"' in game.browser.local[f"{PREFIX}first-frame"]
    game.clear_board()
    assert '"meadow"' in game.browser.local[f"{PREFIX}first-frame"]
    assert game.again().round.setup.table is Table.MEADOW


def test_a_month_of_dailies():
    dailies = progress.Calendar("", date(2027, 1, 2), {date(2026, 12, 31): 12})
    january, december = dailies.month(0), dailies.month(1)
    assert [day and day.number for day in january.weeks[0]] == [None] * 4 + ["1", "2", "3"]
    assert [day.is_today for day in january.weeks[0][4:]] == [False, True, False]
    assert (december.title, december.weeks[-1][3].done) == ("December 2026", "Done in 12 moves")
    assert [(m.has_earlier, m.has_later) for m in (january, december)] == [
        (True, False),
        (False, True),
    ]
