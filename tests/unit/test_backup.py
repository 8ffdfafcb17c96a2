import json

import pytest

from game.play.saves.backup import BackupError, check_size, restore_backup, write_backup
from game.play.saves.formats import Record
from game.play.words import notices
from game.rules.tables import Table
from tests.samples import MemoryStorage, history_rows, saved, start
from tools import ROOT

BACKUP = (ROOT / "tests/fixtures/backup-v1.json").read_text("utf-8")
DATA = json.loads(BACKUP)


def changed(**parts):
    return json.dumps(DATA | parts).encode()


@pytest.mark.parametrize(
    "content",
    [
        BACKUP.encode(),
        BACKUP.encode("utf-8-sig"),
        BACKUP.encode("utf-16"),
        json.dumps(DATA, indent="\t", sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["clean", "byte-order mark", "UTF-16", "re-indented, reordered, CRLF"],
)
def test_a_backup_restores_whole_however_it_was_saved(content):
    saves = start().saves
    assert restore_backup(saves, content) == 3
    assert json.loads(write_backup(saves)) == DATA


def test_restoring_merges_and_twice_changes_nothing():
    mine = saved(records={"porch_best": 7, "porch_top_score": 100}) | history_rows(2)
    storage = MemoryStorage(mine)
    saves = start(storage).saves
    restore_backup(saves, BACKUP.encode())
    assert (len(saves.finishes()), saves.records()[Table.PORCH]) == (5, Record(7, 645))
    once = dict(storage.items)
    assert restore_backup(saves, BACKUP.encode()) == 0
    assert storage.items == once


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", notices.BACKUP_NOT_JSON),
        (b"\x89PNG\r\n\x1a\n", notices.BACKUP_NOT_JSON),
        (BACKUP.encode()[:-20], notices.BACKUP_NOT_JSON),
        (b"[" * 100_000, notices.BACKUP_NOT_JSON),
        (b'{"name": "other"}', notices.BACKUP_NOT_OURS),
        (b"[1]", notices.BACKUP_NOT_OURS),
        (changed(v=2), notices.BACKUP_NEWER),
        (changed(settings={"sound": 3}), notices.backup_damaged("settings")),
        (changed(records={"porch_best": 1}), notices.backup_damaged("records")),
        (changed(finished={"a": [1]}), notices.backup_damaged("finished rounds")),
        (
            changed(finished={"<b>": [1, "porch", "solo", 0, 6, 0, 0]}),
            notices.backup_damaged("finished rounds"),
        ),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_wrong_file_names_its_fault_and_changes_nothing(content, message):
    storage = MemoryStorage(history_rows(2))
    with pytest.raises(BackupError) as error:
        restore_backup(start(storage).saves, content)
    assert (str(error.value), storage.items) == (message, history_rows(2))


def test_a_backup_that_does_not_fit_changes_nothing():
    storage = MemoryStorage(history_rows(2), room=180)
    with pytest.raises(BackupError, match="full"):
        restore_backup(start(storage).saves, BACKUP.encode())
    assert storage.written
    assert storage.items == history_rows(2)


def test_the_size_limit_is_10_mb():
    check_size(10_000_000)
    with pytest.raises(BackupError, match="over 10 MB"):
        check_size(10_000_001)
