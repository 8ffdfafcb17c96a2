"""How a deck's sides come by their languages."""

import pytest

from game.decks.deck import pair_of
from game.decks.editing.draft import Draft
from game.decks.faces import Text
from game.decks.languages import UNDETERMINED, base_of, languages_of
from game.decks.scripts import language_by_script
from game.decks.versions import Version
from game.play import intents
from game.play.decks.imports import Listing
from game.play.intents import Command, Follow
from tests.own_decks import (
    draft,
    importing,
    link_to,
    listed_as,
    playing,
    type_in,
    word_faces,
    words,
)
from tests.samples import EditDeck, Game

UNDO, SWAP = intents.Edit(Draft.undo), intents.Edit(Draft.swap_sides)


def choose(side, tag):
    return intents.Edit(lambda draft: draft.choose_language(side, tag))


def kept(game):
    return game.saves.library.find(game.scene.in_editor).languages


def by_first_letter(round_):
    return {(round_.face(card).text[0], round_.language(card)) for card in range(4)}


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        ("犬 猫 食べる 学校", "ja"),
        ("犬(inu) ねこ(neko) Tシャツ", "ja"),
        ("개 고양이 TV 12", "ko"),
        ("σκύλος γάτα", "el"),
        ("หมา แมว", "th"),
        ("狗 猫 学校", ""),
        ("狗 " * 20 + "の", ""),
        ("собака кошка", ""),
        ("كلب قطة", ""),
        ("כלב חתול", ""),
        ("कुत्ता बिल्ली", ""),
        ("Straße Mädchen", ""),
        ("π 2πr area", ""),
        ("1 2", ""),
    ],
)
def test_only_a_script_of_one_language_names_it(texts, language):
    assert language_by_script(texts.split()) == language


def test_a_script_sets_a_language_but_never_over_the_players_choice():
    game = Game()
    game.do(intents.NewDeck())
    type_in(game, 0, 0, "π")
    assert kept(game) == ("el", "")
    type_in(game, 1, 0, "area")
    type_in(game, 1, 1, "ねこ")
    assert kept(game) == ("", "ja")
    game.do(choose(1, UNDETERMINED))
    key, game = game.scene.in_editor, game.again()
    game.do(EditDeck(key))
    type_in(game, 0, 1, "いぬ")
    assert kept(game) == ("", UNDETERMINED)


def test_a_header_sets_a_language_as_part_of_its_import_and_yields_to_the_player():
    def listed(*languages, again=False):
        found = listed_as(word_faces(2), languages=languages, listing=Listing(None, None, "", None))
        return importing(found)._replace(again=again)

    game = Game()
    game.do(intents.NewDeck(), listed("de", "en"))
    assert kept(game) == ("de", "en")
    game.do(choose(1, "nl"), listed("fr", "de", again=True))
    assert kept(game) == ("fr", "nl")
    game.do(listed("it", "es"), listed("", "", again=True))
    assert kept(game) == ("fr", "nl")
    game.do(UNDO, UNDO, UNDO, UNDO)
    assert kept(game) == ("de", "en")
    game.do(UNDO)
    assert (kept(game), draft(game).can_undo) == (("", ""), False)


def test_a_choice_is_an_edit_that_swaps_travels_and_is_undone():
    game, key = playing(words(2))
    game.do(EditDeck(key), choose(0, "de"), SWAP, choose(0, "fr"))
    assert (kept(game), game.saves.library.find(key).received) == (("fr", "de"), False)
    pupil = Game(seed=2)
    pupil.do(Follow(link_to(game, key)))
    assert pupil.round.deck.languages == ("fr", "de")
    for languages in (("", "de"), ("de", ""), ("", "")):
        game.do(UNDO)
        assert kept(game) == languages
    assert (draft(game).can_undo, game.saves.library.find(key).received) == (False, True)


def test_words_that_stay_first_in_a_swap_keep_their_language():
    alone = Draft("", {}, ("de", ""))
    alone.type_in(0, 0, "Hund")
    alone.swap_sides()
    assert languages_of((Text("Hund"),) * 2, alone.languages) == ("de", "de")
    assert alone.languages == ("de", "")


def test_a_begun_round_follows_its_decks_languages_whichever_way_round_it_was_dealt():
    game, key = playing(words(2))
    game.tap(0)
    game.do(EditDeck(key), choose(0, "de"))
    assert by_first_letter(game.round) == {("q", "de"), ("a", "")}
    game.do(SWAP, choose(0, "fr"), Command.CLOSE)
    assert by_first_letter(game.again().round) == {("q", "de"), ("a", "fr")}


def test_a_newer_version_brings_its_languages_to_a_begun_round():
    first = words(2)._replace(version=Version("lesson", 1))
    game, _key = playing(first)
    game.tap(0)
    game.do(intents.OpenDeck(first._replace(version=Version("lesson", 2), languages=("de", "fr"))))
    assert (game.round.begun, by_first_letter(game.round)) == (True, {("q", "de"), ("a", "fr")})


def test_a_languages_other_codes_and_regions_are_that_language():
    tags = ("pt_BR", "nb-NO", "iw", "cmn-Hans", "zh-TW", "zh-HK")
    assert list(map(base_of, tags)) == ["pt", "no", "he", "zh", "zh", "yue"]


def test_a_language_from_the_script_goes_with_its_words_at_a_later_visit_too():
    later = Draft("", {0: pair_of(Text("ねこ"), Text("cat"))}, ("ja", "en"))
    assert later.languages == ("ja", "en")
    later.type_in(0, 0, "Katze")
    assert later.languages == ("", "en")
