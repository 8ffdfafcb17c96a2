"""The rounds that are stored, and whether each still has all of its moves.

A full disk cannot be told that it has missed something, but it can still erase. So a round has a
*receipt*, which is erased when a write of that round fails, and comes back with the next that
succeeds. A round without its receipt may have lost moves.
"""

from binascii import crc32
from datetime import date
from functools import partial

from game.decks.deck_round import DeckRound
from game.disk import Written
from game.rules.deal import Deal, layout
from game.rules.setup import Daily, Setup
from game.saves.dailies import Dailies
from game.saves.disk.connection import Connection
from game.saves.disk.mirror import Mirror
from game.saves.disk.outbox import PLAY, Storage
from game.saves.formats import format3

ROUND = "round:"
RECEIPT = "receipt:"
DEALS_REMEMBERED = 200


class Rounds:
    def __init__(self, mirror: Mirror, dailies: Dailies, lost_moves_of: str) -> None:
        self.cannot_own_up = False  # To a loss: the last write failed, and so did erasing.
        self._mirror = mirror
        self._dailies = dailies
        self._rounds: dict[str, DeckRound] = {}  # One object for each, which play then changes.
        self._found = mirror.keys(ROUND)
        self._has_written = False
        self._last_kept: tuple[object, object] = (None, None)
        mirror.set_text(RECEIPT + ROUND + lost_moves_of, None)

    def has(self, round_id: str) -> bool:
        return ROUND + round_id in self._mirror

    def count(self) -> int:
        return len(self._mirror.keys(ROUND))

    def get(self, round_id: str) -> DeckRound | None:
        if round_ := self._rounds.get(round_id) or self._load(round_id):
            self._reassess(round_)
        return round_

    def all(self) -> list[DeckRound]:
        ids = {*self._rounds, *(key.removeprefix(ROUND) for key in self._mirror.keys(ROUND))}
        return [round_ for round_id in sorted(ids) if (round_ := self.get(round_id))]

    def unfinished(self) -> list[DeckRound]:
        """Latest first, without those that only Undo can bring back."""
        rounds = [round_ for round_ in self.all() if not round_.finished]
        put_aside = {round_.setup.replaces for round_ in rounds}
        rounds.sort(key=lambda r: -self._mirror.fields(ROUND + r.setup.id).get("sequence", 0))
        return [round_ for round_ in rounds if round_.setup.id not in put_aside]

    def hold(self, round_: DeckRound) -> None:
        """Know of a round without storing it yet."""
        self._rounds[round_.setup.id] = round_

    def keep(self, round_: DeckRound, sequence: int | None = None) -> None:
        key = ROUND + round_.setup.id
        setup, deck = self._last_kept
        is_described = round_.setup is setup and round_.deck is deck and key in self._mirror
        fields = format3.write_progress(round_) if is_described else format3.write_round(round_)
        self._last_kept = round_.setup, round_.deck
        self.hold(round_)
        self._mirror.keep(key, fields if sequence is None else fields | {"sequence": sequence})
        self._mirror.set_text(RECEIPT + key, "{}" if round_.intact else None)

    def drop(self, round_id: str) -> None:
        self._rounds.pop(round_id, None)
        self._mirror.set_text(ROUND + round_id, None)
        self._mirror.set_text(RECEIPT + ROUND + round_id, None)

    def drop_finished_dailies(self, before: date) -> None:
        """The day before stays too, for a clock that is set back or a flight to the west."""
        limit = ROUND + format3.daily_id(date.fromordinal(max(1, before.toordinal() - 1)))
        for key in self._mirror.keys(f"{ROUND}daily-"):
            if key < limit and (old := self.get(key.removeprefix(ROUND))) and old.finished:
                self.drop(old.setup.id)

    def has_seen(self, deal: Deal) -> bool:
        return _checksum(deal) in self._seen()

    def note_begun(self, setup: Setup) -> None:
        """Its deal can never be new again, nor its day's picnic a first try."""
        deals = [*self._seen(), _checksum(setup.deal)]
        self._mirror.keep("seen", {"deals": deals[-DEALS_REMEMBERED:]})
        if isinstance(setup.origin, Daily):
            self._dailies.note_begun(setup.origin.day)

    async def after_write(self, written: Written, connection: Connection) -> None:
        outbox = self._mirror.outbox
        if written is Written.YES:
            self.cannot_own_up, self._has_written = False, True
            return
        receipts = [RECEIPT + key for key in outbox.keys(PLAY) if key.startswith(ROUND)]
        if written is Written.NO and receipts and connection.is_open:
            outbox.put_back({key: self._mirror.text(key) for key in receipts}, PLAY)
            if await connection.write(lambda: dict.fromkeys(receipts)) is Written.NO:
                self.cannot_own_up = outbox.storage(PLAY) is Storage.REFUSED
                if not self._has_written:  # Then it could not have owned up to an earlier loss.
                    self._doubt_those_found()

    def _load(self, round_id: str) -> DeckRound | None:
        read = partial(format3.read_stored_round, round_id)
        if round_ := self._mirror.load(ROUND + round_id, read):
            round_.intact = RECEIPT + ROUND + round_id in self._mirror
            self._rounds[round_id] = round_
        return round_

    def _doubt_those_found(self) -> None:
        for key in self._found:
            if (round_ := self.get(key.removeprefix(ROUND))) and round_.intact:
                round_.intact = False
                self.keep(round_)

    def _reassess(self, round_: DeckRound) -> None:
        """A first try stops being one if a backup or an older copy brings that day's result."""
        origin = round_.setup.origin
        if isinstance(origin, Daily) and not round_.finished and self._dailies.moves(origin.day):
            round_.setup = round_.setup._replace(origin=origin._replace(replay=True))

    def _seen(self) -> list[int]:
        return self._mirror.load("seen", lambda data: list(map(format3.whole, data["deals"]))) or []


def _checksum(deal: Deal) -> int:
    return crc32(" ".join(layout(deal)).encode())
