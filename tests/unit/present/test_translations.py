import io
import re
from functools import cache
from gettext import GNUTranslations

import pytest
from babel.messages import mofile, pofile

from game.decks.built_in import DRAWINGS
from game.play.intents import Command
from game.present import names, text
from game.present.panels.editor import copy_name
from tests.samples import Game, PlainEnglish
from tools import ROOT
from tools.build import BuildError
from tools.build.catalogues import extract, faults, update
from tools.build.languages import FOLDER, read_catalogue

SHIPPED = ("ar", "de", "es", "fr", "ja", "pt_BR", "ru")
FILES = sorted((ROOT / FOLDER).glob("*.po"))


@pytest.fixture(scope="module")
def template():
    return extract(ROOT)


@cache
def shipped(language):
    return read_catalogue(ROOT / FOLDER / f"{language}.po")


@cache
def compiled(language):
    mofile.write_mo(written := io.BytesIO(), shipped(language))
    return written.getvalue()


@pytest.fixture
def speak():
    def speak(language, locale=None):
        text.use(locale or PlainEnglish(), GNUTranslations(io.BytesIO(compiled(language))))

    yield speak
    text.use(PlainEnglish(), text.English())


@pytest.mark.cpython
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_no_translation_is_missing_or_stale_or_has_other_fields(path, template):
    assert list(faults(path, template)) == [], "run python -m tools.translations"


@pytest.mark.parametrize("language", SHIPPED)
def test_each_language_says_how_it_was_made_and_tells_the_motifs_apart(language, speak):
    header = shipped(language).header_comment
    assert "Model-translated, and not yet read by a native speaker." in header
    speak(language)
    assert len({names.face_name(motif) for motif in DRAWINGS.values()}) == len(DRAWINGS)


@pytest.mark.cpython
@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        (lambda c: c.delete("Tap"), "missing: 'Tap'"),
        (lambda c: setattr(c["Tap"], "string", ""), "missing: 'Tap'"),
        (lambda c: c["Tap"].flags.add("fuzzy"), "stale: 'Tap'"),
        (lambda c: c.add("Gone", "Weg"), "stale: 'Gone'"),
        (lambda c: setattr(c["Round {number}"], "string", "Runde {n}"), "does not have the fields"),
        (lambda c: setattr(c["Round {number}"], "string", "Runde {"), "does not have the fields"),
        (
            lambda c: setattr(c["Round {number}"], "string", "{number:d}"),
            "does not have the fields",
        ),
        (
            lambda c: setattr(c["{count} move"], "string", ("Ein Zug", "Züge")),
            "'Züge' does not have the fields",
        ),
    ],
)
def test_the_check_notices_each_fault(harm, fault, template, tmp_path):
    catalogue = read_catalogue(ROOT / FOLDER / "de.po")
    harm(catalogue)
    with (tmp_path / "de.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    [found] = faults(tmp_path / "de.po", template)
    assert fault in found


@pytest.mark.cpython
def test_a_mistyped_language_is_named_and_starts_no_file(template, tmp_path):
    with pytest.raises(BuildError, match=r"xx\.po must be named for its language"):
        update(tmp_path / "xx.po", template)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("language", "message", "right"),
    [
        ("de", "Tap", "Tippen"),  # "Tipp" is a hint.
        ("de", "Bedside", "Am Bett"),  # "Bett" is the bed itself.
        ("de", "The bedside table", "Der Nachttisch"),
        ("es", "Word or sum", "Palabra/cálculo"),  # A "suma" only adds.
        ("ja", "pear", "ようなし"),  # "なし" is also "none".
        ("ja", "kite", "カイト"),  # "たこ" is also the octopus.
        ("ja", "Progress", "進み具合"),  # "記録" is a record.
        ("ru", "Tap", "Жмите"),  # "Жми" is familiar.
    ],
)
def test_a_word_that_is_easily_mistranslated_has_its_right_sense(language, message, right, speak):
    speak(language)
    assert text._(message) == right


def test_arabic_puts_no_name_after_pair_where_it_would_read_as_husband_of():
    catalogue = read_catalogue(ROOT / FOLDER / "ar.po")
    assert [m.id for m in catalogue if re.search(r"زوج «?{(?!number})", str(m.string))] == []


@pytest.mark.parametrize(
    ("language", "counted"),
    [("pt_BR", ["0 pares", "1 par", "2 pares"]), ("fr", ["0 paire", "1 paire", "2 paires"])],
)
def test_zero_is_plural_in_portuguese_and_singular_in_french(language, counted, speak):
    speak(language)  # Babel's own rule for pt_BR has zero singular, so the file's header differs.
    assert [names.pairs(count).replace("\xa0", " ") for count in range(3)] == counted


def test_russian_plurals(speak):
    speak("ru")
    assert list(map(names.moves, (1, 2, 5, 11, 21))) == [
        "1 ход",
        "2 хода",
        "5 ходов",
        "11 ходов",
        "21 ход",
    ]


def test_arabic_uses_its_six_forms(speak):
    speak("ar")
    forms = read_catalogue(ROOT / FOLDER / "ar.po").get("{count} day in a row").string
    for form, count in zip(forms[1:], (1, 2, 3, 11, 100), strict=True):
        assert names.run_of_days(count) == form.format(count=count)
    assert (len(forms), len(set(forms[1:5]))) == (6, 4)


def test_a_name_keeps_its_own_direction_in_right_to_left_text(speak):
    locale = PlainEnglish()
    locale.right_to_left = True
    speak("ar", locale)
    assert "\u20687 + 5\u2069" in text._("Card {number}, {face}", number=1, face="7 + 5")
    assert copy_name("Zoo") == "Zoo (نسخة)"  # It is stored, and so holds no mark of direction.


def test_a_date_that_ends_in_a_full_stop_gets_no_second(speak):
    locale = PlainEnglish()
    locale.day = lambda _day: "31. Dez."
    speak("de", locale)
    game = Game()
    game.do(Command.TODAYS_PICNIC)
    assert ("31. Dez. " in game.said, ".." in game.said) == (True, False)


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("face", ["etc.", "Wie geht's?", "猫。"])
def test_a_field_that_ends_its_sentence_is_given_no_second_stop(language, face, speak):
    locale = PlainEnglish()
    locale.right_to_left = language == "ar"
    speak(language, locale)
    said = text._("Card {number}, {face}.", number=1, face=face)
    for sentence in (said, text.as_sentence(text.dotted("1", face))):
        assert text.without_isolates(sentence).endswith(face)
