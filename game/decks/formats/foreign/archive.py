"""A ZIP that is read an entry at a time, so that a large one never enters memory."""

import io
import struct
import zipfile
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress

from game.decks.limits import MOST_ZIP_ENTRIES, DeckError, DeckProblem

# Built into Python, unlike zipfile's default code page, and it loses no byte of a UTF-8 name.
NAME_ENCODING = "latin-1"
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others cannot be unpacked in part.
# What zipfile raises for damage, or for a feature that it lacks.
ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)
ENCRYPTED, UTF_8 = 1, 0x800  # Among an entry's flags.
LARGEST_DIRECTORY_BYTES = 120 * MOST_ZIP_ENTRIES
LARGEST_HEADER_BYTES = 30 + 2 * 0xFFFF
PIECE_BYTES = 500_000

ReadRange = Callable[[int, int], Awaitable[bytes]]  # From a start to an end.


class Archive:
    """Whatever reads it raises DeckError."""

    def __init__(self, read: ReadRange, size: int, tail: bytes) -> None:
        DeckProblem.TOO_MANY_ENTRIES.check(tail.count(b"PK\x01\x02"))
        self._read, self._window = read, _Window(size)
        self._window.show(size - len(tail), tail)
        try:
            self._zip = zipfile.ZipFile(self._window, metadata_encoding=NAME_ENCODING)
        except ZIP_ERRORS:
            raise DeckError(DeckProblem.DAMAGED) from None
        self._entries = {_name_of(entry): entry for entry in self._zip.infolist()}
        self.sizes = {name: entry.file_size for name, entry in self._entries.items()}

    @classmethod
    async def open(cls, read: ReadRange, size: int) -> "Archive":
        return cls(read, size, await read(max(0, size - LARGEST_DIRECTORY_BYTES), size))

    async def unpack(self, name: str, too_large: DeckProblem, largest: int = 0) -> bytes:
        entry = self._entries.get(name)
        if entry and entry.flag_bits & ENCRYPTED:
            raise DeckError(DeckProblem.PASSWORD)
        if not entry or entry.compress_type not in METHODS:
            raise DeckError(DeckProblem.DAMAGED)
        if max(entry.file_size, entry.compress_size) > (largest or too_large.most_bytes):
            raise DeckError(too_large)
        start = max(0, entry.header_offset)
        end = start + LARGEST_HEADER_BYTES + entry.compress_size
        self._window.show(start, await self._read(start, end))
        try:
            with self._zip.open(entry) as file, io.BytesIO() as content:
                content.seek(entry.file_size)  # Growing bit by bit would take thrice the memory.
                content.write(b"\0")
                content.seek(0)
                # zipfile stops at the size that the entry states, but only between two reads.
                while piece := file.read(PIECE_BYTES):
                    content.write(piece)
                content.truncate()
                return content.getvalue()
        except ZIP_ERRORS:
            raise DeckError(DeckProblem.DAMAGED) from None
        finally:
            self._window.show(0, b"")


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 names without flagging them so."""
    if not entry.flag_bits & UTF_8:
        with suppress(UnicodeDecodeError):
            return entry.filename.encode(NAME_ENCODING).decode()
    return entry.filename


class _Window(io.BytesIO):
    """A file of which one stretch is at hand: zipfile cannot wait for the rest."""

    def __init__(self, size: int) -> None:
        self._size, self._place = size, 0
        self.show(0, b"")

    def show(self, start: int, content: bytes) -> None:
        self._start, self._content = start, content

    def tell(self) -> int:
        return self._place

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._place = max(0, (0, self._place, self._size)[whence] + offset)
        return self._place

    def read(self, size: int | None = -1, /) -> bytes:
        if (start := self._place - self._start) < 0:
            raise OSError
        piece = self._content[start : None if size is None or size < 0 else start + size]
        self._place += len(piece)
        return piece
