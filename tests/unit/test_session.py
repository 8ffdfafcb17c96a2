import re

import pytest

from game.play import timing
from game.play.events import Event, Panel
from game.play.saves.formats import Record
from game.play.words import names, results, screen
from game.play.words.spoken import announcement
from game.rules.round import Kind, Rival
from game.rules.tables import Table
from tests.samples import almost_won, clear_board, known_round, run, saved, start
from tools import ROOT


def after_move(first, second, round_=None, **settings):
    session = start(saved(round_ or known_round(), settings=settings))
    session.tap(first)
    session.tap(second)
    session.take_events()
    return session


def happens_at(session, event, ms):
    return event not in run(session, ms - 1) and event in run(session, 1)


def test_a_first_visit_opens_mid_round_with_the_timer_held():
    session = start()
    run(session, 5000)
    assert screen.sub_line(session) == "Round 3 · The garden table"
    assert [tile.value for tile in screen.side_tiles(session)] == ["2", "22"]
    assert (session.round.seconds, session.sitting.shown.streak) == (14, 0)
    assert sorted(session.sitting.faces()) == [0, 3, 7, 9]
    assert not session.needs_frames


def test_a_long_or_backward_frame_is_capped():
    session = after_move(0, 0)
    for frame_ms in (16, 5000, -40):
        session.advance(frame_ms)
    assert session.round.elapsed_ms == 116


def test_a_match_lands_at_420_ms():
    session = after_move(2, 3)
    assert happens_at(session, Event.MATCHED, 420)
    assert announcement(Event.MATCHED, session) == "Match: pear. 1 of 8."


def test_a_miss_shakes_at_520_ms():
    session = after_move(4, 8)
    assert happens_at(session, Event.MISSED, 520)
    assert announcement(Event.MISSED, session) == "No match: tulip and strawberry."


@pytest.mark.parametrize(
    ("second", "settings", "ms"),
    [
        (1, {}, 420),
        (2, {}, 980),
        (2, {"motion": "reduced"}, 900),
        (2, {"pace": "relaxed"}, 2500),
        (2, {"pace": "relaxed", "motion": "reduced"}, 2500),
    ],
)
def test_input_is_locked_until_the_move_ends(second, settings, ms):
    session = after_move(0, second, **settings)
    run(session, ms - 1)
    session.tap(9)
    assert session.sitting.in_hand == (0, second)
    run(session, 1)
    session.tap(9)
    assert session.sitting.in_hand == (9,)


def test_the_systems_preference_shortens_a_miss_too():
    session = start(saved(known_round()))
    session.system_reduces_motion = True
    session.tap(0)
    session.tap(2)
    assert happens_at(session, Event.TURNED_BACK, 900)


@pytest.mark.parametrize("panel", [Panel.PAUSE, Panel.TABLES])
def test_a_panel_freezes_the_time_and_the_turn(panel):
    session = after_move(0, 2)
    run(session, 600)
    session.open(panel)
    assert run(session, 9000) == [Event.OPENED]
    session.close()
    assert happens_at(session, Event.TURNED_BACK, 380)
    assert session.round.elapsed_ms == 980


def test_resume_before_the_first_flip_leaves_the_timer_held():
    session = start()
    session.hide()
    assert session.panel is None
    session.open(Panel.PAUSE)
    session.close()
    assert not session.needs_frames


def test_the_win_sequence():
    session = after_move(14, 15, almost_won(misses=1, seconds=20))
    session.open(Panel.PAUSE)
    session.hide()
    assert happens_at(session, Event.WON, 420 + 40 + 650)
    assert announcement(Event.WON, session) == "3 stars. 9 moves in 0:20. Score 895."
    assert results.copy(session) == "New best. 9 moves."
    assert happens_at(session, Event.COUNTED, 1181)
    run(session, 299)
    assert session.sitting.counted == 0.5
    assert happens_at(session, Event.CELEBRATED, 420)
    assert (session.round.elapsed_ms, session.needs_frames) == (20_000, False)


@pytest.mark.parametrize("ms", [0, 419, 600, 979, 1200, 2600])
@pytest.mark.parametrize(
    "turn", [(0, 2, known_round()), (14, 15, almost_won())], ids=["miss", "win"]
)
@pytest.mark.parametrize("leave", [lambda s: s.deal_again(), lambda s: s.choose(Table.MEADOW)])
def test_a_new_round_cancels_whatever_was_pending(ms, turn, leave):
    session = after_move(*turn)
    run(session, ms)
    leave(session)
    assert run(session, 5000) == [Event.DEALT]
    assert (session.sitting.faces(), session.panel, session.round.elapsed_ms) == ({}, None, 0)


@pytest.mark.parametrize(
    ("misses", "best", "new"), [(13, "21", True), (14, "22", False), (17, "22", False)]
)
def test_22_stands_until_it_is_beaten(misses, best, new):
    session = start(saved(almost_won(misses=misses)))
    clear_board(session)
    assert (screen.best_tile(session).value, session.outcome.new_best) == (best, new)
    assert session.records[Table.GARDEN].best == 8 + misses


def test_the_opening_round_sets_best_and_nothing_else():
    session = start()
    clear_board(session)
    assert session.records[Table.GARDEN] == Record(best=8)
    assert session.saves.finishes() == {}


def test_each_table_has_its_own_records():
    session = start(saved(almost_won(Table.PORCH, misses=3, seconds=30)))
    assert screen.best_tile(session).value == "–"
    clear_board(session)
    assert list(session.records.values()) == [Record(9, 645), Record(), Record()]


def test_the_round_number_goes_up_only_after_a_finished_round():
    session = start()
    session.deal_again()
    assert (session.round.setup.number, session.round.setup.kind) == (3, Kind.SOLO)
    clear_board(session)
    session.deal_again()
    assert session.round.setup.number == 4
    clear_board(session)
    session.choose(Table.PORCH)
    assert session.round.setup.number == 5


def test_switching_keeps_every_unfinished_round():
    session = start()
    choices = [(table, rival) for table in Table for rival in (None, *Rival)]
    left = []
    for choice in choices:
        session.choose(*choice)
        session.tap(5)
        run(session, 300)
        left.append((session.round.setup, session.round.turned, session.round.elapsed_ms))
    for choice, expected in zip(choices, left, strict=True):
        session.choose(*choice)
        assert (session.round.setup, session.round.turned, session.round.elapsed_ms) == expected


def test_choosing_what_is_in_play_only_closes_the_panel():
    session = after_move(0, 2)
    sitting = session.sitting
    session.open(Panel.PAUSE)
    session.open(Panel.TABLES)
    session.choose(Table.GARDEN)
    assert (session.sitting, session.panels) == (sitting, [Panel.PAUSE])


def test_the_sum_shows_its_floor():
    round_ = known_round(Table.MEADOW, [0, 2] * 50 + list(range(20)), seconds=200)
    assert [value for _, value in results.terms(round_)] == ["1000", "0", "−750", "−400", "+150"]


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (3599, "59:59"), (3723, "1:02:03")])
def test_time_reads_as_a_clock(seconds, text):
    assert names.clock(seconds) == text


def test_css_and_python_agree_on_what_they_share():
    tokens = dict(
        re.findall(r"--t-([\w-]+): (\d+)ms", (ROOT / "styles/tokens.css").read_text("utf-8"))
    )
    shared = {
        "flip": timing.MATCH_AT_MS,
        "hitstop": timing.HIT_STOP_MS,
        "miss-shake-at": timing.SHAKE_AT_MS,
        "miss-back-at": timing.MISS_BACK_AT_MS,
        "star-at": timing.STAR_AT_MS,
        "star-step": timing.STAR_STEP_MS,
        "results-at": timing.RESULTS_AT_MS,
        "buttons-at": timing.BUTTONS_AT_MS,
    }
    assert {name: int(tokens[name]) for name in shared} == shared
    board = (ROOT / "styles/board.css").read_text("utf-8")
    for table in Table:
        assert f'"{table.key}"] {{ --columns: {table.columns}; --rows: {table.rows}; }}' in board


def test_choosing_the_same_table_before_the_win_panel_does_not_lose_it():
    session = after_move(14, 15, almost_won())
    session.open(Panel.TABLES)
    session.choose(Table.GARDEN)
    assert Event.WON in run(session, 1110)
