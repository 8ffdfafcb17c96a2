import json

import pytest

from game.play.events import Panel
from game.play.progress import days_in_a_row
from game.play.saves.formats import Record, Settings
from game.play.words import notices
from game.rules.round import Kind, Rival
from game.rules.tables import Table
from tests.samples import (
    NOON,
    MemoryStorage,
    almost_won,
    clear_board,
    history_rows,
    known_round,
    run,
    saved,
    start,
)
from tools import ROOT

ROUND = "picnic-pairs:round:garden"
RECORDS = "picnic-pairs:records"


def test_the_saved_sample_of_format_1_opens_whole():
    session = start(json.loads((ROOT / "tests/fixtures/save-v1.json").read_text("utf-8")))
    assert session.notices == []
    assert (session.round.setup.table, session.round.turned) == (Table.MEADOW, [0, 1, 2, 4, 7])
    assert (session.round.seconds, session.round.setup.number) == (12, 7)
    assert session.settings == Settings("off", "reduced", "relaxed")
    assert session.records[Table.PORCH] == Record(9, 645)
    assert {row.kind for row in session.saves.finishes().values()} == {"solo", "daily", "sharp"}
    assert days_in_a_row(session.saves, NOON.date()) == 1
    rounds = {(r.setup.kind, r.setup.rival) for r in session.saves.rounds()}
    assert rounds == {
        (Kind.OPENING, None),
        (Kind.SOLO, None),
        (Kind.DAILY, None),
        (Kind.LINK, None),
        (Kind.SHARED, Rival.SHARP),
    }


@pytest.mark.parametrize(
    ("taps", "moves", "up"), [([2], 0, [2]), ([2, 3], 1, [2, 3]), ([2, 4], 1, [])]
)
def test_a_reload_is_no_peek_and_no_undo(taps, moves, up):
    storage = MemoryStorage(saved(known_round()))
    session = start(storage)
    for card in taps:
        session.tap(card)
    run(session, 300)
    session.hide()
    again = start(storage, seed=2)
    assert (len(again.round.moves), sorted(again.sitting.faces())) == (moves, up)
    assert (again.round.elapsed_ms, again.needs_frames, again.panel) == (300, False, None)


def test_a_flip_writes_only_the_round_and_never_reads_the_history():
    storage = MemoryStorage(saved(known_round()) | history_rows(50))
    session = start(storage)
    storage.written.clear()
    session.tap(0)
    assert storage.written == [ROUND]
    assert not [key for key in storage.read if key == "*" or "finished" in key]


def test_an_untouched_first_visit_stores_nothing():
    storage = MemoryStorage()
    start(storage).hide()
    assert storage.items == {}


@pytest.mark.parametrize("writes_that_landed", [1, 2, 3])
def test_a_win_is_recorded_once_wherever_the_page_dies(writes_that_landed):
    storage = MemoryStorage(saved(almost_won()))
    session = start(storage)
    session.tap(14)
    survivor = MemoryStorage(storage.items)
    storage.written.clear()
    session.tap(15)
    survivor.items |= {key: storage.items[key] for key in storage.written[:writes_that_landed]}
    start(survivor, seed=2)
    again = start(survivor, seed=3)
    assert list(again.saves.finishes()) == ["known"]
    assert again.records[Table.GARDEN] == Record(8, 950)
    assert (again.round.setup.number, again.round.turned) == (6, [])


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
        damaged(v="1"),
        damaged(turned=[0, 0]),
        damaged(turned=[0, 1, 0]),
        damaged(turned=[99]),
        damaged(turned=[True]),
        damaged(turned=7),
        damaged(deal="0" * 16),
        damaged(deal="8811223344556677"),
        damaged(table="porch", deal="001122334455"),
        damaged(elapsed_ms=-1),
        damaged(elapsed_ms=float("nan")),
        damaged(id=["x"]),
        damaged(kind="daily"),
        damaged(kind="opening", given=2),
        damaged(starter=1),
        damaged(day=5),
    ],
    ids=lambda text: ascii(text[-24:]),
)
def test_a_bad_round_is_set_aside_and_said_once(text):
    storage = MemoryStorage(saved(records={"garden_best": 11}) | {ROUND: text})
    session = start(storage)
    assert (session.notices, session.round.turned) == ([notices.SET_ASIDE], [])
    assert session.records[Table.GARDEN].best == 11
    assert [t for key, t in storage.items.items() if ":unreadable:" in key] == [text]
    assert start(storage).notices == []


def test_sound_fields_outlive_a_bad_one():
    storage = MemoryStorage(
        saved(settings={"sound": "off", "pace": []}, records={"porch_best": 2, "meadow_best": 17})
    )
    for expected_notices in ([notices.SET_ASIDE], []):
        session = start(storage)
        assert session.notices == expected_notices
        assert session.settings == Settings(sound="off")
        assert [record.best for record in session.records.values()] == [None, None, 17]


def test_a_bad_row_costs_only_itself():
    session = start(history_rows(3) | {"picnic-pairs:finished:x": '[1,"garden","solo",0,2,0,0]'})
    assert (len(session.saves.finishes()), session.notices) == (3, [notices.SET_ASIDE])


@pytest.mark.parametrize("key", [ROUND, RECORDS, "picnic-pairs:place", "picnic-pairs:settings"])
@pytest.mark.parametrize("arrives", ["before the visit", "from another tab"])
def test_a_newer_save_is_never_overwritten(key, arrives):
    storage = MemoryStorage(saved(known_round()))
    session = start(storage)
    storage.items[key] = '{"v":2}'
    before = dict(storage.items)
    if arrives == "before the visit":
        session = start(storage)
    session.toggle_sound()
    clear_board(session)
    assert (session.panel, session.notices) == (Panel.WIN, [notices.NEWER_SAVE])
    assert storage.items == before


@pytest.mark.parametrize("trouble", [{"room": 0}, {"blocked": True}])
def test_without_storage_the_game_plays_and_says_so_once(trouble):
    session = start(MemoryStorage(**trouble))
    session.tap(1)
    assert session.notices == [notices.NOT_KEPT]
    session.dismiss_notice()
    session.choose(Table.PORCH)
    clear_board(session)
    session.choose(Table.GARDEN)
    assert (session.sitting.in_hand, session.notices) == ((1,), [])
    assert (session.records[Table.PORCH].best, len(session.saves.finishes())) == (6, 1)


def two_tabs(round_):
    storage = MemoryStorage(saved(round_))
    return start(storage), start(storage, seed=2)


def test_a_peek_in_one_tab_counts_in_the_other():
    one, other = two_tabs(known_round())
    one.tap(0)
    one.tap(2)
    other.tap(4)
    assert other.round.turned == [0, 2, 4]


def test_a_round_cannot_be_won_twice():
    one, other = two_tabs(almost_won())
    clear_board(one)
    other.tap(14)
    assert (other.round.setup.number, other.round.turned) == (6, [])
    one.catch_up()
    assert (one.panel, len(other.saves.finishes())) == (Panel.WIN, 1)


def test_neither_tab_erases_the_others_records_or_settings():
    one, other = two_tabs(almost_won())
    clear_board(one)
    one.toggle_sound()
    other.change_setting("pace", "relaxed")
    other.choose(Table.PORCH)
    clear_board(other)
    assert [record.best for record in other.saves.records().values()] == [6, 8, None]
    assert other.saves.settings() == Settings("off", "system", "relaxed")


def test_hiding_a_stale_tab_does_not_undo_the_others_play():
    one, other = two_tabs(known_round())
    one.tap(0)
    other.tap(2)
    one.hide()
    assert one.saves.round("garden").turned == [0, 2]


def test_only_one_tab_plays_the_guest():
    one, other = two_tabs(known_round(turned=[0, 2], rival=Rival.SHARP))
    for _ in range(20):
        one.advance(100)
        other.advance(100)
    assert (len(one.round.turned), one.panel, other.panel) == (4, None, Panel.PAUSE)


def test_opening_a_second_tab_leaves_a_result_on_show():
    storage = MemoryStorage()
    one = start(storage)
    one.choose_daily()
    clear_board(one)
    start(storage, seed=2)
    one.catch_up()
    assert one.panel is Panel.WIN


def test_following_another_tab_keeps_this_rounds_time():
    one, other = two_tabs(known_round())
    one.tap(0)
    other.choose(Table.PORCH)
    run(one, 40_000)
    one.catch_up()
    assert (one.round.setup.table, one.saves.round("garden").seconds) == (Table.PORCH, 40)


def test_a_win_made_on_full_storage_is_kept_once_there_is_room():
    storage = MemoryStorage(saved(almost_won()), room=0)
    session = start(storage)
    clear_board(session)
    storage.room = None
    session.choose(Table.PORCH)
    again = start(storage, seed=2)
    assert (again.records[Table.GARDEN].best, list(again.saves.finishes())) == (8, ["known"])


def test_unreadable_text_with_no_room_for_a_copy_is_not_overwritten():
    storage = MemoryStorage({ROUND: "x" * 1000}, room=1500)
    session = start(storage)
    session.tap(0)
    assert (storage.items[ROUND], session.notices[-1]) == ("x" * 1000, notices.NOT_KEPT)
