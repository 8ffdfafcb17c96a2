"""What a panel gets as it opens, and where dropped files go."""

import pytest

from game.play.intents import Command, Drop, Open, Tap
from game.play.panels import Needs, Panel
from game.play.rounds.playback import Phase
from tests.own_decks import faces_of, listed_as, make, own_names, playing, source, word_faces, words
from tests.samples import Game, ShareDeck, almost_won, history_rows, saved

OVER_SHARING = pytest.mark.parametrize(
    "over", [[], [Panel.QR_CODE], [Panel.PRINT_DECK], [Panel.SAVE_GAME]]
)


def drop(game):
    game.do(Drop([source(listed_as(word_faces(3, 100), name="Other"))]))


def test_a_panel_about_a_deck_gets_what_it_declares(monkeypatch):
    needs = {Panel.SHARE_DECK: Needs.A_CAUSE | Needs.HISTORY}
    monkeypatch.setattr("tests.samples.needs_of", lambda panel: needs.get(panel, Needs.NOTHING))
    game = Game(history_rows(3))
    game.do(ShareDeck(make(game, "Mine", word_faces(6))))
    assert (game.panel, len(game.scene.results)) == (Panel.SHARE_DECK, 3)


@pytest.mark.parametrize("open_", [[], [Panel.SETTINGS], [Panel.TABLES]])
def test_a_list_becomes_a_deck_with_decks_on_the_way_back(open_):
    game = Game()
    game.do(*map(Open, open_))
    drop(game)
    assert (game.scene.panels, own_names(game)) == ((*open_, Panel.DECKS, Panel.EDITOR), ["Other"])


@pytest.mark.parametrize(("ms", "phase"), [(0, Phase.FINISHING), (1500, Phase.CELEBRATING)])
def test_a_list_that_comes_with_a_win_loses_neither(ms, phase):
    game = Game(saved(almost_won()))
    game.do(Tap(14), Tap(15))
    game.run(ms)
    assert game.scene.phase is phase
    drop(game)
    game.run(3100 * (phase is Phase.FINISHING))
    assert (game.scene.panels, game.scene.phase, own_names(game)) == (
        (Panel.WIN, Panel.DECKS, Panel.EDITOR),
        Phase.OVER,
        ["Other"],
    )


@OVER_SHARING
def test_no_panel_about_one_deck_comes_back_about_another(over):
    game, key = playing(words(6, "Mine"))
    game.do(Open(Panel.TABLES), ShareDeck(key), *map(Open, over))
    drop(game)
    assert game.scene.panels == (Panel.TABLES, Panel.DECKS, Panel.EDITOR)
    assert (sorted(own_names(game)), len(faces_of(game, key))) == (["Mine", "Other"], 6)


@OVER_SHARING
def test_a_deck_that_is_being_edited_grows_only_in_sight(over):
    game = Game()
    key = make(game, "Mine", word_faces(6))
    game.do(ShareDeck(key), *map(Open, over))
    drop(game)
    assert (game.scene.panels, len(faces_of(game, key))) == ((Panel.DECKS, Panel.EDITOR), 9)
    game.do(Command.CLOSE)
    assert own_names(game) == ["Mine"]
