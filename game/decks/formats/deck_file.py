"""A deck as one file of JSON, with its photos and sounds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.decks import sounds
from game.decks.deck import (
    NO_LANGUAGES,
    Languages,
    Pair,
    fingerprint,
    media_key,
    pair_of,
    photo_keys,
)
from game.decks.faces import rekeyed
from game.decks.formats.pair_json import read_pair, write_pair
from game.decks.limits import (
    LARGEST_STORED_PHOTO_BYTES,
    LONGEST_SOUND_SECONDS,
    DeckError,
    DeckProblem,
)
from game.decks.versions import Version, is_version
from game.json_text import to_json
from game.rules.tables import TABLES, Table
from game.rules.ways import CLASSIC, WAYS, Way, way_of

FORMAT = "picnic-pairs-deck"
BACKUP_GAME = "picnic-pairs"
VERSION = 2
DEFAULTS: Mapping[str, object] = {
    "identity": "",
    "version": 0,
    "languages": NO_LANGUAGES,
    "photos": {},
    "sounds": {},
    "table": None,
    "way": "",
    "gentle": False,
}
LANGUAGE = "|[A-Za-z]{2,3}(?:-[0-9A-Za-z]{1,8}){0,3}"
# Each kind with the start of its signature, in base64.
PHOTO_ADDRESS = (
    "data:image/(?:jpeg;base64,/9j/|png;base64,iVBORw0KGg|webp;base64,UklGR)[A-Za-z0-9+/]*+={0,2}"
)
SOUND_ADDRESS = sounds.ADDRESS_START + sounds.HEADER + "[A-Za-z0-9+/]*+={0,2}"


class DeckFile(NamedTuple):
    name: str
    pairs: Sequence[Pair]
    version: Version
    media: Mapping[str, str] = MappingProxyType({})  # Each one's data: address, by its key.
    table: Table | None = None
    way: Way = CLASSIC
    languages: Languages = NO_LANGUAGES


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
    """One JSON object, in pieces, so that its media are never all copied at once."""
    fields = {
        **first,
        "name": deck.name,
        "identity": deck.version.identity,
        "version": deck.version.number,
        "table": deck.table and deck.table.key,
        "way": deck.way.key,
        "languages": deck.languages,
        "pairs": list(map(write_briefly, deck.pairs)),
    }
    yield to_json(fields).encode()[:-1]
    for kind, keys in (("photos", photo_keys), ("sounds", sounds.sound_keys)):
        yield f',"{kind}":{{'.encode()
        for place, key in enumerate(sorted(deck.media.keys() & keys(deck.pairs))):
            yield f'{"," * bool(place)}"{key}":"{deck.media[key]}"'.encode()
        yield b"}"
    yield b"}"


def from_fields(fields: object, *, may_lack_media: bool = False) -> DeckFile:
    """Raises DeckError. Unfinished pairs are kept, and so is a deck with none."""
    try:
        given = {**DEFAULTS, **fields} if isinstance(fields, Mapping) else {}
        match given:
            case {
                "name": str(name),
                "identity": str(identity),
                "version": int(number),
                "table": str() | None as table,
                "pairs": list(rows),
                "photos": Mapping() as photos,
                "sounds": Mapping() as heard,
                "gentle": bool(gentle),
                "way": str(way),
            } if is_version(identity or "0", number):
                DeckProblem.NAME_TOO_LONG.check(len(name))
                pairs, media = _pairs_and_media(rows, photos, heard, may_lack_media)
                version = Version(identity, number) if identity else Version(fingerprint(pairs))
                # A table or a way to play from a later release is only a suggestion lost.
                suggested = TABLES.get(table or ""), WAYS.get(way, way_of(gentle))
                languages = read_languages(given["languages"])
                return DeckFile(name, pairs, version, media, *suggested, languages)
    except DeckError:
        raise
    except ValueError:
        pass
    raise DeckError(DeckProblem.DAMAGED)


def read_languages(data: object) -> Languages:
    match data:
        case [str(one), str(other)] if all(re.fullmatch(LANGUAGE, tag) for tag in (one, other)):
            return one, other
    raise DeckError(DeckProblem.DAMAGED)


def write_briefly(pair: Pair) -> list[object]:
    """Its key is left out while its faces would give it again."""
    return write_pair(pair, with_key=pair.key != pair_of(*pair.faces).key)


def _pairs_and_media(
    rows: list[object],
    photos: Mapping[str, object],
    heard: Mapping[str, object],
    may_lack_media: bool,
) -> tuple[list[Pair], dict[str, str]]:
    """Decks share one store of media, where a file's own keys could name another deck's."""
    DeckProblem.TOO_MANY_PAIRS.check(len(rows))
    pairs = list(map(read_pair, rows))
    shown, played = photo_keys(pairs), set(sounds.sound_keys(pairs))
    DeckProblem.TOO_MANY_PHOTOS.check(len(shown))
    DeckProblem.TOO_MANY_SOUNDS.check(len(played))
    if shown & played:
        raise DeckError(DeckProblem.DAMAGED)
    addresses, keys = {}, {}
    for used, given, form, key_of in (
        (shown, photos, PHOTO_ADDRESS, media_key),
        (played, heard, SOUND_ADDRESS, sounds.sound_key),
    ):
        for key in sorted(key for key in used if key in given or not may_lack_media):
            addresses[key] = checked_address(given.get(key), form)
            keys[key] = key_of(addresses[key])
    if not sounds.all_fit({keys.get(key, key) for key in played}):
        raise DeckError(DeckProblem.TOO_MANY_SOUNDS)
    for place, pair in enumerate(pairs if keys else ()):
        faces = rekeyed(pair.faces[0], keys), rekeyed(pair.faces[1], keys)
        has_own_key = pair.key != pair_of(*pair.faces).key
        pairs[place] = pair._replace(faces=faces) if has_own_key else pair_of(*faces, pair.note)
    return pairs, {keys[key]: addresses[key] for key in keys}


def checked_address(address: object, form: str = f"{PHOTO_ADDRESS}|{SOUND_ADDRESS}") -> str:
    """Raises DeckError unless it is a photo or a sound that a deck file may hold."""
    if not isinstance(address, str) or not re.fullmatch(form, address):
        raise DeckError(DeckProblem.DAMAGED)
    quartets, remainder = divmod(len(address) - address.index(",") - 1, 4)
    if remainder:
        raise DeckError(DeckProblem.DAMAGED)
    is_sound = address.startswith(sounds.ADDRESS_START)
    if is_sound and sounds.length_at(address) > 1000 * LONGEST_SOUND_SECONDS:
        raise DeckError(DeckProblem.SOUND_TOO_LONG)
    if 3 * quartets > LARGEST_STORED_PHOTO_BYTES:
        raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)
    return address
