import pytest

from game.decks.formats.deck_file import read_languages
from game.decks.lists.meaning.header_languages import TAGS, language_named
from game.decks.lists.reading import Wish, read_list

IN_THE_INTERFACE = {"ko": "корейский"}


def named(column):
    return language_named(column, lambda tag: IN_THE_INTERFACE.get(tag, tag))


@pytest.mark.parametrize(
    ("tag", "columns"),
    [
        ("de", "German|Deutsch|de|DE| deu |word_de|Front (de)|Word DE|German word|ドイツ語"),
        ("fr", "Français|francais|Franzoesisch|Traduction en français"),
        ("ko", "Корейский|한국어|kr"),
        ("zh", "中文释义|Simplified Chinese"),
        ("pt-BR", "pt-BR|pt_BR|Brazilian Portuguese|Português (Brasil)"),
        ("en-GB", "English (UK)|British English"),
        ("id", "Indonesian"),
        ("is", "Icelandic"),
        ("yue", "Cantonese"),
        ("", "|Front|id|No|La question|Definición de palabra|French king|German-English|de_en"),
        ("", "Chinese pinyin|German article|Language|Hund"),
    ],
)
def test_a_column_names_one_language_or_none(tag, columns):
    assert {each: named(each) for each in columns.split("|")} == dict.fromkeys(
        columns.split("|"), tag
    )


def test_every_language_that_the_reader_knows_has_a_tag_that_a_deck_can_hold():
    assert all(read_languages([tag, ""]) for tag in TAGS.values())


def test_only_a_header_names_the_sides_whichever_columns_they_are():
    def languages(text, **wish):
        return list(map(named, read_list(text, Wish(**wish)).chosen.side_names))

    table = "No,Deutsch,English\n1,Hund,dog\n2,Katze,cat\n3,Eule,owl"
    assert languages(table) == ["de", "en"]
    assert languages(table, columns=(2, 1)) == ["en", "de"]
    assert languages(table, columns=(1, 2), header=False) == ["", ""]
    assert languages('[{"es": "perro", "fr": "chien"}, {"es": "gato", "fr": "chat"}]') == [
        "es",
        "fr",
    ]
