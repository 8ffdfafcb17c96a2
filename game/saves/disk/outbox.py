"""Changes that the disk has not yet taken.

They go in *parcels*, each one transaction, and each again until it has been taken. Every deck has
a parcel of its own, so one that does not fit stops neither play nor any other deck.
"""

from collections.abc import Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.disk import Changes, Stored, Written, is_prefix
from game.saves.disk.connection import Connection

PLAY = "play:"  # The parcel of all that has no other.


class Storage(Enum):
    KEPT = auto()
    ON_ITS_WAY = auto()
    REFUSED = auto()


class Unwritten(NamedTuple):
    value: Stored | None  # Wrapped, so that `is` tells a change from an earlier, equal one.


class Parcel:
    def __init__(self) -> None:
        self.keys: set[str] = set()
        self.needs: Collection[str] = ()  # Media, which go with any parcel that needs them.
        self.has_changes = False
        self.refused = False
        self.sends = 0


class Outbox:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._unwritten: dict[str, Unwritten] = {}
        self._parcels: dict[str, Parcel] = {}

    def put(self, changes: Changes, parcel: str, needs: Collection[str] | None = None) -> None:
        self.stage(changes)
        box = self._parcels.setdefault(parcel, Parcel())
        box.keys.update(changes)
        box.needs, box.has_changes = box.needs if needs is None else needs, True

    def stage(self, changes: Changes) -> None:
        """For whichever parcel comes to need them."""
        self._unwritten.update((key, Unwritten(value)) for key, value in changes.items())

    def put_back(self, changes: Changes, parcel: str) -> None:
        """To go with that parcel's next try, without causing one."""
        had_changes = self._parcels[parcel].has_changes
        self.put(changes, parcel)
        self._parcels[parcel].has_changes = had_changes

    def storage(self, parcel: str) -> Storage:
        if box := self._parcels.get(parcel):
            return Storage.REFUSED if box.refused else Storage.ON_ITS_WAY
        return Storage.KEPT

    def refused(self) -> list[str]:
        return [name for name, box in self._parcels.items() if box.refused]

    def keys(self, parcel: str) -> list[str]:
        return list(self._parcels[parcel].keys) if parcel in self._parcels else []

    def only_removes(self, parcel: str) -> bool:
        return all(value is None for value in self.waiting(self.keys(parcel)).values())

    def due(self, *, retry: bool) -> list[str]:
        """Play's goes last: a round is no use without its deck's photos."""
        due = [n for n, box in self._parcels.items() if box.has_changes or (retry and box.refused)]
        return sorted(due, key=PLAY.__eq__)

    async def send(self, parcel: str, extra: Changes | None = None) -> Written | None:
        """`extra` goes too, but only this once. None if a later try is already on its way."""
        box = self._parcels.get(parcel) or Parcel()
        if not extra:
            box.has_changes, box.sends = False, box.sends + 1
        number = box.sends
        sent: dict[str, Unwritten] = {}

        def contents() -> Changes:
            sent.clear()
            sent.update(
                (k, self._unwritten[k]) for k in (*box.keys, *box.needs) if k in self._unwritten
            )
            return {key: change.value for key, change in sent.items()} | dict(extra or {})

        written = await self._connection.write(contents)
        if written is Written.YES:
            for key, change in sent.items():
                if self._unwritten.get(key) is change:
                    del self._unwritten[key]
            box.keys = {key for key in box.keys if key in self._unwritten}
            is_done = number == box.sends and not (box.keys or box.has_changes)
            if is_done and self._parcels.get(parcel) is box:
                del self._parcels[parcel]
        if written is Written.YES or not extra:
            box.refused = written is not Written.YES
        return written if extra or number == box.sends else None

    async def read(self, keys: Collection[str]) -> dict[str, Stored] | None:
        """Cold keys as they will be once all is written, or None if the disk would not say."""
        before = self.waiting(keys)
        stored = {} if all(key in before for key in keys) else await self._connection.read(keys)
        if stored is None:
            return None
        both = {**stored, **before, **self.waiting(keys)}
        return {key: value for key, value in both.items() if value is not None}

    async def read_keys(self, prefix: str) -> set[str] | None:
        before = self.waiting([prefix])
        if (stored := await self._connection.read_keys(prefix)) is None:
            return None
        waiting = before | self.waiting([prefix])
        return {k for k in (*stored, *waiting) if waiting.get(k, k) is not None}

    def waiting(self, keys: Iterable[str]) -> dict[str, Stored | None]:
        wanted = set(keys)
        prefixes = tuple(filter(is_prefix, wanted))
        return {
            key: change.value
            for key, change in self._unwritten.items()
            if key in wanted or key.startswith(prefixes)
        }
