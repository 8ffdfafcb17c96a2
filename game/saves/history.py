"""Every finished round. It may be long, so only Progress, backups and migration read it.

It is stored in batches, each an object of results by round id. A win adds a batch of one, and
a restore one batch however large, so neither costs more as the history grows.
"""

from binascii import crc32
from typing import NamedTuple

from game.json_text import to_json
from game.saves.disk.keys import HISTORY
from game.saves.disk.mirror import Mirror
from game.saves.disk.outbox import PLAY
from game.saves.formats.format3 import Fields, Result, parse_fields, read_result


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
            for round_id, row in (self._mirror.sift(parse_fields, text) or {}).items():
                if result := self._mirror.sift(read_result, row):
                    finished.rows[round_id] = row
                    finished.results[round_id] = result
        return finished

    def write_back(self) -> None:
        self._put(self._held)

    def _put(self, batches: dict[str, str | None]) -> None:
        self._held |= batches
        self._mirror.outbox.put(batches, PLAY)


def batch_key(rows: Fields) -> str:
    return f"{HISTORY}batch-{len(rows)}-{crc32(' '.join(rows).encode()):08x}"
