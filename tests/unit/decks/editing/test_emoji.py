import pytest

from game.decks.deck import pair_of
from game.decks.editing import emoji
from game.decks.editing.draft import Draft
from game.decks.faces import BLANK, Emoji, Text, Voiced
from game.decks.formats.csv_export import write_csv
from game.decks.formats.link import read_link, write_link
from game.decks.formats.pair_json import read_face
from game.decks.languages import languages_of
from game.decks.limits import DeckError
from game.decks.lists.reading import read_list
from game.present.panels.editor_emoji import language_of_words, offers_pictures, search_languages
from tests.own_decks import backed_up, deck_file, playing

CAT, SUN = Emoji("🐈", "cat"), Emoji("☀\ufe0f", "sun")


def vocabulary(*lines):
    symbols = "\n".join(["🐱", "🐈", "🏓", "🐛", SUN.symbol])
    return emoji.Vocabulary(symbols, "\n".join(lines), str.casefold)


ENGLISH = vocabulary("cat face\tpet", "cat\tpet", "ping pong\ttable", "bug\tcaterpillar", "sun\t")
JAPANESE = vocabulary("ネコの顔\tペット", "ネコ\tペット", "卓球\t", "\t", "太陽\t")


def found(typed, *vocabularies):
    return [each.name for each in emoji.search(typed, vocabularies)]


def test_a_search_puts_names_before_keywords_and_whole_words_before_their_starts():
    assert found("Cat", ENGLISH) == ["cat", "cat face", "bug"]
    assert found("pet fa", ENGLISH) == ["cat face"]
    assert found("🏓", ENGLISH) == ["ping pong"]
    assert found("at", ENGLISH) == found(" ", ENGLISH) == found("[(*", ENGLISH) == []


def test_the_first_language_names_what_any_finds_and_kana_are_alike():
    assert found("cat", JAPANESE, ENGLISH) == ["ネコ", "ネコの顔", "bug"]
    assert found("ねこ", ENGLISH, JAPANESE) == ["cat", "cat face"]
    assert found("顔", JAPANESE) == ["ネコの顔"]
    assert search_languages(("da", "pt-PT"), 1, "en", {"en", "pt"}) == ["pt", "en"]
    assert [language_of_words((tag, ""), "en") for tag in ("da", "und")] == ["da", "en"]


def test_single_words_get_the_emoji_of_exactly_their_name_in_one_change_and_stay_the_same_pairs():
    cat, table, bug, sun = map(Text, ("Cat", "table", "bug", "sun"))
    rows = [(cat, cat), (table, table), (bug, bug), (BLANK, Voiced("a", sun)), (sun, Text("Sonne"))]
    draft = Draft("", {slot: pair_of(*faces, "note") for slot, faces in enumerate(rows)})
    before, words = draft.pairs(), emoji.single_words(draft, draft.slots)
    assert offers_pictures(draft)
    emoji.add_pictures(draft, emoji.pictures_for(words, ENGLISH, lambda symbol: symbol != "🐛"))
    rows[0], rows[3] = (cat, Emoji("🐈", "Cat")), (SUN, Voiced("a", sun))
    assert draft.pairs() == [p._replace(faces=f) for p, f in zip(before, rows, strict=True)]
    assert languages_of(rows[0], ("en", "")) == ("en", "en")
    draft.undo()
    assert (draft.pairs(), draft.can_undo) == (before, False)


def test_a_recording_outlasts_add_pictures_and_lends_its_language():
    sun = Text("sun")
    draft = Draft("", {0: pair_of(Voiced("a", sun), Voiced("b", sun))})
    emoji.add_pictures(draft, {0: SUN})
    assert draft.rows[0].faces == (Voiced("a", sun), Voiced("b", SUN))
    assert languages_of(draft.rows[0].faces, ("en", "")) == ("en", "en")


def test_an_emoji_travels_with_its_name():
    cook = Emoji("🧑\u200d🍳", '=a "cook" [1]')
    faces = [(Text("cat"), CAT), (SUN, cook), (Text("🐕 dog"), Text("ねこ [neko]"))]
    file = deck_file("Pets", faces)
    assert read_link(write_link(file)).pairs == file.pairs
    assert read_list(write_csv(file.pairs)).chosen.pairs == file.pairs
    [backup] = backed_up(playing(file)[0]).values()
    assert b'"name":"sun"' in backup.content
    for symbol in ("", "x" * 17, 1):
        with pytest.raises(DeckError):
            read_face({"emoji": symbol, "name": "x"})
