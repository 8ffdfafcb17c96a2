"""The cards of an H5P Memory Game. Only its two descriptions and its media are unpacked."""

import io
import zipfile
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from game.decks.formats.foreign.archive import NAME_ENCODING, open_zip, unpack_entry
from game.decks.limits import (
    LARGEST_PHOTO_BYTES,
    LARGEST_SOUND_BYTES,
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
PHOTO_LIMIT = LARGEST_PHOTO_BYTES, DeckProblem.PHOTO_TOO_LARGE
SOUND_LIMIT = LARGEST_SOUND_BYTES, DeckProblem.SOUND_TOO_LARGE


class Side(NamedTuple):
    """Any of them may be empty."""

    picture: str  # A path.
    name: str
    sound: str = ""  # A path.


Card = tuple[Side, Side]


class H5P:
    def __init__(self, content: bytes) -> None:
        """Raises DeckError."""
        self._zip = open_zip(io.BytesIO(content))
        package = self._json("h5p.json")
        if package.get("mainLibrary") != LIBRARY:
            raise DeckError(DeckProblem.OTHER_H5P)
        self.name = tidy_name(_text(package.get("title")))
        self.cards: list[Card] = []
        self.left_out: list[LeftOut] = []
        self._sizes: dict[str, int] = {}
        self._sounds: set[str] = set()
        self._read_cards(self._json("content/content.json").get("cards"))

    def file(self, path: str) -> bytes:
        """A picture or a sound. Raises DeckError, which leaves the others readable."""
        if path not in self._sizes:
            raise DeckError(DeckProblem.DAMAGED)
        limit = SOUND_LIMIT if path in self._sounds else PHOTO_LIMIT
        return self._unpack(f"content/{path}", *limit)

    def _read_cards(self, cards: object) -> None:
        if not isinstance(cards, list):
            raise DeckError(DeckProblem.DAMAGED)
        if not cards:
            raise DeckError(DeckProblem.EMPTY)
        DeckProblem.TOO_MANY_PAIRS.check(len(cards))
        seen = set()
        for number, (front, back) in enumerate(_without_stand_ins(list(map(_sides, cards))), 1):
            sides = self._as_held(front), self._as_held(back)
            shown = tuple(side.picture or side.sound for side in sides)
            if not all(shown) or shown in seen:
                reason = Reason.REPEAT if all(shown) else _why_empty((front, back)[shown.index("")])
                self.left_out.append(LeftOut(number, reason, front.name or back.name))
                continue
            seen.add(shown)
            paths = (path for side in sides for path in (side.picture, side.sound) if path)
            self._sizes |= {path: self._size(path) or 0 for path in paths}
            self._sounds.update(side.sound for side in sides)
            self.cards.append(sides)
        DeckProblem.TOO_MANY_PHOTOS.check(len(self._sizes.keys() - self._sounds))
        if sum(self._sizes.values()) > LARGEST_UNPACKED_ZIP_BYTES:
            raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)

    def _as_held(self, side: Side) -> Side:
        """Without the files that it names and the package lacks."""
        picture, sound = ("" if self._size(p) is None else p for p in (side.picture, side.sound))
        return Side(picture, side.name, sound)

    def _size(self, path: str) -> int | None:
        entry = self._entry(f"content/{path}") if path else None
        return entry.file_size if entry else None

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


def _sides(card: object) -> Card:
    """A card with no match of its own is matched with itself."""
    fields = card if isinstance(card, dict) else {}
    front, back = (
        Side(_path(fields.get(picture)), _name(fields, picture), _path(fields.get(sound)))
        for picture, sound in (("image", "audio"), ("match", "matchAudio"))
    )
    return front, back if back.picture or back.sound else front


def _without_stand_ins(cards: list[Card]) -> list[Card]:
    """H5P demands a picture, so a game of sounds gives many the same one: a loudspeaker, say.

    Kept, it would make them look alike, and no two could share a table. A picture that is ever
    shown in silence means something.
    """
    sounds: defaultdict[str, set[str]] = defaultdict(set)
    for card in cards:
        for picture, sound in {side.picture: side.sound for side in card}.items():
            sounds[picture].add(sound)
    stand_ins = {picture for picture, its in sounds.items() if len(its) > 1 and "" not in its}
    names = Counter(name for card in cards for name in {side.name for side in card})

    def own(side: Side) -> Side:
        if not side.sound or side.picture not in stand_ins:
            return side
        return Side("", side.name if names[side.name] == 1 else "", side.sound)

    return [(own(front), own(back)) for front, back in cards]


def _why_empty(side: Side) -> Reason:
    return Reason.MISSING_SOUND if side.sound and not side.picture else Reason.MISSING_PICTURE


def _name(fields: dict[str, Any], picture: str) -> str:
    return tidy(_text(fields.get(f"{picture}Alt")))[:LONGEST_FACE]


def _path(file: object) -> str:
    match file:
        case {"path": str(path)} | [
            {"path": str(path)},
            *_,
        ]:  # A sound may come in several formats.
            return path.removesuffix("#tmp")  # H5P's editor can leave that mark.
    return ""


def _text(value: object) -> str:
    return unescaped(value) if isinstance(value, str) else ""
