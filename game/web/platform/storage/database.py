"""IndexedDB, as a `Disk`.

One window writes at a time. The store `writer` has a unique index, so it has room for one record,
and a window that opens the disk replaces that record with its own. Every write puts its window's
record again, which fails, and so undoes the whole write, once another's is there. It comes last,
because after `commit()` Firefox heeds only the last request. This needs no secure context, as Web
Locks would, and no answer from the database before a write can be committed.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import cache

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from game.disk import Changes, Stored, Texts, Written, is_prefix
from game.later import Later, Mutex
from game.web.platform.dom import Js, Timer, listen, plain
from game.web.platform.promises import RejectedError, promised
from game.web.platform.storage import blobs

SCHEMA = 2
STATE, TURNS, WRITER = "state", "turns", "writer"
ROOM_LEFT_BYTES = 100_000  # By blobs, for the small writes that matter more.
SCRATCH = "scratch"  # A key that is never left there.
OPENS_WITHIN_MS = 5000  # Safari has been known never to answer.


class Database:
    def __init__(self, name: str, stores: Mapping[str, tuple[str, ...]]) -> None:
        """Each of `stores` takes the keys with its prefixes. The others are read on opening."""
        self.on_taken_over: Callable[[], None] = lambda: None
        self.on_closed: Callable[[], None] = lambda: None
        self._name, self._prefixes = name, stores
        self._database: Js = None
        self._stores: Js = None
        self._turn = 0  # Windows are numbered as they open, so that each knows a later one.
        # This window's record, and its key.
        self._writer = (plain({"writes": 1}), str(window.Math.random()))
        self._waiting: dict[int, Callable[[Js], None]] = {}
        self._tickets = 0
        self._refuses_blobs: bool | None = None
        self._in_order = Mutex()
        self._answer = create_proxy(lambda event: self._take(event.currentTarget)(event))
        self._upgrade = create_proxy(self._create_stores)
        self._closed = create_proxy(self._on_close)
        self._deadline = Timer()
        self._channel: Js = None
        with suppress(JsException):  # Where site data is blocked.
            self._channel = window.BroadcastChannel.new(name)
            listen(self._channel, "message", self._on_message)

    async def open(self) -> Texts | None:
        await self.reconnect()
        try:
            # In one transaction with the read, so that no other window's write falls between.
            transaction = self._database.transaction(self._stores, "readwrite")
            state = _ask_for_all(transaction.objectStore(STATE))
            self._take_turn(transaction)
            if (ended := await self._in_time(self._end_of(transaction))) is None:
                return None
            if not ended:  # A full disk can still be read, and can still erase.
                with suppress(JsException):
                    self._database.transaction(WRITER, "readwrite").objectStore(WRITER).clear()
            return {key: str(text) for key, text in _answers(*state).items()}
        except (AttributeError, JsException):
            return None

    async def reconnect(self) -> None:
        """With no version, a database opens that is newer, or that had no room to be upgraded."""
        for version in ((SCHEMA,), ()):
            try:
                request = window.indexedDB.open(self._name, *version)
            except (AttributeError, JsException):
                return
            request.onupgradeneeded = self._upgrade
            opened = Later[bool | None]()
            self._when_done(request, "onsuccess", "onerror", self._use(opened))
            if await self._in_time(opened) is not False:
                return

    async def read(self, keys: Collection[str]) -> dict[str, Stored] | None:
        try:
            transaction = self._database.transaction(self._stores)
            stores = {
                name: transaction.objectStore(name) for name in set(map(self._store_of, keys))
            }
            ranges = [
                _ask_for_all(stores[self._store_of(k)], _from(k)) for k in keys if is_prefix(k)
            ]
            single = {
                key: stores[self._store_of(key)].get(key) for key in keys if not is_prefix(key)
            }
        except JsException:
            return None
        if not await self._end_of(transaction):
            return None
        found = {key: request.result for key, request in single.items()}
        for requests in ranges:
            found |= _answers(*requests)
        return {key: _stored(value) for key, value in found.items() if value is not None}

    async def read_keys(self, prefix: str) -> list[str] | None:
        try:
            transaction = self._database.transaction(self._stores)
            request = transaction.objectStore(self._store_of(prefix)).getAllKeys(_from(prefix))
        except JsException:
            return None
        return list(request.result.to_py()) if await self._end_of(transaction) else None

    async def write(self, changes: Changes) -> Written:
        has_blobs = not all(isinstance(value, str | None) for value in changes.values())
        async with self._in_order:
            if has_blobs and not await self._takes_blobs():
                try:
                    changes = {key: await _as_bytes(value) for key, value in changes.items()}
                except RejectedError:
                    return Written.NO
        transaction = None
        try:
            if all(value is None for value in changes.values()):
                transaction = self._database.transaction(self._stores, "readwrite")
                return await self._erase(transaction, changes)
            stores = _listed(STATE, WRITER, *sorted(set(map(self._store_of, changes)) - {STATE}))
            transaction = self._database.transaction(stores, "readwrite")
            self._change(transaction, changes)
            if has_blobs and not self._refuses_blobs:
                _insist_on_room(transaction.objectStore(STATE))
            guard = transaction.objectStore(WRITER).put(*self._writer)
            transaction.commit()  # Or a write made as the page is left would be dropped.
        except JsException as error:
            with suppress(AttributeError, JsException):
                transaction.abort()  # type: ignore[union-attr]
            return _failure(error)
        ended = self._end_of(transaction)
        if has_blobs:
            self._free_room()
        if await ended:
            return Written.YES
        # WebKit gives the transaction another error.
        barred = guard.readyState == "done" and _name(guard.error) == "ConstraintError"
        return Written.TAKEN_OVER if barred else _failure(transaction.error)

    async def _takes_blobs(self) -> bool:
        """WebKit does not in a private window, where a write that tried would never end."""
        if self._refuses_blobs is None:
            with suppress(JsException):
                transaction = self._database.transaction(STATE, "readwrite")
                store, answered = transaction.objectStore(STATE), Later[Js]()
                request = store.put(blobs.make([b"?"], ""), SCRATCH)
                store.delete(SCRATCH)
                self._when_done(request, "onsuccess", "onerror", answered.give)
                await answered
                self._refuses_blobs = "Blob" in str(getattr(request.error, "message", ""))
        return not self._refuses_blobs

    def _free_room(self) -> None:
        """Chromium may go on counting what a refused write put, until another is committed."""
        with suppress(JsException):
            self._database.transaction(STATE, "readwrite").objectStore(STATE).delete(SCRATCH)

    async def _erase(self, transaction: Js, changes: Changes) -> Written:
        """Putting our record would need room, so this looks at whose is there."""

        def is_ours() -> bool:
            return not has_writers or all(key == self._writer[1] for key in writers.result)

        def on_writers(event: Js) -> None:
            if event.type == "success" and is_ours():
                with suppress(JsException):
                    self._change(transaction, changes)
                    erased.append(True)

        erased: list[bool] = []
        # A disk that had no room to be upgraded has no writers.
        has_writers = transaction.objectStoreNames.contains(WRITER)
        writers = transaction.objectStore(WRITER if has_writers else TURNS).getAllKeys()
        self._when_done(writers, "onsuccess", "onerror", on_writers)
        if not await self._end_of(transaction):
            return _failure(transaction.error)
        return Written.YES if erased else Written.NO if is_ours() else Written.TAKEN_OVER

    def _take_turn(self, transaction: Js) -> None:
        def on_last_turn(event: Js) -> None:
            last = event.target.result if event.type == "success" else None
            self._turn = int(last.key) + 1 if last else 1
            with suppress(JsException):
                transaction.objectStore(WRITER).clear()
                transaction.objectStore(WRITER).put(*self._writer)
                turns.add(0, self._turn)
            if self._channel:
                self._channel.postMessage(self._turn)

        turns = transaction.objectStore(TURNS)
        self._when_done(turns.openKeyCursor(None, "prev"), "onsuccess", "onerror", on_last_turn)

    def _use(self, opened: Later[bool | None]) -> Callable[[Js], None]:
        def on_open(event: Js) -> None:
            if event.type == "success":
                if self._database:
                    self._database.close()
                self._database = database = event.target.result
                self._stores = window.Array.new(*database.objectStoreNames)
                database.onversionchange = database.onclose = self._closed
            else:
                event.preventDefault()
            opened.give(event.type == "success")

        return on_open

    def _on_close(self, event: Js) -> None:
        event.target.close()  # Never hold up a newer release, or the clearing of site data.
        self.on_closed()

    async def _in_time(self, later: Later[bool | None]) -> bool | None:
        self._deadline.start(OPENS_WITHIN_MS, lambda: later.give(None))
        answer = await later
        self._deadline.stop()
        return answer

    def _end_of(self, transaction: Js) -> Later[bool | None]:
        """True if it completes."""
        ended = Later[bool | None]()
        self._when_done(
            transaction, "oncomplete", "onabort", lambda event: ended.give(event.type == "complete")
        )
        return ended

    def _when_done(self, target: Js, good: str, bad: str, then: Callable[[Js], None]) -> None:
        """One proxy serves every request, and finds its callback by a ticket."""
        self._tickets += 1
        self._waiting[self._tickets] = then
        target.ticket = self._tickets
        setattr(target, good, self._answer)
        setattr(target, bad, self._answer)

    def _take(self, target: Js) -> Callable[[Js], None]:
        return self._waiting.pop(target.ticket, lambda _event: None)

    def _on_message(self, event: Js) -> None:
        if self._turn and isinstance(event.data, int) and event.data >= self._turn:
            self.on_taken_over()

    def _store_of(self, key: str) -> str:
        return next((name for name, cold in self._prefixes.items() if key.startswith(cold)), STATE)

    def _change(self, transaction: Js, changes: Changes) -> None:
        for key, value in changes.items():
            store = transaction.objectStore(self._store_of(key))
            if value is None:
                store.delete(key)
            else:
                store.put(value, key)

    def _create_stores(self, event: Js) -> None:
        database = event.target.result
        for name in (STATE, TURNS, WRITER, *self._prefixes):
            if not database.objectStoreNames.contains(name):
                store = database.createObjectStore(name)
                if name == WRITER:
                    store.createIndex("writes", "writes", plain({"unique": True}))


@cache
def _listed(*names: str) -> Js:
    return window.Array.of(*names)


def _from(prefix: str) -> Js:
    return window.IDBKeyRange.bound(prefix, f"{prefix}\uffff")


def _ask_for_all(store: Js, keys: Js = None) -> tuple[Js, Js]:
    return store.getAllKeys(keys), store.getAll(keys)


def _answers(keys: Js, values: Js) -> dict[str, Js]:
    return dict(
        zip(map(str, keys.result.to_py(depth=1)), values.result.to_py(depth=1), strict=True)
    )


def _stored(value: Js) -> Stored:
    """What is neither text nor a blob is junk, which its text stands for."""
    if not hasattr(value, "arrayBuffer") and hasattr(value, "bytes"):
        value = window.Blob.new(window.Array.of(value.bytes), plain({"type": value.type}))
    return value if hasattr(value, "arrayBuffer") else str(value)


def _insist_on_room(store: Js) -> None:
    """Blobs that come one by one would fill the disk to the brim. This makes them stop short."""
    store.put(blobs.make([bytes(ROOM_LEFT_BYTES)], ""), SCRATCH)
    store.delete(SCRATCH)


async def _as_bytes(value: Js) -> Js:
    if isinstance(value, str | None):
        return value
    return plain({"type": value.type, "bytes": await promised(value.arrayBuffer())})


def _name(error: Js) -> str:
    return str(getattr(error, "name", ""))


def _failure(error: Js) -> Written:
    """Browsers have many names for a lost connection, and one for a full disk."""
    return Written.NO if _name(error) == "QuotaExceededError" else Written.LOST
