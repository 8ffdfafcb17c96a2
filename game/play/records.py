"""What a finished round leaves behind: a row in the history, and perhaps a record."""

from typing import NamedTuple

from game.play.saves.formats import Finish, Record
from game.play.saves.store import Saves
from game.rules.guests import MEMORY_SPANS
from game.rules.round import Kind, Round
from game.rules.score import score_of
from game.rules.slips import count_slips
from game.rules.tables import Table

GARDEN_STARTING_BEST = 22


class Outcome(NamedTuple):
    new_best: bool = False
    new_top_score: bool = False


def best_to_beat(table: Table, record: Record) -> int | None:
    """The Best on show. The garden's starting figure is never stored as the player's own."""
    if table is Table.GARDEN:
        return min(record.best or GARDEN_STARTING_BEST, GARDEN_STARTING_BEST)
    return record.best


def record_win(saves: Saves, round_: Round, at: int) -> Outcome:
    """Safe to repeat: rows are keyed by the round's id, and records only improve."""
    setup, moves = round_.setup, len(round_.moves)
    table, kind = setup.table, setup.kind
    if kind in (Kind.SOLO, Kind.DAILY):
        row = Finish(table, kind, at, moves, round_.seconds, count_slips(round_))
        saves.add_finish(setup.id, row)
    elif setup.rival and setup.rival in MEMORY_SPANS:
        row = Finish(table, setup.rival, at, moves, round_.seconds, round_.standing.lead)
        saves.add_finish(setup.id, row)
    if kind not in (Kind.OPENING, Kind.SOLO):
        return Outcome()

    old = saves.records()[table]
    points = score_of(round_).total if kind is Kind.SOLO else None
    saves.improve_records({table: Record(moves, points)})
    best = best_to_beat(table, old)
    return Outcome(best is None or moves < best, (points or 0) > (old.top_score or 0))
