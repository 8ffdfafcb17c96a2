import json

import pytest

from game.play.intents import Change, ChooseTable, Command, Happening, Open
from game.play.panels import Panel
from game.present.panels import carry_on, win
from game.problems import Problem
from game.rules.seats import Guest
from game.rules.tables import Table
from game.saves.formats.format3 import Record
from game.saves.settings import Settings, SoundSetting, Theme
from tests.fake_browser import PREFIX, Browser
from tests.samples import Game, almost_won, history_rows, known_round, saved
from tools import ROOT

ROUND = "round:known"


def test_the_saved_sample_of_format_2_opens_whole():
    game = Game(json.loads((ROOT / "tests/fixtures/save-v2.json").read_text("utf-8")))
    assert (game.round.setup.table, game.scene.can_undo) == (Table.FESTIVAL, True)
    assert [row.text for row in carry_on.model(game.scene, game.saves)] == [
        "Bedside with Zoë, Owl and Player 3 (gentle), 0 of 2",
        "Garden challenge, 0 of 8",
    ]
    assert (game.scene.settings.theme, game.record().best, len(game.rows())) == (Theme.DARK, 8, 1)
    assert (game.saves.player.names()[0], game.saves.player.evening().wins) == ("Zoë", (1, 0, 0))
    assert game.notices == []


@pytest.mark.parametrize(
    ("taps", "moves", "up"), [([2], 0, [2]), ([2, 3], 1, [2, 3]), ([2, 4], 1, [])]
)
def test_a_reload_is_no_peek_and_no_undo(taps, moves, up):
    game = Game(saved(known_round()))
    game.tap(*taps)
    game.run(300)
    game.do(Happening.HIDDEN)
    again = game.again()
    assert (len(again.round.moves), sorted(again.scene.faces_up)) == (moves, up)
    assert (again.round.elapsed_ms, again.session.needs_frames, again.panel) == (300, False, None)


def test_a_kill_loses_less_than_a_second_of_the_clock():
    game = Game(saved(known_round()))
    game.tap(0)
    game.run(20_900)
    assert game.again().round.seconds == 20


def test_a_flip_writes_only_the_round_and_a_win_is_one_write():
    game = Game(saved(almost_won()) | history_rows(50))
    game.browser.writes.clear()
    game.tap(14, 15)
    flip, win = game.browser.writes
    assert list(flip) == [ROUND]
    assert sorted(win) == ["history:known", "place", "record:picnic/garden", ROUND, "unshown"]
    assert game.browser.long_reads == 0
    game.run(1110)
    again = game.again()
    assert (again.record(), len(again.rows())) == (Record(8, 950, 950), 51)
    assert (again.round.setup.origin.number, again.round.turned) == (6, [])


def test_an_untouched_first_visit_stores_nothing():
    game = Game()
    game.do(Happening.HIDDEN)
    assert (game.browser.items, game.browser.local) == ({}, {})


def test_local_storage_holds_only_what_the_first_frame_needs():
    game = Game(saved(almost_won(Table.PORCH)))
    game.do(Change(Theme.DARK), Command.TOGGLE_BIG_CARDS)
    game.clear_board()
    note = '{"table":"porch","theme":"dark","cards":"big","language":"","lost_moves":""}'
    assert game.browser.local == {f"{PREFIX}first-frame": note}


def test_unknown_fields_survive_a_write():
    items = saved(almost_won(), settings={}, records={"garden": {}})
    keys = (ROUND, "place", "settings", "record:picnic/garden")
    game = Game(items | {key: json.dumps(json.loads(items[key]) | {"later": [1]}) for key in keys})
    game.do(Command.TOGGLE_SOUND)
    game.clear_board()
    assert [json.loads(game.browser.items[key])["later"] for key in keys] == [[1]] * 4


def damaged(**fields):
    return json.dumps(json.loads(saved(known_round(turned=[0, 1]))[ROUND]) | fields)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[]",
        "<b>junk</b>",
        "\ud800",
        "[" * 100_000,
        damaged()[:60],
        damaged(turned=[0, 0]),
        damaged(turned=[0, 1, 0]),
        damaged(turned=[99]),
        damaged(turned=[True]),
        damaged(turned=7),
        damaged(deal=[["bee", 0]] * 16),
        damaged(deal=[[str(n // 2), n % 2] for n in range(16)]),
        damaged(table="porch"),
        damaged(deck="other"),
        damaged(elapsed_ms=-1),
        damaged(elapsed_ms=float("nan")),
        damaged(id=["x"]),
        damaged(id="other"),
        damaged(origin="daily"),
        damaged(origin="opening"),
        damaged(starter=1),
        damaged(seats=[{"guest": "sharp"}]),
        damaged(seats=[{"name": "A" * 13}, {"name": ""}]),
        damaged(sequence="x"),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_a_bad_round_is_set_aside_and_said_once(text):
    game = Game(saved(known_round(), records={"garden": {"best": 11}}) | {ROUND: text})
    assert (game.notices, game.round.turned, game.record().best) == ([Problem.SET_ASIDE], [], 11)
    assert [t for key, t in game.browser.items.items() if key.startswith("unreadable:")] == [text]
    assert game.again().notices == []


@pytest.mark.parametrize("junk", ["", "[]", '{"2026-13-01":1,"best":"x","v":[],"sound":1}'])
@pytest.mark.parametrize(
    "key", ["place", "settings", "seen", "names", "evening", "dailies:2026", "format", "format-1"]
)
def test_junk_in_any_key_still_plays(key, junk):
    game = Game(saved(known_round(rival=Guest.SHARP)) | {key: junk})
    game.saves.player.names()
    game.clear_board()
    assert game.panel is Panel.WIN


def test_sound_fields_outlive_a_bad_one():
    items = saved(
        settings={"sound": "off", "pace": []}, records={"garden": {"best": 2, "top_score": 7}}
    )
    browser = Browser(items)
    for expected_notices in ([Problem.SET_ASIDE], []):
        game = Game(browser)
        assert (game.scene.settings, game.record()) == (Settings(SoundSetting.OFF), Record(None, 7))
        game.do(Happening.ANSWERED)
        assert game.notices == expected_notices


def test_a_bad_row_costs_only_itself():
    game = Game(history_rows(3) | {"history:x": '{"x":{"table":"garden"}}', "history:y": "?"})
    game.open(Panel.PROGRESS)
    assert (len(game.scene.results), game.notices) == (3, [Problem.SET_ASIDE])


def test_a_newer_save_is_never_overwritten():
    items = saved(known_round(), format={"v": 4}) | {"settings": "new shape"}
    game = Game(items)
    game.do(Command.TOGGLE_SOUND)
    game.clear_board()
    assert (game.panel, game.notices) == (Panel.WIN, [Problem.NEWER_SAVE])
    assert game.browser.items | game.browser.local == items


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_without_storage_the_game_plays_and_says_so_once(trouble):
    game = Game(Browser(**{trouble: True}))
    game.tap(1)
    game.do(Command.DISMISS_NOTICE, ChooseTable(Table.PORCH))
    game.clear_board()
    game.do(ChooseTable(Table.GARDEN))
    assert (game.scene.in_hand, game.notices) == ((1,), [Problem.NOT_KEPT])
    assert (game.record(Table.PORCH).best, len(game.rows())) == (6, 1)


def test_a_win_made_on_full_storage_is_kept_once_there_is_room():
    game = Game(Browser(saved(almost_won()), full=True))
    game.clear_board()
    game.browser.full = False
    game.do(ChooseTable(Table.PORCH))
    again = game.again()
    assert (again.record().best, list(again.rows())) == (8, ["known"])


@pytest.mark.parametrize(
    ("then", "now"),
    [("full", "full"), ("full", "fine"), ("read_only", "read_only"), ("read_only", "fine")],
)
def test_a_round_whose_moves_were_lost_sets_no_record(then, now):
    game = Game(saved(known_round()))
    setattr(game.browser, then, True)
    for _ in range(4):
        game.miss()
    setattr(game.browser, then, then == now)
    game = game.again()
    assert game.round.turned == []
    game.clear_board()
    assert Problem.MOVES_LOST in game.notices
    assert (game.record()[:2], game.rows()) == ((None, None), {})
    assert win.model(game.scene, game.saves).copy.endswith("so it sets no record.")


@pytest.mark.parametrize("trouble", ["full", "read_only"])
def test_a_round_whose_moves_were_written_late_is_whole_again(trouble):
    game = Game(saved(known_round()))
    setattr(game.browser, trouble, True)
    game.miss()
    setattr(game.browser, trouble, False)
    game.miss()
    game = game.again()
    game.clear_board()
    assert (game.record().best, game.notices) == (10, [])


def test_unreadable_text_with_no_room_for_a_copy_is_not_overwritten():
    game = Game(Browser(saved(known_round()) | {ROUND: "junk"}, full=True))
    game.tap(0)
    assert game.browser.items[ROUND] == "junk"


def test_a_window_that_another_has_replaced_writes_nothing_and_offers_play_here():
    one = Game(saved(known_round()))
    one.tap(0)
    one.run(40_000)
    other = one.again()
    other.tap(2)
    stored = dict(one.browser.items)
    one.tap(4)  # It has not been told.
    one.do(Command.CLOSE, Command.DEAL_AGAIN, Happening.HIDDEN)
    assert (one.scene.panels, one.session.needs_frames) == ((Panel.ELSEWHERE,), False)
    assert (one.browser.items, one.notices) == (stored, [])
    back = other.again()
    assert (back.round.turned, back.round.seconds) == ([0, 2], 40)


def test_a_win_is_shown_where_it_was_made_whatever_another_window_does():
    one = Game(saved(almost_won()))
    one.tap(14, 15)
    other = one.again()
    one.do(Happening.TAKEN_OVER)
    one.run(4000)
    one.do(Open(Panel.REVIEW))
    assert one.scene.panels == (Panel.WIN, Panel.REVIEW)
    assert (other.panel, len(other.rows())) == (Panel.WIN, 1)  # It might have been a reload.
    one.do(Command.CLOSE, Command.DEAL_AGAIN)
    assert one.scene.panels == (Panel.ELSEWHERE,)
