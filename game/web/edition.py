"""An edition opens on that deck, whatever this browser played last."""

from game.decks.formats.deck_file import read_deck_file
from game.json_text import from_json
from game.play.intents import DeckCommand, ForDeck, Intent, OpenDeck, Tell
from game.play.session import Session
from game.problems import Problem
from game.web.platform import parts
from game.web.platform.dom import by_id


def opens_locked() -> bool:
    return bool(by_id("edition") and by_id("edition").hasAttribute("data-locked"))


async def opening_intents(session: Session) -> list[Intent]:
    """Its deck is read only if that version is not kept here."""
    if not (meta := by_id("edition")):
        return []
    library = session.saves.library
    for kept in library.own():
        is_this = f"{kept.version.identity} {kept.version.number}" == meta.content
        if is_this and not kept.is_deleted and await library.load(kept.key):
            in_play = session.scene().round.setup.deck == kept.key
            return [] if in_play else [ForDeck(DeckCommand.CHOOSE, kept.key)]
    if inside := by_id("edition-deck"):
        return [OpenDeck(read_deck_file(from_json(inside.textContent)))]
    if part := await parts.fetch("edition"):
        return [OpenDeck(read_deck_file(from_json(part.files["deck.json"])))]
    return [Tell(Problem.DECK_UNREADABLE)]
