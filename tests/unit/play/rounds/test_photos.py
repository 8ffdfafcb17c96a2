import pytest

from game.decks.faces import Photo, Text
from game.play.events import Turned, Won
from game.play.intents import ChooseSeats, Command
from game.play.panels import Panel
from game.present.screen import photos as presented
from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.rules.ways import CLASSIC, GENTLE
from tests.own_decks import deck_file, photos, playing, word_faces
from tests.samples import twin_of


def family(count=3, way=GENTLE):
    file = photos(count)
    noted = [pair._replace(note="In 1974.") for pair in file.pairs]
    return playing(file._replace(pairs=noted, way=way))[0]


def match(game):
    card = next(card for card in range(2 * game.round.pairs) if game.round.can_turn(card))
    game.tap(card, twin_of(game.round, card))
    game.run(420)
    return presented.enlarged(game.scene)


def test_a_matched_photo_is_large_for_a_moment_that_pause_freezes():
    game = family()
    [photo], names, note = match(game)
    assert ([*names], note) == ([photo.name], "In 1974.")
    assert game.said == f"Match: {photo.name}. 1 of 3. In 1974."
    game.run(4000)
    game.open(Panel.PAUSE)
    game.run(60_000)
    assert presented.enlarged(game.scene) is None
    game.do(Command.PUT_AWAY, Command.CLOSE)
    game.run(399)
    assert presented.enlarged(game.scene)
    game.run(1)
    assert (game.scene.enlarged, game.session.needs_frames) == ((), False)
    assert match(family(way=CLASSIC)) is None


@pytest.mark.parametrize("is_put_away", [False, True])
def test_the_win_waits_for_the_last_photo(is_put_away):
    game = family(2)
    match(game)
    assert match(game)
    game.run(4000)
    assert game.panel is None
    happened = game.do(Command.PUT_AWAY) if is_put_away else game.run(400)
    assert (Won(3, True) in happened, game.panel) == (True, Panel.WIN)


def test_a_guest_waits_for_its_own_photo():
    game = family(2)
    game.do(ChooseSeats((Person(), Guest.SHARP)))
    game.miss()
    while not game.scene.enlarged:
        game.run(100)
    assert not any(isinstance(event, Turned) for event in game.run(4000))
    game.do(Command.PUT_AWAY)
    assert any(isinstance(event, Turned) for event in game.run(1000))


def test_cards_take_a_shape_from_the_whole_round():
    round_ = family(4).round
    assert (round_.setup.table, presented.is_of_photos(round_)) == (Table.KITCHEN, True)
    assert presented.shape(round_, [1.5] * 4) == (1.5, 1.5, True)
    assert presented.shape(round_, [0.1, 9, 0.2, 0.3]) == (2 / 3, 16 / 9, False)
    assert presented.shape(round_, []) is None
    named = [(Photo(key, ""), Text(key)) for key in "ab"]
    assert presented.shape(playing(deck_file("", named))[0].round, [0.75])[:2] == (0.75, 1)
    assert not presented.is_of_photos(playing(deck_file("", named + word_faces(4)))[0].round)
