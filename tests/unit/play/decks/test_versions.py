"""Decks that change: a teacher's links, and what becomes of them on a pupil's phone."""

import pytest

from game.decks.built_in import MOTIFS
from game.decks.deck import deck_of, pair_of
from game.decks.editing.draft import Draft
from game.decks.faces import Text
from game.decks.formats.link import write_link
from game.decks.versions import Version, corrected
from game.play import intents
from game.play.events import NeedsRelease
from game.play.intents import Command, Follow
from game.play.panels import Panel
from game.present.panels import editor, progress
from game.problems import Problem
from game.rules.tables import Table
from tests.own_decks import (
    backed_up,
    close_all,
    faces_of,
    importing,
    link_to,
    listed,
    make,
    own,
    own_names,
    playing,
    rewrite,
    type_in,
    word_faces,
    words,
)
from tests.samples import ChooseDeck, DeleteDeck, EditDeck, Game, RestoreDeck, almost_won, saved


@pytest.fixture
def teacher():
    game = Game()
    make(game, "Week 3", word_faces(10))
    return game


def link_from(teacher):
    return link_to(teacher, own(teacher)[0].key)


@pytest.fixture
def pupil(teacher):
    game = Game(seed=5)
    game.do(Follow(link_from(teacher)))
    game.clear_board()
    return game


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (Text("the cats"), Text("die Katze"), True),
        (Text("die Katze"), Text("the cat"), True),
        (MOTIFS[0], Text("die Katze"), True),
        (Text("The cats"), Text("die Katzen"), True),
        (Text("the dog"), Text("der Hund"), False),
    ],
)
def test_a_pair_outlasts_a_correction_but_not_a_replacement(first, second, same):
    original = pair_of(Text("the cat"), Text("die Katze"))
    assert (corrected(original, (first, second)).key == original.key) is same


def test_a_pair_that_becomes_what_another_was_has_an_identity_of_its_own():
    cat = pair_of(Text("cat"), Text("Katze"))
    cats = corrected(cat, (Text("cats"), Text("Katze")))
    assert len(deck_of("", "", [cats, cat]).pairs) == 2


def test_a_mended_typo_replaces_the_deck_and_keeps_its_best_and_progress(teacher, pupil):
    key, first = pupil.round.setup.deck, link_from(teacher)
    for row in range(10):
        type_in(teacher, row, 1, f"mended {row}")
    pupil.do(Follow(link_from(teacher)))
    assert pupil.said.endswith("“Week 3” is updated. The version you had is in Recently deleted.")
    pupil.do(Follow(first))
    assert (pupil.scene.notice, pupil.round.face(0) in word_faces(10)[0][1:]) == (None, False)
    pupil = pupil.again()
    assert ([deck.key for deck in own(pupil)], pupil.scene.record.best) == ([key], 8)
    assert faces_of(pupil, key)[3] == (Text("q3"), Text("mended 3"))
    assert progress.model(pupil.scene, pupil.saves).deck.met == "8 of 10 pairs met"


def test_a_replaced_version_is_restored_as_a_separate_deck(teacher, pupil):
    type_in(teacher, 0, 0, "mended")
    pupil.do(Follow(link_from(teacher)))
    [old] = listed(pupil).deleted
    pupil.do(RestoreDeck(old.key))
    type_in(teacher, 0, 0, "mended again")
    pupil.do(Follow(link_from(teacher)))
    assert [faces_of(pupil, deck.key)[0][0].text for deck in own(pupil)] == ["q0", "mended again"]
    assert pupil.saves.records.get(old.key, Table.GARDEN).best == 8


def test_next_weeks_words_typed_over_this_weeks_are_kept_beside_them(teacher, pupil):
    first = link_from(teacher)
    for row in range(5):
        type_in(teacher, row, 0, f"next {row}")
        type_in(teacher, row, 1, f"week {row}")
    pupil.do(Follow(link_from(teacher)))
    assert (len(own(pupil)), pupil.scene.notice, pupil.scene.record.best) == (2, None, None)
    pupil.do(Follow(first))
    assert (len(own(pupil)), pupil.scene.record.best) == (2, 8)


def test_editing_a_received_deck_makes_it_the_players_own(teacher, pupil):
    key = pupil.round.setup.deck
    pupil.do(EditDeck(key))
    type_in(pupil, 0, 0, "my own")
    type_in(teacher, 1, 0, "mended")
    teacher.do(Follow(link_to(pupil, key)))
    pupil.do(Follow(link_to(teacher, own(teacher)[1].key)))
    for game in (teacher, pupil):
        firsts = {faces_of(game, deck.key)[0][0].text for deck in own(game)}
        assert (firsts, listed(game).deleted) == ({"q0", "my own"}, [])
    assert pupil.saves.records.get(key, Table.GARDEN).best == 8


def test_a_slip_of_the_hand_that_is_undone_leaves_it_the_authors(teacher, pupil):
    pupil.do(EditDeck(pupil.round.setup.deck))
    type_in(pupil, 0, 0, "q0x")
    pupil.do(intents.Edit(Draft.undo))
    type_in(teacher, 1, 0, "mended")
    pupil.do(Follow(link_from(teacher)))
    assert len(own(pupil)) == 1


def test_the_authors_old_link_opens_her_deck_as_it_is_now(teacher):
    first, key = link_from(teacher), own(teacher)[0].key
    close_all(teacher)
    rewrite(teacher, key, "Week 4", word_faces(8, 50))
    teacher.do(Follow(first))
    assert (own_names(teacher), teacher.round.setup.deck) == (["Week 4"], key)


def test_a_link_to_a_deleted_deck_brings_it_back_with_its_best(teacher, pupil):
    key = pupil.round.setup.deck
    pupil.do(EditDeck(key), DeleteDeck(key), Follow(link_from(teacher)))
    assert ([deck.key for deck in own(pupil)], pupil.scene.record.best) == ([key], 8)


def test_a_link_opened_twice_on_a_slow_disk_is_kept_once(teacher, pupil):
    type_in(teacher, 0, 0, "mended")
    pupil.do(ChooseDeck("picnic"))
    pupil = pupil.again()
    pupil.browser.slow = True
    pupil.do(*[Follow(link_from(teacher))] * 2)
    pupil.browser.land()
    assert (len(own(pupil)), len(listed(pupil).deleted)) == (1, 1)


def test_a_deck_that_arrives_late_waits_for_a_win_to_be_shown(teacher, pupil):
    pupil.browser.items |= saved(almost_won())
    pupil = pupil.again()
    pupil.browser.slow = True
    pupil.do(Follow(link_from(teacher)))
    pupil.tap(14, 15)
    pupil.browser.land()
    pupil.run(1500)
    assert pupil.panel is Panel.WIN
    pupil.do(Command.SKIP)
    assert pupil.round.deck.name == "Week 3"


@pytest.mark.parametrize("pairs", [0, 1])
def test_a_link_with_too_few_pairs_says_so_and_changes_nothing(pairs):
    game = Game()
    game.do(Follow(f"#deck={write_link(words(pairs))}"))
    assert (game.scene.notice, game.browser.items) == (Problem.TOO_FEW_PAIRS, {})


def test_a_link_from_a_later_release_is_handed_to_the_page_whole():
    assert Game().do(Follow("See https://a.example/#deck=30004ab\n> cd.")) == [
        NeedsRelease("#deck=30004abcd")
    ]


def test_a_newer_file_replaces_the_version_that_is_open_in_the_editor():
    game = Game()
    for number, size in enumerate((4, 5), 1):
        game.do(importing(words(size)._replace(version=Version("teacher", number))))
    assert (len(own(game)), editor.model(game.scene, game.saves).size) == (1, "5 pairs")


def test_a_version_that_cannot_be_put_aside_is_not_replaced():
    game, _ = playing(words(40)._replace(version=Version("teacher", 1)))
    game.browser.leave_room(600)
    game.do(intents.OpenDeck(words(25)._replace(version=Version("teacher", 2))))
    assert ([deck.pairs for deck in own(game)], listed(game).deleted) == ([25, 40], [])
    assert [deck.pairs for deck in own(game.again())] == [40]


def test_a_backup_of_an_earlier_version_gives_its_best_to_the_one_that_is_here(teacher, pupil):
    type_in(teacher, 0, 0, "mended")
    new_phone = Game(seed=9)
    new_phone.do(Follow(link_from(teacher)), intents.Restore(backed_up(pupil)))
    assert (len(own(new_phone)), new_phone.scene.record.best) == (1, 8)


def test_of_two_own_copies_the_newer_keeps_the_identity(teacher):
    laptop = Game(seed=9)
    laptop.do(intents.Restore(backed_up(teacher)))
    type_in(teacher, 0, 0, "mended")
    laptop.do(intents.Restore(backed_up(teacher)))
    newer, older = (deck.version for deck in own(laptop))
    assert (newer, newer.is_same_deck(older)) == (own(teacher)[0].version, False)
