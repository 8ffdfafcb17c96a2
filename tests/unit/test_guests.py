from itertools import pairwise
from random import Random

import pytest

from game.play.events import Event, Panel
from game.play.progress import wins_draws_losses
from game.play.saves.formats import Record
from game.play.words import results
from game.rules.guests import MEMORY_SPANS, choose_card, look_on, recall
from game.rules.round import Rival
from game.rules.tables import Table
from tests.samples import (
    MemoryStorage,
    almost_won,
    clear_board,
    in_order,
    known_round,
    run,
    saved,
    start,
)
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


def guest_to_move(storage=None):
    session = start(storage or saved(known_round(rival=Rival.STEADY)))
    session.tap(0)
    session.tap(2)
    run(session, 980)
    return session


def test_a_guest_takes_a_second_over_each_card_and_taps_are_ignored():
    session = guest_to_move()
    for flips in (2, 3):
        session.tap(9)
        run(session, 999)
        assert len(session.round.turned) == flips
        assert Event.TURNED in run(session, 1)


def test_pause_freezes_a_guest():
    session = guest_to_move()
    session.open(Panel.PAUSE)
    assert Event.TURNED not in run(session, 5000)
    session.close()
    assert Event.TURNED in run(session, 1000)


@pytest.mark.parametrize("leave", [lambda s: s.deal_again(), lambda s: s.choose(Table.PORCH)])
def test_leaving_cancels_a_guests_move(leave):
    session = guest_to_move()
    run(session, 1500)
    leave(session)
    assert run(session, 5000) == [Event.DEALT]


def test_a_guest_carries_on_after_a_reload():
    storage = MemoryStorage(saved(known_round(rival=Rival.STEADY)))
    run(guest_to_move(storage), 1000)
    session = start(storage)
    assert len(session.sitting.in_hand) == 1
    run(session, 1000)
    assert len(session.round.moves) == 2


@pytest.mark.parametrize("table", Table)
@pytest.mark.parametrize("guest", MEMORY_SPANS)
def test_a_guest_never_stalls_and_sets_no_solo_record(table, guest):
    session = start()
    session.choose(table, guest)
    for _ in range(2000):
        for card in look_on(session.round).face_down[:2]:
            session.tap(card)
        run(session, 1000)
    assert session.panel is Panel.WIN
    assert session.records[table] == Record()
    lead = session.round.standing.lead
    rows = session.saves.finishes().values()
    assert wins_draws_losses(rows, guest) == (lead > 0, lead == 0, lead < 0)


def test_a_rematch_lets_the_other_player_start_but_a_reshuffle_does_not():
    session = start(saved(almost_won(rival=Rival.FRIEND)))
    clear_board(session)
    assert (results.title(session.round), results.copy(session)) == (
        "Player 1 wins!",
        "8 pairs to 0.",
    )
    assert session.saves.finishes() == {}
    for _ in range(2):
        session.deal_again()
        assert session.sitting.shown.seat == 1


def test_a_draw_is_named():
    round_ = known_round(turned=[*range(8), 8, 10, *range(8, 16)], rival=Rival.FRIEND)
    assert results.title(round_) == "It's a draw!"
