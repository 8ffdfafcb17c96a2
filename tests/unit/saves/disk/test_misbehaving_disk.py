"""Decks on a disk that is nearly full, damaged, closed, emptied or late; and what is said where."""

import json

import pytest

from game.decks.built_in import BUILT_IN
from game.decks.limits import DeckProblem
from game.play import intents
from game.play.events import Signal
from game.play.intents import Command, Follow, Happening, Open, Restore
from game.play.panels import Panel
from game.problems import Problem
from game.rules.tables import Table
from tests.fake_browser import Browser
from tests.own_decks import (
    backed_up,
    close_all,
    faces_of,
    importing,
    listed,
    make,
    own,
    own_names,
    photo,
    photos,
    playing,
    word_faces,
    words,
)
from tests.samples import (
    CODE,
    ChooseDeck,
    DeleteDeck,
    EditDeck,
    Game,
    RemoveDeck,
    SaveDeck,
    almost_won,
    history_rows,
    saved,
)

NOT_STORED = "Not stored: storage is full or blocked."


def warnings(game):
    return {row.name: row.warning for row in listed(game).live[: -len(BUILT_IN)]}


def with_photos_that_do_not_fit(game):
    game.browser.leave_room(9000)
    game.do(Open(Panel.DECKS), importing(*(photo(n, size=20_000) for n in range(12))))
    key = game.scene.in_editor
    close_all(game)
    return key


def test_each_deck_is_stored_or_not_alone_and_says_so_for_as_long_as_that_is_true():
    game = Game(saved(almost_won()))
    key = with_photos_that_do_not_fit(game)
    make(game, "Words", word_faces(8))
    close_all(game)
    game.clear_board()
    assert warnings(game) == {"Words": "", "Untitled deck": NOT_STORED}
    assert (game.notices, game.session.has_unkept_work) == ([Problem.DECK_NOT_STORED], True)
    reloaded = Game(Browser(game.browser.items))
    assert (own_names(reloaded), reloaded.record().best) == (["Words"], 8)
    game.do(SaveDeck(key))
    assert [len(file.json()["photos"]) for file in game.files.values()] == [12]

    game.browser.quota = 10**9
    game.do(Happening.HIDDEN)
    assert (set(warnings(game).values()), game.scene.notice) == ({""}, None)
    assert len(game.browser.keys("media:")) == len(faces_of(game.again(), key)) == 12


def test_removing_a_deck_for_good_makes_room_on_a_full_disk():
    game, old = playing(photos(13, first=50, size=20_000))
    game.do(ChooseDeck("picnic"))
    with_photos_that_do_not_fit(game)
    game.browser.leave_room(0)
    game.do(Open(Panel.DECKS), EditDeck(old), DeleteDeck(old), RemoveDeck(old))
    game.do(Happening.ANSWERED)
    assert (warnings(game), own_names(game.again())) == ({"Untitled deck": ""}, [""])


def test_a_copy_of_a_deck_that_was_not_stored_brings_its_own_photos():
    game = Game()
    key = with_photos_that_do_not_fit(game)
    game.do(EditDeck(key), intents.NewDeck("Copy", copy=True))
    assert set(warnings(game).values()) == {NOT_STORED}
    for _ in range(11):
        game.do(intents.Edit(lambda draft: draft.remove(draft.slots[0])))
    game.browser.leave_room(20_000)
    game.do(Happening.HIDDEN)
    assert (own_names(game.again()), len(game.browser.keys("media:"))) == (["Copy"], 1)


def tidied(game):
    game = game.again()
    game.do(Open(Panel.DECKS), Command.CLOSE)
    return game


@pytest.mark.parametrize(
    "harm",
    [
        lambda line: line[:30],
        lambda line: line.replace('"name"', '"nome"'),
        lambda _line: "[" * 9999,
        lambda _line: "",
    ],
    ids=["cut", "a field", "junk", "gone"],
)
def test_a_damaged_row_costs_only_itself_and_is_said_once(harm):
    game, key = playing(photos(9))
    game.do(ChooseDeck("picnic"))
    lines = game.browser.items[f"deck:{key}/0"].split("\n")
    lines[4] = harm(lines[4])
    game.browser.items[f"deck:{key}/0"] = "\n".join(lines)
    for notices in ([Problem.SET_ASIDE], []):
        game = tidied(game)
        game.do(EditDeck(key), Command.CLOSE)
        assert (own(game)[0].pairs, game.notices) == (8, notices)
    assert len(tidied(game).browser.keys("media:")) == 9


@pytest.mark.parametrize("harm", ["junk", {"photos": 7}, {"photos": []}, {"pairs": "x"}, None])
def test_a_damaged_summary_costs_no_row_and_no_photo(harm):
    game, key = playing(photos(4))
    game.do(ChooseDeck("picnic"))
    items, name = game.browser.items, f"about-deck:{key}"
    summary = json.loads(items.pop(name))
    items |= {name: json.dumps(summary | harm) if isinstance(harm, dict) else harm} if harm else {}
    game = tidied(game)
    assert ([deck.pairs for deck in own(game)], len(game.browser.keys("media:"))) == ([4], 4)


@pytest.mark.parametrize("rows", ['[0,"a","b"]\n[1,"c","d"]', "junk", None])
def test_rows_that_disagree_with_their_summary_still_start_and_can_be_edited(rows):
    game, key = playing(words(30))
    game.clear_board()
    changed = game.browser.items | {f"deck:{key}/0": rows}
    game.browser.items = {name: text for name, text in changed.items() if text}
    game = game.again()
    game.do(EditDeck(key))
    expected = 2 if rows and "a" in rows else 8
    assert (game.panel, game.round.setup.table.pairs) == (Panel.EDITOR, expected)


def test_nothing_is_swept_while_any_deck_cannot_be_read():
    game, key = playing(photos(4))
    game.do(ChooseDeck("picnic"), intents.OpenDeck(words(4)), EditDeck(key), DeleteDeck(key))
    game.browser.unreadable = ("deck:",)
    game.do(RemoveDeck(key))
    assert len(game.browser.keys("media:")) == 4
    game.browser.unreadable = ()
    assert tidied(game).browser.keys("media:") == []


@pytest.mark.parametrize("slow", [False, True])
def test_reads_and_writes_go_on_after_the_connection_is_lost(slow):
    game, key = playing(photos(4), Browser(history_rows(3)))
    game.do(ChooseDeck("picnic"))
    game = game.again()
    game.browser.slow = slow
    for intent in (Open(Panel.PROGRESS), Command.BACK_UP, ChooseDeck(key), intents.Tap(0)):
        game.browser.drop_connections()
        game.do(intent)
        game.browser.land()
    [backup] = game.files.values()
    assert (len(backup.json()["finished"]), len(backup.json()["decks"][key]["photos"])) == (3, 4)
    assert (game.notices, game.again().round.turned) == ([], [0])


@pytest.mark.parametrize("then", [Happening.DISK_CLOSED, intents.Tap(0), Open(Panel.PROGRESS)])
def test_what_is_held_is_written_back_to_a_disk_that_was_emptied(then):
    game, _ = playing(words(4, "Only on the disk"))
    game.do(ChooseDeck("picnic"))
    game = game.again()
    game.do(intents.OpenDeck(photos(8)))
    game.clear_board()
    game.do(Command.DEAL_AGAIN)
    game.browser.clear_site_data()
    game.do(then)
    assert (game.notices, own_names(game)) == ([Problem.EMPTIED], ["Family"])
    game = game.again()
    assert (own_names(game), game.scene.record.best, len(game.rows())) == (["Family"], 8, 1)
    assert (len(game.browser.keys("media:")), len(game.browser.local)) == (8, 1)


def test_a_restore_after_site_data_is_cleared_writes_every_deck():
    game, words_key = playing(words(4))
    game.do(intents.OpenDeck(photos(4)))
    files, game = backed_up(game), game.again()
    game.browser.clear_site_data()
    game.do(Restore(files))
    assert game.scene.notice.files[0].new_decks == 1
    game.do(Command.DISMISS_NOTICE)
    assert game.scene.notice is None
    game = game.again()
    assert (len(faces_of(game, words_key)), len(game.browser.keys("media:"))) == (4, 4)


def test_a_neighbours_keys_make_a_start_read_nothing():
    game = Game(saved(almost_won()) | history_rows(3))
    game.browser.local["neighbour"] = "hello"
    game.browser.long_reads = 0
    assert (game.again().browser.long_reads, "format-1" in game.browser.items) == (0, False)


def test_a_deck_that_loads_late_is_not_dealt_under_a_player_who_has_moved_on():
    game, key = playing(words(8))
    game.do(ChooseDeck("picnic"))
    game = game.again()
    game.browser.slow = True
    game.do(Open(Panel.DECKS), ChooseDeck(key), Command.CLOSE, intents.Tap(1))
    game.browser.land()
    assert (game.round.setup.deck, game.scene.in_hand) == ("picnic", (1,))


@pytest.mark.parametrize("panel", [Panel.PAUSE, Panel.HELP, Panel.TABLES, Panel.DECKS])
def test_an_answer_is_given_in_the_open_panel_and_goes_with_it(panel):
    game = Game()
    game.do(Open(panel), Follow("#deck=20400abc"))
    assert (game.scene.report, game.scene.notice) == (DeckProblem.LINK_CUT_SHORT, None)
    game.do(Command.CLOSE)
    assert (game.scene.report, game.scene.notice) == (None, None)


def test_an_answer_over_the_board_goes_when_a_link_works():
    game = Game()
    game.do(Follow(CODE[:-3]))
    assert game.scene.notice is Problem.CODE_TOO_SHORT
    game.do(Follow(CODE))
    assert game.scene.notice is None


def test_a_trouble_is_said_where_the_player_is_waits_over_the_board_and_goes_with_its_cause():
    game = Game(Browser(saved(almost_won(Table.PORCH)), full=True))
    game.do(Open(Panel.SETTINGS), Command.TOGGLE_SOUND)
    assert game.scene.report is Problem.NOT_KEPT
    game.do(Command.CLOSE)
    assert game.scene.notice is Problem.NOT_KEPT
    game.browser.full = False
    assert (game.do(Happening.HIDDEN), game.scene.notice) == ([Signal.WITHDRAWN], None)
