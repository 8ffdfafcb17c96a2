"""Decks as the session plays, keeps and sends them."""

import json

import pytest

from game.decks.faces import Photo, Text
from game.decks.formats.deck_file import read_deck_file, write_deck_file
from game.decks.limits import DeckProblem
from game.play import intents
from game.play.events import Signal
from game.play.intents import ChooseSeats, ChooseTable, ChooseWay, Command, Follow
from game.play.panels import Panel
from game.present.panels import carry_on, progress, review, tables
from game.present.screen import dashboard, fitting
from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.rules.ways import GENTLE
from game.saves.decks.media import Content
from tests.fake_browser import Browser
from tests.own_decks import (
    SITE,
    backed_up,
    close_all,
    deck_file,
    importing,
    link_to,
    own,
    own_names,
    photos,
    playing,
    rewrite,
    sending,
    type_in,
    word_faces,
    words,
)
from tests.samples import FRIEND, ChooseDeck, DeleteDeck, EditDeck, Game, RemoveDeck, twin_of


def questions(game):
    return {pair.faces[0].text for pair in game.round.deck.pairs.values()}


@pytest.mark.parametrize("deck", ["words", "sums", "times"])
@pytest.mark.parametrize("table", Table)
def test_every_built_in_deck_plays_on_every_table_and_keeps_its_own_best(deck, table):
    game = Game()
    game.do(ChooseDeck(deck), ChooseTable(table))
    assert dashboard.best_tile(game.scene).value == "–"
    game.tap(0)
    game = game.again()
    game.clear_board()
    assert (game.saves.records.get(deck, table).best, game.record(table).best) == (
        table.pairs,
        None,
    )


def test_a_deck_is_dealt_through_and_a_slipped_pair_comes_back():
    game, _ = playing(words(24))
    first, pair = questions(game), game.round.setup.deal[0].pair
    slipped = game.round.deck.pairs[pair].faces[0].text
    other = next(card for card in (1, 2) if card != twin_of(game.round, 0))
    third = next(c for c in range(16) if c not in (0, other, twin_of(game.round, 0)))
    game.tap(0, other, twin_of(game.round, 0), third)
    game.clear_board()
    seen = set(first)
    for returning in ({slipped}, set()):
        game = game.again()
        assert questions(game) & seen == returning
        seen |= questions(game)
        game.clear_board()
    met = progress.model(game.scene, game.saves).deck
    assert (met.met, met.most_slipped) == (
        "23 of 24 pairs met",
        [(f"{slipped} · a{slipped[1:]}", "1 slip")],
    )
    game.open(Panel.REVIEW)
    assert review.model(game.scene, game.saves).steps[0].copy.startswith("You matched “")


def test_a_small_deck_plays_on_the_largest_table_it_fills_and_the_others_say_why():
    game, _ = playing(words(5))
    game.do(ChooseTable(Table.GARDEN))
    panel = tables.model(game.scene, game.saves)
    assert (game.round.setup.table, panel.earned[Table.PORCH].line) == (
        Table.KITCHEN,
        "Needs 6 pairs",
    )
    assert set(Table) - panel.too_large == {Table.BEDSIDE, Table.WINDOW, Table.KITCHEN}


def test_with_words_a_miss_waits_for_a_tap_alone_and_for_the_relaxed_time_in_company():
    game, _ = playing(words(8))
    game.miss()
    game.run(9000)
    assert (len(game.scene.in_hand), game.round.seconds) == (2, 9)
    game.tap(15)
    assert game.scene.in_hand == (15,)
    game.do(ChooseSeats((Person(), FRIEND)))
    game.miss()
    assert Signal.TURNED_BACK not in game.run(2499 - 980)
    assert Signal.TURNED_BACK in game.run(1)


def test_a_guest_plays_a_deck_whose_sides_differ():
    game, _ = playing(words(8))
    game.do(ChooseSeats((Person(), Guest.SHARP)))
    for _ in range(200):
        free = [card for card in range(16) if game.round.can_turn(card)]
        game.tap(*free[:2])
        game.run(3000)
    assert game.round.standing.pairs_of(1) > 0
    assert game.panel is Panel.WIN


@pytest.mark.parametrize("harm", ["edit", "delete"])
def test_editing_or_deleting_a_deck_never_breaks_a_begun_round(harm):
    game, key = playing(photos(8))
    game.tap(0)
    game.open(Panel.DECKS)
    if harm == "edit":
        rewrite(game, key, "", [])
    else:
        game.do(EditDeck(key), DeleteDeck(key), RemoveDeck(key))
    close_all(game)
    game = game.again()
    assert game.scene.faces_up[0].name.startswith("Aunt")
    assert sum(key.startswith("media:") for key in game.browser.items) == 8
    game.clear_board()
    game.do(Command.DEAL_AGAIN, intents.Open(Panel.DECKS), Command.CLOSE)
    assert game.round.setup.deck == "picnic"
    assert not any(key.startswith("media:") for key in game.browser.items)


def test_a_link_keeps_its_deck_once_and_overwrites_nothing():
    teacher, key = playing(words(30))
    teacher.do(ChooseTable(Table.PORCH), ChooseWay(GENTLE))
    link = sending(teacher).shared.text
    pupil, _ = playing(words(3))
    pupil.do(Follow(link))
    pupil.tap(0)
    assert pupil.round.setup.choice[::3] == (Table.PORCH, GENTLE)
    pupil.do(Follow(link))
    assert (pupil.round.turned, pupil.panel, own_names(pupil)) == ([0], None, ["Words", "Words"])
    rewrite(teacher, key, "Changed", word_faces(31))
    pupil.do(Follow(sending(teacher).shared.link), ChooseDeck("picnic"))
    assert [deck.pairs for deck in own(pupil)] == [31, 30, 3]
    assert pupil.round.setup.way is not GENTLE
    assert carry_on.model(pupil.scene, pupil.saves)[0].text == "Words · Porch (gentle), 0 of 6"


def test_a_built_in_deck_is_sent_by_name():
    game = Game()
    game.do(ChooseDeck("sums"), ChooseTable(Table.WINDOW))
    link = sending(game).shared.link
    friend = Game()
    friend.do(Follow(f"({link.upper()})."))
    assert (link, friend.round.setup.choice) == (
        f"{SITE}#deck=sums.window",
        game.round.setup.choice,
    )


def test_a_damaged_link_says_so_and_changes_nothing():
    link = sending(playing(words(30))[0]).shared.link
    game = Game()
    game.do(Follow(link[:-20]))
    assert (game.notices, game.browser.items) == ([DeckProblem.LINK_CUT_SHORT], {})


@pytest.mark.parametrize(
    ("file", "site", "link", "code", "file_first"),
    [
        (words(30), SITE, True, True, False),
        (words(30), "", True, False, True),
        (words(1000), SITE, True, False, False),
        (words(3000), SITE, False, False, True),
        (photos(4), SITE, False, False, True),
    ],
)
def test_each_way_of_sending_is_offered_only_where_it_works(file, site, link, code, file_first):
    model = sending(playing(file)[0], site=site)
    assert (bool(model.shared), model.has_code, model.file_first) == (link, code, file_first)


def test_a_code_is_offered_only_with_four_pixels_a_module():
    roomy, cramped = (sending(playing(words(9))[0], module_px=px) for px in (4, 3.9))
    assert (roomy.has_code, cramped.has_code, bool(cramped.shared)) == (True, False, True)
    assert "larger screen" in cramped.caveat


def test_two_files_that_use_one_key_keep_their_own_photos():
    game = Game()
    for address in photos(2).media.values():
        file = deck_file("", [(Photo("a1", ""), Text("x"))], {"a1": address})
        fields = json.loads(b"".join(write_deck_file(file)))
        del fields["identity"]
        game.do(importing(read_deck_file(fields)))
    stored = [game.browser.items[key] for key in game.browser.keys("media:")]
    assert [Content(blob.type, blob.content).address for blob in stored] == [
        *photos(2).media.values()
    ]


def test_play_after_an_edit_deals_the_new_cards_on_the_table_first_asked_for():
    game, key = playing(words(2))
    rewrite(game, key, "", word_faces(4)[2:])
    game.do(ChooseDeck(key))
    assert questions(game) == {"q2", "q3"}
    rewrite(game, key, "", word_faces(30))
    game.do(ChooseDeck(key))
    assert game.round.setup.table is Table.GARDEN


def test_play_after_an_edit_leaves_a_begun_round_to_carry_on():
    game, key = playing(words(2))
    game.tap(0)
    begun = game.round.setup.id
    rewrite(game, key, "Renamed", word_faces(2))
    game.do(ChooseDeck(key))
    assert game.round.setup.id == begun
    rewrite(game, key, "", word_faces(4)[2:])
    game.do(ChooseDeck(key))
    assert questions(game) == {"q2", "q3"}
    game.do(intents.CarryOn(begun))
    assert (questions(game), list(game.scene.faces_up)) == ({"q0", "q1"}, [0])


def test_choosing_the_deck_in_play_keeps_the_gentleness_that_it_came_with():
    game = Game()
    game.do(intents.OpenDeck(words(8)._replace(way=GENTLE)))
    game.do(ChooseDeck(game.round.setup.deck))
    assert game.round.setup.way is GENTLE


def test_reshuffling_before_the_rows_have_come_keeps_the_deck():
    game, key = playing(words(30))
    game.browser.unreadable = ("deck:",)
    game = game.again()
    game.do(Command.DEAL_AGAIN)
    assert game.round.setup.deck == key


def test_a_start_reads_only_the_deck_in_play():
    game = Game()
    for count in range(20):
        game.do(intents.OpenDeck(words(100 + count)))
    game.browser.long_reads = 0
    assert len(questions(game.again())) == 8
    assert game.browser.long_reads == 1


def test_decks_play_where_storage_is_blocked():
    game, key = playing(photos(4), Browser(blocked=True))
    for count in range(5):
        game.do(intents.OpenDeck(words(10 + count)))
    game.do(ChooseDeck(key))
    found = game.wait_for(game.saves.media.addresses(photos(4).media))
    assert (game.round.setup.deck, found) == (key, photos(4).media)


@pytest.mark.parametrize(
    ("text", "lines"),
    [("aaaaaaaa", [1]), ("aaaa bbbb", [2, 1]), ("12 + 7", [1]), ("日本語", [3, 2, 1])],
)
def test_text_wraps_only_between_words_or_ideographs(text, lines):
    blocks = fitting.blocks(text, len)
    assert [round(block.height / fitting.LINE_HEIGHT) for block in blocks] == lines


def test_notes_and_languages_outlast_a_reload_an_edit_a_link_and_a_backup():
    pairs = [pair._replace(note=f"note {n}") for n, pair in enumerate(words(2).pairs)]
    game, key = playing(words(2)._replace(pairs=pairs, languages=("de", "ja")))
    game.do(EditDeck(key))
    type_in(game, 0, 0, "mended")
    game, pupil, new_phone = game.again(), Game(seed=4), Game(seed=5)
    pupil.do(Follow(link_to(game, key)))
    new_phone.do(intents.Restore(backed_up(game)), ChooseDeck(key))
    for deck in (game.round.deck, pupil.round.deck, new_phone.round.deck):
        notes = {pair.note for pair in deck.pairs.values()}
        assert (notes, deck.languages) == ({"note 0", "note 1"}, ("de", "ja"))
