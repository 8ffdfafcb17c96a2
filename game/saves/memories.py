"""What Learn knows of each pair, by its deck and its identity. It is read only when it is wanted.

A deck's memories lie in pages, by the last character of the pair's key, so an answer rewrites a
sixteenth of them. That of a removed pair stays, since Undo or a new version may bring it back.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.decks.formats.pair_json import KEY
from game.json_text import to_json
from game.saves.disk.keys import MEMORY
from game.saves.disk.mirror import Mirror
from game.saves.disk.outbox import PLAY
from game.saves.formats.format3 import Fields, if_sound, parse_fields

LEARNING = "learning:"  # Beside each deck that has been learnt from.
LATEST = 10**11  # As a Unix time.
LONGEST_STABILITY = 10**9


class Memory(NamedTuple):
    # The first five are FSRS's. Times are Unix times.
    state: int
    step: int
    stability: float
    difficulty: float
    due_at: int
    asked_at: int
    met_at: int
    answers: int
    misses: int
    missed_at: int  # 0 if never.


class Memories:
    def __init__(self, mirror: Mirror) -> None:
        self.is_loaded = False
        self.revision = 0
        self._mirror = mirror
        self._decks: dict[str, dict[str, Memory]] = {}

    def decks(self) -> list[str]:
        marked = (key.removeprefix(LEARNING) for key in self._mirror.keys(LEARNING))
        return sorted({*marked, *self._decks})

    def is_reversed(self, deck: str) -> bool:
        return self._mirror.fields(LEARNING + deck).get("reversed") is True

    def turn_round(self, deck: str) -> None:
        self._mirror.keep(LEARNING + deck, {"reversed": not self.is_reversed(deck)})

    async def load(self) -> bool:
        """All that follows needs it. False if the disk would not say."""
        stored = {} if self.is_loaded else await self._mirror.outbox.read([MEMORY])
        if stored is not None and not self.is_loaded:
            self.is_loaded = True
            for key, text in stored.items():
                self._read_page(key, str(text))
        return self.is_loaded

    def of(self, deck: str) -> Mapping[str, Memory]:
        return self._decks.get(deck, {})

    def keep(self, deck: str, changes: Mapping[str, Memory], parcel: str = PLAY) -> None:
        self._decks.setdefault(deck, {}).update(changes)
        self._mirror.keep(LEARNING + deck, {})
        self._write(deck, {pair[-1] for pair in changes}, parcel)

    def merge(self, deck: str, theirs: Mapping[str, Memory], is_reversed: bool) -> None:
        """Whichever has had more answers stands, since either clock may have been wrong.

        They go in the deck's parcel, so that play is still saved if there is no room for them.
        """
        mine = self.of(deck)
        if is_reversed and deck not in self.decks():
            self.turn_round(deck)
        ahead = (k for k in theirs if k not in mine or _seniority(theirs[k]) > _seniority(mine[k]))
        self.keep(deck, {key: theirs[key] for key in ahead}, parcel=deck)

    def drop(self, deck: str) -> None:
        self._mirror.set_text(LEARNING + deck, None)
        self._write(deck, {pair[-1] for pair in self._decks.pop(deck, ())})

    def write_back(self) -> None:
        for deck, memories in self._decks.items():
            self._write(deck, {pair[-1] for pair in memories})

    def _read_page(self, key: str, text: str) -> None:
        rows = if_sound(parse_fields, text)
        sound = {k: memory for k, row in (rows or {}).items() if (memory := _memory(k, row))}
        deck, _slash, page = key.removeprefix(MEMORY).partition("/")
        self._decks.setdefault(deck, {}).update(sound)
        if rows is None or len(sound) < len(rows):
            self._mirror.set_aside(key, text)
            self._write(deck, {page})

    def _write(self, deck: str, pages: set[str], parcel: str = PLAY) -> None:
        self.revision += 1
        rows: dict[str, Fields] = {page: {} for page in pages}
        for pair, memory in self.of(deck).items():
            if pair[-1] in pages:
                rows[pair[-1]][pair] = memory
        if rows:
            texts = {f"{MEMORY}{deck}/{p}": to_json(r) if r else None for p, r in rows.items()}
            self._mirror.outbox.put(texts, parcel)


def read_memories(rows: Fields) -> dict[str, Memory]:
    """Raises ValueError."""
    sound = {pair: memory for pair, row in rows.items() if (memory := _memory(pair, row))}
    if len(sound) < len(rows):
        raise ValueError("no such memory")
    return sound


def _memory(pair: str, row: Any) -> Memory | None:
    match row:
        case [1 | 2 | 3, 0 | 1, float() | int() as stability, float() | int() as difficulty, *rest]:
            if (
                0 < stability < LONGEST_STABILITY
                and 1 <= difficulty <= 10
                and len(row) == len(Memory._fields)
                and all(type(number) is int and 0 <= number < LATEST for number in rest)
                and KEY.fullmatch(pair)
            ):
                return Memory(int(row[0]), int(row[1]), *row[2:])
    return None


def _seniority(memory: Memory) -> tuple[int, int]:
    return memory.answers, memory.asked_at
