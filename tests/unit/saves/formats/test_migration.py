"""What format 1 stored opens whole, and so does what an older copy stores later."""

import json

import pytest

from game.play.intents import CarryOn, ChooseTable, Command
from game.play.panels import Panel
from game.present.panels import carry_on
from game.present.screen import dashboard
from game.problems import Problem
from game.rules.deal import layout
from game.rules.setup import Challenge
from game.rules.tables import Table
from game.saves.formats.format3 import Record
from game.saves.settings import Motion, Pace, Settings, SoundSetting
from tests.fake_browser import PREFIX, Browser
from tests.samples import NOON, Game
from tools import ROOT

OLD = json.loads((ROOT / "tests/fixtures/save-v1.json").read_text("utf-8"))
MEADOW = f"{PREFIX}round:meadow"


def older_copy_writes(browser, key, **fields):
    browser.local[PREFIX + key] = json.dumps(json.loads(browser.local[PREFIX + key]) | fields)


def assert_whole(game):
    assert game.notices == []
    assert dashboard.sub_line(game.scene) == "Round 7 · The meadow table"
    assert (game.round.turned, game.round.seconds) == ([0, 1, 2, 4, 7], 12)
    assert layout(game.round.setup.deal)[12::2] == ["watering-can", "mushroom", "kite", "butterfly"]
    assert game.scene.settings == Settings(SoundSetting.OFF, Motion.REDUCED, Pace.RELAXED)
    assert game.record(Table.PORCH)[:2] == (9, 645)
    assert (
        game.rows() == json.loads((ROOT / "tests/fixtures/backup-v2.json").read_bytes())["finished"]
    )
    assert game.saves.dailies.in_a_row(NOON.date()) == 1
    assert sorted(row.text for row in carry_on.model(game.scene, game.saves)) == [
        "Garden challenge, 0 of 8",
        "Garden, 2 of 8",
        "Porch with Owl, 0 of 6",
    ]


def test_format_1_moves_over_whole_in_one_write_and_its_keys_stay():
    game = Game(OLD)
    assert_whole(game)
    assert len(game.browser.writes) == 1
    assert OLD.items() <= game.browser.local.items()
    assert game.saves.rounds.get("75a8929e78c9").setup.origin == Challenge(moves_to_beat=12)
    assert game.saves.rounds.get("c324c9988c8e").setup.origin.number == 8
    game.do(Command.TODAYS_PICNIC)
    assert (game.panel, len(game.round.moves)) == (Panel.WIN, 8)


def test_it_is_safe_to_interrupt_and_to_repeat():
    browser = Browser(OLD)
    browser.slow = True
    Game(browser)
    browser.kill()
    browser.slow = False
    assert_whole(Game(browser))
    del browser.items["format-1"]
    assert_whole(Game(browser))
    assert len([key for key in browser.items if key.startswith("history:")]) == 1


def test_a_later_start_reads_no_history_in_either_format():
    game = Game(OLD)
    game.browser.long_reads = 0
    game.again().clear_board()
    assert game.browser.long_reads == 0


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_format_1_opens_even_where_nothing_can_be_written(trouble):
    game = Game(Browser(OLD, **{trouble: True}))
    assert game.notices == [Problem.NOT_KEPT]
    game.notices.clear()
    assert_whole(game)


def test_what_an_older_copy_adds_later_is_taken_in_and_undoes_nothing():
    game = Game(OLD)
    game.do(Command.TOGGLE_SOUND, ChooseTable(Table.PORCH))
    game.clear_board()
    browser = game.browser
    browser.local[f"{PREFIX}finished:abc"] = '[1,"meadow","solo",5,14,60,1]'
    older_copy_writes(browser, "records", meadow_best=14)
    older_copy_writes(browser, "settings", pace="standard")
    older_copy_writes(browser, "round:meadow", turned=[0, 1, 2, 4, 7, 6])
    game = game.again()
    assert (len(game.rows()), game.record(Table.MEADOW).best, game.record(Table.PORCH).best) == (
        5,
        14,
        6,
    )
    assert game.scene.settings == Settings(SoundSetting.ON, Motion.REDUCED, Pace.STANDARD)
    game.do(CarryOn("90d2ab5417fc"))
    assert (game.round.turned, game.round.intact) == ([0, 1, 2, 4, 7, 6], True)


def test_a_round_that_both_copies_played_on_sets_no_record():
    game = Game(OLD)
    game.tap(6)
    older_copy_writes(game.browser, "round:meadow", turned=[0, 1, 2, 4, 7, 9, 10, 12])
    game = game.again()
    assert (len(game.round.turned), game.notices) == (8, [Problem.MOVES_LOST])
    game.clear_board()
    assert game.record(Table.MEADOW).best is None


def test_a_round_finished_here_does_not_come_back():
    game = Game(OLD)
    game.clear_board()
    older_copy_writes(game.browser, "round:meadow", turned=[0, 1, 2, 4, 7, 9])
    assert game.again().saves.rounds.get("90d2ab5417fc") is None


def test_a_win_that_format_1_had_not_yet_recorded_is_recorded():
    items = {key: text for key, text in OLD.items() if key.endswith("round:porch")}
    game = Game(items)
    assert (list(game.rows()), game.record(Table.PORCH)) == (["5be0c81d77a2"], Record(9, 645, 645))


def test_unknown_fields_come_along():
    browser = Browser(OLD)
    for key in ("settings", "round:meadow"):
        older_copy_writes(browser, key, later="kept")
    Game(browser).tap(6)
    for key in ("settings", "round:90d2ab5417fc"):
        assert json.loads(browser.items[key])["later"] == "kept"


@pytest.mark.parametrize("key", sorted(OLD))
@pytest.mark.parametrize(
    "junk", ["", "null", "[" * 100_000, '{"v":1,"home":[],"porch_best":1,"sound":2}']
)
def test_junk_in_one_key_costs_only_that_key_and_is_said_once(key, junk):
    game = Game(OLD | {key: junk})
    assert game.notices == [Problem.SET_ASIDE]
    assert (game.browser.local[key], game.record(Table.PORCH).best) == (junk, 9)
    assert len(game.rows()) >= 2
    assert game.again().notices == []
