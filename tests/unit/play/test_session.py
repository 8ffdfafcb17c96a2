import pytest

from game.play.events import Counted, Matched, Missed, Signal, Won
from game.play.intents import (
    Advance,
    CarryOn,
    ChooseSeats,
    ChooseTable,
    ChooseWay,
    Command,
    Follow,
    Happening,
    Open,
    SystemMotion,
)
from game.play.panels import Panel
from game.present.actions import letter_of
from game.present.heard.tones import chime
from game.present.panels import carry_on, progress, tables, win
from game.present.screen import board, dashboard
from game.present.text import clock
from game.rules.seats import SOLO, Guest, Person
from game.rules.setup import Challenge
from game.rules.tables import Table
from game.rules.ways import GENTLE, WAYS
from game.saves.formats.format3 import Record
from tests.samples import CODE, FRIEND, Game, almost_won, known_round, saved


def after_move(first, second, round_=None, **settings):
    game = Game(saved(round_ or known_round(), settings=settings))
    game.tap(first, second)
    return game


def happens_at(game, kind, ms):
    def within(ms):
        return any(kind in (event, type(event)) for event in game.run(ms))

    return not within(ms - 1) and within(1)


def tiles(game):
    return [tile.value for tile in dashboard.tiles(game.scene)]


def win_panel(game):
    return win.model(game.scene, game.saves)


def left_rounds(game):
    return [row.text for row in carry_on.model(game.scene, game.saves)]


def test_a_first_visit_opens_mid_round_with_the_timer_held():
    game = Game()
    game.run(5000)
    assert dashboard.sub_line(game.scene) == "Round 3 · The garden table"
    assert (tiles(game), game.scene.shown.streak) == (["2", "0:14", "22"], 0)
    assert sorted(board.model(game.scene).up) == [0, 3, 7, 9]
    assert not game.session.needs_frames


def test_a_long_or_backward_frame_is_capped():
    game = after_move(0, 0)
    game.do(Advance(16), Advance(5000), Advance(-40))
    assert game.round.elapsed_ms == 116


def test_a_match_lands_at_420_ms():
    game = after_move(2, 3)
    assert happens_at(game, Matched, 420)
    assert game.said == "Match: pear. 1 of 8."


def test_a_miss_shakes_at_520_ms():
    game = after_move(4, 8)
    assert happens_at(game, Missed, 520)
    assert game.said == "No match: tulip and strawberry."


@pytest.mark.parametrize(
    ("second", "settings", "ms"),
    [
        (1, {}, 420),
        (2, {}, 980),
        (2, {"motion": "reduced"}, 900),
        (2, {"pace": "relaxed"}, 2500),
        (2, {"pace": "relaxed", "motion": "reduced"}, 2500),
    ],
)
def test_input_is_locked_until_the_move_ends(second, settings, ms):
    game = after_move(0, second, **settings)
    game.run(ms - 1)
    game.tap(9)
    assert game.scene.in_hand == (0, second)
    game.run(1)
    game.tap(9)
    assert game.scene.in_hand == (9,)


def test_the_systems_preference_shortens_a_miss_too():
    game = Game(saved(known_round()))
    game.do(SystemMotion(reduced=True))
    game.tap(0, 2)
    assert happens_at(game, Signal.TURNED_BACK, 900)


@pytest.mark.parametrize("panel", [Panel.PAUSE, Panel.TABLES])
def test_a_panel_freezes_the_time_and_the_turn(panel):
    game = after_move(0, 2)
    game.run(600)
    game.open(panel)
    assert game.run(9000) == []
    game.do(Command.CLOSE)
    assert happens_at(game, Signal.TURNED_BACK, 380)
    assert game.round.elapsed_ms == 980


def test_resume_before_the_first_flip_leaves_the_timer_held():
    game = Game()
    game.do(Happening.HIDDEN)
    assert game.panel is None
    game.do(Open(Panel.PAUSE), Command.CLOSE)
    assert not game.session.needs_frames


def test_the_win_sequence():
    game = after_move(14, 15, almost_won(misses=1, seconds=20))
    game.do(Open(Panel.PAUSE), Happening.HIDDEN)
    assert happens_at(game, Won, 420 + 40 + 650)
    assert game.said == "3 stars. 9 moves in 0:20. Score 895."
    assert win_panel(game).copy == "New best. 9 moves."
    assert happens_at(game, Counted, 1181)
    game.run(299)
    assert game.scene.counted == 0.5
    assert happens_at(game, Signal.CELEBRATED, 420)
    assert (game.round.elapsed_ms, game.session.needs_frames) == (20_000, False)


LEAVING = [Command.DEAL_AGAIN, ChooseTable(Table.MEADOW), Command.TODAYS_PICNIC]


@pytest.mark.parametrize("leave", LEAVING)
@pytest.mark.parametrize(
    ("turn", "ms"),
    [((0, 2, known_round()), ms) for ms in (0, 419, 600, 979)]
    + [((14, 15, almost_won()), ms) for ms in (1200, 2600)],
)
def test_a_new_round_cancels_whatever_was_pending(ms, turn, leave):
    game = after_move(*turn)
    game.run(ms)
    assert game.do(leave) + game.run(5000) == [Signal.DEALT]
    assert (game.scene.faces_up, game.panel, game.round.elapsed_ms) == ({}, None, 0)


@pytest.mark.parametrize("ms", [0, 419, 1109])
@pytest.mark.parametrize("leave", [*LEAVING, Open(Panel.TABLES), ChooseWay(GENTLE)])
def test_nothing_on_the_page_can_skip_the_win_panel(ms, leave):
    game = after_move(14, 15, almost_won())
    game.run(ms)
    game.do(leave)
    game.run(1110 - ms)
    assert (game.scene.panels, game.round.setup.id) == ((Panel.WIN,), "known")


@pytest.mark.parametrize(
    ("misses", "best", "new"), [(13, "21", True), (14, "22", False), (17, "22", False)]
)
def test_22_stands_until_it_is_beaten(misses, best, new):
    game = Game(saved(almost_won(misses=misses)))
    game.clear_board()
    assert (tiles(game)[2], game.scene.outcome.new_best) == (best, new)
    assert game.record().best == 8 + misses


def test_the_opening_round_sets_best_and_nothing_else():
    game = Game()
    game.clear_board()
    assert (game.record()[:2], game.rows()) == ((8, None), {})


@pytest.mark.parametrize("first", [Command.SUM_UP, Command.TODAYS_PICNIC, Follow(CODE)])
def test_a_top_score_is_not_called_new_after_a_higher_score_was_shown(first):
    game = Game()
    game.do(first)
    game.clear_board()
    labels = []
    for misses in (5, 0):
        game.do(ChooseTable(Table.GARDEN), Command.DEAL_AGAIN)
        for _ in range(misses):
            game.miss()
        game.clear_board()
        labels.append(win_panel(game).sum.score.label)
    assert labels == ["Score", "New top score" if first is Command.SUM_UP else "Score"]


def test_each_table_has_its_own_records():
    game = Game(saved(almost_won(Table.PORCH, misses=3, seconds=30)))
    assert tiles(game)[2] == "–"
    game.clear_board()
    records = {table: game.record(table) for table in Table if game.record(table) != Record()}
    assert records == {Table.PORCH: Record(9, 645, 645)}


def test_no_two_played_rounds_share_a_number():
    game, numbers = Game(), []
    steps = [
        (Command.DEAL_AGAIN, game.clear_board),
        (Command.DEAL_AGAIN, game.miss),
        (ChooseTable(Table.PORCH), lambda: None),
        (ChooseTable(Table.MEADOW), game.miss),
        (Command.DEAL_AGAIN, game.miss),
        (ChooseTable(Table.GARDEN), game.clear_board),
        (Command.DEAL_AGAIN, game.miss),
        (ChooseTable(Table.PORCH), game.miss),
    ]
    for intent, play in steps:
        game.do(intent)
        numbers.append(game.round.setup.origin.number)
        play()
    assert numbers == [3, 4, 5, 5, 5, 4, 6, 7]


def test_switching_keeps_every_begun_round():
    game, left = Game(), {}
    companies = [SOLO, (Person(), FRIEND), (Person("Ann"), FRIEND), *((Person(), g) for g in Guest)]
    choices = [
        (table, seats, way)
        for way in WAYS.values()
        if way.has_table
        for table in Table
        for seats in companies
    ]
    for first_time in (True, False):
        for choice in choices:
            table, seats, way = choice
            toggle = [ChooseWay(way)] * (way is not game.round.setup.way)
            game.do(ChooseSeats(SOLO), *toggle, ChooseTable(table), ChooseSeats(seats))
            if first_time:
                game.tap(2)
                game.run(300)
            round_ = game.round
            state = (round_.setup, round_.turned[:], round_.elapsed_ms)
            assert left.setdefault(choice, state) == state
        game = game.again()


def test_carry_on_lists_what_was_begun_and_left_latest_first():
    game = Game(saved(known_round(Table.MEADOW, range(8), rival=Guest.SHARP)))
    for intent in (Follow(CODE), Command.TODAYS_PICNIC, ChooseSeats(SOLO)):
        game.do(intent)
        game.miss()
    game.do(ChooseTable(Table.PORCH), ChooseTable(Table.WINDOW))
    game = game.again()
    assert left_rounds(game) == [
        "Meadow, 0 of 10",
        "Picnic of 15 Jun, 0 of 8",
        "Garden challenge, 0 of 8",
        "Meadow with Owl, 4 of 10",
    ]
    game.do(CarryOn("known"))
    panel = tables.model(game.scene, game.saves)
    assert (panel.latest.text, panel.players) == ("Carry on: Meadow, 0 of 10", "With Owl")


def test_only_beyond_200_begun_rounds_does_the_oldest_go():
    game = Game()
    for number in range(202):
        game.do(ChooseSeats(SOLO), ChooseSeats((Person(str(number)), FRIEND)))
        game.tap(0)
    names = [text.split()[2] for text in left_rounds(game)]
    assert names == [str(number) for number in range(200, 1, -1)]


@pytest.mark.parametrize("reshuffles", [1, 3])
def test_undo_brings_a_reshuffled_round_back_even_after_leaving(reshuffles):
    game = Game(saved(known_round(turned=[0, 1, 2], seconds=9)))
    game.do(*[Command.DEAL_AGAIN] * reshuffles, ChooseTable(Table.PORCH))
    game = game.again()
    game.do(ChooseTable(Table.GARDEN))
    assert (game.scene.can_undo, game.round.turned, left_rounds(game)) == (True, [], [])
    game.do(Command.UNDO)
    assert (game.round.turned, game.round.seconds, game.scene.can_undo) == ([0, 1, 2], 9, False)
    assert [key for key in game.browser.items if key.startswith("round:")] == ["round:known"]


def test_the_first_flip_ends_undo():
    game = Game(saved(known_round(turned=[0, 1, 2])))
    game.do(Command.DEAL_AGAIN)
    game.tap(5)
    game.do(Command.UNDO)
    assert (game.round.turned, "round:known" in game.browser.items) == ([5], False)


def test_choosing_what_is_in_play_only_closes_the_panel():
    game = after_move(0, 2)
    game.open(Panel.PAUSE, Panel.TABLES)
    game.do(ChooseTable(Table.GARDEN))
    assert (game.scene.in_hand, game.scene.panels) == ((0, 2), (Panel.PAUSE,))
    game.open(Panel.TABLES, Panel.PLAYERS)
    game.do(ChooseSeats(SOLO))
    assert (game.scene.in_hand, game.scene.panels) == ((0, 2), (Panel.PAUSE,))


def test_choosing_the_garden_on_a_first_visit_keeps_the_opening_round():
    game = Game()
    game.do(Open(Panel.TABLES), ChooseTable(Table.GARDEN))
    assert (tiles(game), game.panel) == (["2", "0:14", "22"], None)


def test_a_link_that_comes_with_the_last_flip_waits_until_the_win_has_been_shown():
    game = after_move(14, 15, almost_won())
    game.do(Follow("#daily"))
    game.run(1110 + 1899)
    assert game.panel is Panel.WIN
    game.run(1)
    assert dashboard.sub_line(game.scene) == "Today's picnic · 15 Jun"


def test_the_sum_shows_its_floor():
    round_ = known_round(Table.MEADOW, [0, 2] * 50 + list(range(20)), seconds=200)
    assert [value for _, value in win.terms(round_)] == ["1000", "0", "−750", "−400", "+150"]


@pytest.mark.parametrize(
    ("table", "misses", "records", "step"),
    [
        (Table.GARDEN, 6, {}, "Next table: Meadow"),
        (Table.GARDEN, 7, {}, "Next: today's picnic"),
        (Table.GARDEN, 6, {"meadow": {"best": 20}}, "Next: today's picnic"),
        (Table.FESTIVAL, 0, {}, "Next: today's picnic"),
    ],
)
def test_the_win_panel_offers_one_next_step(table, misses, records, step):
    game = Game(saved(almost_won(table, misses), records=records))
    game.clear_board()
    assert win_panel(game).next_step.label == step


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (3599, "59:59"), (3723, "1:02:03")])
def test_time_reads_as_a_clock(seconds, text):
    assert clock(seconds) == text


@pytest.mark.parametrize(
    ("part", "whole", "text"),
    [(250, 251, "99%"), (251, 251, "100%"), (1, 251, "1%"), (0, 251, "0%"), (2, 3, "67%")],
)
def test_a_share_is_all_or_none_only_if_it_is(part, whole, text):
    assert progress.share_of(part, whole) == text


def test_the_chime_climbs_through_the_longest_streak_and_then_holds():
    pitches = [chime(streak)[0].hertz for streak in range(1, 33)]
    assert pitches[:18] == sorted(set(pitches))
    assert (round(pitches[0]), round(pitches[9]), round(pitches[-1])) == (392, 1319, 4186)


@pytest.mark.parametrize(
    ("key", "code", "letter"),
    [("P", "KeyP", "p"), ("з", "KeyP", "p"), ("m", "Semicolon", "m"), (",", "KeyM", ",")],
)
def test_a_shortcut_is_the_letter_typed_or_else_the_keys_place(key, code, letter):
    assert letter_of(key, code) == letter


@pytest.mark.parametrize("ms", [0, 1109])
@pytest.mark.parametrize(
    "options", [{}, {"rival": FRIEND}, {"way": GENTLE}, {"origin": Challenge()}]
)
def test_a_result_that_a_reload_cut_off_is_shown_once(options, ms):
    undisturbed, game = (after_move(14, 15, almost_won(**options)) for _ in range(2))
    undisturbed.run(4000)
    game.run(ms)
    game = game.again()
    assert (game.panel, win_panel(game)) == (Panel.WIN, win_panel(undisturbed))
    for later in (game.again(), undisturbed.again()):
        assert (later.panel, later.round.turned) == (None, [])
    assert game.rows() == undisturbed.rows()


ANN_AND_BOB, ANN_AND_ROB = (Person("Ann"), Person("Bob")), (Person("Ann"), Person("Rob"))


@pytest.mark.parametrize("aside", [Command.SUM_UP, Command.TODAYS_PICNIC, Command.DEAL_AGAIN])
def test_new_names_keep_the_round_the_turn_and_the_tally(aside):
    game = Game(saved(almost_won(seats=ANN_AND_BOB)))
    game.clear_board()
    game.do(Command.DEAL_AGAIN)
    game.miss()
    game.miss()
    game.tap(5)
    before = (game.round.setup.id, game.round.turned[:])
    game.do(aside, ChooseSeats(ANN_AND_ROB), Command.UNDO)
    game = game.again()
    assert ((game.round.setup.id, game.round.turned), left_rounds(game)) == (before, [])
    assert dashboard.goal(game.scene).first == "Rob's turn"
    game.clear_board()
    assert game.scene.outcome.tally == (1, 1)


@pytest.mark.parametrize(("names", "tally"), [(("Ann", "Bobby"), (2, 0)), (("Bob", "Ann"), (1, 0))])
def test_after_a_win_the_tally_follows_a_corrected_name_but_not_a_change_of_seats(names, tally):
    game = Game(saved(almost_won(seats=ANN_AND_BOB)))
    game.clear_board()
    game.do(ChooseSeats(tuple(map(Person, names))))
    game.clear_board()
    assert game.scene.outcome.tally == tally


def test_players_who_change_seats_in_mid_round_do_not_get_each_others_pairs():
    game = Game(saved(known_round(turned=[0, 1], seats=ANN_AND_BOB)))
    game.do(ChooseSeats(ANN_AND_BOB[::-1]))
    assert (game.round.turned, len(left_rounds(game))) == ([], 1)


def test_the_names_of_another_begun_round_lead_back_to_it():
    game = Game(saved(known_round(turned=[0], seats=ANN_AND_BOB)))
    game.do(ChooseSeats(SOLO), ChooseSeats(ANN_AND_ROB))
    game.tap(3)
    game.do(ChooseSeats(ANN_AND_BOB))
    assert (game.round.turned, len(left_rounds(game))) == ([0], 1)
