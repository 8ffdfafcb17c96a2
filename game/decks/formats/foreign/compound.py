"""Microsoft's compound file, which holds an .xls. [MS-CFB] describes it.

SheetJS has a reader for it, which follows a damaged chain of sectors until memory runs out.
"""

import struct
from collections.abc import Sequence

from game.decks.limits import DeckError, DeckProblem

NO_SECTOR = 0xFFFFFFFA  # From here up, a number is a mark.
SMALL_SECTOR, SMALLEST_LARGE_STREAM = 64, 4096
ENTRY = struct.Struct("<64sHB49xII4x")  # Its name, that name's size, its kind, start and size.
STREAM = 2


class Compound:
    """Whatever reads it raises DeckError."""

    def __init__(self, content: bytes) -> None:
        if len(content) < 512 or content[30] not in (9, 12):
            raise DeckError(DeckProblem.DAMAGED)
        self._size = size = 1 << content[30]
        self._sectors = memoryview(content)[size:]
        directory, self._small_table, more = struct.unpack_from("<I8xI4xI", content, 48)
        places = list(_numbers(content[76:512]))
        needed = len(content) * 4 // size**2 + 1  # Sectors of the table, to cover the file.
        while more < NO_SECTOR and len(places) < needed:
            if not (listed := _numbers(self._sector(more))):
                raise DeckError(DeckProblem.DAMAGED)
            *further, more = listed
            places += further
        self._table = _numbers(b"".join(map(self._sector, places[:needed])))
        listing = self._large(directory)
        entries = list(ENTRY.iter_unpack(listing[: len(listing) - len(listing) % ENTRY.size]))
        if not entries:
            raise DeckError(DeckProblem.DAMAGED)
        self._small_streams = entries[0][3]
        # Of two with one name, the later belongs to an embedded object.
        self.streams: dict[str, tuple[int, int]] = {
            name[: max(0, length - 2) : 2].decode("latin-1"): (start, stream_size)
            for name, length, kind, start, stream_size in reversed(entries)
            if kind == STREAM
        }

    def read(self, name: str) -> bytes:
        start, size = self.streams[name]
        if size >= SMALLEST_LARGE_STREAM:
            content = self._large(start)
        else:
            table = _numbers(self._large(self._small_table))
            content = _chain(self._large(self._small_streams), SMALL_SECTOR, table, start)
        if len(content) < size:
            raise DeckError(DeckProblem.DAMAGED)
        return content[:size]

    def _sector(self, number: int) -> bytes:
        return bytes(self._sectors[number * self._size : (number + 1) * self._size])

    def _large(self, start: int) -> bytes:
        return _chain(self._sectors, self._size, self._table, start)


def _chain(sectors: bytes | memoryview, size: int, table: Sequence[int], place: int) -> bytes:
    pieces = {}
    while place < NO_SECTOR:
        if place in pieces or place >= len(table):
            raise DeckError(DeckProblem.DAMAGED)
        pieces[place] = sectors[place * size : (place + 1) * size]
        place = table[place]
    return b"".join(pieces.values())


def _numbers(content: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{len(content) // 4}I", content)
