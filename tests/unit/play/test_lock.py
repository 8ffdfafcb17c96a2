from itertools import permutations
from random import Random

from game.decks.deck import pair_of
from game.decks.formats.deck_file import DeckFile
from game.decks.formats.edition import as_opened
from game.decks.versions import Version
from game.play import intents
from game.play.intents import Command, Happening, Lock
from game.play.panels import Panel
from game.present.screen.keypad import Keypad
from game.rules.tables import Table
from game.rules.ways import CLASSIC, GENTLE, LEARN
from tests.own_decks import backed_up, importing, listed_as, word_faces
from tests.samples import CODE, ChooseDeck, Game, almost_won, known_round, saved


def test_a_locked_game_is_gentle_and_does_nothing_but_play():
    game = Game(saved(known_round(turned=[0, 1, 2])))
    game.open(Panel.PAUSE, Panel.LOCK)
    game.do(Lock("/"))
    game.tap(0)
    round_, settings = game.round, game.scene.settings
    assert (round_.setup.way, game.panel) == (GENTLE, None)

    game.do(*Command, *map(intents.Open, Panel), Happening.HIDDEN, Happening.SHOWN)
    game.do(intents.Follow(CODE), intents.ChooseTable(Table.PORCH), ChooseDeck("sums"))
    game.do(importing(listed_as(word_faces(4))), intents.CarryOn("known"))
    assert (game.round, round_.turned, game.panel) == (round_, [0], None)
    assert (game.scene.settings, game.files, game.saves.library.own()) == (settings, {}, [])

    game.clear_board()
    game.do(Command.CLOSE)
    assert game.panel is Panel.WIN
    game.do(Command.DEAL_AGAIN)
    assert (game.round.turned, game.panel, game.scene.is_locked) == ([], None, True)

    game.do(Lock("/", locked=False), intents.ChooseWay(CLASSIC))
    assert game.round.turned == [0, 1, 2]


def test_the_lock_belongs_to_one_address_and_is_in_no_backup():
    game = Game()
    game.do(ChooseDeck("words"), intents.ChooseWay(LEARN), Lock("/granny.html"))
    assert (game.round.setup.way, game.round.setup.deck) == (GENTLE, "words")
    other = game.again()
    assert [*map(other.saves.player.locked_on, ("/granny.html", "/"))] == [
        game.round.setup.choice,
        None,
    ]
    assert not any(b"granny" in file.content for file in backed_up(other).values())


def test_one_order_of_the_keys_unlocks_and_no_sweep_does():
    for seed in range(60):

        def opens(order, seed=seed):
            keypad = Keypad(Random(seed).random)
            answers = (keypad.press(keypad.numbers[place]) for place in order)
            return next(answer for answer in answers if answer is not None)

        (order,) = filter(opens, permutations(range(4)))
        numbers = Keypad(Random(seed).random).numbers
        assert [numbers[place] for place in order] == sorted(numbers, reverse=True)
        assert order not in ((0, 1, 2, 3), (3, 2, 1, 0))


def test_a_deck_that_another_session_hands_over_is_taken_on_while_locked():
    game = Game()
    game.do(Lock("/"), intents.TakeOn(deck_file(word_faces(3))))
    assert [deck.pairs for deck in game.saves.library.own()] == [3]


def test_a_saved_game_opens_in_learn_only_if_its_deck_can_be_learnt():
    twins = [(face, face) for face, _other in word_faces(3)]
    files = (deck_file(faces)._replace(way=LEARN) for faces in (word_faces(3), twins))
    assert [as_opened(file, locked=False).way for file in files] == [LEARN, CLASSIC]


def deck_file(faces):
    return DeckFile("Words", [pair_of(*each) for each in faces], Version("a", 1))


def test_a_locked_game_shows_the_result_that_a_reload_cut_off():
    game = Game(saved(almost_won(way=GENTLE)))
    game.do(Lock("/"))
    game.tap(14, 15)
    game = game.again()
    game.do(Lock("/", on=game.saves.player.locked_on("/")))
    assert (game.panel, game.scene.is_locked) == (Panel.WIN, True)
