"""The disk as it really is: it may be blocked, drop its connection, or be emptied under us."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import TypeVar

from game.disk import Changes, Disk, Stored, Written
from game.json_text import from_json, to_json
from game.later import Later
from game.saves.formats.format3 import VERSION, if_sound, whole

FORMAT = "format"

Answer = TypeVar("Answer")


class Connection:
    def __init__(self, disk: Disk | None, format_text: str) -> None:
        format_found = if_sound(lambda text: whole(from_json(text)["v"]), format_text)
        self.on_emptied: Callable[[], None] = lambda: None
        self.taken_over = False
        self.is_newer = (format_found or 0) > VERSION
        self._disk = None if self.is_newer else disk
        self._format = format_found  # Stored with the first write, so its absence tells of loss.
        self._reconnected: Later[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._disk is not None

    async def read(self, keys: Collection[str]) -> Mapping[str, Stored] | None:
        disk = self._disk
        return await self._retrying(lambda: self._read(disk, keys), None) if disk else {}

    async def read_keys(self, prefix: str) -> Collection[str] | None:
        disk = self._disk
        return await self._retrying(lambda: disk.read_keys(prefix), None) if disk else ()

    async def write(self, changes: Callable[[], Changes]) -> Written:
        """`changes` is asked at each try, so that a second one never writes what is out of date."""
        if not (disk := self._disk):
            return Written.NO
        written = await self._retrying(lambda: self._write(disk, changes()), Written.LOST)
        self.taken_over |= written is Written.TAKEN_OVER
        return Written.NO if written is Written.LOST else written

    async def reconnect(self) -> None:
        """Once for all who lost the connection together."""
        if self._reconnected:
            await self._reconnected
        elif self._disk:
            self._reconnected = done = Later[None]()
            await self._disk.reconnect()
            await self._read(self._disk, ())
            self._reconnected = None
            done.give(None)

    async def _retrying(self, ask: Callable[[], Awaitable[Answer]], failure: object) -> Answer:
        if (answer := await ask()) is not failure:
            return answer
        await self.reconnect()
        return await ask()

    async def _read(self, disk: Disk, keys: Collection[str]) -> Mapping[str, Stored] | None:
        had_format = self._format
        found = await disk.read([*keys, FORMAT])
        if found is None:
            return None
        if FORMAT not in found and had_format and self._format and not self.taken_over:
            self._format = None
            self.on_emptied()
        return {key: value for key, value in found.items() if key != FORMAT}

    async def _write(self, disk: Disk, changes: Changes) -> Written:
        if self.taken_over:
            return Written.TAKEN_OVER
        if self._format == VERSION or all(value is None for value in changes.values()):
            return await disk.write(changes)
        written = await disk.write({**changes, FORMAT: to_json({"v": VERSION})})
        if written is Written.YES:
            self._format = VERSION
        return written
