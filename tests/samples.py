"""Known rounds and saves, for unit and browser tests alike."""

import json
from datetime import UTC, datetime
from random import Random

from game.play.saves.formats import write_round
from game.play.saves.shelf import PREFIX, StorageError
from game.play.session import Session
from game.play.slots import slot_of
from game.rules.round import Kind, Round, Setup
from game.rules.tables import Table

NOON = datetime(2026, 6, 15, 12, tzinfo=UTC)
CODE = "GYNP5QY3YYR974PDPX"  # The garden in order, with 12 moves to beat.
DAILY_DEALS = {
    "2026-03-08": "6417265401373250",
    "2026-12-31": "6025047531423716",
    "2027-01-01": "6451225373014607",
    "2028-02-29": "5764237210154360",
}


def in_order(table):
    """Cards 0 and 1 are bees, 2 and 3 pears, 4 and 5 tulips, and so on."""
    return tuple(motif for motif in table.motifs[: table.pairs] for _ in range(2))


def known_round(table=Table.GARDEN, turned=(), seconds=0, **setup):
    kind = Kind.SHARED if setup.get("rival") else Kind.SOLO
    fields = {"id": "known", "number": 5, "table": table, "deal": in_order(table), "kind": kind}
    return Round(Setup(**fields | setup), turned, seconds * 1000)


def almost_won(table=Table.GARDEN, misses=0, **options):
    """Only the last two cards are left."""
    return known_round(table, [0, 2] * misses + list(range(table.cards - 2)), **options)


def saved(round_=None, **others):
    """What storage holds with `round_` in play, and `others` (such as settings) beside it."""
    items = {key: {"v": 1, **fields} for key, fields in others.items()}
    if round_:
        slot = slot_of(round_.setup)
        items[f"round:{slot}"] = {"v": 1, **write_round(round_)}
        items["place"] = {"v": 1, "slot": slot, "table": round_.setup.table.key}
    return {PREFIX + key: json.dumps(data, separators=(",", ":")) for key, data in items.items()}


def history_rows(count, table="garden"):
    return {
        f"{PREFIX}finished:{table}{n}": json.dumps(
            [1, table, "solo", n, 12 + n * 5 % 11, 40, n % 3]
        )
        for n in range(count)
    }


class MemoryStorage:
    def __init__(self, items=(), room=None, blocked=False):
        self.items = dict(items)
        self.room = room  # In characters.
        self.blocked = blocked
        self.written = []
        self.read = []

    def get(self, key):
        self.read.append(key)
        return self._reach().get(key)

    def set(self, key, text):
        if self.room is not None and sum(map(len, (self.items | {key: text}).values())) > self.room:
            raise StorageError
        self._reach()[key] = text
        self.written.append(key)

    def remove(self, key):
        self._reach().pop(key, None)

    def everything(self):
        self.read.append("*")
        return dict(self._reach())

    def _reach(self):
        if self.blocked:
            raise StorageError
        return self.items


def start(storage=None, seed=1, now=lambda: NOON):
    if not isinstance(storage, MemoryStorage):
        storage = MemoryStorage(storage or ())
    return Session(storage, Random(seed).random, now)


def run(session, ms):
    """Feed the session `ms` of frames, and return the events."""
    while ms > 0:
        session.advance(min(ms, 100))
        ms -= 100
    return session.take_events()


def twin_of(round_, card):
    deal = round_.setup.deal
    return next(other for other in range(len(deal)) if other != card and deal[other] is deal[card])


def clear_board(session):
    """Match every pair that is left, and sit through the win sequence."""
    round_ = session.round
    for card in range(round_.setup.table.cards):
        if round_.can_turn(card):
            session.tap(card)
            session.tap(twin_of(round_, card))
            run(session, 420)
    run(session, 3000)
