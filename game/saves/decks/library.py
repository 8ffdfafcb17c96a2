"""The decks: the built-in ones and the player's own.

Only each own deck's summary is read at start-up. Its pages and its media are fetched when they are
wanted, so many large decks cost a start nothing.
"""

from collections.abc import Collection, Mapping, Sequence

from game.decks.built_in import BUILT_IN, PICNIC, built_in
from game.decks.dealing import most_pairs
from game.decks.deck import Deck, Pair, deck_of, media_keys
from game.decks.editing.census import Census
from game.decks.faces import filled_in
from game.decks.formats.deck_file import DeckFile
from game.saves.decks import pages
from game.saves.decks.media import Media
from game.saves.decks.summary import Summary, read_summary, summary_of_built_in, write_summary
from game.saves.disk.keys import MEDIA, ROWS
from game.saves.disk.mirror import SUMMARY, UNREADABLE, Mirror
from game.saves.disk.outbox import Storage

# Beyond the decks in use. What is held is what can be written back to a disk that is emptied.
MOST_HELD_CHARACTERS = 4_000_000


class Held:
    """A deck's pages, and what has been worked out from them."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        self.rows: dict[int, Pair] | None = None
        self.deck: Deck | None = None
        self.census: Census | None = None


class Library:
    def __init__(self, mirror: Mirror, media: Media) -> None:
        self.chosen = ""  # This deck's rows stay at hand,
        self.being_edited: Collection[str] = ()  # and so do these decks'.
        self._mirror = mirror
        self._outbox = mirror.outbox
        self._media = media
        self._held: dict[str, Held] = {}  # The latest last.

    # Summaries.

    def find(self, key: str) -> Summary | None:
        """Deleted or not."""
        if key in BUILT_IN:
            return summary_of_built_in(key)
        return self._mirror.load(SUMMARY + key, lambda data: read_summary(key, data), by_field=True)

    def summary(self, key: str) -> Summary | None:
        summary = self.find(key)
        return None if summary is None or summary.is_deleted else summary

    def playable(self, key: str) -> Summary:
        """That deck or, if it is gone or fills no table, the picnic's."""
        self.deck(key)
        summary = self.summary(key)
        return summary if summary and summary.is_playable else summary_of_built_in(PICNIC.key)

    def own(self) -> list[Summary]:
        """The latest first, deleted or not."""
        found = (self.find(key.removeprefix(SUMMARY)) for key in self._mirror.keys(SUMMARY))
        return sorted(filter(None, found), key=lambda summary: -summary.sequence)

    def storage(self, key: str) -> Storage:
        return self._outbox.storage(key)

    def describe(self, summary: Summary) -> None:
        self._mirror.keep(SUMMARY + summary.key, write_summary(summary))

    # Rows.

    async def load(self, key: str) -> bool:
        """After it, `rows` and `deck` answer for this key. False if the disk would not say."""
        if key not in BUILT_IN and key not in self._held:
            stored = await self._outbox.read(pages.keys_of(key))
            if stored is None or not self.find(key):
                return False
            self._held.setdefault(key, Held({name: str(text) for name, text in stored.items()}))
        self._make_room(key)
        return True

    def rows(self, key: str) -> Mapping[int, Pair] | None:
        held, summary = self._held.get(key), self.find(key)
        if held is None or summary is None:
            return None
        if held.rows is None:
            held.rows, damaged = pages.read_pages(held.texts)
            held.deck = deck_of(key, summary.name, held.rows.values(), summary.languages)
            size = len(held.deck.pairs)
            if damaged or summary.pairs > size:
                lost = sorted(set(summary.media) - media_keys(held.rows.values()))
                # With the keys of its media, so that none of those is swept.
                self._mirror.set_aside(ROWS + key, "\n".join([*damaged, *lost]))
            if damaged or (summary.pairs, summary.fills) != (size, most_pairs(held.deck)):
                self._rewrite(summary, held.rows)  # The rows have the last word.
        return held.rows

    def pairs(self, key: str) -> list[Pair]:
        """A loaded deck's rows, in order."""
        return [pair for _slot, pair in sorted((self.rows(key) or {}).items())]

    def deck(self, key: str) -> Deck | None:
        """Deleted or not."""
        if key in BUILT_IN:
            return built_in(key)
        rows, summary = self.rows(key), self.find(key)
        if rows is None or summary is None:
            return None
        held = self._held[key]
        held.deck = held.deck or deck_of(key, summary.name, self.pairs(key), summary.languages)
        return held.deck

    async def as_file(self, key: str) -> DeckFile | None:
        """With whatever media are still there. None if the disk would not say."""
        if not await self.load(key):
            return None
        pairs, summary = self.pairs(key), self.find(key) or Summary(key)
        if (media := await self._media.addresses(media_keys(pairs))) is None:
            return None
        file = DeckFile(summary.name, pairs, summary.version, media, *summary.came_with or ())
        return file._replace(languages=summary.languages)

    # Changes.

    def put_file(self, summary: Summary, file: DeckFile) -> None:
        self._media.add(file.media)
        self.put(summary, file.pairs)

    def put(self, summary: Summary, pairs: Sequence[Pair]) -> None:
        """A new deck, or all of a loaded one afresh."""
        sequence = summary.sequence or 1 + max((each.sequence for each in self.own()), default=0)
        self._rewrite(summary._replace(sequence=sequence), dict(enumerate(pairs)))
        self._make_room(summary.key)

    def prepare(self, key: str) -> None:
        """Do now whatever would hold up a loaded deck's first edit."""
        rows, summary = self.rows(key), self.find(key)
        if rows is not None and summary:
            held = self._held[key]
            if ROWS + key in held.texts:  # Format 2's rows become pages.
                self._rewrite(summary, dict(rows))
            held.census = held.census or Census(rows.values())

    def change(self, summary: Summary, changes: Mapping[int, Pair | None]) -> None:
        """Some rows of a loaded deck, by slot."""
        self.prepare(summary.key)
        held = self._held[summary.key]
        assert held.rows is not None
        assert held.census
        for slot, pair in changes.items():
            if old := held.rows.pop(slot, None):
                held.census.count(old, -1)
            if pair:
                held.rows[slot] = pair
                held.census.count(pair, 1)
        self._store(summary, held, pages.write_pages(summary.key, held.rows, changes))

    def store_media(self, key: str) -> None:
        """Send those of a deck's media that have just been added."""
        if summary := self.find(key):
            self._outbox.put({}, key, needs=[MEDIA + each for each in summary.media])

    def remove(self, key: str, stored_pages: Collection[str]) -> None:
        held = self._held.pop(key, None)
        unwritten = self._outbox.waiting(pages.keys_of(key))
        gone = [*stored_pages, *unwritten, *(held.texts if held else ())]
        self._outbox.put(dict.fromkeys(gone), key, needs=())
        for prefix in (SUMMARY, ROWS):
            for set_aside in self._mirror.keys(f"{UNREADABLE}{prefix}{key}:"):
                self._mirror.set_text(set_aside, None)
        self._mirror.set_text(SUMMARY + key, None)

    def write_back(self) -> None:
        """To a disk that was emptied. A deck whose pages were only there is gone."""
        for summary in self.own():
            if held := self._held.get(summary.key):
                self._outbox.put(held.texts, summary.key)
                self.store_media(summary.key)
            else:
                self.remove(summary.key, ())

    def _rewrite(self, summary: Summary, rows: dict[int, Pair]) -> None:
        held = self._held.setdefault(summary.key, Held({}))
        held.rows, held.census = rows, Census(rows.values())
        texts = dict.fromkeys(held.texts) | pages.write_pages(summary.key, rows, rows)
        self._store(summary, held, texts)

    def _store(self, summary: Summary, held: Held, texts: Mapping[str, str | None]) -> None:
        assert held.rows is not None
        assert held.census
        held.texts = {key: text for key, text in {**held.texts, **texts}.items() if text}
        held.deck = None
        first = filled_in(held.rows[min(held.rows)].faces)[0] if held.rows else None
        pairs, fills, media = held.census.pairs, held.census.fills, tuple(held.census.media)
        self.describe(summary._replace(pairs=pairs, fills=fills, first_face=first, media=media))
        self._outbox.put(texts, summary.key)
        self.store_media(summary.key)

    def _make_room(self, latest: str) -> None:
        if latest in self._held:
            self._held[latest] = self._held.pop(latest)
        room = MOST_HELD_CHARACTERS
        for key, held in reversed(list(self._held.items())):
            if key not in (latest, self.chosen, *self.being_edited):
                held.rows = held.deck = held.census = None
                room -= sum(map(len, held.texts.values()))
                if room < 0 and self.storage(key) is Storage.KEPT:
                    del self._held[key]
