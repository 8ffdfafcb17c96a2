"""An edition opens on its deck, whatever else this browser has played since."""

from pyscript import document

from game.decks.built_in import BUILT_IN
from game.decks.formats.deck_file import DeckFile, read_deck_file
from game.json_text import from_json
from game.play.events import Event
from game.play.intents import OpenDeck, OpenEdition, Tell
from game.play.session import Session
from game.present.text import dotted
from game.problems import Problem
from game.rules.setup import Choice
from game.rules.tables import TABLES
from game.rules.ways import WAYS
from game.web.platform import parts
from game.web.platform.dom import by_id
from game.web.sharing import own_address


def opens_locked() -> bool:
    return bool(by_id("edition") and by_id("edition").hasAttribute("data-locked"))


async def open_edition(session: Session) -> list[Event]:
    """Its deck is read only if that version is not kept here."""
    if not (meta := by_id("edition")):
        return []
    happened: list[Event] = []
    if not (key := await _kept_as(session, meta.content)):
        if not (file := await _deck()):
            return session.handle(Tell(Problem.DECK_UNREADABLE))
        happened += session.handle(OpenDeck(file))
        await session.caught_up()
        key = session.saves.player.place().choice.deck
    if (deck := session.saves.library.find(key)) and deck.name and key not in BUILT_IN:
        document.title = dotted(deck.name, document.title)  # Tabs and bookmarks tell games apart.
    choice = Choice(TABLES[meta.dataset.table], key, way=WAYS[meta.dataset.way])
    return happened + session.handle(OpenEdition(own_address(), choice))


async def _kept_as(session: Session, version: str) -> str:
    library = session.saves.library
    for kept in library.own():
        is_this = f"{kept.version.identity} {kept.version.number}" == version
        if is_this and not kept.is_deleted and await library.load(kept.key):
            return kept.key
    return ""


async def _deck() -> DeckFile | None:
    if inside := by_id("edition-deck"):
        return read_deck_file(from_json(inside.textContent))
    part = await parts.fetch("edition")
    return read_deck_file(from_json(part.files["deck.json"])) if part else None
