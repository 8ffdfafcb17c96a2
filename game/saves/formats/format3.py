"""Format 3: saved things as JSON objects. A reader checks all it reads, or raises ValueError."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache
from typing import Any, NamedTuple, TypeVar

from game.decks.built_in import PICNIC
from game.decks.deck import NO_LANGUAGES, Deck
from game.decks.deck_round import DeckRound
from game.decks.formats.deck_file import read_languages
from game.decks.formats.pair_json import KEY, read_pair, write_pair
from game.decks.lesson import Lesson
from game.json_text import from_json
from game.rules.deal import Card
from game.rules.score import score
from game.rules.seats import Guest, Person, Seats, can_play
from game.rules.setup import Challenge, Choice, Daily, Fresh, Opening, Origin, Recap, Setup
from game.rules.tables import TABLES, Table
from game.rules.ways import CLASSIC, Way, way_of
from game.saves.settings import KINDS, Settings

VERSION = 3
LARGEST = 10**12
LARGEST_BACKUP_BYTES = 100_000_000
ORIGINS = {
    Opening: "opening",
    Fresh: "fresh",
    Daily: "daily",
    Challenge: "challenge",
    Recap: "recap",
}

Fields = dict[str, Any]
Value = TypeVar("Value")


class Place(NamedTuple):
    """Where the player is in the game."""

    round_id: str = ""
    choice: Choice = Choice(Table.GARDEN, PICNIC.key)  # Where "Back to my round" leads.
    last_number: int = Opening().number
    sequence: int = 0  # Orders the rounds by when each was taken up. A clock can be set back.
    has_won: bool = False
    liked_way: Way = CLASSIC  # As it was last chosen, whatever a link has brought since.
    shrunk_from: Table | None = None  # The table asked for, while a small deck cannot fill it.
    home_id: str = ""  # The last round in play that was no daily, challenge or recap.


class Outcome(NamedTuple):
    """What a win changed."""

    new_best: bool = False
    new_top_score: bool = False
    tally: tuple[int, ...] = ()  # Each seat's wins this evening.


class Unshown(NamedTuple):
    """A win, from its last flip until its result is on the screen."""

    round_id: str
    outcome: Outcome


class Record(NamedTuple):
    best: int | None = None
    top_score: int | None = None
    highest_shown: int | None = None  # On any win panel, even where the score did not count.

    def merged(self, other: "Record") -> "Record":
        pairs = zip((min, max, max), self, other, strict=True)
        return Record(*(b if a is None else a if b is None else of(a, b) for of, a, b in pairs))


class SoloResult(NamedTuple):
    table: Table
    deck: str
    at: int  # Unix time.
    moves: int
    seconds: int
    slips: int
    day: date | None = None  # Of a daily.
    way: Way = CLASSIC


class GuestResult(NamedTuple):
    table: Table
    deck: str
    at: int
    moves: int
    seconds: int
    guest: Guest
    lead: int  # The player's pairs less the guest's.


Result = SoloResult | GuestResult


class Evening(NamedTuple):
    seats: Seats
    wins: tuple[int, ...]
    at: int  # Of the last win.


def daily_id(day: date) -> str:
    return f"daily-{day.isoformat()}"


def checked(read: Callable[[Any], Value], data: Any) -> Value:
    """Run a reader, with a missing field or a wrong type as one more ValueError."""
    try:
        return read(data)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError("a field is missing or of the wrong type") from error


def if_sound(read: Callable[[Any], Value], data: Any) -> Value | None:
    """What a reader makes of it, or None if it is junk."""
    try:
        return checked(read, data)
    except ValueError:
        return None


def parse_fields(text: str) -> Fields:
    return of_type(dict, from_json(text))


def whole(value: Any, least: int = 0, most: int = LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError("a number is missing or out of range")
    return value


def of_type(kind: type[Value], value: Any) -> Value:
    if type(value) is not kind:
        raise ValueError("a field is of the wrong type")
    return value


def texts(data: Any) -> list[str]:
    return [of_type(str, each) for each in of_type(list, data)]


def sound_fields(read: Callable[[Any], object], data: Mapping[str, Any]) -> Fields:
    """Where each field stands or falls alone, as those of the settings do: those that stand."""
    return {name: v for name, v in data.items() if if_sound(read, {name: v}) is not None}


def read_settings(data: Any) -> Settings:
    chosen: Fields = {name: KINDS[name](data[name]) for name in KINDS.keys() & data.keys()}
    return Settings(**chosen)


def write_settings(settings: Settings) -> Fields:
    return {name: value.value for name, value in settings._asdict().items()}


@cache
def record_reader(table: Table) -> Callable[[Any], Record]:
    scores = (0, score(table.pairs, table.pairs, 0).total)
    limits = {"best": (table.pairs, LARGEST), "top_score": scores, "highest_shown": scores}
    return lambda data: Record(
        **{n: whole(data[n], *limits[n]) for n in limits.keys() & data.keys()}
    )


def write_record(record: Record) -> Fields:
    return {name: value for name, value in record._asdict().items() if value is not None}


def read_seats(data: Any) -> Seats:
    seats = tuple(
        Guest(seat["guest"]) if "guest" in seat else Person(of_type(str, seat["name"]))
        for seat in data
    )
    if not can_play(seats):
        raise ValueError("no such company")
    return seats


def write_seats(seats: Seats) -> list[Fields]:
    return [{"guest": s.value} if isinstance(s, Guest) else {"name": s.name} for s in seats]


def _read_way(data: Any) -> Way:
    return way_of(data["way"] if "way" in data else data.get("gentle", False))


def read_choice(data: Any) -> Choice:
    table, deck = TABLES[data["table"]], of_type(str, data["deck"])
    return Choice(table, deck, read_seats(data["seats"]), _read_way(data))


def read_place(data: Any) -> Place:
    return Place(
        of_type(str, data["round"]),
        read_choice(data),
        whole(data["last_number"]),
        whole(data["sequence"]),
        of_type(bool, data["has_won"]),
        way_of(data.get("liked_way", data.get("likes_gentle"))),
        TABLES.get(data.get("shrunk_from")),
        of_type(str, data.get("home", "")),
    )


def write_choice(choice: Choice) -> Fields:
    table, deck, seats, way = choice
    return {"table": table.key, "deck": deck, "seats": write_seats(seats), "way": way.key}


def write_place(place: Place) -> Fields:
    return {
        "round": place.round_id,
        **write_choice(place.choice),
        "last_number": place.last_number,
        "sequence": place.sequence,
        "has_won": place.has_won,
        "liked_way": place.liked_way.key,
        "shrunk_from": place.shrunk_from and place.shrunk_from.key,
        "home": place.home_id,
    }


def read_unshown(data: Any) -> Unshown:
    new_best, new_top_score = of_type(bool, data["new_best"]), of_type(bool, data["new_top_score"])
    tally = tuple(map(whole, data["tally"]))
    return Unshown(of_type(str, data["round_id"]), Outcome(new_best, new_top_score, tally))


def write_unshown(unshown: Unshown) -> dict[str, object]:
    return {"round_id": unshown.round_id, **unshown.outcome._asdict()}


def read_evening(data: Any) -> Evening:
    seats = read_seats(data["seats"])
    wins = tuple(whole(data["wins"][seat]) for seat in range(len(seats)))
    return Evening(seats, wins, whole(data["at"], -LARGEST))


def read_round(data: Any) -> DeckRound:
    deck = PICNIC
    if data["deck"] != PICNIC.key:
        pairs = {key: read_pair(pair, key) for key, pair in data["pairs"].items()}
        key, name = of_type(str, data["deck"]), of_type(str, data["deck_name"])
        deck = Deck(key, name, pairs, languages=read_languages(data.get("languages", NO_LANGUAGES)))
    deal = tuple(Card(pair, whole(side, 0, 1)) for pair, side in data["deal"])
    setup = Setup(data["id"], TABLES[data["table"]], deck.key, deal, _read_origin(data))
    kind = DeckRound if setup.way.has_table else Lesson
    round_ = kind(setup, map(whole, data["turned"]), whole(data["elapsed_ms"]), deck)
    if isinstance(round_, Lesson):
        round_.to_meet = tuple(key for key in texts(data["to_meet"]) if key in round_.asked)
    if not (
        KEY.fullmatch(setup.id)
        and (deck is PICNIC or isinstance(setup.origin, Fresh | Recap))
        and (setup.way.allows_company or not setup.in_company)
        and sum(move.matched for move in round_.moves[: setup.given]) == setup.given
    ):
        raise ValueError("no such round could have been dealt")
    return round_


def read_stored_round(round_id: str, data: Any) -> DeckRound:
    whole(data.get("sequence", 0))
    if data["id"] != round_id:
        raise ValueError("a round under another's key")
    return read_round(data)


def _read_origin(data: Any) -> Origin:
    moves_to_beat = whole(data.get("moves_to_beat", 0))
    if data["origin"] == "opening":
        return Opening(moves_to_beat=moves_to_beat)
    if data["origin"] == "recap":
        return Recap()
    if data["origin"] == "fresh":
        seats = read_seats(data["seats"])
        number, starter = whole(data["number"], 1), whole(data["starter"], 0, len(seats) - 1)
        replaces = of_type(str, data["replaces"])
        return Fresh(number, seats, starter, _read_way(data), replaces, moves_to_beat)
    replay = of_type(bool, data["replay"])
    if data["origin"] == "daily":
        return Daily(date.fromisoformat(data["day"]), replay, moves_to_beat)
    if data["origin"] == "challenge":
        return Challenge(replay, moves_to_beat)
    raise ValueError("no such origin")


def write_round(round_: DeckRound) -> Fields:
    setup = round_.setup
    origin = {"origin": ORIGINS[type(setup.origin)], **setup.origin._asdict()}
    if isinstance(setup.origin, Fresh):
        origin |= {"seats": write_seats(setup.seats), "way": setup.way.key}
    elif isinstance(setup.origin, Daily):
        origin["day"] = setup.origin.day.isoformat()
    return {
        "id": setup.id,
        "table": setup.table.key,
        "deck": setup.deck,
        "deal": setup.deal,
        **origin,
        **(_write_faces(round_.deck) if setup.deck != PICNIC.key else {}),
        **write_progress(round_),
    }


def write_progress(round_: DeckRound) -> Fields:
    """The fields that play changes."""
    return {
        **({"to_meet": list(round_.to_meet)} if isinstance(round_, Lesson) else {}),
        "turned": round_.turned[:],
        "elapsed_ms": int(round_.elapsed_ms),
    }


def _write_faces(deck: Deck) -> Fields:
    pairs = {key: write_pair(pair, with_key=False) for key, pair in deck.pairs.items()}
    return {"deck_name": deck.name, "pairs": pairs, "languages": deck.languages}


def read_result(data: Any) -> Result:
    table, deck = TABLES[data["table"]], of_type(str, data["deck"])
    at, moves, seconds = whole(data["at"], -LARGEST), whole(data["moves"]), whole(data["seconds"])
    if "guest" in data:
        lead = whole(data["lead"], -table.pairs, table.pairs)
        return GuestResult(table, deck, at, moves, seconds, Guest(data["guest"]), lead)
    day = date.fromisoformat(data["day"]) if "day" in data else None
    slips = whole(data["slips"], 0, moves - table.pairs)
    return SoloResult(table, deck, at, moves, seconds, slips, day, _read_way(data))


def write_result(result: Result) -> Fields:
    fields = result._asdict() | {"table": result.table.key}
    if isinstance(result, GuestResult):
        return fields | {"guest": result.guest.value}
    del fields["day"], fields["way"]
    fields |= {"day": result.day.isoformat()} if result.day else {}
    return fields | ({} if result.way is CLASSIC else {"way": result.way.key})
