"""The notes and the media of an Anki package. Whatever reads it raises DeckError."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import takewhile
from typing import Any

from game.decks.limits import MOST_ROWS, MOST_ZIP_ENTRIES, DeckError, DeckProblem
from game.decks.lists.meaning.sound_fields import with_their_sounds
from game.decks.lists.plain_text import tidy_name
from game.decks.lists.reading import Sheet
from game.json_text import from_json

Query = Callable[[str], list[Any]]

# Newest first. Beside a newer one, the oldest is a decoy whose one note says to update Anki.
COLLECTIONS = (CURRENT := "collection.anki21b"), "collection.anki21", "collection.anki2"
DECOY = re.compile(r"requires a newer version of Anki|update to the latest Anki|\.colpkg/\.apkg")
TABLES = ("cards", "col", "decks", "fields", "notes", "notetypes")
DEFAULT_DECK = 1
SEPARATOR = "\x1f"

ZSTD = b"\x28\xb5\x2f\xfd"
SMALLEST_USUAL_BLOCK, LARGEST_BLOCK = 32_000, 1 << 17


def collection_among(entries: Collection[str]) -> str:
    for name in COLLECTIONS:
        if name in entries:
            return name
    raise DeckError(DeckProblem.DAMAGED)


def read_notes(query: Query, pictures: Collection[str]) -> tuple[str, list[Sheet]]:
    """The deck's name, which may be empty, and a sheet for each note type."""
    try:
        is_current = "notetypes" in _plain_tables(query)
        if query(f"SELECT 1 FROM notes LIMIT 1 OFFSET {MOST_ROWS}"):
            raise DeckError(DeckProblem.TOO_MANY_PAIRS)
        types, decks = _from_tables(query) if is_current else _from_json(query)
        notes = query("SELECT mid, CAST(flds AS TEXT) FROM notes ORDER BY id")
        if len(notes) == 1 and DECOY.search(notes[0][1]):
            raise DeckError(DeckProblem.DAMAGED)
        rows: dict[int, list[list[str]]] = {}
        for note_type, fields in notes:
            rows.setdefault(note_type, []).append(fields.split(SEPARATOR))
        DeckProblem.TOO_MANY_SHEETS.check(len(rows))
        sheets = []
        for note_type, of_type in rows.items():
            name, field_names = types.get(note_type, ("", []))
            voiced = with_their_sounds(of_type, field_names)
            sheets.append(Sheet(tidy_name(name), voiced, field_names, True, pictures))
        if not sheets:
            raise DeckError(DeckProblem.EMPTY)
        used = [did for (did,) in query("SELECT DISTINCT did FROM cards") if did != DEFAULT_DECK]
        return _shared_name([decks[did] for did in used if did in decks]), sheets
    except DeckError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):  # A column may hold anything.
        raise DeckError(DeckProblem.DAMAGED) from None


def media_entries(listed: bytes, *, is_current: bool) -> dict[str, str]:
    """Each file's entry in the ZIP, by its name."""
    try:
        if not is_current:
            return {str(name): entry for entry, name in from_json(listed or "{}").items()}
        entries = {}
        for place, (_, file) in enumerate(_protobuf(listed)):
            if place == MOST_ZIP_ENTRIES:
                break
            name = next((value for number, value in _protobuf(file) if number == 1), b"")
            entries[name.decode()] = str(place)
        return entries
    except (AttributeError, IndexError, ValueError):
        raise DeckError(DeckProblem.DAMAGED) from None


def room_for_zstd(frame: bytes, too_large: DeckProblem) -> int:
    """How many bytes to set aside for it, up to that limit.

    fzstd takes whatever window a frame asks for, and moves all of it for every block.
    """
    if len(frame) < 9 or not frame.startswith(ZSTD):
        raise DeckError(DeckProblem.DAMAGED)
    flags, largest = frame[4], too_large.most_bytes
    is_one_segment = flags >> 5 & 1
    start = 6 - is_one_segment + (0, 1, 2, 4)[flags & 3]
    place = start + (is_one_segment, 2, 4, 8)[flags >> 6]
    window = 0 if is_one_segment else 1 << 10 + (frame[5] >> 3)
    too_large.check_size(max(window, int.from_bytes(frame[start:place], "little")))
    for blocks in range(1, largest // SMALLEST_USUAL_BLOCK):
        header = int.from_bytes(frame[place : place + 3], "little")
        place += 3 + (1 if header >> 1 & 3 == 1 else header >> 3)
        if header & 1 or place > len(frame):
            if place + (flags & 4) != len(frame):  # After the last block, only a checksum.
                raise DeckError(DeckProblem.DAMAGED)
            return min(largest, blocks * LARGEST_BLOCK)
    raise DeckError(too_large)


def _plain_tables(query: Query) -> set[str]:
    """A view, a virtual table or a computed column would run the package's own SQL."""
    found = query(f"SELECT lower(name), rootpage FROM sqlite_master WHERE lower(name) IN {TABLES}")
    for name, first_page in found:
        if not first_page or any(column[-1] for column in query(f"PRAGMA table_xinfo({name})")):
            raise DeckError(DeckProblem.DAMAGED)
    return {name for name, _ in found}


def _from_tables(query: Query) -> tuple[dict[int, tuple[str, list[str]]], dict[int, str]]:
    # SQLite will not read a table whose collation it lacks.
    query("PRAGMA writable_schema = ON")
    query("UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '')")
    query("PRAGMA writable_schema = RESET")
    types: dict[int, tuple[str, list[str]]] = {
        key: (name, []) for key, name in query("SELECT id, name FROM notetypes")
    }
    for key, name in query("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        if key in types:
            types[key][1].append(str(name))
    return types, dict(query("SELECT id, name FROM decks"))


def _from_json(query: Query) -> tuple[dict[int, tuple[str, list[str]]], dict[int, str]]:
    models, decks = map(from_json, query("SELECT models, decks FROM col LIMIT 1")[0])
    types = {
        int(key): (model["name"], [str(field["name"]) for field in model["flds"]])
        for key, model in models.items()
    }
    return types, {int(key): deck["name"] for key, deck in decks.items()}


def _shared_name(decks: list[str]) -> str:
    """The innermost deck that holds them all."""
    levels = zip(*(re.split(f"::|{SEPARATOR}", name) for name in decks), strict=False)
    shared = list(takewhile(lambda names: len(set(names)) == 1, levels))
    return tidy_name(shared[-1][0]) if shared else ""


def _protobuf(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Its strings and inner messages, by their fields' numbers. The rest are numbers."""
    place = 0
    while place < len(message):
        tag, place = _varint(message, place)
        size, place = _varint(message, place)
        if tag & 7 == 2:
            yield tag >> 3, message[place : place + size]
            place += size
        elif tag & 7 or not tag:
            raise ValueError("no such field")


def _varint(message: bytes, start: int) -> tuple[int, int]:
    number = 0
    for length in range(10):
        byte = message[start + length]
        number |= (byte & 0x7F) << 7 * length
        if byte < 0x80:
            return number, start + length + 1
    raise ValueError("too long a number")
