"""The saves' one face: a shelf for each kind of thing, and `flush` to send what has changed.

Reading and changing happen in memory, at once. What needs the disk's answer is a coroutine, for a
job to await. docs/saves.md lists the keys.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.blobs import Blob, Blobs
from game.decks.deck_round import DeckRound
from game.disk import Disk, LocalStorage, Texts, Written
from game.later import Jobs
from game.problems import Problem
from game.saves.dailies import Dailies
from game.saves.decks.library import Library
from game.saves.decks.media import Media
from game.saves.decks.tidying import Tidying
from game.saves.disk.connection import FORMAT, Connection
from game.saves.disk.mirror import TYPED, Mirror
from game.saves.disk.outbox import PLAY, Outbox, Storage
from game.saves.first_frame import FirstFrame, Hint
from game.saves.formats import format1, format3
from game.saves.formats.format3 import Fields, Result
from game.saves.history import History
from game.saves.memories import Memories
from game.saves.player import Player
from game.saves.records import Records
from game.saves.rounds import Rounds

if TYPE_CHECKING:
    from game.saves.formats.backup import Backup

TAKEN_IN = "format-1"

# Play's own reckoning of a round that format 1 left finished, and whether its result is known.
CountWin = Callable[["Saves", DeckRound, bool], None]


class Restored(NamedTuple):
    new_rounds: int = 0
    settings_changed: bool = False
    new_decks: int = 0
    decks_not_stored: int = 0


class Saves:
    def __init__(
        self, disk: Disk, texts: Texts | None, local: LocalStorage, blobs: Blobs, jobs: Jobs
    ) -> None:
        """`texts` is what opening the disk gave."""
        self.jobs, self.blobs, self._local = jobs, blobs, local
        found = dict(texts or {})
        self._connection = Connection(None if texts is None else disk, found.pop(FORMAT, ""))
        self._connection.on_emptied = self._write_back
        self._outbox = Outbox(self._connection)
        self._mirror = mirror = Mirror(self._outbox, found)
        self._first_frame = FirstFrame(local)
        self._room_was_made = False

        self.player = Player(mirror)
        self.dailies = Dailies(mirror)
        self.rounds = Rounds(mirror, self.dailies, self._first_frame.round_with_lost_moves())
        self.history = History(mirror)
        self.records = Records(mirror)
        self.memories = Memories(mirror)
        self.media = Media(self._outbox, blobs)
        self.library = Library(mirror, self.media)
        self.tidying = Tidying(self, self._connection, mirror)

    @property
    def taken_over(self) -> bool:
        return self._connection.taken_over

    @property
    def has_changes(self) -> bool:
        """Whether anything has changed since the last flush."""
        return bool(self._outbox.due(retry=False))

    @property
    def has_unstored_work(self) -> bool:
        return self._outbox.storage(TYPED) is Storage.REFUSED or bool(self.unstored_decks())

    def unstored_decks(self) -> list[str]:
        return [key for key in self._outbox.refused() if self.library.summary(key)]

    def give_way(self) -> None:
        self._connection.taken_over = True

    def reconnect(self) -> None:
        """For when the browser says that it has closed the disk."""
        self.jobs.start(self._connection.reconnect())

    def is_empty(self) -> bool:
        return "place" not in self._mirror and not self.rounds.count()

    def add_result(self, round_id: str, result: Result) -> None:
        self.history.add(round_id, format3.write_result(result))
        self.dailies.note_results([result])

    def flush(self, *, retry: bool = False) -> None:
        """What was refused goes again with its next change, once room is made, or with `retry`."""
        while due := self._outbox.due(retry=retry or self._room_was_made):
            retry = self._room_was_made = False
            for parcel in due:
                self.jobs.start(self._send(parcel))
        self._room_was_made = False
        if self._connection.is_open and not self.taken_over:
            self._keep_hint()

    def choose_deck(self, key: str) -> None:
        """Have its rows at hand for the next deal."""
        self.library.chosen = key
        self.jobs.start(self.library.load(key))

    async def store_deck(self, key: str) -> None:
        if key in self._outbox.due(retry=True):
            await self._send(key)

    # Few starts need these three, so their modules are imported on demand.

    async def back_up(self) -> "Backup":
        from game.saves.formats import backup

        return await backup.write(self, self._mirror)

    async def restore(self, file: Blob, new_id: Callable[[], str]) -> Restored:
        from game.saves.formats.restoring import Restoring

        return await Restoring(self, self._mirror, new_id).run(file)

    async def take_in_format_1(self, count_win: CountWin) -> None:
        """Enough is compared to notice any change, without reading a history that may be long."""
        local, before = self._local, self._mirror.fields(TAKEN_IN)
        found: Fields = {key: local.get(format1.PREFIX + key) for key in format1.FIXED_KEYS}
        found["finished"] = local.count(format1.PREFIX + format1.FINISHED) or None
        if any(before.get(key) != found[key] for key in found):
            from game.saves.formats.migration import Migration

            if (known := await self.history.read()) is not None:
                migration = Migration(self, self._mirror, found, before, set(known.rows), count_win)
                migration.run(local.read(format1.PREFIX + format1.FINISHED))
                self._mirror.keep(TAKEN_IN, found)

    def troubles(self) -> Mapping[Problem, int]:
        """What is wrong just now. Each is said again when its number changes."""
        if self._connection.is_newer:
            return {Problem.NEWER_SAVE: 1}
        troubles = dict(self._mirror.troubles)
        refused = self._outbox.storage(PLAY) is Storage.REFUSED
        if not self._connection.is_open or (refused and not self.taken_over):
            return {Problem.NOT_KEPT: 1} | troubles
        if not self.taken_over and (decks := self.unstored_decks()):
            troubles[Problem.DECK_NOT_STORED] = len(decks)
        return troubles

    async def _send(self, parcel: str) -> None:
        is_removal = parcel != PLAY and self._outbox.only_removes(parcel)
        written = await self._outbox.send(parcel)
        self._room_was_made |= is_removal and written is Written.YES
        if written and parcel == PLAY:
            await self.rounds.after_write(written, self._connection)

    def _write_back(self) -> None:
        self._mirror.troubles[Problem.EMPTIED] += 1
        self._first_frame.forget()
        for shelf in (self.media, self.library, self.history, self.memories, self._mirror):
            shelf.write_back()

    def _keep_hint(self) -> None:
        place, settings, table = self.player.place(), self.player.settings(), None
        if "place" in self._mirror:
            round_ = self.rounds.get(place.round_id)
            is_due = round_ and (not round_.finished or self.player.unshown())
            next_up = round_.setup if round_ and is_due else place.choice
            table = next_up.table.key if next_up.way.has_table else next_up.way.key
        if table or "settings" in self._mirror:
            lost = place.round_id if self.rounds.cannot_own_up else ""
            look = (settings.theme.value, settings.cards.value, self.player.language())
            self._first_frame.keep(Hint(table, *look, lost))
