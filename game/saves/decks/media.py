"""Photos and sounds, as blobs. Each is stored once, under a key made from its content."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.blobs import Blob, Blobs
from game.decks.formats.deck_file import checked_address
from game.disk import Stored
from game.json_text import from_json
from game.saves.disk.keys import FORMAT_2_PHOTO, MEDIA
from game.saves.disk.outbox import Outbox
from game.saves.formats.format3 import if_sound

MOST_HELD_BYTES = 64_000_000  # More than the largest deck that the editor makes.
HEAD_BYTES = 36  # Enough to tell its kind.
SWEPT = "swept:"  # The parcel of removals.


class Content(NamedTuple):
    type: str
    data: bytes

    @classmethod
    def at(cls, address: str) -> "Content":
        """Raises ValueError."""
        head, data = address.removeprefix("data:").split(";base64,")
        return cls(head, a2b_base64(data))

    @property
    def address(self) -> str:
        return f"data:{self.type};base64,{b2a_base64(self.data, newline=False).decode()}"


class Media:
    def __init__(self, outbox: Outbox, blobs: Blobs) -> None:
        self._outbox = outbox
        self._blobs = blobs
        # Copies, with their sizes, the latest last. The disk's own blobs go when it is emptied.
        self._held: dict[str, tuple[Blob, int]] = {}

    def add(self, addresses: Mapping[str, str]) -> None:
        """They are stored along with the first deck that shows them."""
        for key, address in addresses.items():
            self._outbox.stage({MEDIA + key: self._hold(key, Content.at(address))})

    async def add_missing(self, addresses: Mapping[str, str]) -> list[str]:
        missing = [key for key in addresses if not await self._read(key)]
        self.add({key: addresses[key] for key in missing})
        return missing

    async def fetch(self, keys: Collection[str]) -> dict[str, Blob] | None:
        """Those that are there, or None if the disk would not say."""
        found = self._in_memory(keys)
        if (stored := await self._stored([key for key in keys if key not in found])) is None:
            return None
        for key, value in stored.items():
            if content := await self._content(value):
                found[key] = self._hold(key, content)
        return found

    async def addresses(self, keys: Collection[str]) -> dict[str, str] | None:
        """As `fetch`, for a file."""
        if (stored := await self._stored(keys)) is None:
            return None
        stored |= self._in_memory(keys)
        return {
            k: content.address
            for k in sorted(stored)
            if (content := await self._content(stored[k]))
        }

    async def stored_keys(self) -> set[str]:
        found = [await self._outbox.read_keys(prefix) or () for prefix in (MEDIA, FORMAT_2_PHOTO)]
        return {key.partition(":")[2] for keys in found for key in keys}

    def remove(self, keys: Collection[str]) -> None:
        for key in keys:
            self._held.pop(key, None)
            self._outbox.put({MEDIA + key: None, FORMAT_2_PHOTO + key: None}, SWEPT)

    def write_back(self) -> None:
        self._outbox.stage({MEDIA + key: blob for key, (blob, _size) in self._held.items()})

    def _in_memory(self, keys: Collection[str]) -> dict[str, Blob]:
        return {key: self._held[key][0] for key in keys if key in self._held}

    async def _read(self, key: str) -> Content | None:
        stored = await self._stored([key]) or {}
        return await self._content(stored[key]) if key in stored else None

    async def _stored(self, keys: Collection[str]) -> dict[str, Stored] | None:
        found: dict[str, Stored] = {}
        for prefix in (MEDIA, FORMAT_2_PHOTO):
            wanted = [prefix + key for key in keys if key not in found]
            if (stored := await self._outbox.read(wanted)) is None:
                return None
            found |= {key.removeprefix(prefix): value for key, value in stored.items()}
        return found

    async def _content(self, stored: Stored) -> Content | None:
        """None if it is damaged. It would spoil any file that held it."""
        if isinstance(stored, str):
            content = if_sound(lambda text: Content.at(from_json(text)["address"]), stored)
        else:
            content = Content(stored.type, await self._blobs.read(stored) or b"")
        head = content and Content(content.type, content.data[:HEAD_BYTES]).address
        return content if if_sound(checked_address, head) else None

    def _hold(self, key: str, content: Content) -> Blob:
        self._held.pop(key, None)
        blob = self._blobs.make([content.data], content.type)
        self._held[key] = (blob, len(content.data))
        while sum(size for _blob, size in self._held.values()) > MOST_HELD_BYTES:
            del self._held[next(iter(self._held))]
        return blob
