"""Which rounds stay stored as play moves on, and what a first flip commits the player to."""

from game.decks.deck_round import DeckRound
from game.decks.lesson import Lesson
from game.rules.seats import Person, Seats, are_renamed
from game.rules.setup import Daily, Fresh, Opening
from game.saves.store import Saves

MOST_BEGUN_ROUNDS = 200


def take_up(saves: Saves, round_: DeckRound) -> None:
    """Make this the round that the next visit opens on."""
    place = saves.player.place()
    if place.round_id != round_.setup.id:
        place = place._replace(round_id=round_.setup.id, sequence=place.sequence + 1)
    if round_.setup.choice and place.home_id != round_.setup.id:
        if (home := saves.rounds.get(place.home_id)) and _is_untouched(saves, home):
            saves.rounds.drop(place.home_id)
        place = place._replace(home_id=round_.setup.id)
    choice = round_.setup.choice or place.choice
    if isinstance(round_, Lesson):  # The company waits for the next table.
        choice = choice._replace(seats=place.choice.seats)
    place = place._replace(choice=choice)
    saves.rounds.keep(round_, place.sequence)
    saves.player.keep_place(place)
    saves.choose_deck(place.choice.deck)
    if saves.rounds.count() > MOST_BEGUN_ROUNDS:
        begun = [other for other in saves.rounds.unfinished() if other.begun]
        for oldest in begun[MOST_BEGUN_ROUNDS:]:
            saves.rounds.drop(oldest.setup.id)


def leave(saves: Saves, round_: DeckRound, next_round: DeckRound, reshuffled: bool = False) -> None:
    setup = round_.setup
    if round_.finished:
        stays = isinstance(setup.origin, Daily) and not setup.origin.replay  # For Review and Share.
    elif isinstance(round_, Lesson):  # A deck has one at most.
        is_replaced = isinstance(next_round, Lesson) and next_round.setup.deck == setup.deck
        stays = round_.begun and not is_replaced and saves.library.summary(setup.deck) is not None
    elif reshuffled:
        stays = next_round.setup.replaces == setup.id
    else:
        is_left_at_home = bool(setup.choice) and not next_round.setup.choice
        stays = is_left_at_home or not _is_untouched(saves, round_)
    if stays:
        saves.rounds.keep(round_)
    else:
        saves.rounds.drop(setup.id)


def _is_untouched(saves: Saves, round_: DeckRound) -> bool:
    """With nothing to carry on, and nothing for Undo to bring back."""
    return not (round_.turned or saves.rounds.has(round_.setup.replaces))


def left_at_home(saves: Saves) -> DeckRound | None:
    """The unfinished round on a table that the player's choice last led to."""
    place = saves.player.place()
    home = saves.rounds.get(place.home_id)
    if home and not home.finished and home.setup.choice == place.choice:
        return home if place.choice.way.has_table else None
    return None


def rename(saves: Saves, seats: Seats) -> DeckRound | None:
    """The round in play, if only its names are new and they have no round of their own."""
    home, choice = left_at_home(saves), saves.player.place().choice
    if not are_renamed(choice.seats, seats):
        return None
    if choice._replace(seats=seats) in (other.setup.choice for other in saves.rounds.unfinished()):
        return None
    _rename_tally(saves, choice.seats, seats, in_mid_round=bool(home and home.begun))
    if home is None:
        return None
    for round_ in (home, saves.rounds.get(home.setup.replaces)):
        if round_ and isinstance(origin := round_.setup.origin, Fresh):
            round_.setup = round_.setup._replace(origin=origin._replace(seats=seats))
            saves.rounds.keep(round_)
    return home


def _rename_tally(saves: Saves, old: Seats, seats: Seats, *, in_mid_round: bool) -> None:
    """Between two games, all new names are new people."""
    evening = saves.player.evening()
    someone_stays = any(isinstance(seat, Person) and seat in old for seat in seats)
    if evening and evening.seats == old and (in_mid_round or someone_stays):
        saves.player.keep_evening(evening._replace(seats=seats))


def take_back(saves: Saves, round_: DeckRound) -> None:
    """Returning to a round that Reshuffle put aside undoes the reshuffle, and any loss by it."""
    if saves.rounds.has(round_.setup.id):
        for other in saves.rounds.all():
            if other.setup.replaces == round_.setup.id:
                saves.rounds.drop(other.setup.id)
                saves.history.add(round_.setup.id, None)


def begin(saves: Saves, round_: DeckRound) -> None:
    """At the first flip the round's number is spent, and its deal can never be new again."""
    take_up(saves, round_)
    saves.rounds.note_begun(round_.setup)
    match round_.setup.origin:
        case Opening(number=number) | Fresh(number=number):
            place = saves.player.place()
            saves.player.keep_place(place._replace(last_number=max(number, place.last_number)))


def finish(saves: Saves, round_: DeckRound) -> None:
    saves.player.keep_place(saves.player.place()._replace(has_won=True))
    if isinstance(origin := round_.setup.origin, Daily):
        saves.rounds.drop_finished_dailies(before=origin.day)
