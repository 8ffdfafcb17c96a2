"""Stands in for the browser's storage and blobs, and misbehaves on request."""

import json
from typing import NamedTuple

from game.disk import Written, is_prefix
from game.json_text import from_json
from game.later import Later
from game.saves.disk.keys import COLD

PREFIX = "picnic-pairs:"


class Blob(NamedTuple):
    content: bytes
    type: str = ""

    @property
    def size(self):
        return len(self.content)

    def json(self):
        return json.loads(self.content)


class Blobs:
    def make(self, parts, content_type):
        return Blob(b"".join(getattr(part, "content", part) for part in parts), content_type)

    async def read(self, blob):
        return blob.content

    async def read_json(self, blob):
        if not blob.content.strip():
            raise EOFError
        return from_json(blob.content)


def size_of(items):
    return sum(value.size if isinstance(value, Blob) else len(value or "") for value in items)


class Browser:
    """What outlives a window: the disk, and localStorage."""

    def __init__(self, items=(), *, full=False, blocked=False, read_only=False):
        items = dict(items)
        self.local = {key: text for key, text in items.items() if key.startswith(PREFIX)}
        self.items = {key: text for key, text in items.items() if key not in self.local}
        self.full, self.blocked, self.read_only = full, blocked, read_only
        self.quota = 10**9
        self.unreadable = ()  # Prefixes of keys.
        self.offline = False  # With no late parts at hand.
        self.writer = None
        self.connection = 0  # Goes up when every connection is dropped.
        self.writes = []
        self.long_reads = 0
        self.slow = False  # Reads and writes then wait in `in_flight`, until they `land`.
        self.in_flight = []

    def land(self, most=10**9):
        while self.in_flight and (most := most - 1) >= 0:
            self.in_flight.pop(0)()

    def kill(self):
        self.in_flight.clear()

    def leave_room(self, size):
        self.quota = size_of(self.items.values()) + size

    def drop_connections(self):
        self.connection += 1

    def clear_site_data(self):
        self.items, self.local, self.writer = {}, {}, None
        self.drop_connections()

    def keys(self, prefix):
        return [key for key in self.items if key.startswith(prefix)]

    async def fetch_part(self, _name):
        return not self.offline

    # As localStorage.

    def get(self, key):
        return self.local.get(key)

    def set(self, key, text):
        self.local[key] = text

    def count(self, prefix):
        return sum(key.startswith(prefix) for key in self.local)

    def read(self, prefix):
        self.long_reads += 1
        return {key: text for key, text in self.local.items() if key.startswith(prefix)}


class Disk:
    def __init__(self, browser):
        self.browser = browser

    async def open(self):
        browser = self.browser
        browser.land()
        browser.writer, self.connection = self, browser.connection
        hot = {key: text for key, text in browser.items.items() if not key.startswith(COLD)}
        return None if browser.blocked else hot

    async def reconnect(self):
        self.connection = await self._later(lambda: self.browser.connection, connected=False)

    async def read(self, keys):
        browser, prefixes = self.browser, tuple(filter(is_prefix, keys))
        if any(key.startswith(browser.unreadable) for key in keys):
            return None
        browser.long_reads += any(key.startswith(COLD) for key in keys)
        return await self._later(
            lambda: {k: v for k, v in browser.items.items() if k in keys or k.startswith(prefixes)}
        )

    async def read_keys(self, prefix):
        return await self._later(lambda: self.browser.keys(prefix))

    async def write(self, changes):
        return await self._later(lambda: self._apply(changes)) or Written.LOST

    def _apply(self, changes):
        browser = self.browser
        if browser.writer not in (self, None):
            return Written.TAKEN_OVER
        merged = {key: each for key, each in (browser.items | changes).items() if each is not None}
        needs_room = any(value is not None for value in changes.values())
        no_room = browser.full or size_of(merged.values()) > browser.quota
        if browser.read_only or (needs_room and no_room):
            return Written.NO
        browser.writes.append(changes)
        browser.items, browser.writer = merged, self
        return Written.YES

    def _later(self, act, connected=True):
        browser, answer, connection = self.browser, Later(), self.connection

        def give():
            answer.give(None if connected and connection != browser.connection else act())

        if browser.slow or browser.in_flight:
            browser.in_flight.append(give)
        else:
            give()
        return answer
