"""Merging in a backup of any format. All of it is checked before anything changes."""

from collections.abc import Callable, Mapping
from itertools import chain, count
from typing import Any, cast

from game.blobs import Blob
from game.decks.deck import fingerprint
from game.decks.deck_round import DeckRound
from game.decks.formats.deck_file import BACKUP_GAME, DeckFile, from_fields
from game.decks.formats.pair_json import KEY
from game.decks.versions import Version, most_remain
from game.json_text import at_once
from game.problems import Problem, RefusedError
from game.saves.decks import pages
from game.saves.decks.summary import Summary
from game.saves.disk.mirror import Mirror
from game.saves.disk.outbox import Storage
from game.saves.formats import format1, format3
from game.saves.formats.format3 import Fields, Value
from game.saves.history import Finished, batch_key
from game.saves.memories import Memory, read_memories
from game.saves.records import ROTATION, read_record_key, read_rotation, record_key, write_rotation
from game.saves.store import Restored, Saves


class Restoring:
    def __init__(self, saves: Saves, mirror: Mirror, new_id: Callable[[], str]) -> None:
        self._saves, self._mirror, self._new_id = saves, mirror, new_id
        self._data: Mapping[str, Any] = {}
        self._here: dict[str, Summary] = {}  # What each deck of the backup is, or will be, here.

    async def run(self, file: Blob) -> Restored:
        """Raises RefusedError, and has then changed nothing."""
        saves, player = self._saves, self._saves.player
        self._data = await self._open(file)
        settings = self._part("settings", Problem.BACKUP_BAD_SETTINGS, _settings)
        for key in self._part("decks", Problem.BACKUP_BAD_DECKS, _ids, large=True):
            self._here[key] = await self._find_a_place(*self._deck(key))
        if (known := await saves.history.read()) is None or not await saves.memories.load():
            raise RefusedError(Problem.HISTORY_UNREADABLE)
        merged = self._merged()
        finished = self._part("finished", Problem.BACKUP_BAD_ROUNDS, self._finished)
        rounds = self._part("rounds", Problem.BACKUP_BAD_ROUNDS, self._rounds)
        learning = self._part("learning", Problem.BACKUP_BAD_RECORDS, self._learning)
        new = {key: row for key, row in finished.rows.items() if key not in known.rows}
        results = finished.results.values()
        changes = {"settings": settings, **merged, **saves.dailies.changes_for(results)}
        if new:
            changes[batch_key(new)] = new
        before = (player.settings(), player.language())
        if not await self._mirror.keep_all_or_nothing(changes):
            newer = Problem.NEWER_SAVE in saves.troubles()
            raise RefusedError(Problem.NEWER_SAVE if newer else Problem.BACKUP_NOT_STORED)
        for key, fields in self._merged().items():  # Play may have gone on meanwhile.
            self._mirror.keep(key, fields)
        saves.dailies.note_results(results)
        for learnt in learning:
            saves.memories.merge(*learnt)
        self._mirror.troubles.pop(Problem.EMPTIED, None)
        for round_, sequence in rounds:
            if round_.setup.id not in known.rows or round_.finished:
                self._take_round(round_, sequence)
        brought = [await self._take_deck(key) for key in self._here]
        refused = sum(saves.library.storage(s.key) is Storage.REFUSED for s in self._here.values())
        changed = before != (player.settings(), player.language())
        return Restored(len(new), changed, sum(brought), refused)

    def _merged(self) -> dict[str, Fields]:
        return {
            **self._part("place", Problem.BACKUP_BAD_SETTINGS, self._place),
            **self._part("names", Problem.BACKUP_BAD_SETTINGS, self._names),
            **self._part("evening", Problem.BACKUP_BAD_SETTINGS, self._evening),
            **self._part("records", Problem.BACKUP_BAD_RECORDS, self._records),
            **self._part("rotations", Problem.BACKUP_BAD_RECORDS, self._rotations),
        }

    async def _open(self, file: Blob) -> Mapping[str, Any]:
        if file.size > format3.LARGEST_BACKUP_BYTES:
            raise RefusedError(Problem.BACKUP_TOO_LARGE)
        try:
            data: Any = await self._saves.blobs.read_json(file)
            match data:
                case {"game": str(game), "v": int(version)} if game == BACKUP_GAME:
                    if version <= format3.VERSION:
                        return cast("Mapping[str, Any]", data)
                    problem = Problem.BACKUP_NEWER
                case _:
                    problem = Problem.BACKUP_NOT_OURS
        except OSError:
            problem = Problem.BACKUP_UNREADABLE
        except EOFError:
            problem = Problem.BACKUP_EMPTY
        except ValueError:
            problem = Problem.BACKUP_NOT_JSON
        raise RefusedError(problem)

    def _part(
        self, name: str, problem: Problem, read: Callable[[Any], Value], *, large: bool = False
    ) -> Value:
        """Only what every format has must be there."""
        try:
            data = self._data.get(name, None if name in ("settings", "records", "finished") else {})
            if isinstance(data, Mapping):
                return format3.checked(read, data if large else at_once(data))
        except ValueError:
            pass
        raise RefusedError(problem)

    # Decks.

    def _deck(self, key: str) -> tuple[DeckFile, Summary]:
        def read(decks: Any) -> tuple[DeckFile, Summary]:
            fields = decks[key]
            file, deleted_at = from_fields(fields, may_lack_media=True), fields.get("deleted_at")
            return file, Summary.of(key, file)._replace(
                received=format3.of_type(bool, fields.get("received", False)),
                deleted_at=None if deleted_at is None else format3.whole(deleted_at),
            )

        return self._part("decks", Problem.BACKUP_BAD_DECKS, read, large=True)

    async def _find_a_place(self, file: DeckFile, summary: Summary) -> Summary:
        """A deck that is here is not added again, and one that differs is never overwritten."""
        library, content = self._saves.library, fingerprint(file.pairs)
        taken = self._keys_taken()
        own = [each for each in library.own() if each.key not in taken]
        kin = [each for each in own if each.version.is_same_deck(file.version)]
        number = file.version.number
        is_theirs = summary.received or not number
        # As a link would have replaced the backup's version with these.
        successors = [e.key for e in kin if is_theirs and e.received and e.version.number > number]
        same_key = [each for each in own if each.key == summary.key]
        copies = [each for each in own if each.key.startswith(f"{content}-")]
        for key in dict.fromkeys(each.key for each in (*same_key, *kin, *copies)):
            deck = await library.load(key) and library.deck(key)
            if deck and fingerprint(deck.pairs.values()) == content:
                return summary._replace(key=key)
            if deck and key in successors and most_remain(file.pairs, deck.pairs.values()):
                return summary._replace(key=key)
        keys = chain([summary.key], (f"{content}-{copy}" for copy in count()))
        while not await self._is_free(key := next(keys)):
            pass
        return summary._replace(key=key)

    async def _is_free(self, key: str) -> bool:
        """A deck whose summary was damaged still has its rows, in pages or as in format 2."""
        outbox, (format_2, prefix) = self._mirror.outbox, pages.keys_of(key)
        has_rows = await outbox.read_keys(prefix) or await outbox.read([format_2])
        return not (has_rows or self._saves.library.find(key) or key in self._keys_taken())

    def _keys_taken(self) -> set[str]:
        return {summary.key for summary in self._here.values()}

    async def _take_deck(self, backup_key: str) -> bool:
        """True if that brings a deck into the list."""
        library, media = self._saves.library, self._saves.media
        file, summary = self._deck(backup_key)[0], self._here[backup_key]
        if (here := library.find(summary.key)) is None:
            library.put_file(summary, file)
            self._leave_one_author(summary)
        else:
            if await media.add_missing(file.media):
                library.store_media(summary.key)
            if (here := library.find(summary.key)) and here.is_deleted and not summary.is_deleted:
                library.describe(here._replace(deleted_at=None))
        await self._saves.store_deck(summary.key)  # Before the next is in memory too.
        return not summary.is_deleted and (here is None or here.is_deleted)

    def _leave_one_author(self, added: Summary) -> None:
        """Two own decks of one identity would each send out versions of the other."""
        library = self._saves.library
        rivals = (e for e in library.own() if e.version.identity == added.version.identity)
        authors = [each for each in rivals if each.version.number and not each.received]
        for older in sorted(authors, key=lambda each: (each.version.number, -each.sequence))[:-1]:
            library.describe(older._replace(version=Version(self._new_id(), older.version.number)))

    def _key_here(self, deck: str) -> str:
        return self._here[deck].key if deck in self._here else deck

    # What play has left.

    def _finished(self, data: Fields) -> Finished:
        rows = {}
        for key in _ids(data):
            row = format1.result(key, data[key]) if self._is_format_1 else data[key]
            rows[key] = row | {"deck": self._key_here(row["deck"])}
        return Finished(rows, {key: format3.read_result(row) for key, row in rows.items()})

    def _rounds(self, data: Fields) -> list[tuple[DeckRound, int]]:
        rounds = []
        for round_id, fields in data.items():
            deck = self._key_here(fields["deck"])
            round_ = format3.read_stored_round(round_id, fields | {"deck": deck})
            round_.intact = format3.of_type(bool, fields["intact"])
            rounds.append((round_, fields.get("sequence", 0)))
        return rounds

    def _take_round(self, round_: DeckRound, sequence: int) -> None:
        """Not if its deal has been played here, which knows more of it than any backup."""
        rounds, setup = self._saves.rounds, round_.setup
        if not rounds.has_seen(setup.deal) and not ((mine := rounds.get(setup.id)) and mine.begun):
            rounds.keep(round_, sequence)
            rounds.note_begun(setup)

    def _records(self, data: Fields) -> dict[str, Fields]:
        changes = {}
        for name, fields in (format1.records(data) if self._is_format_1 else data).items():
            deck, table, way = read_record_key(name)
            deck, record = self._key_here(deck), format3.record_reader(table)(fields)
            merged = self._saves.records.get(deck, table, way).merged(record)
            changes[record_key(deck, table, way)] = fields | format3.write_record(merged)
        return changes

    def _rotations(self, data: Fields) -> dict[str, Fields]:
        theirs = {self._key_here(deck): read_rotation(data[deck]) for deck in _ids(data)}
        return {
            ROTATION + deck: write_rotation(self._saves.records.rotation(deck).merged(rotation))
            for deck, rotation in theirs.items()
        }

    def _learning(self, data: Fields) -> list[tuple[str, dict[str, Memory], bool]]:
        """For every deck here of that identity too, since a mended copy has the same pairs."""
        learning, own = [], self._saves.library.own()
        for key in _ids(data):
            learnt = read_memories(data[key]["pairs"]), data[key]["reversed"] is True
            theirs = self._here.get(key)
            kin = [each.key for each in own if theirs and each.version.is_same_deck(theirs.version)]
            learning += [(deck, *learnt) for deck in {self._key_here(key), *kin}]
        return learning

    def _place(self, data: Fields) -> dict[str, Fields]:
        """A browser that has not been played in takes up where the other left off."""
        if not data:
            return {}
        theirs = format3.read_place(data)
        theirs = theirs._replace(choice=theirs.choice._replace(deck=self._key_here(data["deck"])))
        mine = self._saves.player.place() if "place" in self._mirror else theirs
        place = mine._replace(
            last_number=max(mine.last_number, theirs.last_number),
            sequence=max(mine.sequence, theirs.sequence),
            has_won=mine.has_won or theirs.has_won,
        )
        return {"place": format3.write_place(place)}

    def _names(self, data: Fields) -> dict[str, Fields]:
        theirs = format3.texts(data.get("seats", []))
        names = zip(self._saves.player.names(), theirs, strict=False)
        return {"names": {"seats": [mine or other for mine, other in names]}} if theirs else {}

    def _evening(self, data: Fields) -> dict[str, Fields]:
        mine, theirs = self._saves.player.evening(), data and format3.read_evening(data)
        return {"evening": data} if theirs and (not mine or theirs.at > mine.at) else {}

    @property
    def _is_format_1(self) -> bool:
        return bool(self._data["v"] == 1)


def _ids(data: Mapping[str, object]) -> list[str]:
    if not all(map(KEY.fullmatch, data)):
        raise ValueError("not a key")
    return list(data)


def _settings(data: Fields) -> Fields:
    format3.read_settings(data)
    return data
