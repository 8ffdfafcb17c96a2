import json

import pytest

from game.play import intents
from game.play.events import BackupRestored, FilesMade
from game.play.intents import Command, Restore
from game.play.panels import Panel
from game.present.panels import carry_on, progress
from game.present.screen import dashboard
from game.problems import Problem
from game.rules.tables import Table
from game.saves.formats import format3
from game.saves.formats.format3 import Record
from game.saves.store import Restored
from tests.fake_browser import Blob, Browser
from tests.own_decks import (
    backed_up,
    close_all,
    faces_of,
    listed,
    make,
    own,
    own_names,
    photos,
    playing,
    rewrite,
    word_faces,
    words,
)
from tests.samples import (
    NOON,
    ChooseDeck,
    DeleteDeck,
    EditDeck,
    Game,
    almost_won,
    history_rows,
    result_rows,
    saved,
)
from tools import ROOT

OLD, BACKUP = ((ROOT / f"tests/fixtures/backup-v{n}.json").read_text("utf-8") for n in (1, 2))
DATA = json.loads(BACKUP)


def changed(**parts):
    return json.dumps(DATA | parts).encode()


def in_progress_panel(items=None):
    game = Game(items)
    game.open(Panel.PROGRESS)
    return game


def restore(game, content):
    game.do(Restore({"backup.json": Blob(content)}))
    report = game.scene.report
    return report.files[0] if isinstance(report, BackupRestored) else report


def back_up(game):
    """What format 2's backups held too."""
    [file] = backed_up(game).values()
    data = {name: file.json()[name] for name in DATA} | {"v": 2}
    assert data["settings"].pop("read_aloud") == "off"
    return data


@pytest.mark.parametrize("backup", [OLD, BACKUP], ids=["format 1", "format 2"])
@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: (
            json.dumps(json.loads(text), indent="\t", sort_keys=True).replace("\n", "\r\n").encode()
        ),
    ],
    ids=["clean", "byte-order mark", "UTF-16", "re-indented, reordered, CRLF"],
)
def test_a_backup_restores_whole_however_it_was_saved(backup, resave):
    game = in_progress_panel()
    assert restore(game, resave(backup)) == Restored(3, settings_changed=True)
    assert game.said == "Backup restored, with 3 new rounds. Your settings are now the backup's."
    game = in_progress_panel(game.browser)
    assert (back_up(game), game.saves.dailies.in_a_row(NOON.date())) == (DATA, 1)


def test_restoring_merges_and_twice_changes_nothing():
    game = in_progress_panel(
        saved(records={"porch": {"best": 7, "top_score": 100}}) | history_rows(2)
    )
    restore(game, BACKUP.encode())
    assert (len(game.rows()), game.record(Table.PORCH)) == (5, Record(7, 645))
    once = dict(game.browser.items)
    assert restore(game, OLD.encode()) == Restored(0, settings_changed=False)
    assert game.browser.items == once


def test_unknown_fields_survive_a_restore_and_a_backup():
    later = json.loads(BACKUP)
    for fields in (later["settings"], *later["records"].values(), *later["finished"].values()):
        fields["later"] = [1]
    game = in_progress_panel()
    restore(game, json.dumps(later).encode())
    assert back_up(game) == later


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", Problem.BACKUP_EMPTY),
        (b" \r\n", Problem.BACKUP_EMPTY),
        (b"\x89PNG\r\n\x1a\n", Problem.BACKUP_NOT_JSON),
        (BACKUP.encode()[:-20], Problem.BACKUP_NOT_JSON),
        (b"[" * 100_000, Problem.BACKUP_NOT_JSON),
        (('["\u2200",' + "[" * 200_000).encode("utf-16"), Problem.BACKUP_NOT_JSON),
        (rb'["\\", "\"", ' + b"[" * 200_000, Problem.BACKUP_NOT_JSON),
        (b'{"name": "other"}', Problem.BACKUP_NOT_OURS),
        (b"[1]", Problem.BACKUP_NOT_OURS),
        (changed(v=4), Problem.BACKUP_NEWER),
        (changed(settings={"sound": 3}), Problem.BACKUP_BAD_SETTINGS),
        (changed(records={"picnic/porch": {"best": 1}}), Problem.BACKUP_BAD_RECORDS),
        (changed(v=1, records={"porch_best": 1}), Problem.BACKUP_BAD_RECORDS),
        (changed(decks={"a": {"name": 1}}), Problem.BACKUP_BAD_DECKS),
        (changed(rounds={"a": {}}), Problem.BACKUP_BAD_ROUNDS),
        (changed(rotations={"a": {"met": 1}}), Problem.BACKUP_BAD_RECORDS),
        (changed(finished={"a": [1]}), Problem.BACKUP_BAD_ROUNDS),
        (changed(finished={"<b>": result_rows(1)["garden0"]}), Problem.BACKUP_BAD_ROUNDS),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_wrong_file_names_its_fault_and_changes_nothing(content, problem):
    game = in_progress_panel(history_rows(2))
    assert (restore(game, content), game.browser.items) == (problem, history_rows(2))


def test_a_backup_that_does_not_fit_changes_nothing():
    game = in_progress_panel(Browser(history_rows(2), full=True))
    assert restore(game, BACKUP.encode()) is Problem.BACKUP_NOT_STORED
    game.browser.full = False
    game.do(Command.TOGGLE_BIG_CARDS)
    assert (len(game.again().rows()), game.record(Table.PORCH)) == (2, Record())


def test_a_restore_is_one_small_write_however_many_rounds_it_brings():
    game = in_progress_panel()
    restore(game, changed(finished=result_rows(20_000)))
    [write] = game.browser.writes
    assert (len(write), len(game.rows())) == (4, 20_000)


def test_a_best_made_while_a_restore_is_on_its_way_stands():
    game = in_progress_panel(saved(almost_won(Table.PORCH)))
    game.browser.slow = True
    game.do(Restore({"": Blob(BACKUP.encode())}), Command.CLOSE)
    game.browser.land(1)  # The history is read, and the write is on its way.
    game.clear_board()
    game.browser.land()
    assert game.record(Table.PORCH).best == game.again().record(Table.PORCH).best == 6


def test_a_backup_holds_wins_that_storage_could_not():
    game = Game(Browser(blocked=True))
    game.do(Command.DEAL_AGAIN)
    game.clear_board()
    game.open(Panel.PROGRESS)
    assert [row["moves"] for row in back_up(game)["finished"].values()] == [8]


def on_a_new_phone(files):
    game = in_progress_panel()
    game.do(Restore(files))
    return game


def test_a_backup_brings_decks_with_their_records_and_overwrites_none():
    game, key = playing(photos(8))
    game.clear_board()
    game.do(intents.OpenDeck(words(9)))
    files = backed_up(game)
    rewrite(game, key, "Edited", word_faces(2))
    for new_decks in (1, 0):
        game.do(Restore(files))
        assert game.scene.notice == BackupRestored((Restored(new_decks=new_decks),))
    assert sorted(own_names(game)) == ["Edited", "Family", "Words"]

    other = on_a_new_phone(files).again()
    other.do(ChooseDeck(key))
    assert (dashboard.best_tile(other.scene).value, len(other.browser.keys("media:"))) == ("8", 8)


def test_a_restore_brings_a_deck_back_however_often_its_copies_were_edited():
    game, _ = playing(words(8))
    files = backed_up(game)
    for size in (2, 3):
        rewrite(game, own(game)[0].key, "Cut", word_faces(size))
        game.do(Restore(files))
    assert sorted(deck.pairs for deck in own(game)) == [2, 3, 8]


def test_an_older_copy_of_an_own_deck_is_restored_with_an_identity_of_its_own():
    game = Game()
    key = make(game, "Mine", word_faces(8))
    close_all(game)
    files = backed_up(game)
    assert own(on_a_new_phone(files))[0].version == own(game)[0].version
    rewrite(game, key, "Mine", word_faces(9))
    game.do(Restore(files))
    assert len({deck.version.identity for deck in own(game)}) == 2


def test_a_backup_holds_all_that_a_person_would_miss():
    game, gone = playing(words(3, "Gone", first=50))
    game.do(EditDeck(gone), DeleteDeck(gone), Command.TODAYS_PICNIC)
    game.miss()
    game.clear_board()
    daily = game.round.turned
    game.do(intents.OpenDeck(words(20)), intents.ChooseTable(Table.GARDEN))
    game.clear_board()
    game.do(intents.ChooseTable(Table.PORCH))
    game.tap(0)
    game.do(intents.ChooseTable(Table.WINDOW))
    game.tap(1)

    other = on_a_new_phone(backed_up(game)).again()
    assert (other.round.setup, other.round.turned) == (game.round.setup, [1])
    assert progress.model(other.scene, other.saves).deck.met == "8 of 20 pairs met"
    assert [row.text for row in carry_on.model(other.scene, other.saves)] == [
        "Words · Porch, 0 of 6"
    ]
    assert [row.name for row in listed(other).deleted] == ["Gone"]
    other.do(Command.TODAYS_PICNIC)
    assert (other.panel, other.round.turned) == (Panel.WIN, daily)


def test_a_finished_daily_replaces_the_untouched_one_on_the_table():
    game = Game()
    game.do(Command.TODAYS_PICNIC)
    game.clear_board()
    other = Game(seed=7)
    other.do(Command.TODAYS_PICNIC, Restore(backed_up(game)), Command.TODAYS_PICNIC)
    assert (other.panel, other.round.finished) == (Panel.WIN, True)


def test_a_backup_is_no_way_to_take_moves_back():
    game = Game()
    game.do(intents.ChooseTable(Table.PORCH))
    game.tap(0)
    files, round_id = backed_up(game), game.round.setup.id
    game.do(Command.DEAL_AGAIN)
    game.tap(0)
    game.do(Restore(files))
    assert game.saves.rounds.get(round_id) is None


def test_closing_progress_meanwhile_drops_neither_the_file_nor_its_answer():
    game, _ = playing(photos(4))
    game.browser.slow = True
    game.do(intents.Open(Panel.PROGRESS), Command.BACK_UP)
    assert game.said == "Making the backup…"
    game.do(Command.CLOSE)
    game.browser.land()
    assert (list(game.files), game.scene.notice) == (
        ["picnic-pairs-2026-06-15.json"],
        FilesMade(game.files),
    )


def test_two_hundred_decks_are_backed_up_where_storage_is_blocked():
    game = Game(Browser(blocked=True))
    for number in range(200):
        game.do(intents.OpenDeck(words(2, first=2 * number)))
    assert len(own(on_a_new_phone(backed_up(game)))) == 200


@pytest.mark.parametrize("order", [list, reversed])
def test_what_would_pass_the_limit_goes_into_further_files(monkeypatch, order):
    monkeypatch.setattr(format3, "LARGEST_BACKUP_BYTES", 9000)
    game, family = playing(photos(8, size=2000))
    game.clear_board()
    game.do(intents.OpenDeck(words(300)), intents.OpenDeck(words(3, "Small", first=900)))
    files = backed_up(game)
    assert list(files)[-1].endswith(f"-{len(files)}-of-{len(files)}.json")
    assert (len(files) > 3, max(file.size for file in files.values()) <= 9000) == (True, True)

    other = on_a_new_phone(dict(order(files.items()))).again()
    assert sorted(own_names(other)) == ["Family", "Small", "Words"]
    assert all(faces_of(other, deck.key) == faces_of(game, deck.key) for deck in own(game))
    assert len(other.browser.keys("media:")) == 8
    assert (other.saves.records.get(family, Table.GARDEN).best, len(other.rows())) == (8, 1)


def test_one_bad_file_among_several_costs_only_itself():
    game = on_a_new_phone({"a.json": Blob(b"junk"), "b.json": Blob(BACKUP.encode())})
    assert game.said.startswith("Backup restored, with 3 new rounds.")
    assert game.said.endswith(
        "a.json: That file is cut short, or is not a JSON backup. Nothing changed."
    )


def test_a_backup_names_a_deck_that_could_not_be_read():
    game = playing(photos(4))[0].again()
    game.browser.unreadable = ("media:",)
    backed_up(game)
    assert game.scene.notice.decks_left_out == ("Family",)


def test_a_restored_deck_that_does_not_fit_costs_only_itself():
    game, _ = playing(photos(4, size=9000))
    game.do(intents.OpenDeck(words(8)))
    other = in_progress_panel()
    other.browser.leave_room(8000)
    other.do(Restore(backed_up(game)))
    assert "Some decks could not be stored" in other.said
    assert own_names(other.again()) == ["Words"]


def test_a_damaged_photo_is_named_and_spoils_no_backup():
    game = playing(photos(4))[0].again()
    game.browser.items[game.browser.keys("media:")[0]] = Blob(bytes(50), "image/jpeg")
    other = on_a_new_phone(backed_up(game))
    assert game.said.endswith("Photos or sounds that could not be read are missing from: Family.")
    assert (own(other)[0].pairs, len(other.browser.keys("media:"))) == (4, 3)


def test_a_better_best_in_a_backup_outlasts_a_win_made_while_it_is_on_its_way():
    game = Game(saved(almost_won(Table.PORCH, misses=9)))
    game.browser.slow = True
    game.do(Restore({"": Blob(BACKUP.encode())}))
    game.browser.land(1)
    game.clear_board()
    game.browser.land()
    assert game.again().record(Table.PORCH).best == 9
