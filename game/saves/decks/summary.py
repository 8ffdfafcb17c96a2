"""The little that a start reads of each deck."""

from functools import cache
from typing import Any, NamedTuple

from game.decks.built_in import PICNIC, built_in
from game.decks.dealing import most_pairs
from game.decks.deck import NO_LANGUAGES, Languages
from game.decks.faces import Face
from game.decks.formats.deck_file import DeckFile, read_languages
from game.decks.formats.pair_json import read_face, write_face
from game.decks.limits import LONGEST_NAME
from game.decks.versions import Version, is_version
from game.rules.tables import TABLES, Table, largest_table
from game.rules.ways import CLASSIC, Way, way_of
from game.saves.formats.format3 import Fields, of_type, texts, whole

DAY_SECONDS = 24 * 60 * 60
DAYS_DELETED = 30
NEVER = 10**10  # As the time of a deletion: its days are not counted.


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
    came_with: tuple[Table | None, Way] | None = None  # Until it is first played.
    languages: Languages = NO_LANGUAGES

    @classmethod
    def of(cls, key: str, file: DeckFile) -> "Summary":
        """Without its counts, which come from storing its pairs."""
        came_with = (file.table, file.way) if file.table or file.way is not CLASSIC else None
        summary = cls(key, file.name, version=file.version, came_with=came_with)
        return summary._replace(languages=file.languages)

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
    version = Version(identity, whole(data.get("version", 0)))
    if len(name) > LONGEST_NAME or not is_version(*version):
        raise ValueError("no deck file could hold this")
    face, came_with = data.get("first_face"), data.get("came_with")
    deleted_at = data.get("deleted_at", 0 if data.get("deleted") is True else None)
    return Summary(
        key,
        name,
        whole(data.get("pairs", 0)),
        whole(data.get("fills", 0)),
        version,
        of_type(bool, data.get("received", False)),
        None if face is None else read_face(face),
        tuple(texts(data.get("photos", []))),
        whole(data.get("sequence", 0)),
        None if deleted_at is None else whole(deleted_at),
        None if came_with is None else (TABLES.get(came_with[0]), way_of(came_with[1])),
        read_languages(data.get("languages", NO_LANGUAGES)),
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
        "came_with": came_with and [came_with[0] and came_with[0].key, came_with[1].key],
        "languages": summary.languages,
    }
