"""What the player has done with each deck: its Bests, and how far through it they are."""

from typing import Any

from game.decks.dealing import Rotation
from game.rules.tables import TABLES, Table
from game.rules.ways import CLASSIC, WAYS, Way
from game.saves.disk.mirror import Mirror
from game.saves.formats import format3
from game.saves.formats.format3 import Fields, Record

RECORD = "record:"
ROTATION = "rotation:"
NO_RECORD = Record()


class Records:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror

    def get(self, deck: str, table: Table, way: Way = CLASSIC) -> Record:
        key, read = record_key(deck, table, way), format3.record_reader(table)
        return self._mirror.load(key, read, by_field=True) or NO_RECORD

    def improve(self, deck: str, table: Table, record: Record, way: Way = CLASSIC) -> None:
        merged = self.get(deck, table, way).merged(record)
        self._mirror.keep(record_key(deck, table, way), format3.write_record(merged))

    def rotation(self, deck: str) -> Rotation:
        return self._mirror.load(ROTATION + deck, read_rotation) or Rotation()

    def keep_rotation(self, deck: str, rotation: Rotation) -> None:
        self._mirror.keep(ROTATION + deck, write_rotation(rotation))

    def copy(self, deck: str, to: str) -> None:
        for key in self._keys(deck):
            self._mirror.set_text(key.replace(f":{deck}", f":{to}", 1), self._mirror.text(key))

    def drop(self, deck: str) -> None:
        for key in self._keys(deck):
            self._mirror.set_text(key, None)

    def _keys(self, deck: str) -> list[str]:
        return [ROTATION + deck, *self._mirror.keys(f"{RECORD}{deck}/")]


def record_key(deck: str, table: Table, way: Way) -> str:
    return f"{RECORD}{deck}/{table.key}" + ("" if way is CLASSIC else f"/{way.key}")


def read_record_key(name: str) -> tuple[str, Table, Way]:
    deck, table, way, *_ = *name.split("/"), CLASSIC.key
    return deck, TABLES[table], WAYS[way]


def read_rotation(data: Any) -> Rotation:
    slips = {key: format3.whole(count) for key, count in data["slips"].items()}
    met, lap, again = (format3.texts(data[name]) for name in ("met", "lap", "again"))
    return Rotation(frozenset(met), frozenset(lap), slips, tuple(again))


def write_rotation(rotation: Rotation) -> Fields:
    met, lap, slips, again = rotation
    return {"met": sorted(met), "lap": sorted(lap), "slips": dict(slips), "again": list(again)}
