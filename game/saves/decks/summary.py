"""The little that a start reads of each deck."""

import re
from functools import cache
from typing import Any, NamedTuple

from game.decks.built_in import PICNIC, built_in
from game.decks.dealing import most_pairs
from game.decks.deck import Face
from game.decks.formats.deck_file import LARGEST_VERSION_NUMBER
from game.decks.formats.pair_json import read_face, write_face
from game.decks.limits import LONGEST_NAME
from game.decks.versions import IDENTITY, Version
from game.rules.tables import TABLES, Table, largest_table
from game.saves.formats.format3 import Fields, of_type, texts, whole

DAY_SECONDS = 24 * 60 * 60
DAYS_DELETED = 30


class Summary(NamedTuple):
    key: str  # In this browser. Records and rounds name it.
    name: str = ""  # A built-in deck's is marked for translation.
    pairs: int = 0
    fills: int = 0  # The most pairs that can be on a table together.
    version: Version = Version("")
    received: bool = False  # And not edited since.
    first_face: Face | None = None
    media: tuple[str, ...] = ()
    sequence: int = 0
    deleted_at: int | None = None  # Unix time. 0 if release 2.0, which kept none, deleted it.
    came_with: tuple[Table | None, bool] | None = None  # Its table and gentleness, until played.

    @property
    def is_playable(self) -> bool:
        return largest_table(self.fills) is not None

    @property
    def is_deleted(self) -> bool:
        return self.deleted_at is not None


@cache
def summary_of_built_in(key: str) -> Summary:
    deck = built_in(key)
    size = len(deck.pairs)
    return Summary(key, deck.name, size, size if deck is PICNIC else most_pairs(deck))


def read_summary(key: str, data: Any) -> Summary:
    """Every field has a default, so that a damaged one costs only itself."""
    identity = of_type(str, data.get("identity", data.get("fingerprint", "0")))
    name = of_type(str, data.get("name", ""))
    if len(name) > LONGEST_NAME or not re.fullmatch(IDENTITY, identity):
        raise ValueError("no deck file could hold this")
    face, came_with = data.get("first_face"), data.get("came_with")
    deleted_at = data.get("deleted_at", 0 if data.get("deleted") is True else None)
    return Summary(
        key,
        name,
        whole(data.get("pairs", 0)),
        whole(data.get("fills", 0)),
        Version(identity, whole(data.get("version", 0), most=LARGEST_VERSION_NUMBER - 1)),
        of_type(bool, data.get("received", False)),
        None if face is None else read_face(face),
        tuple(texts(data.get("photos", []))),
        whole(data.get("sequence", 0)),
        None if deleted_at is None else whole(deleted_at),
        None if came_with is None else (TABLES.get(came_with[0]), of_type(bool, came_with[1])),
    )


def write_summary(summary: Summary) -> Fields:
    came_with = summary.came_with
    return {
        "name": summary.name,
        "pairs": summary.pairs,
        "fills": summary.fills,
        "identity": summary.version.identity,
        "version": summary.version.number,
        "received": summary.received,
        "first_face": summary.first_face and write_face(summary.first_face),
        "photos": list(summary.media),
        "sequence": summary.sequence,
        "deleted_at": summary.deleted_at,
        "came_with": came_with and [came_with[0] and came_with[0].key, came_with[1]],
    }
