from game.play import intents
from game.play.intents import Command
from game.present import hand_in
from game.present.screen import dashboard
from game.problems import Problem
from game.rules.seats import Person
from game.rules.ways import GENTLE
from tests.own_decks import playing, words
from tests.samples import ChooseDeck, EditDeck, twin_of


def lines(game):
    return hand_in.model(game.scene, game.saves).text.splitlines()


def test_a_win_gives_its_deck_way_figures_and_slips_under_a_name_that_is_kept():
    game, _key = playing(words(3))
    assert lines(game) == []
    other = next(card for card in range(1, 6) if card != twin_of(game.round, 0))
    for _twice in range(2):
        game.tap(0, other)
        game.run(5000)
    game.clear_board()
    game.do(intents.TypeName(" Ana <b> "))
    name, deck, way, figures, heading, missed = lines(game)
    assert (name, deck) == ("Ana <b>", "Picnic Pairs · Words")
    assert way == "Classic · The window table · 15 Jun"
    assert figures == f"3 pairs · ★★★ 5 moves · 0:{game.round.seconds}"
    assert (heading, missed) == ("Pairs missed:", f"• q{missed[3]} – a{missed[3]}")
    assert game.again().saves.player.typed_name() == " Ana <b> "


def test_gentle_company_has_no_time_or_stars_and_names_each_player():
    game, _key = playing(words(3)._replace(way=GENTLE))
    game.do(intents.ChooseSeats((Person("Ana"), Person())))
    game.clear_board()
    assert lines(game)[1:] == [
        "Gentle · The window table · 15 Jun",
        "3 pairs · 3 moves",
        "Ana · 3 pairs",
        "Player 2 · 0 pairs",
        "No pairs missed.",
    ]


def test_the_board_names_the_deck_as_it_is_now_called():
    game, key = playing(words(3))
    game.do(EditDeck(key), intents.Edit(lambda draft: draft.rename("Verbs")), Command.CLOSE)
    assert dashboard.sub_line(game.scene) == "Verbs · The window table"
    game.do(ChooseDeck("sums"))
    assert dashboard.sub_line(game.scene) == "Sums · The garden table"


def test_a_round_that_has_lost_moves_hands_in_no_figures():
    game, _key = playing(words(3))
    game.round.intact = False
    game.clear_board()
    assert lines(game)[2:] == ["3 pairs", Problem.MOVES_LOST.value]
