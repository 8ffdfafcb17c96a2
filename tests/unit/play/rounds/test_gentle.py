import pytest

from game.play.events import Signal, Won
from game.play.intents import ChooseWay, Command, Follow
from game.play.panels import Panel
from game.present.panels import pause, tables, win
from game.present.screen import dashboard
from game.rules.seats import Guest
from game.rules.tables import Table
from game.rules.ways import CLASSIC, GENTLE, way_of
from game.saves.formats.format3 import Record
from tests.samples import CODE, FRIEND, Game, almost_won, known_round, saved


def gentle(**options):
    return Game(saved(known_round(way=GENTLE, **options)))


@pytest.mark.parametrize(("card", "up"), [(5, (5,)), (2, (2,)), (14, ())])
def test_a_miss_waits_for_the_next_tap_which_also_turns_its_card(card, up):
    game = gentle(turned=[14, 15])
    game.tap(0, 2)
    game.run(60_000)
    assert (game.scene.in_hand, game.session.needs_frames) == ((0, 2), False)
    game.tap(card)
    assert game.scene.in_hand == up


def test_the_turn_passes_while_a_miss_is_still_up():
    game = gentle(rival=FRIEND)
    game.miss()
    assert game.said == "No match: bee and pear. Player 2's turn."
    game.tap(4, 5)
    assert game.round.standing.finders == {4: 1, 5: 1}


def test_a_guest_does_not_wait_for_a_tap_but_its_own_miss_does():
    game = gentle(rival=Guest.FORGETFUL)
    game.tap(0, 2)
    assert Signal.TURNED_BACK not in game.run(2499)
    assert Signal.TURNED_BACK in game.run(1)
    game.run(60_000)
    assert (len(game.scene.in_hand), game.scene.shown.seat) == (2, 0)


def test_peek_shows_every_card_for_four_seconds_or_until_a_tap():
    game = gentle(turned=[3])
    game.do(Command.PEEK)
    game.run(3999)
    assert len(game.scene.faces_up) == 16
    game.run(1)
    assert list(game.scene.faces_up) == [3]
    game.do(Command.PEEK)
    game.tap(2)
    game.run(420)
    assert (sorted(game.scene.faces_up), game.run(9000)) == ([2, 3], [])


def test_there_is_no_peek_in_ordinary_play():
    game = Game(saved(known_round()))
    assert (game.do(Command.PEEK), game.scene.faces_up) == ([], {})


def test_no_clock_score_slips_or_best_is_shown_or_kept():
    game = Game(saved(almost_won(misses=30, way=GENTLE), records={"garden": {"best": 12}}))
    assert [tile.label for tile in dashboard.tiles(game.scene)] == ["Moves", "Pairs"]
    assert pause.model(game.scene, game.saves).copy == "7 of 8 pairs found"
    assert tables.model(game.scene, game.saves).earned[Table.GARDEN] == ("16 cards", 0)
    game.clear_board()
    panel = win.model(game.scene, game.saves)
    assert (panel.stars, panel.sum, game.said) == (3, None, "3 stars. 38 moves.")
    assert (game.record(), game.rows()) == (Record(best=12), {})


def test_losing_to_a_guest_is_cheered_only_in_gentle_play():
    for is_gentle in (True, False):
        game = Game(saved(almost_won(rival=Guest.SHARP, starter=1, way=way_of(is_gentle))))
        game.tap(0)
        assert Won(0, cheered=is_gentle) in game.run(4000)


def test_the_switch_changes_the_round_under_the_open_panel_and_discards_nothing():
    game = Game(saved(known_round(turned=[5])))
    game.open(Panel.PAUSE, Panel.TABLES)
    game.do(ChooseWay(GENTLE))
    assert (game.round.setup.way is GENTLE, game.scene.panels) == (True, (Panel.TABLES,))
    game.do(ChooseWay(CLASSIC))
    assert game.round.turned == [5]


@pytest.mark.parametrize("away", [Command.TODAYS_PICNIC, Follow(CODE)])
def test_the_daily_and_challenges_are_never_gentle(away):
    game = Game()
    game.do(ChooseWay(GENTLE), away, ChooseWay(CLASSIC), ChooseWay(GENTLE))
    assert (game.round.setup.way is GENTLE, game.round.setup.choice) == (False, None)
    game.do(Command.GO_HOME)
    assert game.round.setup.way is GENTLE
