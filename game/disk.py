"""What the saves ask of the browser. game/web/platform/storage/database.py answers."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import Protocol

from game.blobs import Blob

Texts = Mapping[str, str]
Stored = str | Blob
Changes = Mapping[str, Stored | None]  # None removes a key.


class Written(Enum):
    YES = auto()
    NO = auto()  # Full or blocked.
    LOST = auto()  # The connection has gone.
    TAKEN_OVER = auto()  # Another window has opened the disk since this one did.


class Disk(Protocol):
    """Text and blobs under keys. It answers in the order asked, with None if it cannot be read."""

    async def open(self) -> Texts | None:
        """Take over from any other window, and read the store of what a start needs."""

    async def reconnect(self) -> None: ...

    async def read(self, keys: Collection[str]) -> Mapping[str, Stored] | None:
        """A key that ends in ":" or "/" stands for all that begin so."""

    async def read_keys(self, prefix: str) -> Collection[str] | None: ...

    async def write(self, changes: Changes) -> Written:
        """All of them or none. Removals alone need no free room."""


class LocalStorage(Protocol):
    """Holds the first frame's note, and whatever format 1 left. It never raises."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def count(self, prefix: str) -> int: ...
    def read(self, prefix: str) -> Texts: ...


def is_prefix(key: str) -> bool:
    return key.endswith((":", "/"))
