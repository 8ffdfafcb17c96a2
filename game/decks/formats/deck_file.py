"""A deck as one file of JSON, with its photos."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from game.decks.deck import Face, Faces, Pair, Photo, fingerprint, media_key, media_keys, pair_of
from game.decks.formats.pair_json import read_faces, write_faces
from game.decks.limits import (
    LARGEST_STORED_PHOTO_BYTES,
    LONGEST_NAME,
    MOST_PAIRS,
    MOST_PHOTOS,
    DeckError,
    DeckProblem,
)
from game.decks.versions import IDENTITY, Version
from game.json_text import to_json
from game.rules.tables import TABLES, Table

FORMAT = "picnic-pairs-deck"
BACKUP_GAME = "picnic-pairs"
VERSION = 2
LARGEST_VERSION_NUMBER = 10**11
PAIR_KEY = "[0-9a-z]{1,40}"
# Each kind with the start of its signature, in base64.
PHOTO_ADDRESS = (
    "data:image/(?:jpeg;base64,/9j/|png;base64,iVBORw0KGg|webp;base64,UklGR)[A-Za-z0-9+/]*+={0,2}"
)


class DeckFile(NamedTuple):
    name: str
    pairs: Sequence[Pair]
    version: Version
    media: Mapping[str, str] = MappingProxyType({})  # Each one's data: address, by its key.
    table: Table | None = None
    gentle: bool = False


def write_deck_file(deck: DeckFile) -> Iterator[bytes]:
    return write_fields(deck, {"format": FORMAT, "v": VERSION})


def read_deck_file(parsed: object) -> DeckFile:
    """Raises DeckError."""
    try:
        match parsed:
            case {"format": str(name), "v": int(version)} if name == FORMAT:
                problem = DeckProblem.NEWER if version > VERSION else None
            case {"format": str(name)} if name == FORMAT:
                problem = DeckProblem.DAMAGED
            case {"game": str(name)} if name == BACKUP_GAME:
                problem = DeckProblem.BACKUP
            case _:
                problem = DeckProblem.UNKNOWN_FILE
    except ValueError:
        problem = DeckProblem.DAMAGED
    if problem:
        raise DeckError(problem)
    return from_fields(parsed)


def write_fields(deck: DeckFile, first: Mapping[str, object]) -> Iterator[bytes]:
    """One JSON object, in pieces, so that its photos are never all copied at once."""
    fields = {
        **first,
        "name": deck.name,
        "identity": deck.version.identity,
        "version": deck.version.number,
        "table": deck.table and deck.table.key,
        "gentle": deck.gentle,
        "pairs": [write_pair(pair) for pair in deck.pairs],
    }
    yield to_json(fields).encode()[:-1] + b',"photos":{'
    for place, key in enumerate(sorted(media_keys(deck.pairs) & deck.media.keys())):
        yield f'{"," * bool(place)}"{key}":"{deck.media[key]}"'.encode()
    yield b"}}"


def from_fields(fields: object, *, may_lack_media: bool = False) -> DeckFile:
    """Raises DeckError. Unfinished pairs are kept, and so is a deck with none."""
    defaults: dict[str, object] = {
        "table": None,
        "gentle": False,
        "photos": {},
        "identity": "",
        "version": 0,
    }
    try:
        match {**defaults, **fields} if isinstance(fields, Mapping) else None:
            case {
                "name": str(name),
                "identity": str(identity),
                "version": int(number),
                "table": str() | None as table,
                "gentle": bool(gentle),
                "pairs": list(rows),
                "photos": Mapping() as given,
            } if re.fullmatch(f"|{IDENTITY}", identity) and 0 <= number < LARGEST_VERSION_NUMBER:
                if len(name) > LONGEST_NAME:
                    raise DeckError(DeckProblem.NAME_TOO_LONG)
                pairs, media = _pairs_and_media(rows, given, may_lack_media)
                version = Version(identity, number) if identity else Version(fingerprint(pairs))
                # A table from a later release is only a suggestion lost.
                return DeckFile(name, pairs, version, media, TABLES.get(table or ""), gentle)
    except DeckError:
        raise
    except ValueError:
        pass
    raise DeckError(DeckProblem.DAMAGED)


def write_pair(pair: Pair) -> list[object]:
    """Its key is left out while its faces would give it again."""
    return write_faces(pair.faces) + [pair.key] * (pair.key != pair_of(*pair.faces).key)


def _read_pair(row: Any) -> Pair:
    """With an empty key if it has none."""
    match row:
        case [_, _]:
            return Pair("", read_faces(row))
        case [*faces, str(key)] if re.fullmatch(PAIR_KEY, key):
            return Pair(key, read_faces(faces))
    raise DeckError(DeckProblem.DAMAGED)


def _pairs_and_media(
    rows: list[object], given: Mapping[str, object], may_lack_media: bool
) -> tuple[list[Pair], dict[str, str]]:
    """Decks share one store of media, where a file's own keys could name another deck's."""
    if len(rows) > MOST_PAIRS:
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    pairs = [_read_pair(row) for row in rows]
    used = sorted(media_keys(pairs))
    if len(used) > MOST_PHOTOS:
        raise DeckError(DeckProblem.TOO_MANY_PHOTOS)
    addresses = {k: checked_address(given.get(k)) for k in used if k in given or not may_lack_media}
    keys = {key: media_key(address) for key, address in addresses.items()}

    def rekeyed(face: Face) -> Face:
        return face._replace(key=keys.get(face.key, face.key)) if isinstance(face, Photo) else face

    def finished(key: str, faces: Faces) -> Pair:
        faces = rekeyed(faces[0]), rekeyed(faces[1])
        return Pair(key, faces) if key else pair_of(*faces)

    return [finished(*pair) for pair in pairs], {keys[key]: addresses[key] for key in keys}


def checked_address(address: object) -> str:
    """Raises DeckError unless it is a photo that a deck file may hold."""
    if not isinstance(address, str) or not re.fullmatch(PHOTO_ADDRESS, address):
        raise DeckError(DeckProblem.DAMAGED)
    quartets, remainder = divmod(len(address) - address.index(",") - 1, 4)
    if remainder:
        raise DeckError(DeckProblem.DAMAGED)
    if 3 * quartets > LARGEST_STORED_PHOTO_BYTES:
        raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)
    return address
