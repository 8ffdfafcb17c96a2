"""The player's saves, by name and type."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.play.saves import formats
from game.play.saves.formats import VERSION, Finish, Place, Record, Settings
from game.play.saves.shelf import Shelf, Storage
from game.play.slots import SLOTS, slot_of
from game.rules.round import Round
from game.rules.tables import Table

FINISHED = "finished:"


class Changes(NamedTuple):
    """What another tab has changed."""

    settings_or_records: bool
    round: bool  # The one in play here.
    slot: bool  # It has gone to another round.


class Saves:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._shelf = Shelf(storage, notify)

    @property
    def from_newer_release(self) -> bool:
        return self._shelf.read_only

    def is_empty(self) -> bool:
        """True on a first visit. assets/first-frame.js asks the same two keys."""
        return all(self._shelf.text(key) is None for key in ("place", "round:garden"))

    def changed_elsewhere(self, slot: str) -> Changes:
        settings, records, place, round_ = map(
            self._shelf.changed_elsewhere, ("settings", "records", "place", f"round:{slot}")
        )
        return Changes(settings or records, round_, place and self.place().slot != slot)

    def round(self, slot: str) -> Round | None:
        def read(data: object) -> Round:
            round_ = formats.read_round(data)
            if slot_of(round_.setup) != slot:
                raise ValueError("a round in another's slot")
            return round_

        return self._shelf.load(f"round:{slot}", read)

    def rounds(self) -> list[Round]:
        return [round_ for slot in SLOTS if (round_ := self.round(slot))]

    def keep_round(self, round_: Round) -> None:
        self._keep(f"round:{slot_of(round_.setup)}", formats.write_round(round_))

    def place(self) -> Place:
        return Place(**self._fields("place", formats.PLACE_CHECKS))

    def keep_place(self, place: Place) -> None:
        self._keep("place", place._asdict())

    def settings(self) -> Settings:
        return Settings(**self._fields("settings", formats.SETTINGS_CHECKS))

    def keep_settings(self, settings: Settings) -> None:
        self._keep("settings", settings._asdict())

    def records(self) -> dict[Table, Record]:
        return formats.read_records(self._fields("records", formats.RECORDS_CHECKS))

    def improve_records(self, records: Mapping[Table, Record]) -> None:
        self._keep("records", self._merged_records(records))

    def finish(self, round_id: str) -> Finish | None:
        return self._shelf.load(FINISHED + round_id, formats.read_finish)

    def finishes(self) -> dict[str, Finish]:
        """The whole history, which may be long: only Progress and backups ask for it."""
        return self._shelf.load_all(FINISHED, formats.read_finish)

    def add_finish(self, round_id: str, row: Finish) -> None:
        if self.finish(round_id) is None:
            self._shelf.save(FINISHED + round_id, formats.write_finish(row))

    def restore(
        self, settings: Settings, records: Mapping[Table, Record], new_rows: Mapping[str, Finish]
    ) -> bool:
        """False, with nothing changed, if storage cannot take it all."""
        return self._shelf.save_all_or_nothing(
            {
                **{FINISHED + id_: formats.write_finish(row) for id_, row in new_rows.items()},
                "records": {"v": VERSION, **self._merged_records(records)},
                "settings": {"v": VERSION, **settings._asdict()},
            }
        )

    def _merged_records(self, records: Mapping[Table, Record]) -> dict[str, int]:
        return formats.write_records(
            {t: old.merged(records.get(t, Record())) for t, old in self.records().items()}
        )

    def _keep(self, key: str, fields: Mapping[str, object]) -> None:
        self._shelf.save(key, {"v": VERSION, **fields})

    def _fields(self, key: str, checks: formats.Checks) -> dict[str, Any]:
        loaded = self._shelf.load(key, lambda data: formats.valid_fields(data, checks))
        fields, whole = loaded or ({}, True)
        if not whole:
            self._shelf.set_aside(key)
            self._keep(key, fields)
        return fields
