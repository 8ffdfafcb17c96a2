"""The editor's draft, its Undo, imports, and Recently deleted."""

from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.built_in import BUILT_IN, MOTIFS
from game.decks.dealing import most_pairs
from game.decks.deck import deck_of, pair_of
from game.decks.editing.census import Census
from game.decks.editing.draft import BLANK_ROW, Draft
from game.decks.faces import BLANK, Photo, Text
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.reading import Wish, read_list
from game.later import Later
from game.play import intents
from game.play.decks.imports import Listing
from game.play.intents import Command, Import, Open
from game.play.panels import Panel
from game.present.names import face_name
from game.present.panels import editor, progress, tables
from game.problems import Problem
from game.rules.tables import Table
from game.rules.ways import GENTLE
from tests.own_decks import (
    close_all,
    draft,
    faces_of,
    importing,
    listed,
    listed_as,
    make,
    own,
    own_names,
    photo,
    photos,
    playing,
    source,
    type_in,
    word_faces,
    words,
)
from tests.samples import (
    NOON,
    ChooseDeck,
    DeleteDeck,
    EditDeck,
    Game,
    RemoveDeck,
    RestoreDeck,
    ShareDeck,
)

UNDO = intents.Edit(Draft.undo)
quickly = settings(derandomize=True, database=None, deadline=None, max_examples=150)
LISTING = Listing(read_list("a,b"), Wish(), "", None)


def draft_of(pairs):
    return Draft("", dict(enumerate(pairs)))


def test_a_draft_keeps_to_the_limits_and_a_replaced_photo_is_not_one_more():
    full = draft_of([*photos(299).pairs, pair_of(Photo("last", ""), Text("x")), BLANK_ROW])
    with pytest.raises(DeckError, match="TOO_MANY_PHOTOS"):
        full.put(300, 0, Photo("more", ""))
    with pytest.raises(DeckError, match="TOO_MANY_PHOTOS"):
        full.extend(photos(1, 300).pairs, "", None)
    assert not full.can_undo
    full.put(299, 0, Photo("other", ""))
    full.rename("n" * 61)
    full.type_in(0, 1, "  Aunt   May ")
    full.type_in(300, 0, "x" * 400)
    assert (len(full.rows), len(full.name), full.rows[299].faces[0].key) == (301, 60, "other")
    assert (full.rows[0].faces[1].name, full.rows[300].faces) == (
        "Aunt May",
        (Text("x" * 300), BLANK),
    )


def test_a_photo_that_is_both_sides_of_its_pair_is_replaced_on_both():
    full = draft_of(photos(300).pairs)
    full.put(7, 0, Photo("other", "Rose"))
    assert full.rows[7].faces == (Photo("other", "Rose"),) * 2


def test_a_photo_that_is_both_sides_is_named_on_both_until_the_second_is_named_apart():
    draft = draft_of([pair_of(Photo("p", "Photo 1"), Photo("p", "Photo 1"))])
    draft.type_in(0, 0, "Rose")
    assert draft.rows[0].faces == (Photo("p", "Rose"),) * 2
    draft.type_in(0, 1, "Gran")
    draft.type_in(0, 0, "Rosa")
    assert [face.name for face in draft.rows[0].faces] == ["Rosa", "Gran"]


CHANGES = st.one_of(
    st.just(lambda d, _slot: d.add_row()),
    st.just(Draft.remove),
    st.text("ab ", max_size=3).map(lambda text: lambda d, _slot: d.rename(text)),
    st.builds(
        lambda side, text: lambda d, slot: d.type_in(slot, side, text),
        st.integers(0, 1),
        st.text("ab ", max_size=3),
    ),
    st.sampled_from([MOTIFS[0], Photo("p", ""), BLANK]).map(lambda f: lambda d, s: d.put(s, 1, f)),
    st.just(lambda d, _slot: d.extend(words(2).pairs, "List", None, d.blank_end())),
)


@quickly
@given(st.lists(st.tuples(CHANGES, st.integers(0, 9)), max_size=12))
def test_undo_leads_back_through_every_change(changes):
    edited, stored = draft_of(words(3).pairs), dict(enumerate(words(3).pairs))
    states = [("", dict(edited.rows))]
    for change, place in changes:
        change(edited, edited.slots[place % len(edited.slots)])
        states.append((edited.name, dict(edited.rows)))
        stored |= edited.take_unsaved()
        assert [stored[slot] for slot in sorted(stored) if stored[slot]] == edited.pairs()
    while edited.can_undo:
        edited.undo()
        assert (edited.name, edited.rows) in states
    assert (edited.name, edited.rows, edited.slots) == (*states[0], [0, 1, 2])


@quickly
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 99)), max_size=300), st.integers(0, 9))
def test_a_census_kept_up_pair_by_pair_is_the_whole_deck_counted_afresh(ends, removed):
    pairs = [pair_of(Text(str(a * (b % 9))), Text(str(b))) for a, b in ends]
    census = Census(pairs)
    for pair in pairs[:removed]:
        census.count(pair, -1)
    deck = deck_of("", "", pairs[removed:])
    assert (census.pairs, census.fills) == (len(deck.pairs), most_pairs(deck))


def test_many_questions_with_three_answers_fill_three_places():
    genders = [pair_of(Text(f"noun {n}"), Text(("der", "die", "das")[n % 3])) for n in range(999)]
    assert Census([*genders, *words(2).pairs]).fills == 5


def test_a_keystroke_rewrites_one_page_of_a_large_deck():
    game = Game()
    key = make(game, "Large", word_faces(10_000))
    game.browser.writes.clear()
    type_in(game, 5050, 0, "mended")
    [write] = game.browser.writes
    assert (len(write), sum(map(len, write.values())) < 5000) == (2, True)
    assert faces_of(game.again(), key)[5050][0] == Text("mended")


def test_pasting_into_a_deck_is_one_more_thing_to_undo():
    game = Game()
    key = make(game, "Words", word_faces(3))
    game.do(intents.Edit(lambda d: d.remove(d.slots[0])), importing(listed_as(word_faces(2, 7))))
    game.do(UNDO, UNDO)
    assert faces_of(game.again(), key) == word_faces(3)


def test_reading_a_list_again_replaces_only_its_own_rows():
    game, listing = Game(), LISTING
    key = make(game, "Words", word_faces(2))
    game.do(importing(listed_as(word_faces(3, 10), listing=listing)))
    game.do(Import([source(listed_as(word_faces(2, 20), listing=listing))], again=True))
    assert faces_of(game, key) == word_faces(2) + word_faces(2, 20)
    type_in(game, 3, 0, "mine")
    assert editor.model(game.scene, game.saves).report.listing is None


def test_undo_brings_back_how_the_rows_were_read():
    def report():
        left_out, _remark, listing = editor.model(game.scene, game.saves).report
        return left_out, listing and listing.wish.sheet

    game = Game()
    one, two = (
        listed_as(word_faces(2, n), left_out=[str(n)], listing=LISTING._replace(wish=Wish(sheet=n)))
        for n in (1, 2)
    )
    game.do(Open(Panel.DECKS), importing(one), Import([source(two)], again=True))
    type_in(game, 0, 0, "mine")
    game.do(UNDO)
    assert report() == (("2",), 2)
    game.do(UNDO)
    assert report() == (("1",), 1)
    game.do(Import([source(two)], again=True))
    assert faces_of(game, game.scene.in_editor) == word_faces(2, 2)


def test_swapped_sides_stay_so_when_the_list_is_read_again():
    game = Game()
    one, two = (
        listed_as(word_faces(2, n), listing=LISTING, languages=("de", "fr")) for n in (1, 5)
    )
    game.do(Open(Panel.DECKS), importing(one), intents.Edit(Draft.swap_sides))
    game.do(Import([source(two)], again=True))
    assert faces_of(game, game.scene.in_editor) == [faces[::-1] for faces in word_faces(2, 5)]
    assert draft(game).languages == ("fr", "de")


@pytest.mark.parametrize(("second", "differs"), [("en", True), ("fr-CA", False), ("", False)])
def test_a_list_in_other_languages_than_the_deck_says_so(second, differs):
    game, key = playing(words(3)._replace(languages=("de", "fr")))
    found = listed_as(word_faces(2, 7), listing=LISTING, languages=("de", second))
    game.do(EditDeck(key), importing(found))
    assert ("are not the deck's" in editor.model(game.scene, game.saves).report.remark) is differs
    game.do(UNDO)
    assert not editor.model(game.scene, game.saves).report.remark


def test_a_word_names_the_photo_that_takes_its_place():
    rows = draft_of([pair_of(Text("Grandma"), BLANK)])
    for side in (0, 1):
        rows.lay(0, side, Photo("a1", "scan"))
    assert [face.name for face in rows.rows[0].faces] == ["Grandma", "scan"]


def test_a_list_whose_rows_were_edited_meanwhile_is_not_read_again():
    game, ready = Game(), Later()
    game.do(Open(Panel.DECKS), importing(listed_as(word_faces(2), listing=LISTING)))
    game.do(Import([source(listed_as(word_faces(2, 20), listing=LISTING), ready)], again=True))
    type_in(game, 0, 0, "mine")
    ready.give(None)
    assert [face_name(pair.faces[0]) for pair in draft(game).pairs()] == ["mine", "q1"]


def test_swapped_sides_and_a_note_keep_each_pair_and_the_languages_follow():
    game, key = playing(words(3)._replace(languages=("de", "en")))
    before = game.saves.library.pairs(key)
    game.do(EditDeck(key), intents.Edit(Draft.swap_sides))
    game.do(intents.Edit(lambda d: d.write_note(d.slots[0], " a  note ")))
    later = game.again()
    assert faces_of(later, key) == [faces[::-1] for faces in word_faces(3)]
    kept = [(pair.key, pair.note) for pair in later.saves.library.pairs(key)]
    assert kept == [(before[0].key, "a note"), (before[1].key, ""), (before[2].key, "")]
    assert later.saves.library.find(key).languages == ("en", "de")


def test_undoing_a_swap_turns_the_languages_back():
    game, key = playing(words(3)._replace(languages=("de", "en")))
    game.do(EditDeck(key), intents.Edit(Draft.swap_sides), UNDO)
    assert game.saves.library.find(key).languages == ("de", "en")
    assert faces_of(game, key) == word_faces(3)


def test_a_new_deck_that_is_left_empty_is_not_kept():
    game = Game()
    game.do(intents.NewDeck())
    type_in(game, 0, 0, "c")
    game.do(UNDO, Command.CLOSE)
    assert (own(game), game.browser.keys("about-deck:")) == ([], [])


def start_importing(game, *found):
    """Gives what lets each source be read."""
    gates = [Later() for _ in found]
    game.do(Open(Panel.DECKS), Import(list(map(source, found, gates))))
    return [lambda gate=gate: gate.give(None) for gate in gates]


def test_an_import_goes_on_without_its_editor_and_shows_wherever_its_deck_is_listed():
    game = Game()
    arrive = start_importing(game, *map(photo, range(3)), DeckError(DeckProblem.HEIC), photo(4))
    assert listed(game).unlisted_import == 0
    arrive[0]()
    key = game.scene.in_editor
    type_in(game, 0, 0, "Rose")
    game.do(intents.Edit(Draft.add_row))
    arrive[1]()
    type_in(game, 1, 0, "typed meanwhile")
    game.do(Command.CLOSE)
    row = listed(game).live[0]
    assert (row.details, row.imported) == ("3 pairs · Importing 3 of 5", 0.4)
    game.do(ChooseDeck(key))
    assert tables.model(game.scene, game.saves).deck == "Untitled deck · Importing 3 of 5"
    assert game.session.has_unkept_work
    for each in arrive[2:]:
        each()
    assert game.said == "“Untitled deck” is imported, with some left out. Edit it to see what."
    game.do(EditDeck(key))
    [fault] = editor.model(game.scene, game.saves).report.left_out
    assert (fault.problem, game.session.has_unkept_work) == (DeckProblem.HEIC, False)
    names = [face_name(face) for face, _ in faces_of(game.again(), key)]
    assert names == ["Rose", "typed meanwhile", "Aunt 1", "Aunt 2", "Aunt 4"]


def test_typing_during_an_import_is_one_step_and_undoing_the_import_stops_it():
    game = Game()
    arrive = start_importing(game, *map(photo, range(5)))
    for each, typed in zip(arrive, ("R", "Ro", "Rose"), strict=False):
        each()
        game.do(intents.Edit(lambda draft, typed=typed: draft.rename(typed)))
    game.do(UNDO)
    assert (draft(game).name, len(draft(game).pairs())) == ("", 3)
    game.do(UNDO)
    arrive[3]()
    assert (draft(game).pairs(), game.session.has_unkept_work) == ([], False)


def test_undo_outlasts_closing_the_editor_until_another_deck_is_edited():
    game = Game()
    key = make(game, "Words", word_faces(3))
    game.do(intents.Edit(lambda d: d.remove(d.slots[0])), Command.CLOSE, EditDeck(key), UNDO)
    assert faces_of(game, key) == word_faces(3)
    game.do(Command.CLOSE, intents.NewDeck(), Command.CLOSE)
    assert game.scene.desks == {}


def test_a_2_0_deck_that_a_newer_version_replaced_waits_with_no_time_limit():
    game, _ = playing(old := words(4))
    mended = words(5)._replace(version=old.version.edited(1000, "abc", received=False))
    game.do(intents.OpenDeck(mended))
    game.wait_for(game.saves.tidying.tidy(4 * 10**9, set))
    game.do(Open(Panel.DECKS))
    assert [row.details for row in listed(game).deleted] == ["4 pairs · Earlier version"]


def test_an_import_opens_no_editor_on_a_player_who_has_moved_on():
    game = Game()
    [arrive] = start_importing(game, listed_as(word_faces(4), name="Words"))
    game.do(Command.CLOSE)
    arrive()
    assert (game.panel, game.said) == (None, "“Words” is imported, and is under Decks.")


def test_an_import_that_finds_nothing_says_why_and_keeps_no_deck():
    game = Game()
    game.do(Open(Panel.DECKS), importing(DeckError(DeckProblem.EMPTY)))
    assert (game.panel, game.said) == (Panel.DECKS, "file: There are no pairs in that.")
    assert (game.scene.desks, game.browser.items) == ({}, {})


def test_a_deck_file_keeps_its_table_and_way_to_play_until_it_is_first_played():
    game = Game()
    game.do(Open(Panel.DECKS), importing(words(9)._replace(table=Table.WINDOW, way=GENTLE)))
    key, game = game.scene.in_editor, game.again()
    game.do(ChooseDeck(key))
    assert game.round.setup.choice[::3] == (Table.WINDOW, GENTLE)
    game.do(intents.ChooseTable(Table.PORCH), ChooseDeck(key))
    assert game.round.setup.table is Table.PORCH


def test_a_typed_list_outlasts_a_reload():
    game = Game()
    game.do(intents.TypeList("cat,Kat"))
    assert game.again().saves.player.typed_list() == "cat,Kat"


def test_decks_of_one_name_are_told_apart():
    game, _ = playing(words(3))
    game.do(intents.OpenDeck(words(3, first=5)))
    assert [
        (row.name, row.details, row.edit.spoken) for row in listed(game).live[: -len(BUILT_IN)]
    ] == [
        ("Words (2)", "3 pairs · q5…", "Edit Words (2)"),
        ("Words", "3 pairs · q0…", "Edit Words"),
    ]


def deleted_with_a_best(clock):
    game = Game(now=lambda: clock[0])
    game.do(intents.OpenDeck(photos(9)))
    key = game.round.setup.deck
    game.clear_board()
    game.do(ChooseDeck("picnic"), intents.OpenDeck(words(3)), Open(Panel.DECKS))
    for each in (key, game.round.setup.deck):
        game.do(EditDeck(each), DeleteDeck(each))
    close_all(game)
    return game, key


def test_a_deleted_deck_waits_for_thirty_days_with_its_media_best_and_progress():
    clock = [NOON]
    game, key = deleted_with_a_best(clock)
    clock[0] += timedelta(days=29, hours=23)
    game = game.again()
    game.open(Panel.DECKS)
    row = listed(game).deleted[1]
    assert (row.details, row.buttons[0].spoken) == ("9 pairs · 1 day left", "Restore Family")
    game.do(RestoreDeck(key), ChooseDeck(key))
    game = game.again()
    assert (own_names(game), len(game.browser.keys("media:"))) == (["Family"], 9)
    assert game.saves.records.get(key, Table.GARDEN).best == 8
    assert progress.model(game.scene, game.saves).deck.met == "8 of 9 pairs met"


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_deck_removed_for_good_leaves_nothing_behind(by_hand):
    clock = [NOON]
    game, key = deleted_with_a_best(clock)
    clock[0] += timedelta(days=0 if by_hand else 30, seconds=1)
    game.do(Open(Panel.DECKS), *[RemoveDeck(key)] * by_hand)
    assert [name for name in game.browser.items if key in name or "media:" in name] == []
    assert len(listed(game).deleted) == by_hand


def test_sharing_a_deck_since_deleted_is_answered_on_the_win_panel():
    game, key = playing(words(4))
    game.clear_board()
    game.do(Open(Panel.TABLES), Open(Panel.DECKS), EditDeck(key), DeleteDeck(key))
    game.do(Command.CLOSE, Command.CLOSE, ShareDeck(key))
    assert (game.panel, game.scene.report) == (Panel.WIN, Problem.DECK_DELETED)
    game.do(RemoveDeck(key), ShareDeck(key))
    assert (game.panel, game.scene.report) == (Panel.WIN, Problem.DECK_GONE)


def test_undo_keeps_a_removed_photo_from_the_sweep():
    game = Game()
    game.do(Open(Panel.DECKS), importing(photo(0), photo(1)))
    game.do(intents.Edit(lambda d: d.remove(draft(game).slots[0])))
    game.wait_for(game.session._decks.tidy())
    game.do(UNDO)
    assert len(game.browser.keys("media:")) == 2


def test_each_list_of_an_import_keeps_what_it_left_out():
    game, listing = Game(), LISTING
    first, second, again = (listed_as(word_faces(1), left_out=[n], listing=listing) for n in "abc")
    game.do(importing(first, second), Import([source(again)], again=True))
    assert editor.model(game.scene, game.saves).report.left_out == ("a", "c")


def test_restore_just_after_remove_on_a_slow_disk_restores():
    game, key = deleted_with_a_best([NOON])
    game.browser.slow = True
    game.do(RemoveDeck(key), RestoreDeck(key))
    game.browser.land()
    assert len(faces_of(game.again(), key)) == 9


def test_an_import_that_another_window_cuts_off_is_handed_to_the_next_session():
    game = Game()
    arrive = start_importing(game, *map(photo, range(3)))
    arrive[0]()
    game.again()
    for each in arrive[1:]:
        each()
    assert (game.panel, game.scene.report) == (Panel.ELSEWHERE, Problem.DECK_LEFT_HERE)
    handed_over, game = game.wait_for(game.session.hand_over()), game.again()
    game.do(*handed_over)
    assert ([deck.pairs for deck in own(game.again())], len(game.browser.keys("media:"))) == (
        [3, 1],
        3,
    )


def test_a_pair_is_searched_as_one_line():
    assert editor.searchable(pair_of(Text("a\nb"), Text("c"), "d\ne")) == "a b c d e"


def test_a_file_that_is_tried_again_is_no_longer_listed_as_left_out():
    game = Game()
    make(game, "Family", word_faces(1))
    refused = source(DeckError(DeckProblem.HEIC))
    game.do(Import([refused._replace(name=name) for name in "ab"]))
    game.do(Import([source(photo(1))._replace(name="a")]))
    left_out = editor.model(game.scene, game.saves).report.left_out
    assert [fault.source for fault in left_out] == ["b"]
