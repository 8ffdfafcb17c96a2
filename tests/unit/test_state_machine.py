"""Any sequence of input, time and reloads keeps the game's invariants."""

from datetime import timedelta

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.play import shortcuts
from game.play.events import Event, Panel
from game.play.sounds import notes_for
from game.play.words import results, screen
from game.play.words.spoken import announcement
from game.rules.round import Kind, Rival
from game.rules.tables import Table
from tests.samples import CODE, NOON, MemoryStorage, almost_won, saved, start, twin_of

STARTS = [{}, saved(almost_won()), saved(almost_won(Table.PORCH, rival=Rival.STEADY))]


class Playing(RuleBasedStateMachine):
    @initialize(items=st.sampled_from(STARTS))
    def arrive(self, items):
        self.storage = MemoryStorage(items)
        self.moment = NOON
        self.visits = 0
        self.turned_so_far = {}
        self.finishes = {}
        self.celebrated = []
        self.session, self.other_tab = self.visit(), None

    def visit(self):
        self.visits += 1
        return start(self.storage, seed=self.visits, now=lambda: self.moment)

    def collect(self):
        for event in self.session.take_events():
            announcement(event, self.session)
            notes_for(event, self.session)
            if event is Event.WON:
                self.celebrated.append(self.session.round.setup.id)

    @rule(card=st.integers(0, 19))
    def tap(self, card):
        self.session.catch_up()
        sitting, turned = self.session.sitting, list(self.session.round.turned)
        locked = self.session.panels or len(sitting.in_hand) == 2 or card in sitting.faces()
        self.session.tap(card)
        if locked or card >= sitting.round.setup.table.cards:
            assert self.session.round.turned == turned
        elif sitting.round.setup.rival is None:
            assert self.session.round.turned == [*turned, card]

    @rule(pairs=st.integers(1, 10))
    def find_pairs(self, pairs):
        for _ in range(pairs):
            round_ = self.session.round
            for card in [c for c in range(round_.setup.table.cards) if round_.can_turn(c)][:1]:
                self.session.tap(card if round_.first_card is None else round_.first_card)
                self.session.tap(twin_of(round_, round_.turned[-1] if round_.turned else card))
                self.collect()
                self.frames(100, 12)

    @rule(ms=st.floats(0, 5000), count=st.integers(1, 30))
    def frames(self, ms, count):
        for _ in range(count):
            round_, before = self.session.round, self.session.round.elapsed_ms
            held = self.session.panels or round_.finished or not round_.begun
            self.session.advance(ms)
            self.collect()
            assert 0 <= round_.elapsed_ms - before <= (0 if held else 100.001)

    @rule(panel=st.sampled_from(Panel))
    def open_panel(self, panel):
        self.session.open(panel)

    @rule(
        action=st.sampled_from(
            ["close", "hide", "unhide", "deal_again", "go_home", "toggle_sound", "choose_daily"]
        )
    )
    def press(self, action):
        getattr(self.session, action)()

    @rule(table=st.sampled_from(Table), rival=st.sampled_from([None, None, *Rival]))
    def choose(self, table, rival):
        self.session.choose(table, rival)

    @rule(key=st.sampled_from(["p", "escape", "m", "s", "x"]))
    def press_key(self, key):
        shortcuts.press(self.session, key)

    @rule()
    def follow_link(self):
        self.session.follow(CODE)

    @rule(
        setting=st.sampled_from([("pace", "relaxed"), ("motion", "reduced"), ("motion", "system")])
    )
    def change_setting(self, setting):
        self.session.change_setting(*setting)

    @rule()
    def pass_midnight(self):
        self.moment += timedelta(1)

    @rule()
    def reload(self):
        self.session.catch_up()
        self.session.hide()
        before, self.session = self.session.round, self.visit()
        if before.begun and not before.finished and not self.session.dealer.is_stale(before):
            after = self.session.round
            assert (after.setup, after.turned) == (before.setup, before.turned)
            assert self.other_tab or after.seconds == before.seconds

    @rule()
    def switch_tab(self):
        self.session.hide()
        self.collect()
        self.session, self.other_tab = self.other_tab or self.visit(), self.session

    @invariant()
    def the_board_is_sound(self):
        self.collect()
        session, sitting, round_ = self.session, self.session.sitting, self.session.round
        matched = [face.motif for face in sitting.faces().values() if face.finder is not None]
        assert len(sitting.faces()) - len(matched) <= 2
        assert all(matched.count(motif) == 2 for motif in matched)
        assert len(round_.moves) == len(round_.turned) // 2
        assert session.notices == []
        assert screen.sub_line(session)

    @invariant()
    def nothing_stalls_and_nothing_idles(self):
        session, sitting = self.session, self.session.sitting
        waiting = (
            sitting.in_flight
            or sitting.guest_to_move
            or (session.round.finished and not sitting.won)
        )
        if session.panel is None and waiting:
            assert session.needs_frames
        if session.panel not in (None, Panel.WIN) or (sitting.won and not sitting.celebrating):
            assert not session.needs_frames
        if Panel.WIN in session.panels:
            assert session.round.finished
            assert results.copy(session)

    @invariant()
    def no_flip_is_undone_and_no_win_counts_twice(self):
        for round_ in self.session.saves.rounds():
            known = self.turned_so_far.get(round_.setup.id, [])
            assert round_.turned[: len(known)] == known
            self.turned_so_far[round_.setup.id] = round_.turned
            if round_.finished and round_.setup.kind in (Kind.SOLO, Kind.DAILY):
                assert self.session.saves.finish(round_.setup.id).moves == len(round_.moves)
        finishes = self.session.saves.finishes()
        assert self.finishes.items() <= finishes.items()
        self.finishes = finishes
        assert len(set(self.celebrated)) == len(self.celebrated)


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, stateful_step_count=40
)
