"""Saved things as JSON values. Every reader checks all it reads, and raises ValueError."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from itertools import accumulate
from typing import Any, NamedTuple

from game.play.slots import HOME_SLOTS, SLOTS
from game.rules.deal import OPENING_PAIRS, from_digits, to_digits
from game.rules.guests import MEMORY_SPANS
from game.rules.round import Kind, Rival, Round, Setup
from game.rules.score import score
from game.rules.tables import TABLES, Table

VERSION = 1
LARGEST = 10**12
MAX_DEPTH = 50
ROUND_ID = re.compile(r"[0-9a-z-]{1,40}")

Checks = Mapping[str, Callable[[object], bool]]


class Settings(NamedTuple):
    sound: str = "on"
    motion: str = "system"
    pace: str = "standard"


class Place(NamedTuple):
    slot: str = "garden"
    home: str = "garden"  # Where "Back to my round" leads.
    table: str = "garden"  # For the first frame, which is drawn before Python runs.


class Record(NamedTuple):
    best: int | None = None
    top_score: int | None = None

    def merged(self, other: "Record") -> "Record":
        return Record(
            min((n for n in (self.best, other.best) if n is not None), default=None),
            max((n for n in (self.top_score, other.top_score) if n is not None), default=None),
        )


class Finish(NamedTuple):
    table: Table
    kind: Kind | Rival  # Solo, daily, or the guest who was played.
    at: int  # Unix time.
    moves: int
    seconds: int
    tally: int  # Slips; against a guest, the player's lead in pairs.


def daily_id(day: date) -> str:
    return f"daily-{day.isoformat()}"


def check_nesting(text: str) -> None:
    """Call before parsing: in a browser, deep JSON overflows the stack and kills Python."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(not 0 <= depth <= MAX_DEPTH for depth in depths):
            raise ValueError("nested too deeply")


def version_of(data: object) -> int:
    """Every format, now and later, is an object with "v" or an array that starts with it."""
    if isinstance(data, list) and data:
        return _whole(data[0], 1)
    return _whole(data.get("v") if isinstance(data, dict) else None, 1)


def _is_whole(value: object, least: int, most: int = LARGEST) -> bool:
    return type(value) is int and least <= value <= most


def _whole(value: Any, least: int, most: int = LARGEST) -> int:
    if not _is_whole(value, least, most):
        raise ValueError("a number is missing or out of range")
    return int(value)


# Settings, place and records are flat, so that each field stands or falls alone.


def _one_of(*choices: str) -> Callable[[object], bool]:
    return lambda value: value in choices


def _between(least: int, most: int = LARGEST) -> Callable[[object], bool]:
    return lambda value: _is_whole(value, least, most)


SETTINGS_CHECKS: Checks = {
    "sound": _one_of("on", "off"),
    "motion": _one_of("system", "reduced"),
    "pace": _one_of("standard", "relaxed"),
}
PLACE_CHECKS: Checks = {
    "slot": _one_of(*SLOTS),
    "home": _one_of(*HOME_SLOTS),
    "table": _one_of(*TABLES),
}
RECORDS_CHECKS: Checks = {
    **{f"{t.key}_best": _between(t.pairs) for t in Table},
    **{f"{t.key}_top_score": _between(0, score(t.pairs, t.pairs, 0).total) for t in Table},
}


def valid_fields(data: object, checks: Checks) -> tuple[dict[str, Any], bool]:
    """The fields that pass their checks, and whether that is all of them."""
    if not isinstance(data, dict):
        raise ValueError("not an object")
    present = checks.keys() & data.keys()
    valid = {name: data[name] for name in present if checks[name](data[name])}
    return valid, len(valid) == len(present)


def read_records(fields: Mapping[str, int]) -> dict[Table, Record]:
    return {t: Record(*(fields.get(f"{t.key}_{name}") for name in Record._fields)) for t in Table}


def write_records(records: Mapping[Table, Record]) -> dict[str, int]:
    return {
        f"{table.key}_{name}": value
        for table, record in records.items()
        for name, value in record._asdict().items()
        if value is not None
    }


# Rounds.


def write_round(round_: Round) -> dict[str, object]:
    setup = round_.setup
    return {
        "id": setup.id,
        "number": setup.number,
        "table": setup.table.key,
        "deal": to_digits(setup.deal),
        "kind": setup.kind,
        "given": setup.given,
        "rival": setup.rival,
        "starter": setup.starter,
        "day": setup.day and setup.day.isoformat(),
        "moves_to_beat": setup.moves_to_beat,
        "turned": round_.turned,
        "elapsed_ms": int(round_.elapsed_ms),
    }


def read_round(data: Any) -> Round:
    try:
        setup = Setup(
            id=data["id"],
            number=_whole(data["number"], 1),
            table=TABLES[data["table"]],
            deal=from_digits(str(data["deal"])),
            kind=Kind(data["kind"]),
            given=_whole(data["given"], 0),
            rival=None if data["rival"] is None else Rival(data["rival"]),
            starter=_whole(data["starter"], 0),
            day=None if data["day"] is None else date.fromisoformat(data["day"]),
            moves_to_beat=_whole(data["moves_to_beat"], 0),
        )
        turned = [_whole(card, 0) for card in data["turned"]]
        round_ = Round(setup, turned, _whole(data["elapsed_ms"], 0))
        possible = ROUND_ID.fullmatch(setup.id) and _is_possible(round_)
    except (KeyError, TypeError) as error:
        raise ValueError("a field is missing or of the wrong type") from error
    if not possible:
        raise ValueError("no such round could have been dealt")
    return round_


def _is_possible(round_: Round) -> bool:
    setup = round_.setup
    return (
        (setup.kind is Kind.SHARED) == (setup.rival is not None)
        and (setup.kind in (Kind.DAILY, Kind.DAILY_REPLAY)) == (setup.day is not None)
        and setup.given == (len(OPENING_PAIRS) if setup.kind is Kind.OPENING else 0)
        and sum(move.matched for move in round_.moves[: setup.given]) == setup.given
        and setup.starter < setup.seats
    )


# Finished rounds.

FINISH_KINDS: dict[str, Kind | Rival] = {k.value: k for k in (Kind.SOLO, Kind.DAILY)}
FINISH_KINDS.update({guest.value: guest for guest in MEMORY_SPANS})


def write_finish(row: Finish) -> list[object]:
    return [VERSION, row.table.key, *row[1:]]


def read_finish(data: object) -> Finish:
    # One pattern and one test, since Progress may run this for thousands of rows.
    match data:
        case [1, str(table_key), str(kind_key), int(at), int(moves), int(seconds), int(tally)]:
            table, kind = TABLES.get(table_key), FINISH_KINDS.get(kind_key)
            if table and kind and 0 <= at <= LARGEST and 0 <= seconds <= LARGEST:
                solo = isinstance(kind, Kind)
                least, most = (0, moves - table.pairs) if solo else (-table.pairs, table.pairs)
                if table.pairs <= moves <= LARGEST and least <= tally <= most:
                    return Finish(table, kind, at, moves, seconds, tally)
    raise ValueError("not a finished round")
