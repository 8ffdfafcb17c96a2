"""Removing what is no longer wanted, and finding what was mislaid. Nothing goes on a guess."""

import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from game.decks.deck import media_keys
from game.decks.versions import Version
from game.saves.decks import pages
from game.saves.decks.summary import DAY_SECONDS, DAYS_DELETED, Summary
from game.saves.disk.connection import Connection
from game.saves.disk.keys import ROWS
from game.saves.disk.mirror import UNREADABLE, Mirror

if TYPE_CHECKING:
    from game.saves.store import Saves

MEDIA_KEY = "[0-9a-f]{13,}"  # Longer than a pair's.


class Tidying:
    def __init__(self, saves: "Saves", connection: Connection, mirror: Mirror) -> None:
        self._saves, self._connection, self._mirror = saves, connection, mirror
        self._library = saves.library

    async def remove(self, key: str) -> bool:
        """A deleted deck, for good. False if it has been restored, or the disk cannot be read."""
        whole, prefix = pages.keys_of(key)
        stored = await self._mirror.outbox.read_keys(prefix)
        if stored is None or not await self._saves.memories.load() or self._library.summary(key):
            return False
        self._library.remove(key, [whole, *stored])
        self._saves.records.drop(key)
        self._saves.memories.drop(key)
        for round_ in self._saves.rounds.all():  # A lesson is no use without its deck.
            if round_.setup.deck == key and not round_.setup.way.has_table:
                self._saves.rounds.drop(round_.setup.id)
        await self._saves.store_deck(key)
        return True

    async def tidy(self, now: int, spared: Callable[[], Collection[str]]) -> None:
        """`spared` gives the media that something else, such as an Undo, may still want."""
        library = self._library
        for summary in library.own():
            if summary.deleted_at == 0:
                library.describe(summary._replace(deleted_at=now))
            elif summary.deleted_at and now - summary.deleted_at > DAYS_DELETED * DAY_SECONDS:
                await self.remove(summary.key)
        if (stored := await self._mirror.outbox.read_keys(ROWS)) is None:
            return
        for key in sorted(set(map(pages.deck_with, stored))):
            if not library.find(key):  # Its summary was damaged. Its rows give it a new one.
                library.describe(Summary(key, version=Version(key.replace("-", ""), now)))
            if (found := library.find(key)) and not found.pairs and await library.load(key):
                library.rows(key)
        await self._sweep(spared)

    async def _sweep(self, spared: Callable[[], Collection[str]]) -> None:
        """Summaries may be damaged or not yet stored, so the disk's own pages are asked too."""
        unused = await self._saves.media.stored_keys() - self._in_use() - set(spared())
        if not unused or (stored := await self._connection.read_keys(ROWS)) is None:
            return
        for deck in set(map(pages.deck_with, stored)):
            if (texts := await self._connection.read(pages.keys_of(deck))) is None:
                return
            unused.difference_update(*(re.findall(MEDIA_KEY, str(t)) for t in texts.values()))
        self._saves.media.remove(unused - self._in_use() - set(spared()))

    def _in_use(self) -> set[str]:
        listed = [summary.media for summary in self._library.own()]
        dealt = [media_keys(round_.deck.pairs.values()) for round_ in self._saves.rounds.all()]
        set_aside = (self._mirror.text(key) or "" for key in self._mirror.keys(UNREADABLE))
        return set().union(*listed, *dealt, *(re.findall(MEDIA_KEY, text) for text in set_aside))
