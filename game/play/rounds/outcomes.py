"""What a round counts for, and what it leaves behind. `counts_for` alone decides the first."""

from enum import Flag, auto

from game.decks.built_in import PICNIC
from game.decks.dealing import after_round
from game.decks.deck_round import DeckRound
from game.rules.score import score_of, stars_of
from game.rules.seats import Guest, Person
from game.rules.setup import Challenge, Daily, Fresh, Opening, Setup
from game.rules.slips import Mark, count_slips, judge
from game.rules.tables import Table
from game.rules.ways import CLASSIC, LINKED_WAY
from game.saves.formats.format3 import Evening, GuestResult, Outcome, Record, SoloResult
from game.saves.store import Saves

GARDEN_STARTING_BEST = 22
EVENING_GAP_SECONDS = 6 * 60 * 60  # A longer break starts a new tally.


class Counts(Flag):
    NOTHING = 0
    BEST = auto()
    TOP_SCORE = auto()
    PROGRESS = auto()
    DAILY = auto()
    AGAINST_GUEST = auto()
    TO_BEAT = auto()  # Its moves are a fair mark for a friend.


def counts_for(round_: DeckRound) -> Counts:
    if not (round_.intact and round_.setup.way.counts):
        return Counts.NOTHING
    match round_.setup.origin:
        case Opening():
            return Counts.BEST
        case Fresh(seats=[Person()]):
            own = Counts.BEST | Counts.TOP_SCORE | Counts.PROGRESS
            return own | Counts.TO_BEAT if round_.setup.way is LINKED_WAY else own
        case Fresh(seats=[Person(), Guest()]):
            return Counts.AGAINST_GUEST
        case Daily(replay=False):
            return Counts.DAILY | Counts.PROGRESS | Counts.TO_BEAT
        case Challenge(replay=False):
            return Counts.TO_BEAT
    return Counts.NOTHING


def is_scored(round_: DeckRound) -> bool:
    """Whether its score and slips are shown."""
    return not round_.setup.in_company and round_.setup.way.counts


def stars_shown(round_: DeckRound) -> int:
    if round_.setup.in_company:
        return 0
    return stars_of(round_) if round_.setup.way.counts else 3


def beaten_by_guest(round_: DeckRound) -> bool:
    seats = round_.setup.seats
    return all(isinstance(seats[seat], Guest) for seat in round_.standing.leaders(len(seats)))


def best_to_beat(setup: Setup, record: Record) -> int | None:
    """The Best on show. The garden's starting figure is never stored as the player's own."""
    is_garden = (setup.deck, setup.table, setup.way) == (PICNIC.key, Table.GARDEN, CLASSIC)
    if is_garden and not isinstance(setup.origin, Daily):
        return min(record.best or GARDEN_STARTING_BEST, GARDEN_STARTING_BEST)
    return record.best


def record_win(saves: Saves, round_: DeckRound, at: int) -> Outcome:
    record_result(saves, round_, at)
    _move_through_deck(saves, round_)
    if round_.setup.in_company:
        return Outcome(tally=_add_to_tally(saves, round_, at))
    return improve_records(saves, round_)


def count_old_win(at: int, saves: Saves, round_: DeckRound, has_result: bool) -> None:
    if not has_result:
        record_result(saves, round_, at)
    improve_records(saves, round_)


def record_result(saves: Saves, round_: DeckRound, at: int) -> None:
    setup, counts, moves = round_.setup, counts_for(round_), len(round_.moves)
    figures = (setup.table, setup.deck, at, moves, round_.seconds)
    if Counts.PROGRESS in counts:
        day = setup.origin.day if isinstance(setup.origin, Daily) else None
        saves.add_result(setup.id, SoloResult(*figures, count_slips(round_), day, setup.way))
    elif Counts.AGAINST_GUEST in counts and isinstance(guest := setup.seats[1], Guest):
        lead = round_.standing.pairs_of(0) - round_.standing.pairs_of(1)
        saves.add_result(setup.id, GuestResult(*figures, guest, lead))


def improve_records(saves: Saves, round_: DeckRound) -> Outcome:
    """Safe to repeat, since records only improve."""
    if not is_scored(round_):
        return Outcome()
    setup, counts = round_.setup, counts_for(round_)
    moves, points = len(round_.moves), score_of(round_).total
    old = saves.records.get(setup.deck, setup.table, setup.way)
    new = Record(
        moves if Counts.BEST in counts else None,
        points if Counts.TOP_SCORE in counts else None,
        points,
    )
    saves.records.improve(setup.deck, setup.table, new, setup.way)
    best = best_to_beat(setup, old)
    return Outcome(
        new_best=Counts.BEST in counts and (best is None or moves < best),
        new_top_score=(new.top_score or 0) > max(old.top_score or 0, old.highest_shown or 0),
    )


def slipped_pairs(round_: DeckRound) -> list[str]:
    """Once for each slip that a person made."""
    setup, slipped, seat = round_.setup, [], round_.setup.starter
    for move, mark, lying, forgotten, _ in judge(round_):
        if mark is Mark.SLIP and forgotten is not None and isinstance(setup.seats[seat], Person):
            slipped.append(lying[forgotten].pair)
        seat = (seat + (not move.matched)) % len(setup.seats)
    return slipped


def _move_through_deck(saves: Saves, round_: DeckRound) -> None:
    if (deck := saves.library.deck(round_.setup.deck)) and deck is not PICNIC:
        before, dealt = saves.records.rotation(deck.key), list(round_.deck.pairs)
        rotation = after_round(deck, before, dealt, slipped_pairs(round_))
        saves.records.keep_rotation(deck.key, rotation)


def _add_to_tally(saves: Saves, round_: DeckRound, at: int) -> tuple[int, ...]:
    seats, evening = round_.setup.seats, saves.player.evening()
    if not evening or evening.seats != seats or abs(at - evening.at) > EVENING_GAP_SECONDS:
        evening = Evening(seats, (0,) * len(seats), at)
    winners = round_.standing.leaders(len(seats))
    wins = tuple(before + (seat in winners) for seat, before in enumerate(evening.wins))
    saves.player.keep_evening(Evening(seats, wins, at))
    return wins
