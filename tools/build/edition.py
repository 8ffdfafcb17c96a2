"""An edition: the game with one deck inside it, on which it opens."""

from pathlib import Path
from typing import NamedTuple

from game.decks.dealing import most_pairs
from game.decks.deck import deck_of, photo_keys
from game.decks.formats.deck_file import read_deck_file, write_deck_file
from game.decks.limits import LARGEST_FILE_BYTES, DeckError, DeckProblem
from game.json_text import from_json
from game.rules.tables import Table, largest_table
from tools.build import BuildError
from tools.build.parts import Part

HOW_TO_MAKE_ONE = "Save one in the game: Tables, Deck, Edit, Share, Save as a file."


class Edition(NamedTuple):
    parts: dict[str, Part]
    meta: str  # For game/web/edition.py and the first frame.
    photos: int
    has_sounds: bool = False


NO_EDITION = Edition({}, "", 0)


def read_edition(path: Path) -> Edition:
    try:
        if path.stat().st_size > LARGEST_FILE_BYTES:
            raise DeckError(DeckProblem.FILE_TOO_LARGE)
        file = read_deck_file(from_json(path.read_bytes()))
    except ValueError as error:
        problem = error.problem if isinstance(error, DeckError) else DeckProblem.DAMAGED
        cause = problem.name.lower().replace("_", " ")
        raise BuildError(f"{path} is not a usable deck file ({cause}). {HOW_TO_MAKE_ONE}") from None
    deck = deck_of("", file.name, file.pairs)
    table = largest_table(min(most_pairs(deck), (file.table or Table.GARDEN).pairs))
    if table is None:
        raise BuildError(f"{path} has too few different pairs to play: it takes two.")
    content = b"".join(write_deck_file(file._replace(table=table)))
    mark = f"{file.version.identity} {file.version.number}"
    meta = f'<meta id="edition" name="edition" content="{mark}" data-table="{table.key}">'
    parts, photos = {"edition": Part(files={"deck.json": content})}, len(photo_keys(file.pairs))
    return Edition(parts, meta, photos, has_sounds=len(file.media) > photos)
