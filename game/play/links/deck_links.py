"""`#deck=…`: a deck of text spelled out, or a built-in deck by its key."""

import re
from typing import NamedTuple

from game.decks.built_in import BUILT_IN
from game.decks.deck import Deck
from game.decks.formats import link
from game.decks.formats.deck_file import DeckFile
from game.decks.limits import LONGEST_LINK, DeckError, DeckProblem
from game.decks.versions import Version
from game.rules.tables import TABLES, Table
from game.rules.ways import CLASSIC, WAYS, Way

KEY = r"(?:#|%23)deck(?:=|%3d)"
BY_NAME = rf"{KEY}({'|'.join(BUILT_IN)})\.({'|'.join(TABLES)})(?:\.({'|'.join(WAYS)}))?\b"


class DeckOnTable(NamedTuple):
    key: str
    table: Table | None = None
    way: Way | None = None  # None leaves it to the player.


def is_deck_link(text: str) -> bool:
    return bool(re.search(KEY, text, re.IGNORECASE))


def read_deck_link(text: str) -> DeckFile | DeckOnTable:
    """Raises DeckError."""
    if named := re.search(BY_NAME, text.lower()):
        return DeckOnTable(named[1], TABLES[named[2]], WAYS.get(named[3], CLASSIC))
    return link.read_link(text)


def link_to_deck(site: str, deck: Deck, version: Version, table: Table, way: Way) -> str:
    """Raises DeckError if it holds media, or is too large for a link."""
    if deck.key in BUILT_IN:
        return f"{site}#deck={deck.key}.{table.key}" + ("" if way is CLASSIC else f".{way.key}")
    file = DeckFile(deck.name, list(deck.pairs.values()), version, {}, table, way, deck.languages)
    address = f"{site}#deck={link.write_link(file)}"
    if len(address) > LONGEST_LINK:
        raise DeckError(DeckProblem.LINK_TOO_LONG)
    return address
