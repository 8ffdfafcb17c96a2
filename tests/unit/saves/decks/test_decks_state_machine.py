"""Whatever was shown as kept is there after a restart, or the player was told.

Decks are made, edited, imported into, deleted, received in versions, backed up and restored, on a
disk that fills, empties, closes and answers late. What "shown" means is read off the Decks panel.
"""

from datetime import timedelta
from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.decks.built_in import BUILT_IN
from game.decks.deck import media_keys
from game.decks.editing.draft import Draft
from game.decks.versions import Version
from game.later import Later
from game.play import intents
from game.play.events import BackupRestored, FilesMade
from game.play.intents import Command, Happening, Open
from game.play.panels import Panel
from game.present.panels import editor, progress, tables
from game.problems import Problem
from game.rules.tables import Table
from tests.fake_browser import Browser
from tests.own_decks import listed, listed_as, photo, photos, source, type_in, word_faces, words
from tests.samples import (
    NOON,
    ChooseDeck,
    DeleteDeck,
    EditDeck,
    Game,
    RemoveDeck,
    RestoreDeck,
    SaveDeck,
)

WHICH = st.integers(0, 5)
ABOUT_A_DECK = [
    *(EditDeck, EditDeck, ChooseDeck, SaveDeck),
    *(DeleteDeck, RestoreDeck, RemoveDeck),
]
PRESSES = [
    *(Command.CLOSE, Command.CLOSE, Command.BACK_UP, Command.DEAL_AGAIN, Happening.HIDDEN),
    *map(Open, (Panel.DECKS, Panel.DECKS, Panel.PROGRESS, Panel.TABLES)),
    *(intents.NewDeck(), intents.NewDeck("Copy", copy=True), intents.Tap(0), intents.Tap(1)),
    *map(intents.Edit, (Draft.undo, Draft.add_row, lambda draft: draft.remove(draft.slots[0]))),
]
VERSIONS = [
    file._replace(version=Version(identity, number))
    for identity, files in (
        ("teacher", (words(4), words(5), words(4, first=9))),
        ("carer", (photos(3, size=900), photos(4, size=900), photos(3, first=2, size=900))),
    )
    for number, file in enumerate(files, 1)
]
SENT = [tuple(pair.faces for pair in file.pairs) for file in VERSIONS]  # A later one may stand in.
MODELS = {Panel.EDITOR: editor, Panel.PROGRESS: progress, Panel.TABLES: tables}


def contents(game, key):
    file = game.wait_for(game.saves.library.as_file(key))
    return file.name, tuple(pair.faces for pair in file.pairs), frozenset(file.media)


def earned(game):
    records = game.saves.records
    return {
        deck.key: (records.rotation(deck.key).met, [records.get(deck.key, t) for t in Table])
        for deck in game.saves.library.own()
    }


class KeepingDecks(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.browser, self.moment, self.visits = Browser(), NOON, 0
        self.backup, self.in_backup = None, []
        self.was_emptied, self.lost_media = False, set()
        self.last_checked = None
        self.visit()

    def visit(self):
        self.visits += 1
        self.game = Game(self.browser, seed=self.visits, now=lambda: self.moment)
        self.gates, self.arrived, self.asked_for, self.removed_any = [], [], 0, False
        self.known = {deck.key for deck in self.game.saves.library.own()}
        self.may_go = set()

    def settle(self):
        self.browser.land()
        self.game.do(Happening.ANSWERED)
        self.browser.land()

    @rule(intent=st.sampled_from(PRESSES))
    def press(self, intent):
        self.game.do(intent)

    @rule(kind=st.sampled_from(ABOUT_A_DECK), which=WHICH)
    def pick_a_deck(self, kind, which):
        if decks := self.game.saves.library.own():
            key = decks[which % len(decks)].key
            if kind is RemoveDeck:
                self.may_go.add(key)
                self.removed_any = True
            self.game.do(kind(key))

    @rule(side=st.integers(0, 1), text=st.sampled_from(["", "q1", "cat", "cats"]))
    def type_something(self, side, text):
        if self.game.panel is Panel.EDITOR:
            type_in(self.game, 0, side, text)

    @rule(numbers=st.lists(st.integers(0, 9), min_size=1, max_size=3), at_once=st.booleans())
    def import_files(self, numbers, at_once):
        found = [
            photo(n, size=900) if n < 7 else listed_as(word_faces(60 * n - 400)) for n in numbers
        ]
        gates = [None if at_once else Later() for _ in found]
        self.gates += filter(None, gates)
        asked = zip(map(source, found, gates), found, strict=True)
        sources = [each._replace(on_used=partial(self.arrived.append, f)) for each, f in asked]
        self.asked_for += len(sources)
        self.game.do(intents.Import(sources))

    @rule()
    def every_import_ends_with_all_of_its_files(self):
        while self.gates:
            self.a_file_is_read()
        self.settle()
        assert len(self.arrived) == self.asked_for or self.removed_any

    @rule()
    def win_a_round(self):
        self.game.do(*[Command.CLOSE] * len(self.game.scene.panels))
        if not self.game.round.finished:
            self.game.clear_board()

    @rule()
    def open_another_window_and_come_back(self):
        self.settle()
        Game(self.browser)
        self.game.do(Happening.TAKEN_OVER)
        self.every_import_ends_with_all_of_its_files()
        old = self.game
        held = {
            contents(old, row.key)[1] for row in listed(old).live[: -len(BUILT_IN)] if row.warning
        }
        handed_over = old.wait_for(old.session.hand_over())
        self.visit()
        self.game.do(*handed_over)
        assert held <= {
            contents(self.game, row.key)[1] for row in listed(self.game).live[: -len(BUILT_IN)]
        }

    @rule()
    def a_file_is_read(self):
        if self.gates:
            self.gates.pop(0).give(None)

    @rule(file=st.sampled_from(VERSIONS), watched=st.booleans())
    def follow_a_link(self, file, watched):
        def everything():
            self.settle()
            decks = self.game.saves.library.own()  # One that is left blank goes by itself.
            return {contents(self.game, d.key)[1] for d in decks if d.name or d.pairs}

        before = everything() if watched else None
        self.game.do(intents.OpenDeck(file))
        assert not watched or before <= everything()

    @rule(days=st.sampled_from([1, -1, 31]))
    def change_the_clock(self, days):
        self.moment += timedelta(days)

    @rule(room=st.sampled_from([0, 1500, 6000, 10**9, 10**9]))
    def fill_or_free_the_disk(self, room):
        self.browser.leave_room(room)

    @rule(slow=st.booleans(), answers=st.integers(0, 9))
    def answer_late(self, slow, answers):
        self.browser.slow = slow
        self.browser.land(answers)

    @rule(texts=st.lists(st.sampled_from(["cat", "cats", "dog"]), min_size=2, max_size=2))
    def type_faster_than_the_disk_until_it_is_full(self, texts):
        self.settle()
        self.browser.slow = True
        for text in texts:
            self.type_something(0, text)
        self.browser.land(1)
        self.browser.full = True
        self.browser.land()
        self.browser.full = False

    @rule()
    def close_the_connection(self):
        self.browser.drop_connections()

    @rule()
    def empty_the_disk(self):
        self.settle()
        had_anything, told = bool(self.browser.items), self.game.notices.count(Problem.EMPTIED)
        self.browser.clear_site_data()
        self.game.do(Happening.DISK_CLOSED)
        self.settle()
        assert self.game.notices.count(Problem.EMPTIED) == told + had_anything
        self.was_emptied |= had_anything
        for deck in self.game.saves.library.own():  # Those that were only on the disk.
            self.lost_media |= set(deck.media) - contents(self.game, deck.key)[2]
        self.known &= {deck.key for deck in self.game.saves.library.own()}

    @rule()
    def back_up(self):
        self.settle()
        game = self.game
        game.do(Command.BACK_UP)
        self.settle()
        assert isinstance(game.scene.report or game.scene.notice, FilesMade | Problem)
        self.backup, self.rounds_in_backup = game.files, game.rows().keys()
        self.earned = earned(game)
        self.in_backup = [
            contents(game, d.key) for d in game.saves.library.own() if not d.is_deleted
        ]

    @rule(on_a_new_phone=st.booleans())
    def restore(self, on_a_new_phone):
        if self.backup:
            self.settle()
            game = Game(now=lambda: self.moment) if on_a_new_phone else self.game
            before = len(game.events)
            game.do(intents.Restore(self.backup))
            self.settle()
            reports = [getattr(event, "report", None) for event in game.events[before:]]
            if Problem.BACKUP_NOT_STORED not in reports:
                assert any(isinstance(report, BackupRestored) for report in reports)
                here = [contents(game, row.key) for row in listed(game).live[: -len(BUILT_IN)]]
                assert self.rounds_in_backup <= game.rows().keys()
                assert not on_a_new_phone or earned(game) == self.earned
                for _name, faces, media in self.in_backup:
                    is_here = any(set(faces) == set(f) and media <= m for _, f, m in here)
                    assert is_here or (not on_a_new_phone and faces in SENT)

    @rule(killed=st.booleans())
    def restart(self, killed):
        game, shown = self.game, listed(self.game)
        at_risk = ("Saving", "Not stored", "Importing")
        rows = [row for row in shown.live[: -len(BUILT_IN)] if not row.warning] + shown.deleted
        kept = [row for row in rows if not any(words in row.details for words in at_risk)]
        kept = [row for row in kept if row in shown.live or not self.browser.in_flight]
        disk = Browser(self.browser.items)
        game.jobs.on_answer = game.jobs.resume
        if (
            self.browser.in_flight
        ):  # Looking must change nothing, so only the summaries are compared.
            expected = {row.key: game.saves.library.find(row.key)[:4] for row in kept}
            found = Game(disk, now=lambda: self.moment).saves.library
            assert {key: (found.find(key) or ())[:4] for key in expected} == expected
        else:
            found = Game(disk, now=lambda: self.moment)
            for row in kept:
                (*stored, stored_media), (*held, media) = (
                    contents(g, row.key) for g in (found, game)
                )
                assert (stored, stored_media - self.lost_media) == (held, media - self.lost_media)
                assert found.saves.library.find(row.key).is_deleted == (row in shown.deleted)
        game.jobs.on_answer = lambda: None
        self.browser.kill() if killed else self.browser.land()
        self.visit()

    @invariant()
    def no_deck_goes_unasked(self):
        library = self.game.saves.library
        for key in self.known - self.may_go:
            assert library.find(key), key
        for deck in library.own():
            if deck.is_deleted or not (deck.name or deck.pairs):
                self.may_go.add(deck.key)  # In thirty days, or as a new deck that is left empty.
            else:
                self.known.add(deck.key)

    @invariant()
    def the_disk_holds_whole_decks_with_all_their_photos(self):
        if not self.was_emptied and self.last_checked != (self.browser.items, self.moment):
            self.last_checked = dict(self.browser.items), self.moment
            found = Game(Browser(self.browser.items), now=lambda: self.moment)
            for deck in found.saves.library.own():
                file = found.wait_for(found.saves.library.as_file(deck.key))
                assert file.media.keys() == media_keys(file.pairs)
            assert Problem.SET_ASIDE not in found.saves.troubles()

    @invariant()
    def the_open_panel_can_be_drawn_and_nothing_is_damaged(self):
        if module := MODELS.get(self.game.panel):
            module.model(self.game.scene, self.game.saves)
        assert not {Problem.SET_ASIDE, Problem.DECK_UNREADABLE} & {*self.game.notices}


TestKeepingDecks = KeepingDecks.TestCase
TestKeepingDecks.settings = settings(
    derandomize=True, database=None, deadline=None, max_examples=300, stateful_step_count=50
)
