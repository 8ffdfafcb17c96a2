"""The cards of an H5P Memory Game. Only its two descriptions and its media are unpacked."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from game.decks.formats.foreign.archive import Archive
from game.decks.limits import (
    LARGEST_UNPACKED_JSON_BYTES,
    LONGEST_FACE,
    DeckError,
    DeckProblem,
)
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import tidy, tidy_name, unescaped
from game.json_text import from_json

LIBRARY = "H5P.MemoryGame"


class Side(NamedTuple):
    """Any of them may be empty."""

    picture: str  # A path.
    name: str
    sound: str = ""  # A path.


Sides = tuple[Side, Side]


class H5P:
    """Whatever reads it raises DeckError."""

    def __init__(self, archive: Archive, title: str, cards: object) -> None:
        self._archive = archive
        self.name = tidy_name(title)
        self.cards: list[Sides] = []
        self.left_out: list[LeftOut] = []
        self._sizes: dict[str, int] = {}
        self._sounds: set[str] = set()
        self._read_cards(cards)

    @classmethod
    async def open(cls, archive: Archive) -> "H5P":
        package = await _json(archive, "h5p.json")
        if package.get("mainLibrary") != LIBRARY:
            raise DeckError(DeckProblem.OTHER_H5P)
        content = await _json(archive, "content/content.json")
        return cls(archive, _text(package.get("title")), content.get("cards"))

    async def file(self, path: str) -> bytes:
        """A picture or a sound. One that is damaged leaves the others readable."""
        if path not in self._sizes:
            raise DeckError(DeckProblem.DAMAGED)
        limit = DeckProblem.SOUND_TOO_LARGE if path in self._sounds else DeckProblem.PHOTO_TOO_LARGE
        return await self._archive.unpack(f"content/{path}", limit)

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
        DeckProblem.UNPACKS_TOO_LARGE.check_size(sum(self._sizes.values()))

    def _as_held(self, side: Side) -> Side:
        """Without the files that it names and the package lacks."""
        picture, sound = ("" if self._size(p) is None else p for p in (side.picture, side.sound))
        return Side(picture, side.name, sound)

    def _size(self, path: str) -> int | None:
        return self._archive.sizes.get(f"content/{path}") if path else None


async def _json(archive: Archive, name: str) -> dict[str, Any]:
    content = await archive.unpack(name, DeckProblem.UNPACKS_TOO_LARGE, LARGEST_UNPACKED_JSON_BYTES)
    with suppress(ValueError):
        if isinstance(fields := from_json(content), dict):
            return fields
    raise DeckError(DeckProblem.DAMAGED)


def _sides(card: object) -> Sides:
    """A card with no match of its own is matched with itself."""
    fields = card if isinstance(card, dict) else {}
    front, back = (
        Side(_path(fields.get(picture)), _name(fields, picture), _path(fields.get(sound)))
        for picture, sound in (("image", "audio"), ("match", "matchAudio"))
    )
    return front, back if back.picture or back.sound else front


def _without_stand_ins(cards: list[Sides]) -> list[Sides]:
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
    match file:  # A sound may come in several formats.
        case {"path": str(path)} | [{"path": str(path)}, *_]:
            return path.removesuffix("#tmp")  # H5P's editor can leave that mark.
    return ""


def _text(value: object) -> str:
    return unescaped(value) if isinstance(value, str) else ""
