"""All but the disk's cold keys, in memory, so that the game can read and write them at once.

Nothing here raises. What cannot be read is set aside, and a field that this release does not know
survives a write.
"""

from binascii import crc32
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from game.disk import Texts, Written
from game.json_text import to_json
from game.problems import Problem
from game.saves.disk.keys import COLD, ROWS
from game.saves.disk.outbox import PLAY, Outbox
from game.saves.formats.format3 import Fields, Value, if_sound, parse_fields, sound_fields

SUMMARY = "about-deck:"
TYPED = "typed:"
UNREADABLE = "unreadable:"


class Mirror:
    def __init__(self, outbox: Outbox, texts: Texts) -> None:
        self.outbox = outbox
        self.troubles: Counter[Problem] = Counter()  # Each is said again when its count rises.
        self._texts = dict(texts)
        self._fields: dict[str, Fields] = {}
        self._values: dict[str, Any] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]

    def text(self, key: str) -> str | None:
        return self._texts.get(key)

    def fields(self, key: str) -> Fields:
        if key not in self._fields and key in self._texts:
            if (fields := if_sound(parse_fields, self._texts[key])) is None:
                self._move_aside(key)
            else:
                self._fields[key] = fields
        return self._fields.get(key, {})

    def load(
        self, key: str, read: Callable[[Any], Value], *, by_field: bool = False
    ) -> Value | None:
        """With `by_field`, the sound fields outlive a bad one."""
        value: Value | None = self._values.get(key)
        if value is not None:
            return value
        fields = self.fields(key)
        if key not in self._texts:
            return None
        if (value := if_sound(read, fields)) is not None:
            self._values[key] = value
            return value
        self._move_aside(key)
        if by_field:
            self.keep(key, sound_fields(read, fields))
        return self.load(key, read)

    def sift(self, read: Callable[[Any], Value], data: object) -> Value | None:
        """For what is not mirrored. Junk gives None and is reported, but stays where it is."""
        if (value := if_sound(read, data)) is None:
            self.note_damage()
        return value

    def keep(self, key: str, fields: Mapping[str, Any]) -> None:
        merged = {**self.fields(key), **fields}
        self.set_text(key, to_json(merged))
        self._fields[key] = merged

    def set_text(self, key: str, text: str | None) -> None:
        if text != self._texts.get(key):
            self._adopt(key, text)
            self.outbox.put({key: text}, _parcel_of(key))

    def set_aside(self, key: str, text: str) -> None:
        """Put unreadable text under a key of its own, where nothing will overwrite it."""
        self.set_text(f"{UNREADABLE}{key}:{crc32(ascii(text).encode()):08x}", text)
        self.note_damage()

    def note_damage(self) -> None:
        self.troubles[Problem.SET_ASIDE] = 1

    async def keep_all_or_nothing(self, items: Mapping[str, Fields]) -> bool:
        """Unlike `keep`, this changes nothing in memory until the disk has taken it all."""
        changes = {key: to_json(self.fields(key) | fields) for key, fields in items.items()}
        before = {key: self._texts.get(key) for key in changes}
        if await self.outbox.send(PLAY, changes) is not Written.YES:
            return False
        for key, text in changes.items():
            # What play has changed meanwhile is written after it.
            if not key.startswith(COLD) and self._texts.get(key) == before[key]:
                self._adopt(key, text)
        return True

    def write_back(self) -> None:
        for key, text in self._texts.items():
            self.outbox.put({key: text}, _parcel_of(key))

    def _adopt(self, key: str, text: str | None) -> None:
        self._fields.pop(key, None)
        self._values.pop(key, None)
        if text is None:
            del self._texts[key]
        else:
            self._texts[key] = text

    def _move_aside(self, key: str) -> None:
        self.set_aside(key, self._texts[key])
        self.set_text(key, None)


def _parcel_of(key: str) -> str:
    """A deck's parcel has that deck's key as its name."""
    kind, name, *_ = *key.removeprefix(UNREADABLE).split(":"), ""
    if f"{kind}:" in (SUMMARY, ROWS):
        return name
    return TYPED if f"{kind}:" == TYPED else PLAY
