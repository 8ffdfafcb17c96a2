"""The cards of an H5P Memory Game. Only its two descriptions and its pictures are unpacked."""

import io
import zipfile
from contextlib import suppress
from typing import Any, NamedTuple

from game.decks.formats.archive import NAME_ENCODING, open_zip, unpack_entry
from game.decks.limits import (
    LARGEST_PHOTO_BYTES,
    LARGEST_UNPACKED_JSON_BYTES,
    LARGEST_UNPACKED_ZIP_BYTES,
    LONGEST_FACE,
    DeckError,
    DeckProblem,
)
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import tidy, tidy_name, unescaped
from game.json_text import from_json

LIBRARY = "H5P.MemoryGame"


class Picture(NamedTuple):
    path: str
    name: str  # May be empty.


class H5P:
    def __init__(self, content: bytes) -> None:
        """Raises DeckError."""
        self._zip = open_zip(io.BytesIO(content))
        package = self._json("h5p.json")
        if package.get("mainLibrary") != LIBRARY:
            raise DeckError(DeckProblem.OTHER_H5P)
        self.name = tidy_name(_text(package.get("title")))
        self.cards: list[tuple[Picture, Picture]] = []
        self.left_out: list[LeftOut] = []
        self._sizes: dict[str, int] = {}
        self._read_cards(self._json("content/content.json").get("cards"))

    def picture(self, path: str) -> bytes:
        """Raises DeckError, which leaves the other pictures readable."""
        if path not in self._sizes:
            raise DeckError(DeckProblem.DAMAGED)
        return self._unpack(f"content/{path}", LARGEST_PHOTO_BYTES, DeckProblem.PHOTO_TOO_LARGE)

    def _read_cards(self, cards: object) -> None:
        if not isinstance(cards, list):
            raise DeckError(DeckProblem.DAMAGED)
        if not cards:
            raise DeckError(DeckProblem.EMPTY)
        DeckProblem.TOO_MANY_PAIRS.check(len(cards))
        seen = set()
        for number, card in enumerate(cards, 1):
            front = _picture(card, "image")
            back = _picture(card, "match")
            back = back if back.path else front
            paths = (front.path, back.path)
            entries = {path: self._entry(f"content/{path}") for path in paths}
            sizes = {path: entry.file_size for path, entry in entries.items() if path and entry}
            if len(sizes) < len(entries) or paths in seen:
                reason = Reason.REPEAT if paths in seen else Reason.MISSING_PICTURE
                self.left_out.append(LeftOut(number, reason, front.name or back.name))
                continue
            seen.add(paths)
            self._sizes |= sizes
            self.cards.append((front, back))
        DeckProblem.TOO_MANY_PHOTOS.check(len(self._sizes))
        if sum(self._sizes.values()) > LARGEST_UNPACKED_ZIP_BYTES:
            raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)

    def _entry(self, name: str) -> zipfile.ZipInfo | None:
        # Many programs write UTF-8 names without flagging them so.
        for spelling in (name, name.encode("utf-8", "replace").decode(NAME_ENCODING)):
            with suppress(KeyError):
                return self._zip.getinfo(spelling)
        return None

    def _json(self, name: str) -> dict[str, Any]:
        content = self._unpack(name, LARGEST_UNPACKED_JSON_BYTES, DeckProblem.UNPACKS_TOO_LARGE)
        with suppress(ValueError):
            if isinstance(fields := from_json(content), dict):
                return fields
        raise DeckError(DeckProblem.DAMAGED)

    def _unpack(self, name: str, largest: int, too_large: DeckProblem) -> bytes:
        entry = self._entry(name)
        if entry is None:
            raise DeckError(DeckProblem.DAMAGED)
        if entry.file_size > largest:
            raise DeckError(too_large)
        return unpack_entry(self._zip, entry)


def _picture(card: object, side: str) -> Picture:
    fields = card if isinstance(card, dict) else {}
    name = tidy(_text(fields.get(f"{side}Alt")))[:LONGEST_FACE]
    match fields.get(side):
        case {"path": str(path)}:
            return Picture(path.removesuffix("#tmp"), name)  # H5P's editor can leave that mark.
    return Picture("", name)


def _text(value: object) -> str:
    return unescaped(value) if isinstance(value, str) else ""
