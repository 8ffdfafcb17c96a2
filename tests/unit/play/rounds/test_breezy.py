from random import Random

import pytest

from game.decks.built_in import PICNIC
from game.play.events import Signal, Swapping, Turned
from game.play.intents import ChooseTable, ChooseWay, Command, Follow
from game.play.panels import Panel
from game.play.rounds.outcomes import slipped_pairs
from game.present.names import face_name
from game.present.panels import review, tables
from game.present.screen import dashboard
from game.present.share import shared
from game.rules.deal import shuffled
from game.rules.guests import choose_card, look_on
from game.rules.seats import Guest
from game.rules.slips import Mark, count_slips, judge
from game.rules.tables import Table
from game.rules.ways import BREEZY, CLASSIC
from tests.samples import CODE, FRIEND, ChooseDeck, Game, in_order, known_round, saved, twin_of

BACK_MS, DOWN_MS, SWAP_MS = 980, 420, 700


def breezy(*args, **options):
    return Game(saved(known_round(*args, way=BREEZY, **options)))


def names_up(game):
    return {card: face_name(face) for card, face in game.scene.faces_up.items()}


def test_a_miss_is_seen_turns_back_and_swaps_before_any_tap_counts():
    game = breezy()
    game.tap(0, 2)
    game.run(BACK_MS - 1)
    assert (names_up(game), game.said) == ({0: "bee", 2: "pear"}, "No match: bee and pear.")
    assert game.run(1) == [Signal.TURNED_BACK]
    assert game.tap(5) == []
    assert Swapping((0, 2), SWAP_MS) in game.run(DOWN_MS)
    assert game.said == "Cards 1 and 3 change places."
    game.run(SWAP_MS - 1)
    assert (game.tap(5), game.scene.faces_up) == ([], {})
    assert (game.run(1), game.scene.swapping) == ([Signal.SWAPPED], None)
    game.tap(2, 1)
    assert (names_up(game), game.round.standing.pairs) == ({1: "bee", 2: "bee"}, 1)


def test_a_pause_holds_the_swap_and_a_reload_finishes_it():
    game = breezy()
    game.tap(0, 2)
    game.run(BACK_MS + DOWN_MS + 100)
    game.open(Panel.PAUSE)
    game.run(60_000)
    assert game.scene.swapping.cards == (0, 2)
    game = game.again()
    game.tap(0)
    assert (names_up(game), game.scene.swapping) == ({0: "pear"}, None)
    assert names_up(game.again()) == {0: "pear"}


def test_with_words_the_tap_that_clears_a_miss_turns_no_card():
    game = Game()
    game.do(ChooseWay(BREEZY), ChooseDeck("sums"))
    other = 1 if twin_of(game.round, 0) != 1 else 2
    game.tap(0, other)
    seen = names_up(game)
    game.run(60_000)
    game.tap(5)
    assert game.scene.faces_up == {}
    game.run(DOWN_MS + SWAP_MS)
    game.tap(0)
    assert names_up(game) == {0: seen[other]}


def test_the_next_player_is_named_with_the_swap_and_a_guest_waits_for_its_end():
    game = breezy(rival=FRIEND)
    game.tap(0, 2)
    game.run(BACK_MS + DOWN_MS)
    assert game.said == "Cards 1 and 3 change places. Player 2's turn."
    game = breezy(rival=Guest.SHARP)
    game.tap(0, 2)
    game.run(BACK_MS + DOWN_MS + SWAP_MS + 999)
    assert len(game.round.turned) == 2
    game.run(1)
    assert len(game.round.turned) == 3


@pytest.mark.parametrize("table", Table)
@pytest.mark.parametrize("seed", range(3))
def test_a_perfect_memory_that_only_watches_the_table_makes_no_slip(table, seed):
    random = Random(seed)
    game = breezy(table, deal=tuple(shuffled(in_order(table), random.random)))
    known, unseen = {}, random.sample(range(table.cards), table.cards)

    def turn(card):
        [turned] = (event for event in game.tap(card) if isinstance(event, Turned))
        assert known.setdefault(card, turned.face) == turned.face
        return card

    def twins(card):
        return [other for other in known if other != card and known[other] == known[card]]

    while known or unseen:
        found = [card for card in known if twins(card)]
        first = turn(found[0] if found else unseen.pop())
        second = turn(twins(first)[0] if twins(first) else unseen.pop())
        if known[first] == known[second]:
            del known[first], known[second]
        for event in game.run(BACK_MS + DOWN_MS + SWAP_MS):
            if isinstance(event, Swapping):
                one, other = event.cards
                known[one], known[other] = known[other], known[one]
    assert (game.round.finished, count_slips(game.round)) == (True, 0)


@pytest.mark.parametrize("seed", range(20))
def test_a_guest_that_forgets_nothing_follows_the_cards_too(seed):
    chance = Random(seed).random
    deal = tuple(shuffled(in_order(Table.ORCHARD), chance))
    round_ = known_round(Table.ORCHARD, deal=deal, way=BREEZY)
    while not round_.finished:
        round_.turn(choose_card(10_000, look_on(round_), chance))
    assert count_slips(round_) == 0


def test_going_back_to_where_a_card_was_is_a_slip_and_review_says_where_it_went():
    game = breezy(turned=[0, 2, 1, 0])
    assert [verdict.mark for verdict in judge(game.round)] == [Mark.EXPLORING, Mark.SLIP]
    assert slipped_pairs(game.round) == ["bee"]
    first, second = review.model(game.scene, game.saves).steps
    assert second.copy == "You saw the other bee on move 1, card 1. It had since moved to 3."
    assert [[face.name for face in step.faces[:3]] for step in (first, second)] == [
        ["bee", "bee", "pear"],
        ["pear", "bee", "bee"],
    ]


def test_its_bests_are_its_own_and_no_mark_for_a_classic_link():
    game = breezy()
    game.tap(0)
    game.do(Follow(CODE))  # This very deal, which a friend has played as Classic.
    assert (game.round.turned, dashboard.best_tile(game.scene).value) == ([0], "–")
    game.clear_board()
    assert game.saves.records.get(PICNIC.key, Table.GARDEN, BREEZY).best == 8
    assert game.record().best is None
    text = shared(game.round, "https://example.org/").message
    assert ("The garden table (breezy)" in text, text.endswith("Try this deal!")) == (True, True)


def test_tables_shows_only_what_was_earned_with_this_deck_and_way():
    def earned():
        shown = tables.model(game.scene, game.saves).earned
        return {table.key: each for table, each in shown.items() if each != ("", 0)}

    game = Game(saved(known_round(), records={"porch": {"best": 15}, "meadow": {"best": 26}}))
    assert earned() == {"porch": ("Best 15", 2), "meadow": ("Best 26", 1)}
    game.do(ChooseWay(BREEZY), ChooseTable(Table.WINDOW))
    game.clear_board()
    assert earned() == {"window": ("Best 3", 3)}
    game.do(Command.DEAL_AGAIN, ChooseWay(CLASSIC), ChooseDeck("sums"))
    assert earned() == {}


@pytest.mark.parametrize(("records", "own"), [({}, "–"), ({"garden": {"best": 30}}, "30")])
def test_the_starting_best_is_the_classic_gardens_alone(records, own):
    game = Game(saved(known_round(), records=records))
    assert dashboard.best_tile(game.scene).value == "22"
    game.do(Command.TODAYS_PICNIC)
    assert dashboard.best_tile(game.scene).value == own
