"""The session's dealings with whole decks: choosing, receiving, deleting and sending them."""

import re
from collections.abc import Awaitable, Callable

from game.blobs import Blob
from game.decks.dealing import most_pairs
from game.decks.deck import deck_of, media_keys
from game.decks.formats.deck_file import DeckFile, write_deck_file
from game.decks.formats.link import address_part
from game.decks.limits import DeckError, DeckProblem
from game.decks.sounds import with_only
from game.decks.versions import Version
from game.later import Mutex
from game.play import intents
from game.play.decks.editing import Editing
from game.play.decks.receiving import Received, receive
from game.play.events import DeckChange, DeckChanged, FilesMade, NeedsRelease
from game.play.host import Host
from game.play.intents import Command, DeckCommand, DeckIntent
from game.play.links.deck_links import DeckOnTable, read_deck_link
from game.play.panels import Panel
from game.problems import Problem, RefusedError
from game.rules.setup import Choice
from game.rules.tables import largest_table
from game.rules.ways import CLASSIC
from game.saves.store import Saves
from game.saves.view import Summary


class DeckKeeper:
    def __init__(self, saves: Saves, host: Host) -> None:
        self.editing = Editing(saves, host, self._receive)
        self.whole_library = Mutex()  # For jobs that judge the decks, wait, and then change them.
        self._saves = saves
        self._library = saves.library
        self._host = host

    def apply(self, intent: DeckIntent) -> None:
        match intent:
            case intents.ForDeck(command, key):
                self._obey(command, key)
            case intents.SaveDeckAs():
                self._host.start(self._save(*intent))
            case intents.OpenDeck(file):
                self._host.start(self._open(file))
            case intents.TakeOn(file):
                self._take_on(file)
            case _:
                self.editing.apply(intent)

    def follow(self, text: str) -> None:
        try:
            link = read_deck_link(text)
        except DeckError as refusal:
            if refusal.problem is not DeckProblem.NEWER:
                raise
            self._host.emit(NeedsRelease(address_part(text)))
        else:
            self._host.start(self._open(link) if isinstance(link, DeckFile) else self._choose(link))

    def _obey(self, command: DeckCommand, key: str) -> None:
        host, summary = self._host, self._library.find(key)
        if summary is None:
            is_new = key in self.editing.desks
            raise RefusedError(Problem.TOO_FEW_PAIRS if is_new else Problem.DECK_GONE)
        self.editing.settle()
        match command:
            case DeckCommand.RESTORE:
                self._library.describe(summary._replace(deleted_at=None))
                host.answer(DeckChanged(DeckChange.RESTORED, summary.name))
            case DeckCommand.REMOVE:
                host.start(self._remove(summary))
            case _ if summary.is_deleted:
                raise RefusedError(Problem.DECK_DELETED)
            case DeckCommand.CHOOSE:
                host.start(self._choose(DeckOnTable(key)))
            case DeckCommand.EDIT:
                host.start(self._show(key, Panel.EDITOR))
            case DeckCommand.SHARE:
                self.editing.refuse_while_importing(key)
                if not summary.is_playable:
                    raise RefusedError(Problem.TOO_FEW_PAIRS)
                host.start(self._show(key, Panel.SHARE_DECK))
            case DeckCommand.SAVE:
                host.start(self._save(key, ".pairs.json", self._as_json))
            case DeckCommand.DELETE:
                self._library.describe(summary._replace(deleted_at=host.now()))
                host.ask(Command.CLOSE)
                host.answer(DeckChanged(DeckChange.DELETED, summary.name))

    async def _choose(self, wanted: DeckOnTable) -> None:
        if await self._still_wanted(wanted.key):
            self._deal(wanted)

    async def tidy(self) -> None:
        async with self.whole_library:
            await self._saves.tidying.tidy(self._host.now(), self.editing.media)

    async def unstored(self) -> list[DeckFile]:
        """For the session that follows one that another window took over."""
        await self.editing.imports_done()
        self._saves.flush()
        files = [await self._library.as_file(key) for key in self._saves.unstored_decks()]
        return [file for file in files if file]

    def _take_on(self, file: DeckFile) -> None:
        """Beside whatever was stored of it, which the other window may have changed."""
        key = self._host.new_id()
        file = file._replace(version=Version(key, self._host.now()))
        self._library.put_file(Summary.of(key, file), file)
        self._host.answer(DeckChanged(DeckChange.IMPORTED, file.name))

    async def _open(self, file: DeckFile) -> None:
        if not largest_table(most_pairs(deck_of("", "", file.pairs))):
            raise RefusedError(Problem.TOO_FEW_PAIRS)
        async with self.whole_library:
            key, replaced = await self._receive_in_turn(file)
            await self._load(key)
            updated = DeckChanged(DeckChange.UPDATED, file.name) if replaced else None
            self._deal(DeckOnTable(key), then_say=updated)

    async def _receive(self, file: DeckFile) -> Received:
        async with self.whole_library:
            return await self._receive_in_turn(file)

    async def _receive_in_turn(self, file: DeckFile) -> Received:
        received = await receive(self._saves, file, self._host.now(), self._host.new_id)
        if received.replaced:
            self.editing.start_afresh(received.key)
        return received

    def _deal(self, wanted: DeckOnTable, then_say: DeckChanged | None = None) -> None:
        """A deck's own table and way to play hold for its first deal."""
        key, table, way = wanted
        place, summary = self._saves.player.place(), self._library.summary(key)
        if not summary or not summary.is_playable:
            raise RefusedError(Problem.TOO_FEW_PAIRS if summary else Problem.DECK_DELETED)
        if summary.came_with:
            table, way = summary.came_with
            self._library.describe(summary._replace(came_with=None))
        if way is None:
            way = place.choice.way if key == place.choice.deck else place.liked_way
        table = table or place.shrunk_from or place.choice.table
        self._host.ask(intents.PlayChoice(Choice(table, key, place.choice.seats, way), then_say))

    async def _show(self, key: str, panel: Panel) -> None:
        if await self._still_wanted(key):
            if panel is Panel.EDITOR:
                self.editing.open(key)
            self._host.ask(intents.Show(panel, key))

    async def _still_wanted(self, key: str) -> bool:
        """Loads it. False if the player has moved on meanwhile."""
        moment = self._host.moment()
        await self._load(key)
        return moment == self._host.moment()

    async def _load(self, key: str) -> None:
        if not (await self._library.load(key) and self._library.deck(key)):
            found = self._library.find(key)
            raise RefusedError(Problem.DECK_UNREADABLE if found else Problem.DECK_GONE)

    async def _remove(self, summary: Summary) -> None:
        async with self.whole_library:
            if await self._saves.tidying.remove(summary.key):
                self.editing.forget(summary.key)
                self._host.answer(DeckChanged(DeckChange.REMOVED, summary.name))
        await self.tidy()

    async def _as_json(self, file: DeckFile) -> Blob:
        return self._saves.blobs.make(write_deck_file(file), "application/json")

    async def _save(
        self, key: str, ending: str, write: Callable[[DeckFile], Awaitable[Blob]]
    ) -> None:
        """No file could hold what the browser has lost. A lost photo costs its pair."""
        if (file := await self._library.as_file(key)) is None:
            raise RefusedError(Problem.DECK_UNREADABLE)
        heard = with_only(file.media, file.pairs)
        whole = [pair for pair in heard if media_keys([pair]) <= file.media.keys()]
        if not file.table:
            choice = self._saves.player.place().choice
            file = file._replace(
                table=choice.table, way=choice.way if file.way is CLASSIC else file.way
            )
        name, blob = file_stem(file.name) + ending, await write(file._replace(pairs=whole))
        lacking = (file.name,) * bool(media_keys(file.pairs) - file.media.keys())
        self._host.answer(FilesMade({name: blob}, decks_lacking_photos=lacking))


def file_stem(deck_name: str) -> str:
    return re.sub(r'[\s<>:"/\\|?*.]+', " ", deck_name).strip() or "deck"
