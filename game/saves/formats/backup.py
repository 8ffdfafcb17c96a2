"""Writing a backup: all that a person would miss, in files that can each be restored alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.blobs import Blob
from game.decks.deck import media_keys
from game.decks.formats.deck_file import BACKUP_GAME, write_fields
from game.json_text import to_json
from game.problems import Problem, RefusedError
from game.saves.disk.mirror import Mirror
from game.saves.formats import format3
from game.saves.formats.format3 import Fields
from game.saves.records import NO_RECORD, RECORD, ROTATION, read_record_key
from game.saves.rounds import ROUND
from game.saves.store import Saves

JSON = "application/json"
PUNCTUATION_BYTES = 100  # Around a deck, or one of its photos.

Sections = dict[str, Fields]


class Backup(NamedTuple):
    files: list[Blob]
    decks_left_out: list[str]  # The names of those that the disk would not give up,
    decks_lacking_photos: list[str]  # and of those whose photos it has lost.


class _File:
    def __init__(self, player: Fields) -> None:
        self.fields = {"game": BACKUP_GAME, "v": format3.VERSION, **player, **_sections()}
        self.decks: dict[str, Blob] = {}
        self.size = len(to_json(self.fields))

    def add(self, sections: Sections) -> None:
        for name, entries in sections.items():
            self.fields[name] |= entries
        self.size += len(to_json(sections))

    def parts(self) -> Iterator[bytes | Blob]:
        yield to_json(self.fields).encode()[:-1] + b',"decks":{'
        for place, (key, deck) in enumerate(self.decks.items()):
            yield f"{',' * bool(place)}{to_json(key)}:".encode()
            yield deck
        yield b"}}"


async def write(saves: Saves, mirror: Mirror) -> Backup:
    """Raises RefusedError. What concerns a deck goes in the same file as that deck."""
    player, by_deck = _player(saves, mirror), await _by_deck(saves, mirror)
    decks, files = saves.library.own()[::-1], [_File(player)]
    left_out, lacking_photos = [], []
    for key in by_deck.keys() - {summary.key for summary in decks}:
        files[0].add(by_deck[key])
    for summary in decks:
        sections = by_deck[summary.key]
        if (deck := await saves.library.as_file(summary.key)) is None:
            left_out.append(summary.name)
            files[0].add(sections)
            continue
        if media_keys(deck.pairs) - deck.media.keys():
            lacking_photos.append(summary.name)
        own = {"received": summary.received, "deleted_at": summary.deleted_at}
        beside = len(to_json(sections)) + PUNCTUATION_BYTES
        text = sum(map(len, write_fields(deck._replace(media={}), own)))
        room = format3.LARGEST_BACKUP_BYTES - _File(player).size - beside - text
        for media in _shares(deck.media, room):
            entry = saves.blobs.make(write_fields(deck._replace(media=media), own), JSON)
            if files[-1].size + beside + entry.size > format3.LARGEST_BACKUP_BYTES:
                files.append(_File(player))
            files[-1].add(sections)
            files[-1].decks[summary.key] = entry
            files[-1].size += entry.size + PUNCTUATION_BYTES
    return Backup(
        [saves.blobs.make(file.parts(), JSON) for file in files], left_out, lacking_photos
    )


def _sections() -> Sections:
    return {"records": {}, "finished": {}, "rotations": {}, "learning": {}, "rounds": {}}


def _player(saves: Saves, mirror: Mirror) -> Fields:
    """Reading each thing first sets aside any junk, which a restore would refuse."""
    player = saves.player
    settings = format3.write_settings(player.settings())
    player.place(), player.names(), player.evening()
    others = {key: mirror.fields(key) for key in ("place", "names", "evening") if key in mirror}
    return {"settings": mirror.fields("settings") | settings, **others}


async def _by_deck(saves: Saves, mirror: Mirror) -> defaultdict[str, Sections]:
    if (finished := await saves.history.read()) is None or not await saves.memories.load():
        raise RefusedError(Problem.HISTORY_UNREADABLE)
    by_deck: defaultdict[str, Sections] = defaultdict(_sections)
    for round_id, row in finished.rows.items():
        by_deck[row["deck"]]["finished"][round_id] = row
    for key in mirror.keys(RECORD):
        with suppress(KeyError, ValueError):
            deck, table, way = read_record_key(name := key.removeprefix(RECORD))
            if saves.records.get(deck, table, way) != NO_RECORD:
                by_deck[deck]["records"][name] = mirror.fields(key)
    for key in mirror.keys(ROTATION):
        if saves.records.rotation(deck := key.removeprefix(ROTATION)).met:
            by_deck[deck]["rotations"][deck] = mirror.fields(key)
    for deck in saves.memories.decks():
        learning = {"reversed": saves.memories.is_reversed(deck), "pairs": saves.memories.of(deck)}
        by_deck[deck]["learning"][deck] = learning
    unfinished = saves.rounds.unfinished()
    for round_ in saves.rounds.all():
        round_id = round_.setup.id
        is_wanted = round_.begun and round_.setup.way.has_table  # A lesson is in its memories.
        if is_wanted and (round_ in unfinished or round_id.startswith("daily-")):
            fields = mirror.fields(ROUND + round_id) | format3.write_round(round_)
            by_deck[round_.setup.deck]["rounds"][round_id] = fields | {"intact": round_.intact}
    return by_deck


def _shares(media: Mapping[str, str], room: int) -> Iterator[dict[str, str]]:
    """A deck too large for one file goes into several, each time with other photos."""
    share: dict[str, str] = {}
    used = 0
    for key, address in media.items():
        if share and used + len(address) + PUNCTUATION_BYTES > room:
            yield share
            share, used = {}, 0
        share[key] = address
        used += len(address) + PUNCTUATION_BYTES
    yield share
