"""Versioned JSON under prefixed keys, on storage that may be full, blocked or hold anything.

Nothing here raises. What cannot be stored is kept in memory for this visit, what cannot be read
is set aside, and once a newer release's save has been seen nothing more is written. The player
hears of each kind of trouble once.
"""

import json
from binascii import crc32
from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

from game.play.saves.formats import VERSION, check_nesting, version_of
from game.play.words import notices

PREFIX = "picnic-pairs:"

Value = TypeVar("Value")


class StorageError(Exception):
    """Storage is full or blocked."""


class Storage(Protocol):
    """Any of these may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def everything(self) -> Mapping[str, str]: ...


class Shelf:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._said: set[str] = set()
        self.read_only = False
        self._protected: set[str] = set()  # Unreadable, with no room for a copy.
        self._unkept: dict[str, str | None] = {}
        self._last_seen: dict[str, str | None] = {}

    def text(self, key: str) -> str | None:
        return self._unkept[key] if key in self._unkept else self._stored(key)

    def load(self, key: str, read: Callable[[object], Value]) -> Value | None:
        text = self.text(key)
        return None if text is None else self._parse(key, text, read)

    def load_all(self, prefix: str, read: Callable[[object], Value]) -> dict[str, Value]:
        """Everything under `prefix`, by the rest of its key."""
        try:
            stored = self._storage.everything()
        except StorageError:
            stored = {}
        texts = {k[len(PREFIX) :]: text for k, text in stored.items() if k.startswith(PREFIX)}
        return {
            key[len(prefix) :]: value
            for key, text in {**texts, **self._unkept}.items()
            if key.startswith(prefix) and text is not None
            if (value := self._parse(key, text, read)) is not None
        }

    def save(self, key: str, data: object) -> None:
        text = _compact(data)
        if self._store(key, text):
            self._retry_unkept()
        else:
            self._last_seen.setdefault(key, self._stored(key))
            self._unkept[key] = text
            self._say_once(notices.NEWER_SAVE if self.read_only else notices.NOT_KEPT)

    def save_all_or_nothing(self, items: Mapping[str, object]) -> bool:
        replaced: dict[str, str | None] = {}
        for key, data in items.items():
            before = self._stored(key)
            if not self._store(key, _compact(data)):
                for written, text in reversed(replaced.items()):
                    self._store(written, text)
                return False
            replaced[key] = before
        return True

    def set_aside(self, key: str) -> None:
        """Move unreadable text to a key of its own, where nothing will overwrite it."""
        text = self.text(key) or ""
        self._say_once(notices.SET_ASIDE)
        stamp = crc32(ascii(text).encode())
        if not (self._store(f"unreadable:{key}:{stamp:08x}", text) and self._store(key, None)):
            self._unkept[key] = None
            self._protected.add(key)

    def changed_elsewhere(self, key: str) -> bool:
        """Whether another tab wrote `key` since this one last wrote or asked about it."""
        stored = self._stored(key)
        changed = self._last_seen.get(key, stored) != stored and not self.read_only
        self._last_seen[key] = stored
        if changed:
            self._unkept.pop(key, None)
        return changed

    def _retry_unkept(self) -> None:
        for key, text in list(self._unkept.items()):
            if self._stored(key) == self._last_seen.get(key):  # No other tab has written it since.
                self._store(key, text)

    def _parse(self, key: str, text: str, read: Callable[[object], Value]) -> Value | None:
        try:
            check_nesting(text)
            data = json.loads(text)
            if version_of(data) <= VERSION:
                return read(data)
            self.read_only = True
            self._say_once(notices.NEWER_SAVE)
        except ValueError:
            self.set_aside(key)
        return None

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            self._say_once(notices.NOT_KEPT)
            return None

    def _store(self, key: str, text: str | None) -> bool:
        if self.read_only or key in self._protected:
            return False
        try:
            if text is None:
                self._storage.remove(PREFIX + key)
            else:
                self._storage.set(PREFIX + key, text)
        except StorageError:
            return False
        self._unkept.pop(key, None)
        if key in self._last_seen:
            self._last_seen[key] = text
        return True

    def _say_once(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self._notify(notice)


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
