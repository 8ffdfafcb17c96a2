"""Any mix of input, time, kills, full storage, windows and clock changes keeps the promises.

The machine keeps its own book of every card that any window ever showed, and holds the game to it.
Learn has a walk of its own, in learn/.
"""

from datetime import timedelta
from importlib import import_module

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.play import intents
from game.play.events import Turned, Won
from game.play.intents import Command, Happening
from game.play.panels import Panel
from game.play.rounds.playback import Phase
from game.present.heard.tones import tones_for
from game.present.screen import board, dashboard
from game.problems import Problem
from game.rules.deal import layout
from game.rules.seats import SOLO, Guest, Person
from game.rules.setup import Daily, Fresh
from game.rules.tables import Table
from game.rules.ways import BREEZY, GENTLE, WAYS
from game.saves.settings import Motion, Pace
from tests.fake_browser import Browser
from tests.samples import CODE, NOON, ChooseDeck, Game, almost_won, saved, twin_of

STARTS = [{}, saved(almost_won()), saved(almost_won(Table.PORCH, rival=Guest.STEADY))]
COMPANIES = [SOLO, SOLO, (Person(), Guest.SHARP), (Person("A"), Guest.FORGETFUL, Person())]
PRESENTED = ("pause", "win", "tables", "carry_on", "players", "review", "progress")
INTENTS = [
    *Command,
    Happening.HIDDEN,
    Happening.SHOWN,
    *map(intents.Open, Panel),
    *map(intents.ChooseTable, (Table.BEDSIDE, Table.WINDOW, Table.GARDEN, Table.FESTIVAL)),
    *(intents.ChooseWay(way) for way in WAYS.values() if way.has_table),
    *map(intents.ChooseSeats, COMPANIES),
    *map(intents.Change, (Pace.RELAXED, *Motion)),
    *map(ChooseDeck, ("sums", "picnic", "picnic")),
    *map(intents.Follow, (CODE, "#daily=2026-06-16&moves=12")),
]


class Playing(RuleBasedStateMachine):
    @initialize(items=st.sampled_from(STARTS))
    def arrive(self, items):
        self.browser = Browser(items)
        self.moment = NOON
        self.visits = 0
        self.flips = {}  # By round: every flip that a player has seen.
        self.given_up = set()
        self.finished = set()
        self.lossy = set()  # Rounds played while nothing could be written.
        self.rows = {}
        self.numbers = {}
        self.celebrated = set()
        self.game, self.other = self.visit(), None

    def visit(self):
        self.visits += 1
        return Game(self.browser, seed=self.visits, now=lambda: self.moment)

    def do(self, intent):
        game = self.game
        round_, before = game.round, len(game.round.turned)
        events = game.do(intent)
        id_ = round_.setup.id
        if intent in (Command.DEAL_AGAIN, Command.UNDO) and game.round is not round_:
            self.given_up.add(id_)
        for event in events:
            tones_for(event, reduced_motion=False)
            if isinstance(event, Turned):
                self.flips[id_] = self.flips.get(id_, before) + 1
                if self.browser.full or game.saves.taken_over:
                    self.lossy.add(id_)
                elif isinstance(round_.setup.origin, Fresh):
                    self.numbers[id_] = round_.setup.origin.number
                if round_.finished:
                    self.finished.add(id_)
            if isinstance(event, Won):
                assert id_ not in self.celebrated - self.lossy
                self.celebrated.add(id_)

    @rule(card=st.integers(0, 19))
    def tap(self, card):
        scene, turned = self.game.scene, list(self.game.round.turned)
        setup = scene.round.setup
        locked = scene.panels or len(scene.in_hand) == 2 or card in scene.faces_up
        self.do(intents.Tap(card))
        waits = setup.way is GENTLE or scene.round.has_words
        if not waits and (locked or card >= setup.table.cards):
            assert scene.round.turned == turned
        elif not waits and not setup.in_company:
            assert scene.round.turned == [*turned, card]

    @rule(pairs=st.integers(1, 10))
    def find_pairs(self, pairs):
        for _ in range(pairs):
            round_ = self.game.round
            for card in [c for c in range(round_.setup.table.cards) if round_.can_turn(c)][:1]:
                first = card if round_.first_card is None else round_.first_card
                self.do(intents.Tap(first))
                self.do(intents.Tap(twin_of(round_, first)))
                self.frames(100, 12)

    @rule(ms=st.floats(0, 5000), count=st.integers(1, 30))
    def frames(self, ms, count):
        for _ in range(count):
            scene = self.game.scene
            round_, before = scene.round, scene.round.elapsed_ms
            held = scene.panels or round_.finished or not round_.begun or round_.setup.way is GENTLE
            self.do(intents.Advance(ms))
            assert 0 <= round_.elapsed_ms - before <= (0 if held else 100.001)

    @rule(intent=st.sampled_from(INTENTS))
    def press(self, intent):
        finishing = self.game.scene.phase is Phase.FINISHING
        self.do(intent)
        if finishing:
            assert (self.game.scene.phase, self.game.panel) == (Phase.FINISHING, None)

    @rule(which=st.integers(0, 5))
    def carry_on(self, which):
        for round_ in self.game.saves.rounds.unfinished()[which : which + 1]:
            self.do(intents.CarryOn(round_.setup.id))

    @rule(days=st.sampled_from([1, -1, 7, -7]))
    def change_the_clock(self, days):
        self.moment += timedelta(days)

    @rule(full=st.sampled_from([True, False, False]))
    def fill_or_free_storage(self, full):
        self.browser.full = full

    @rule(killed=st.booleans())
    def reopen(self, killed):
        if not killed:
            self.do(Happening.HIDDEN)
        old, before = self.game, self.game.round
        in_step = (
            not old.saves.taken_over
            and Problem.NOT_KEPT not in old.saves.troubles()
            and not self.other
        )
        self.game = self.visit()
        if before.begun and not before.finished and in_step:
            after = self.game.round
            assert (after.setup, after.turned) == (before.setup, before.turned)
            assert after.seconds == before.seconds

    @rule(told=st.booleans())
    def open_another_window(self, told):
        self.game, self.other = self.visit(), self.game
        if told:
            self.other.do(Happening.TAKEN_OVER)

    @rule()
    def try_the_other_window(self):
        if self.other:
            stored = dict(self.browser.items)
            self.other.do(Command.CLOSE, Command.TOGGLE_SOUND, intents.Advance(100))
            assert self.browser.items == stored
            assert self.other.panel is Panel.ELSEWHERE or self.other.round.finished

    @invariant()
    def the_page_shows_the_rounds_own_cards_and_counts(self):
        scene = self.game.scene
        round_, pairs = scene.round, layout(scene.round.setup.deal)
        landed = round_.moves[: -1 if len(scene.in_hand) == 2 else None]
        for one, other, is_match in landed if round_.setup.way is BREEZY else ():
            if not is_match:
                pairs[one], pairs[other] = pairs[other], pairs[one]
        up = board.model(scene).up
        assert all(face.face in round_.deck.pairs[pairs[card]].faces for card, face in up.items())
        matched = [pairs[card] for card, face in up.items() if face.finder is not None]
        assert all(matched.count(pair) == 2 for pair in matched)
        assert len(up) - len(matched) <= 2 or round_.setup.way is GENTLE
        model = dashboard.model(scene)
        assert model.counts[0] == f"{len(matched) // 2}/{len(pairs) // 2}"
        if round_.intact and round_.setup.id in self.flips.keys() - self.lossy:
            if not round_.setup.in_company:
                assert model.tiles[0].value == str(self.flips[round_.setup.id] // 2)
            assert len(round_.turned) == self.flips[round_.setup.id]
        is_today = (
            isinstance(origin := round_.setup.origin, Daily) and origin.day == self.moment.date()
        )
        assert model.sub_line.startswith("Today's picnic") == is_today
        assert set(self.game.notices) <= {Problem.NOT_KEPT, Problem.MOVES_LOST}
        if scene.panel and scene.panel.value in PRESENTED:
            import_module(f"game.present.panels.{scene.panel.value}").model(scene, self.game.saves)

    @invariant()
    def nothing_stalls_and_nothing_idles(self):
        scene, needs_frames = self.game.scene, self.game.session.needs_frames
        in_flight = len(scene.in_hand) == 2 and not (
            scene.round.setup.way is GENTLE or scene.round.has_words
        )
        waiting = in_flight or (scene.guest_to_move and not scene.guest_waits)
        if scene.panel is None and (waiting or scene.phase is Phase.FINISHING):
            assert needs_frames
        if scene.panel not in (None, Panel.WIN) or scene.phase is Phase.OVER:
            assert not needs_frames
        if Panel.WIN in scene.panels:
            assert scene.round.finished

    @invariant()
    def no_begun_round_disappears(self):
        for id_ in self.flips.keys() - self.given_up - self.finished - self.lossy:
            assert len(self.game.saves.rounds.get(id_).turned) == self.flips[id_]

    @invariant()
    def no_result_is_unearned_changed_or_lost(self):
        stored = Game(Browser(self.browser.items), now=lambda: self.moment).rows()
        solo = {id_: row for id_, row in stored.items() if "slips" in row}
        assert self.rows.items() <= solo.items()
        self.rows = solo
        for id_, row in solo.items():
            if not (id_.startswith("daily") and id_ in self.lossy):
                assert row["moves"] == self.flips[id_] // 2
        numbers = [n for id_, n in self.numbers.items() if id_ not in self.given_up | self.lossy]
        assert len(set(numbers)) == len(numbers) or self.lossy


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, stateful_step_count=50
)
