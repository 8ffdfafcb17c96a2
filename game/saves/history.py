"""Every finished round. It may be long, so only Progress, backups and migration read it.

It is stored in batches, each an object of results by round id. A win adds a batch of one, and
a restore one batch however large, so neither costs more as the history grows.
"""

from binascii import crc32
from contextlib import suppress
from typing import NamedTuple

from game.json_text import from_json, to_json
from game.saves.disk.keys import HISTORY
from game.saves.disk.mirror import Mirror
from game.saves.disk.outbox import PLAY
from game.saves.formats import format3
from game.saves.formats.format3 import Fields, Result


class Finished(NamedTuple):
    """The sound rounds by id, both as stored and as read."""

    rows: Fields
    results: dict[str, Result]


class History:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror
        self._held: dict[str, str | None] = {}  # Written or read in this visit.

    def add(self, round_id: str, fields: Fields | None) -> None:
        self._put({HISTORY + round_id: to_json({round_id: fields}) if fields else None})

    def add_batch(self, rows: Fields) -> None:
        self._put({batch_key(rows): to_json(rows)})

    async def read(self) -> Finished | None:
        """None if the disk would not give them up."""
        if (stored := await self._mirror.outbox.read([HISTORY])) is None:
            return None
        self._held = {key: str(text) for key, text in stored.items()} | self._held
        finished = Finished({}, {})
        for text in filter(None, self._held.values()):
            if not _take_batch(text, finished):
                self._mirror.note_damage()  # It stays where it is, unharmed.
        return finished

    def write_back(self) -> None:
        self._put(self._held)

    def _put(self, batches: dict[str, str | None]) -> None:
        self._held |= batches
        self._mirror.outbox.put(batches, PLAY)


def batch_key(rows: Fields) -> str:
    return f"{HISTORY}batch-{len(rows)}-{crc32(' '.join(rows).encode()):08x}"


def _take_batch(text: str, finished: Finished) -> bool:
    """False if any of it is junk."""
    try:
        batch = format3.of_type(dict, from_json(text))
    except ValueError:
        return False
    sound = 0
    for round_id, row in batch.items():
        with suppress(ValueError):
            finished.results[round_id] = format3.checked(format3.read_result, row)
            finished.rows[round_id] = row
            sound += 1
    return sound == len(batch)
