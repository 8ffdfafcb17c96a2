"""The cards of an H5P Memory Game. Only its two descriptions and its pictures are unpacked."""

import io
import struct
import zipfile
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from game.decks.formats.file_kinds import foreign_zip
from game.decks.limits import (
    LARGEST_FILE_BYTES,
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
# Built into Python, unlike zipfile's default code page, and it loses no byte of a UTF-8 name.
NAME_ENCODING = "latin-1"
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others cannot be unpacked in part.
# What zipfile raises for damage, a password, or a feature that it lacks.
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


class Picture(NamedTuple):
    path: str
    name: str  # May be empty.


class H5P:
    def __init__(self, content: bytes) -> None:
        """Raises DeckError."""
        self._zip = _open(content)
        if self._entry("h5p.json") is None:
            raise DeckError(self._other_kind())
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

    def _other_kind(self) -> DeckProblem:
        names = self._zip.namelist()
        if "mimetype" in names:  # An OpenDocument file says there what it is.
            kind = self._unpack("mimetype", 1000, DeckProblem.OTHER_ZIP)
            names.append(f"mimetype{kind.decode(NAME_ENCODING)}")
        return foreign_zip(names) or DeckProblem.OTHER_ZIP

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
        if entry is None or entry.compress_type not in METHODS:
            raise DeckError(DeckProblem.DAMAGED)
        if entry.file_size > largest:
            raise DeckError(too_large)
        try:
            with self._zip.open(entry) as file:
                # Asking for a size bounds the work even where the entry lies about its own.
                return file.read(entry.file_size + 1)
        except ZIP_ERRORS:
            raise DeckError(DeckProblem.DAMAGED) from None


def _open(content: bytes) -> zipfile.ZipFile:
    if len(content) > LARGEST_FILE_BYTES:
        raise DeckError(DeckProblem.FILE_TOO_LARGE)
    try:
        return zipfile.ZipFile(io.BytesIO(content), metadata_encoding=NAME_ENCODING)
    except ZIP_ERRORS:
        raise DeckError(DeckProblem.DAMAGED) from None


def _picture(card: object, side: str) -> Picture:
    fields = card if isinstance(card, dict) else {}
    name = tidy(_text(fields.get(f"{side}Alt")))[:LONGEST_FACE]
    match fields.get(side):
        case {"path": str(path)}:
            return Picture(path.removesuffix("#tmp"), name)  # H5P's editor can leave that mark.
    return Picture("", name)


def _text(value: object) -> str:
    return unescaped(value) if isinstance(value, str) else ""
