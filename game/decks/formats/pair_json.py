"""A pair as JSON, in storage, files and links: its two faces, then an object if it has more."""

import re
from typing import Any

from game.decks.built_in import DRAWINGS, MOTIF_NAMES
from game.decks.deck import Pair, pair_of
from game.decks.faces import Drawing, Emoji, Face, Photo, Sound, Text, Voiced, Word
from game.decks.limits import LONGEST_EMOJI, DeckError, DeckProblem

KEY = re.compile("[0-9a-z-]{1,40}")


def write_pair(pair: Pair, *, with_key: bool) -> list[object]:
    more = ({"id": pair.key} if with_key else {}) | ({"note": pair.note} if pair.note else {})
    return [*map(write_face, pair.faces), *filter(None, [more])]


def read_pair(data: Any, key: str = "") -> Pair:
    """Raises DeckError, which is a ValueError. With no key, its faces give it one."""
    match data:
        case [first, second]:
            more: Any = {}
        case [first, second, dict(more)]:
            pass
        case _:
            raise DeckError(DeckProblem.DAMAGED)
    faces, note = (read_face(first), read_face(second)), _text(more.get("note", ""))
    key = _text(more.get("id", key))
    if key and not KEY.fullmatch(key):
        raise DeckError(DeckProblem.DAMAGED)
    return Pair(key, faces, note) if key else pair_of(*faces, note)


def write_face(face: Face) -> str | dict[str, object]:
    match face:
        case Text():
            return face.text
        case Drawing():
            return {"motif": face.symbol}
        case Emoji():
            return {"emoji": face.symbol, "name": face.name}
        case Word():
            return {"word": face.name}
        case Photo():
            return {"photo": face.key, "name": face.name}
        case Sound():
            return {"sound": face.key, "name": face.name}
        case Voiced():
            return {"sound": face.key, "on": write_face(face.seen)}


def read_face(data: object) -> Face:
    """Empty text is a face that is yet to be typed."""
    if isinstance(data, str):  # Nearly all are, and a large deck has 20,000.
        return Text(_text(data))
    match data:
        case {"sound": str(key), "on": seen} if KEY.fullmatch(key):
            return Voiced(key, _read_silent(seen))
        case {"sound": str(key), "name": name} if KEY.fullmatch(key):
            return Sound(key, _text(name))
    return _read_silent(data)


def _read_silent(data: object) -> Face:
    match data:
        case {"motif": str(symbol)} if symbol in DRAWINGS:
            return DRAWINGS[symbol]
        case {"emoji": str(symbol), "name": name} if 0 < len(symbol) <= LONGEST_EMOJI:
            return Emoji(symbol, _text(name))
        case {"word": str(name)} if name in MOTIF_NAMES:
            return Word(name)
        case {"photo": str(key), "name": name} if KEY.fullmatch(key):
            return Photo(key, _text(name))
    return Text(_text(data))


def _text(data: object) -> str:
    if not isinstance(data, str):
        raise DeckError(DeckProblem.DAMAGED)
    DeckProblem.FACE_TOO_LONG.check(len(data))
    return data
