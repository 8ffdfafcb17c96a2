"""Keeping a deck that came from elsewhere: as a new one, a newer version, or one that is here."""

from collections.abc import Callable
from typing import NamedTuple

from game.decks.deck import Deck, deck_of, fingerprint
from game.decks.formats.deck_file import DeckFile
from game.decks.languages import either
from game.decks.versions import Version, most_remain
from game.play.decks.round_languages import pass_on_languages
from game.problems import Problem, RefusedError
from game.saves.store import Saves
from game.saves.view import NEVER, Storage, Summary


class Received(NamedTuple):
    key: str
    replaced: bool = False


async def receive(saves: Saves, file: DeckFile, now: int, new_id: Callable[[], str]) -> Received:
    """Raises RefusedError."""
    library, number = saves.library, file.version.number
    kin = [each for each in library.own() if each.version.is_same_deck(file.version)]
    kin.sort(key=lambda each: (each.version.number, not each.is_deleted))
    content = fingerprint(file.pairs)

    for here in reversed(kin):
        deck = here.version.number == number and await _deck(saves, here.key)
        if deck and fingerprint(deck.pairs.values()) == content:
            return await _bring_out(saves, here.key, file)
    if later := [each for each in kin if each.version.number > number]:
        return await _bring_out(saves, min(later, key=lambda each: each.is_deleted).key, file)

    new = deck_of("", "", file.pairs).pairs.values()
    for key in reversed([each.key for each in kin]):
        old = await _deck(saves, key)
        found = library.find(key)
        is_theirs = found and (found.received or not found.version.number)
        if found and is_theirs and most_remain(old.pairs.values(), new):
            if await _put_aside(saves, found, new_id(), now):
                file = file._replace(languages=either(file.languages, found.languages))
                _keep(saves, file, key, found.sequence)
                pass_on_languages(saves, key, new, file.languages)
                return Received(key, replaced=True)
            break
    _keep(saves, file, key := new_id())
    return Received(key)


async def _deck(saves: Saves, key: str) -> Deck:
    if deck := await saves.library.load(key) and saves.library.deck(key):
        return deck
    raise RefusedError(Problem.DECK_UNREADABLE)


async def _bring_out(saves: Saves, key: str, file: DeckFile) -> Received:
    """Out of Recently deleted too, and with any media that it had lost."""
    library = saves.library
    shown = (library.find(key) or Summary(key)).media
    wanted = {each: file.media[each] for each in shown if each in file.media}
    if await saves.media.add_missing(wanted):
        library.store_media(key)
    if here := library.find(key):
        library.describe(here._replace(deleted_at=None, came_with=(file.table, file.way)))
    return Received(key)


async def _put_aside(saves: Saves, old: Summary, key: str, now: int) -> bool:
    """Into Recently deleted, as a separate deck. False if replacing it would lose anything."""
    library = saves.library
    version = Version(key, old.version.number or 1)
    since = now if old.version.number else NEVER  # A 2.0 deck may have been the player's own work.
    copy = old._replace(key=key, version=version, received=False, sequence=0, deleted_at=since)
    library.put(copy, library.pairs(old.key))
    await saves.store_deck(key)
    loaded = await saves.memories.load() and await library.load(old.key)
    no_room = library.storage(key) is Storage.REFUSED and library.storage(old.key) is Storage.KEPT
    if no_room or not loaded or (library.find(old.key) or copy).version != old.version:
        await saves.tidying.remove(key)
        return False
    saves.records.copy(old.key, to=key)
    if learnt := saves.memories.of(old.key):
        saves.memories.merge(key, learnt, saves.memories.is_reversed(old.key))
    return True


def _keep(saves: Saves, file: DeckFile, key: str, sequence: int = 0) -> None:
    summary = Summary.of(key, file)._replace(received=True, sequence=sequence)
    saves.library.put_file(summary._replace(came_with=(file.table, file.way)), file)
