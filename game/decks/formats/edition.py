"""The game's single file with one deck inside it. The build and "Save as a game" both use this."""

import re
from collections.abc import Iterator

from game.decks.dealing import most_pairs
from game.decks.deck import Deck, deck_of
from game.decks.faces import identity
from game.decks.formats.deck_file import DeckFile, write_deck_file
from game.problems import Problem, RefusedError
from game.rules.tables import Table, largest_table
from game.rules.ways import CLASSIC, LOCKED_WAY, Way

HEAD, END = b'<meta charset="utf-8">', b"</body>"
DECK = b'<script type="application/json" id="edition-deck">'
EARLIER = b'<meta id="edition" [^>]*>|' + DECK + b"[^<]*</script>"


def opens_on(deck: Deck, table: Table, way: Way, *, locked: bool) -> tuple[Table | None, Way]:
    """The nearest to those that this deck can be played on at once."""
    if locked:
        way = LOCKED_WAY
    elif not way.has_table and not _can_be_learnt(deck):
        way = CLASSIC
    return largest_table(min(most_pairs(deck), table.pairs)), way


def as_opened(file: DeckFile, *, locked: bool) -> DeckFile:
    """Raises RefusedError."""
    deck = deck_of("", file.name, file.pairs)
    table, way = opens_on(deck, file.table or Table.GARDEN, file.way, locked=locked)
    if not table:
        raise RefusedError(Problem.TOO_FEW_PAIRS)
    return file._replace(table=table, way=way)


def edition_mark(file: DeckFile, *, locked: bool) -> str:
    """What game/web/edition.py and the first frame know before the deck is read."""
    version, table = f"{file.version.identity} {file.version.number}", file.table or Table.GARDEN
    more = f'data-table="{table.key}" data-way="{file.way.key}"' + " data-locked" * locked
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


def _can_be_learnt(deck: Deck) -> bool:
    pairs = {key: p for key, p in deck.pairs.items() if len({*map(identity, p.faces)}) > 1}
    return most_pairs(deck._replace(pairs=pairs)) > 1
