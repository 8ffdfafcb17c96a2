"""Format 1, frozen: it imports nothing from the game, so no later change can alter its meaning.

Each reader takes parsed JSON and returns format 2's fields, for `format3` to check and read. Fields
that format 1 did not know come along. Junk raises, so run each through `format3.checked`.
"""

from typing import Any

PREFIX = "picnic-pairs:"
DECK = "picnic"
MOTIFS = (
    *("bee", "pear", "tulip", "snail", "strawberry"),
    *("teapot", "watering-can", "mushroom", "kite", "butterfly"),
)
DAILY_MOTIFS = MOTIFS[:8]
TABLES = ("porch", "garden", "meadow")
GUESTS = ("forgetful", "steady", "sharp")
HOME_SLOTS = {
    f"{rival}-{table}" if rival else table: (table, rival)
    for table in TABLES
    for rival in (None, "friend", *GUESTS)
}
SLOTS = (*HOME_SLOTS, *(f"daily-{n}" for n in range(7)), "link")
ROUND_KEYS = tuple(f"round:{slot}" for slot in SLOTS)
FIXED_KEYS = ("settings", "records", "place", *ROUND_KEYS)
FINISHED = "finished:"

Fields = dict[str, Any]


def fields(data: Any) -> Fields:
    """A stored object without its version. For settings, that is all that changed."""
    if type(data["v"]) is not int or data["v"] != 1:
        raise ValueError("not format 1")
    return {name: value for name, value in data.items() if name != "v"}


def records(data: Any) -> Fields:
    found: Fields = {}
    for table in TABLES:
        for name in ("best", "top_score"):
            if f"{table}_{name}" in data:
                found.setdefault(f"{DECK}/{table}", {})[name] = data[f"{table}_{name}"]
    return found


def choice(place: Any) -> Fields:
    table, rival = HOME_SLOTS[place.get("home", "garden")]
    return {"table": table, "deck": DECK, "seats": _seats(rival), "gentle": False}


def round_(data: Any) -> Fields:
    old = dict(data)
    pairs = [MOTIFS[int(digit)] for digit in old.pop("deal")]
    kind, rival, given = old.pop("kind"), old.pop("rival"), old.pop("given")
    if (kind == "shared") != (rival is not None) or given != (2 if kind == "opening" else 0):
        raise ValueError("no such round could have been dealt")
    origins = {"opening": "opening", "solo": "fresh", "shared": "fresh", "link": "challenge"}
    return old | {
        "deck": DECK,
        "deal": [[pair, pairs[:place].count(pair)] for place, pair in enumerate(pairs)],
        "origin": (origins | {"daily": "daily", "daily-replay": "daily"})[kind],
        "seats": _seats(rival),
        "gentle": False,
        "replaces": "",
        "replay": kind == "daily-replay",
    }


def result(round_id: str, data: Any) -> Fields:
    match data:
        case [1, table, kind, at, moves, seconds, tally] if table in TABLES:
            row = {"table": table, "deck": DECK, "at": at, "moves": moves, "seconds": seconds}
            if kind in GUESTS:
                return row | {"guest": kind, "lead": tally}
            if kind == "solo":
                return row | {"slips": tally}
            if kind == "daily":
                return row | {"slips": tally, "day": round_id.removeprefix("daily-")}
    raise ValueError("not a finished round")


def _seats(rival: str | None) -> list[Fields]:
    others = {None: [], "friend": [{"name": ""}]} | {g: [{"guest": g}] for g in GUESTS}
    return [{"name": ""}, *others[rival]]
