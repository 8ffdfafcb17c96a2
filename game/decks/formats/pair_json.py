"""Faces as JSON, for storage, deck files and links."""

import re

from game.decks.built_in import MOTIF_NAMES, MOTIFS
from game.decks.deck import Drawing, Face, Faces, Photo, Text, Word
from game.decks.limits import LONGEST_FACE, DeckError, DeckProblem

PHOTO_KEY = "[0-9a-z]{1,40}"
DRAWINGS = {motif.symbol: motif for motif in MOTIFS}


def write_face(face: Face) -> str | dict[str, str]:
    if isinstance(face, Text):
        return face.text
    if isinstance(face, Drawing):
        return {"motif": face.symbol}
    if isinstance(face, Word):
        return {"word": face.name}
    return {"photo": face.key, "name": face.name}


def read_face(data: object) -> Face:
    """Raises DeckError, which is a ValueError. Empty text is a face that is yet to be typed."""
    match data:
        case str():
            return Text(_short_enough(data))
        case {"motif": str(symbol)} if symbol in DRAWINGS:
            return DRAWINGS[symbol]
        case {"word": str(name)} if name in MOTIF_NAMES:
            return Word(name)
        case {"photo": str(key), "name": str(name)} if re.fullmatch(PHOTO_KEY, key):
            return Photo(key, _short_enough(name))
    raise DeckError(DeckProblem.DAMAGED)


def write_faces(faces: Faces) -> list[object]:
    return [write_face(face) for face in faces]


def read_faces(data: object) -> Faces:
    match data:
        case [first, second]:
            return read_face(first), read_face(second)
    raise DeckError(DeckProblem.DAMAGED)


def _short_enough(text: str) -> str:
    if len(text) > LONGEST_FACE:
        raise DeckError(DeckProblem.FACE_TOO_LONG)
    return text
