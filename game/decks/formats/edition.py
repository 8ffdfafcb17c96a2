"""The game's single file with one deck inside it. The build and "Save as a game" both use this."""

import re
from collections.abc import Iterator

from game.decks.dealing import most_pairs
from game.decks.deck import deck_of
from game.decks.formats.deck_file import DeckFile, write_deck_file
from game.problems import Problem, RefusedError
from game.rules.tables import Table, largest_table
from game.rules.ways import GENTLE

HEAD, END = b'<meta charset="utf-8">', b"</body>"
DECK = b'<script type="application/json" id="edition-deck">'
EARLIER = b'<meta id="edition" [^>]*>|' + DECK + b"[^<]*</script>"


def as_opened(file: DeckFile, *, locked: bool) -> DeckFile:
    """With the table and the way to play that it opens on. Raises RefusedError."""
    fills = most_pairs(deck_of("", file.name, file.pairs))
    if not (table := largest_table(min(fills, (file.table or Table.GARDEN).pairs))):
        raise RefusedError(Problem.TOO_FEW_PAIRS)
    return file._replace(table=table, way=GENTLE if locked else file.way)


def edition_mark(file: DeckFile, *, locked: bool) -> str:
    """What game/web/edition.py and the first frame know before the deck is read."""
    version, table = f"{file.version.identity} {file.version.number}", file.table or Table.GARDEN
    more = f'data-table="{table.key}"' + " data-locked" * locked
    return f'<meta id="edition" name="edition" content="{version}" {more}>'


def with_deck(single_file: bytes, file: DeckFile, *, locked: bool) -> Iterator[bytes]:
    """In pieces. Any deck that was in it goes."""
    before, head, rest = re.sub(EARLIER, b"", single_file).partition(HEAD)
    body, end, after = rest.rpartition(END)
    yield before + head + edition_mark(file, locked=locked).encode()
    yield body + DECK
    for piece in write_deck_file(file):
        yield piece.replace(b"<", b"\\u003c")  # So that no text of the deck's can end the element.
    yield b"</script>" + end + after
