"""The backup file: records, finished rounds and settings."""

import json
from contextlib import suppress
from typing import Any

from game.play.saves import formats
from game.play.saves.store import Saves
from game.play.words import notices

GAME = "picnic-pairs"
MAX_BYTES = 10_000_000


class BackupError(ValueError):
    """Its message is for the player."""


def write_backup(saves: Saves) -> str:
    finished = {id_: formats.write_finish(row) for id_, row in saves.finishes().items()}
    return json.dumps(
        {
            "game": GAME,
            "v": formats.VERSION,
            "settings": saves.settings()._asdict(),
            "records": formats.write_records(saves.records()),
            "finished": finished,
        }
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BackupError(notices.BACKUP_TOO_LARGE)


def restore_backup(saves: Saves, content: bytes) -> int:
    """Merge a backup in, all of it or none, and return how many rounds were new."""
    data = _open(content)
    settings = _part(data, "settings", formats.SETTINGS_CHECKS)
    records = formats.read_records(_part(data, "records", formats.RECORDS_CHECKS))
    rows = _finished(data.get("finished"))
    known = saves.finishes()
    new_rows = {id_: row for id_, row in rows.items() if id_ not in known}
    if not saves.restore(saves.settings()._replace(**settings), records, new_rows):
        raise BackupError(
            notices.NEWER_SAVE if saves.from_newer_release else notices.BACKUP_NOT_STORED
        )
    return len(new_rows)


def _open(content: bytes) -> dict[str, object]:
    try:
        formats.check_nesting(content.decode("latin-1"))
        data = json.loads(content)
    except ValueError:
        raise BackupError(notices.BACKUP_NOT_JSON) from None
    if not isinstance(data, dict) or data.get("game") != GAME or type(data.get("v")) is not int:
        raise BackupError(notices.BACKUP_NOT_OURS)
    if data["v"] > formats.VERSION:
        raise BackupError(notices.BACKUP_NEWER)
    return data


def _part(data: dict[str, object], name: str, checks: formats.Checks) -> dict[str, Any]:
    if isinstance(data.get(name), dict):
        fields, whole = formats.valid_fields(data[name], checks)
        if whole:
            return fields
    raise BackupError(notices.backup_damaged(name))


def _finished(rows: object) -> dict[str, formats.Finish]:
    if isinstance(rows, dict) and all(map(formats.ROUND_ID.fullmatch, rows)):
        with suppress(ValueError):
            return {id_: formats.read_finish(row) for id_, row in rows.items()}
    raise BackupError(notices.backup_damaged("finished rounds"))
