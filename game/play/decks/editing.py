"""Decks that are being changed, in the editor or by an import. Each change is kept as it is made.

An import belongs to its deck. It goes on whatever panel is open, and what it left out waits for
that deck's editor.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from game.decks.deck import NO_LANGUAGES, Languages, Pair
from game.decks.editing.draft import Draft, ImportCause, turned
from game.decks.formats.deck_file import DeckFile
from game.decks.languages import differ, either
from game.decks.limits import DeckProblem
from game.decks.versions import Version
from game.later import Later, Mutex
from game.play import intents
from game.play.decks.imports import Fault, Found, Listing
from game.play.decks.receiving import Received
from game.play.decks.round_languages import pass_on_languages
from game.play.events import DeckChange, DeckChanged, Imported
from game.play.host import Host
from game.play.panels import Panel
from game.problems import Problem, RefusedError
from game.saves.store import Saves
from game.saves.view import Summary

NO_ROOM = Fault("", DeckProblem.SOUNDS_LEFT_OUT)


class AsRead(NamedTuple):
    """How a desk stood once a list had been read."""

    rows: dict[int, Pair]
    listing: Listing
    listed: list[int]
    named_before: Languages
    found: Found


class Desk:
    """One deck's draft, and how its imports stand."""

    def __init__(self, draft: Draft, came_as: Summary) -> None:
        self.draft = draft
        self.came_as = came_as
        self.sources = self.sources_read = 0
        self.left_out: list[str | Fault] = []
        self.left_out_of_list: Sequence[str] = ()
        self.remark = ""
        self.listing: Listing | None = None  # While the rows are as it left them, or swapped.
        self.reads: list[AsRead] = []
        self.listed: list[int] = []
        self.named_before = NO_LANGUAGES  # By the headers of earlier lists than that one.

    @property
    def is_importing(self) -> bool:
        return self.sources_read < self.sources

    def report(self, found: Found, outdated: Iterable[str]) -> None:
        gone = set(outdated)
        self.left_out = [*(each for each in self.left_out if each not in gone), *found.left_out]
        self.left_out_of_list, self.remark = found.left_out, found.remark

    def forget_faults(self, names: set[str]) -> None:
        """Of files that are being tried again."""
        self.left_out = [e for e in self.left_out if isinstance(e, str) or e.source not in names]

    def recall_listing(self) -> None:
        """After an edit, which may have led back to the rows of an earlier reading."""
        now, self.listing = self.draft.rows, None
        for rows, listing, listed, named, found in reversed(self.reads):
            if rows != now:
                slots = (self.draft.changed_at, *now)  # The likeliest to differ goes first.
                if rows.keys() != now.keys() or any(turned(rows[n]) != now[n] for n in slots):
                    continue
                listing, named = listing._replace(is_swapped=not listing.is_swapped), named[::-1]
            if found.left_out is not self.left_out_of_list:
                self.report(found, (*self.left_out_of_list, *found.left_out))
            self.listing, self.listed, self.named_before = listing, listed, named
            return


class Editing:
    def __init__(
        self, saves: Saves, host: Host, receive: Callable[[DeckFile], Awaitable[Received]]
    ) -> None:
        self.desks: dict[str, Desk] = {}
        self.in_editor = ""
        self._saves, self._library, self._host, self._receive = saves, saves.library, host, receive
        self._one_source = Mutex()  # An open photo can take 200 MB.
        self._next_import_done = Later[None]()
        saves.library.being_edited = self.desks.keys()

    def apply(self, intent: intents.NewDeck | intents.Edit | intents.Import) -> None:
        match intent:
            case intents.NewDeck(name, copy):
                original = self._library.find(self.in_editor) if copy else None
                self.refuse_while_importing(original.key if original else "")
                key = self._new_desk()
                if original:
                    pairs, came_as = self.desks[original.key].draft.pairs(), self.desks[key].came_as
                    came_as = came_as._replace(languages=original.languages)
                    draft = Draft(name, dict(enumerate(pairs)), came_as.languages)
                    self.desks[key] = Desk(draft, came_as)
                    self._library.put(came_as._replace(name=name), pairs)
                self._host.ask(intents.Show(Panel.EDITOR, key))
            case intents.Edit(change) if desk := self.desks.get(self.in_editor):
                change(desk.draft)
                if self._keep(self.in_editor):
                    desk.recall_listing()
            case intents.Import(sources):
                DeckProblem.TOO_MANY_FILES.check(len(sources))
                self._host.start(self._import(self.in_editor or self._new_desk(), intent))

    def open(self, key: str) -> None:
        """For a deck that is loaded."""
        if key not in self.desks and (summary := self._library.find(key)):
            self._library.prepare(key)
            draft = Draft(summary.name, self._library.rows(key) or {}, summary.languages)
            self.desks[key] = Desk(draft, summary)

    def start_afresh(self, key: str) -> None:
        """For a deck that a newer version has replaced. An import into it goes on."""
        if old := self.desks.pop(key, None):
            self.open(key)
            new = self.desks[key]
            old.draft, old.came_as, old.listing, old.reads = new.draft, new.came_as, None, []
            self.desks[key] = old

    async def imports_done(self) -> None:
        while self.is_importing:
            await self._next_import_done

    def show(self, key: str) -> None:
        """The editor now holds this deck, or none. The last one's Undo outlasts a stray tap."""
        before, self.in_editor = self.in_editor, key
        if before == key:
            return
        if (desk := self.desks.get(before)) and not desk.is_importing:
            desk.left_out, desk.remark, desk.listing, desk.reads = [], "", None, []
            if not (desk.draft.can_undo and desk.draft.pairs()):
                self.forget(before)
        for other, desk in list(self.desks.items()):
            if key not in ("", other) and not (desk.is_importing or desk.left_out):
                self.forget(other)

    def forget(self, key: str) -> None:
        """A new deck that was left empty goes too."""
        desk = self.desks.pop(key, None)
        is_new = desk and not desk.came_as.sequence and self._library.find(key)
        if desk and is_new and not (desk.draft.name or desk.draft.pairs()):
            self._library.remove(key, ())

    def settle(self) -> None:
        for desk in self.desks.values():
            desk.draft.settle()

    @property
    def is_importing(self) -> bool:
        return any(desk.is_importing for desk in self.desks.values())

    def refuse_while_importing(self, key: str) -> None:
        if key in self.desks and self.desks[key].is_importing:
            raise RefusedError(Problem.STILL_IMPORTING)

    def media(self) -> set[str]:
        return set().union(*(desk.draft.media() for desk in self.desks.values()))

    def _new_desk(self) -> str:
        key = self._host.new_id()
        self.desks[key] = Desk(Draft("", {}), Summary(key, version=Version(key, self._host.now())))
        return key

    def _keep(self, key: str) -> bool:
        """Store what has changed in its draft. True if that is any row."""
        desk, library = self.desks[key], self._library
        draft, came_as = desk.draft, desk.came_as
        rows, summary = draft.take_unsaved(), library.find(key)
        kept, languages = summary or came_as, draft.languages
        if not rows and (draft.name, languages) == (kept.name, kept.languages):
            return False
        if summary is None:
            library.put(came_as, [])
            summary = library.find(key) or came_as
        if came_as.received and not draft.can_undo:  # It is all as its author made it again.
            version, received = came_as.version, True
        elif summary.received and not rows and draft.name == summary.name:
            version, received = summary.version, True  # Giving it a language is no rewriting.
        else:
            now, chance_id = self._host.now(), self._host.new_id()
            version, received = summary.version.edited(now, chance_id, summary.received), False
        summary = summary._replace(name=draft.name, languages=languages)
        library.change(summary._replace(version=version, received=received), rows)
        if languages != kept.languages:
            pass_on_languages(self._saves, key, draft.rows.values(), languages)
        return bool(rows)

    async def _import(self, key: str, asked: intents.Import) -> None:
        desk, host, sources = self.desks[key], self._host, list(asked.sources)
        if not desk.is_importing:
            desk.sources = desk.sources_read = 0
        desk.sources += len(sources)
        if asked.lists_faults:
            desk.forget_faults({source.name for source in sources})
        moment, revision, shown = host.moment(), desk.draft.revision, key == self.in_editor
        faults: list[Fault] = []
        this_import = ImportCause()
        while sources and self.desks.get(key) is desk:
            source = sources.pop(0)
            try:
                async with self._one_source:
                    found = await source.read(len(desk.draft.pairs()) + 1)
                if this_import.is_undone:
                    desk.sources -= len(sources)
                    sources.clear()
                elif isinstance(found, DeckFile):
                    moment = await self._take_deck(found, moment)
                elif self.desks.get(key) is desk:
                    # Once the player has been busy in the editor, a blank row may be in use.
                    untouched = desk.draft.revision == revision
                    self._take(key, found, asked, this_import, over_blanks=untouched)
                    revision += untouched and not found.pairs
                    if found.pairs:
                        source.on_used()
                    sources[:0] = found.more
                    desk.sources += len(found.more)
                    if not shown and moment == host.moment():
                        host.ask(intents.Show(Panel.EDITOR, key))
                    shown |= key == self.in_editor
            except RefusedError as refusal:
                faults.append(Fault(source.name, refusal.problem, refusal.line))
            desk.sources_read += 1
        desk.left_out += faults if asked.lists_faults else ()
        self._finish(key, desk, faults, shown)
        done, self._next_import_done = self._next_import_done, Later()
        done.give(None)

    def _take(
        self,
        key: str,
        found: Found,
        asked: intents.Import,
        cause: ImportCause,
        *,
        over_blanks: bool,
    ) -> None:
        desk, draft = self.desks[key], self.desks[key].draft
        is_swapped = bool(asked.again and desk.listing and desk.listing.is_swapped)
        if is_swapped:
            found = found._replace(
                pairs=list(map(turned, found.pairs)), languages=found.languages[::-1]
            )
        languages = draft.languages
        if asked.onto:
            draft.lay(*asked.onto, found.pairs[0].faces[0])
        elif asked.again and not desk.listing:
            return  # Its rows have been edited meanwhile.
        else:
            has_rows = bool(found.pairs or found.listing)  # And is not just a step towards them.
            instead_of = desk.listed if asked.again and has_rows else []
            blanks = draft.blank_end() if over_blanks and found.pairs else []
            gone = list({*instead_of, *blanks})
            pairs = draft.with_sounds_that_fit(found.pairs, gone)
            slots = draft.extend(pairs, found.name, cause, gone)
            if pairs is not found.pairs and NO_ROOM not in desk.left_out:
                desk.left_out.append(NO_ROOM)
            desk.listed = slots if has_rows else desk.listed
            if has_rows:
                desk.named_before = desk.named_before if asked.again else draft.named_languages
                draft.name_languages(either(desk.named_before, found.languages), cause)
        self._saves.media.add(found.media)
        if self._keep(key) or found.listing:
            desk.listing = None
        if found.listing:
            # The reading that this one replaces may have named them.
            languages = draft.languages if asked.again else languages
            clash = (found.languages, languages) if differ(found.languages, languages) else ()
            desk.listing = found.listing._replace(is_swapped=is_swapped, clash=clash)
            desk.reads.append(
                AsRead(dict(draft.rows), desk.listing, desk.listed, desk.named_before, found)
            )
        if asked.onto:
            desk.remark = found.remark
        elif found.listing or found.more:
            desk.report(found, desk.left_out_of_list if asked.again else ())
        elif found.remark not in desk.remark:
            desk.remark = f"{desk.remark} {found.remark}".strip()

    async def _take_deck(self, file: DeckFile, moment: object) -> object:
        """A deck file is a deck of its own. Gives the moment that the import now goes by."""
        host, (key, replaced) = self._host, await self._receive(file)
        if await self._library.load(key) and moment == host.moment():
            self.open(key)
            host.ask(intents.Show(Panel.EDITOR, key))
            moment = host.moment()
        if replaced or key != self.in_editor:
            change = DeckChange.UPDATED if replaced else DeckChange.IMPORTED
            host.answer(DeckChanged(change, file.name))
        return moment

    def _finish(self, key: str, desk: Desk, faults: list[Fault], shown: bool) -> None:
        host, is_kept = self._host, self._library.find(key) is not None
        if key == self.in_editor:
            host.emit(Imported(tuple(faults), len(desk.left_out)))
            return
        if is_kept and desk.left_out:
            host.answer(DeckChanged(DeckChange.IMPORTED_IN_PART, desk.draft.name))
            return  # Its desk stays, for the editor to list them.
        if is_kept and not shown:
            host.answer(DeckChanged(DeckChange.IMPORTED, desk.draft.name))
        elif faults:
            host.answer(Imported(tuple(faults), len(faults)))
        if not desk.is_importing:
            self.forget(key)
