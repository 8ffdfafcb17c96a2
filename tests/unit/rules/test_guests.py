from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from game.play.events import Signal, Turned
from game.play.intents import ChooseSeats, ChooseTable, Command
from game.play.panels import Panel
from game.present import result
from game.present.panels import progress, win
from game.present.panels.players import People, Seating
from game.present.screen import dashboard
from game.rules.guests import MEMORY_SPANS, choose_card, look_on, recall
from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.saves.formats.format3 import Record
from tests.samples import FRIEND, NOON, Game, almost_won, in_order, known_round, saved
from tools.guest_strength import LADDER, play_series


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_guest_beats_the_one_below(weaker, stronger):
    wins, _, losses = play_series(LADDER[stronger], LADDER[weaker], 400)
    assert wins / (wins + losses) >= 0.65


@pytest.mark.parametrize("span", MEMORY_SPANS.values())
@pytest.mark.parametrize("turned", [[0, 2, 4, 1], [0, 2, 4, 1, 6]])
def test_deals_that_look_the_same_get_the_same_choice(span, turned):
    deal = in_order(Table.GARDEN)
    twins_moved = (*deal[:7], *reversed(deal[7:]))
    views = [look_on(known_round(turned=turned, deal=d)) for d in (deal, twins_moved)]
    for seed in range(50):
        assert len({choose_card(span, view, Random(seed).random) for view in views}) == 1


def test_older_cards_are_forgotten_first():
    turned = [0, 2, 4, 6, 8, 10, 12, 14]
    view = look_on(known_round(turned=turned))
    memories = [list(recall(4, view, Random(seed).random)) for seed in range(50)]
    assert all(memory == turned[-len(memory) :] for memory in memories)
    assert {len(memory) for memory in memories} == {2, 3, 4, 5, 6}


def guest_to_move():
    game = Game(saved(known_round(rival=Guest.STEADY)))
    game.miss()
    return game


def turns(events):
    return sum(isinstance(event, Turned) for event in events)


def against_guests(game):
    game.open(Panel.PROGRESS)
    rows = progress.model(game.scene, game.saves).guests
    game.do(Command.CLOSE)
    return {row.name: " ".join(row.wins_draws_losses) for row in rows}


def test_a_guest_takes_a_second_over_each_card_and_taps_are_ignored():
    game = guest_to_move()
    for flips in (2, 3):
        game.tap(9)
        game.run(999)
        assert len(game.round.turned) == flips
        assert turns(game.run(1)) == 1


def test_pause_freezes_a_guest():
    game = guest_to_move()
    game.open(Panel.PAUSE)
    assert game.run(5000) == []
    game.do(Command.CLOSE)
    assert turns(game.run(1000)) == 1


@pytest.mark.parametrize("leave", [Command.DEAL_AGAIN, ChooseTable(Table.PORCH)])
def test_leaving_cancels_a_guests_move(leave):
    game = guest_to_move()
    game.run(1500)
    assert game.do(leave) + game.run(5000) == [Signal.DEALT]


def test_on_a_later_visit_a_guest_waits_for_a_touch():
    game = guest_to_move()
    game.run(1000)
    game = game.again()
    assert (len(game.scene.in_hand), game.run(9000), game.session.needs_frames) == (1, [], False)
    assert dashboard.model(game.scene).hint == "Tap a card to let play go on."
    game.tap(9)
    game.run(1000)
    assert len(game.round.moves) == 2


@pytest.mark.parametrize("table", Table)
@pytest.mark.parametrize("guest", Guest)
def test_a_guest_never_stalls_and_sets_no_solo_record(table, guest):
    game, chance = Game(), Random(4)
    game.do(ChooseTable(table), ChooseSeats((Person(), guest)))
    for _ in range(2000):
        if game.panel:
            break
        down = look_on(game.round).face_down
        game.tap(*chance.sample(down, min(2, len(down))))
        game.run(1000)
    assert (game.panel, game.record(table)) == (Panel.WIN, Record())
    mine, theirs = map(game.round.standing.pairs_of, (0, 1))
    game.run(2000)
    expected = f"{mine > theirs:d} {mine == theirs:d} {mine < theirs:d}"
    assert list(against_guests(game).values()) == [expected]


BEHIND = [0, 2, 0, 1, 2, 4]  # The guest has found a pair, and missed.


@pytest.mark.parametrize(
    ("turned", "intents", "results"),
    [
        (BEHIND, [Command.DEAL_AGAIN], {"Owl": "0 0 1"}),
        (BEHIND, [Command.DEAL_AGAIN] * 3, {"Owl": "0 0 1"}),
        (BEHIND, [Command.DEAL_AGAIN, ChooseTable(Table.PORCH)], {"Owl": "0 0 1"}),
        (BEHIND, [Command.DEAL_AGAIN, Command.UNDO], {}),
        (BEHIND, [ChooseTable(Table.PORCH)], {}),
        ([*BEHIND, 2, 3], [Command.DEAL_AGAIN], {}),
    ],
    ids=["reshuffle", "thrice", "then leave", "undone", "another table", "level"],
)
def test_reshuffling_while_behind_a_guest_is_a_loss(turned, intents, results):
    game = Game(saved(known_round(turned=turned, rival=Guest.SHARP)))
    game.do(*intents)
    assert against_guests(game.again()) == results


def test_undo_outlasts_the_opening_turn_of_a_guest():
    game = Game(saved(known_round(turned=[0, 2], rival=Guest.FORGETFUL, starter=1)))
    game.do(Command.DEAL_AGAIN)
    assert turns(game.run(2000)) == 2
    game.do(Command.UNDO)
    assert game.round.setup.id == "known"


def test_a_rematch_moves_the_first_turn_on_but_a_reshuffle_does_not():
    game = Game(saved(almost_won(rival=FRIEND)))
    game.clear_board()
    assert (game.said, game.rows()) == ("Player 1 wins! 8 pairs to 0.", {})
    for _ in range(2):
        game.do(Command.DEAL_AGAIN)
        assert game.scene.shown.seat == 1


@pytest.mark.parametrize(
    ("names", "turned", "title"),
    [
        ("AB", [*range(8), 8, 10, *range(8, 16)], "It's a draw!"),
        ("ABC", [*range(6), 6, 8, *range(6, 12), 12, 14, *range(12, 16)], "A and B share the win!"),
        ("ABCD", [0, 2] * 3 + list(range(16)), "D wins!"),
    ],
)
def test_the_winners_are_named(names, turned, title):
    assert result.title(known_round(turned=turned, seats=tuple(map(Person, names)))) == title


def test_a_person_called_you_is_not_mistaken_for_the_player():
    game = Game(saved(known_round(seats=(Person("Ann"), Person("You")))))
    game.miss()
    assert game.said == "You's turn."


def test_the_tally_lasts_an_evening_and_follows_the_company():
    moments = [NOON]
    game = Game(now=lambda: moments[-1])
    game.do(ChooseTable(Table.BEDSIDE), ChooseSeats(tuple(map(Person, "ABC"))))

    def play(intent=Command.DEAL_AGAIN):
        game.do(intent)
        game.clear_board()
        return {row.name: row.wins for row in win.model(game.scene, game.saves).players}

    assert [play() for _ in range(4)][-1] == {"A": "2", "B": "1", "C": "1"}
    assert game.said == "A wins! A: 2 pairs. B: 0 pairs. C: 0 pairs."
    game = game.again()
    assert play(ChooseTable(Table.WINDOW)) == {"A": "3", "B": "1", "C": "1"}
    moments.append(NOON + timedelta(hours=7))
    assert play() == {"A": "0", "B": "1", "C": "0"}
    assert play(ChooseSeats(tuple(map(Person, "AB")))) == {"A": "1", "B": "0"}


def test_a_draft_of_seats_keeps_names_through_every_change():
    draft = Seating((Person("Ann"),), ("Ann", "Bo", "Cy", ""))
    draft = draft.filled(Guest.SHARP).added().added().added().named(3, "  Di   and a long name")
    assert draft.seats == (Person("Ann"), Guest.SHARP, Person("Cy"), Person("Di and a lon"))
    assert draft.seated(1, None).removed(2).seats == tuple(
        map(Person, ("Ann", "Bo", "Di and a lon"))
    )
    assert draft.filled(People.TWO).seats == (Person("Ann"), Person("Bo"))
