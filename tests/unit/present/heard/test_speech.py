"""What is heard, by which voice, and how a face's text is marked and broken."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks.built_in import MOTIFS
from game.decks.faces import Photo, Text, Word
from game.play import intents
from game.play.intents import Command, Happening, Tap
from game.play.panels import Panel
from game.present.heard.speech import Listener, can_be_said_again, tap_on_a_face
from game.present.heard.voices import Offer, Voice, best_voice
from game.present.panels.editor_languages import fold
from game.present.screen.hyphens import SOFT_HYPHEN, pieces
from game.rules.ways import GENTLE
from game.saves.settings import ReadAloud, Settings, SoundSetting
from game.saves.voices import VoiceChoices
from game.text_runs import runs
from tests.own_decks import backed_up
from tests.samples import Game, known_round, saved


@pytest.mark.parametrize(
    ("face", "side", "by_default", "read_aloud"),
    [
        (Text("Hund"), "de", True, ("Hund", "de")),
        (Text("dog"), "en-US", False, ("dog", "en-US")),
        (Text("3 + 4"), "", False, ("3 + 4", "en")),
        (Text("π"), "und", False, ("π", "en")),
        (Photo("key", "Oma"), "de", False, ("Oma", "de")),
        (Photo("key", ""), "de", False, ("a photo", "en")),
        (MOTIFS[0], "de", False, ("bee", "en")),
        (Word("bee"), "de", False, ("bee", "en")),
    ],
)
def test_foreign_words_are_heard_and_with_read_aloud_any_face(face, side, by_default, read_aloud):
    def heard(**settings):
        return Listener(Settings(**settings), "en").hears(face, side)

    assert heard() == (read_aloud if by_default else None)
    assert heard(read_aloud=ReadAloud.ON) == read_aloud
    assert heard(read_aloud=ReadAloud.ON, sound=SoundSetting.OFF) is None


def test_a_tap_that_says_a_card_again_leaves_its_miss_waiting():
    game = Game(saved(known_round(way=GENTLE)))
    game.tap(0)
    assert tap_on_a_face(game.scene, 0, is_said=False) == Tap(0)
    game.tap(2)
    assert tap_on_a_face(game.scene, 0, is_said=True) is Happening.LOOK_AGAIN
    assert tap_on_a_face(game.scene, 0, is_said=False) == Tap(0)


def test_only_a_turned_card_is_said_again_and_none_during_a_peek():
    game = Game(saved(known_round(turned=[0, 1, 2], way=GENTLE)))

    def sayable():
        return [card for card in range(16) if can_be_said_again(game.scene, card)]

    assert sayable() == [0, 1, 2]
    game.do(Command.PEEK)
    assert sayable() == []
    game.tap(4)
    assert sayable() == [0, 1, 2, 4]


def test_a_plain_voice_on_the_device_comes_first_and_then_the_accent():
    best_first = [
        Voice(4, "Luciana", "pt_BR", is_local=True, is_default=False),
        Voice(3, "Joana", "pt-PT", is_local=True, is_default=True),
        Voice(2, "Catarina", "pt-PT", is_local=True, is_default=False),
        Voice(1, "Grandpa (Portuguese (Brazil))", "pt-BR", is_local=True, is_default=True),
        Voice(0, "Google", "pt-BR", is_local=False, is_default=True),
    ]
    found = [best_voice(best_first[start:][::-1], ["pt-BR"]) for start in range(6)]
    assert found == [*best_first, None]


def test_the_editor_asks_before_an_online_voice_and_says_when_there_is_none():
    offers = {"de": Offer.NONE, "ko": Offer.ONLINE}
    asking, allowed = (fold(("de", "ko"), offers, answer) for answer in (False, True))
    assert (asking.label, asking.asks) == ("Languages German · Korean Online voice?", True)
    assert (allowed.hint, allowed.asks) == ("No voice", True)
    assert "no voice for German" in asking.note
    assert "go to the maker of your browser" in asking.note
    assert fold(("de", ""), {"de": Offer.UNKNOWN}, False)[:2] == ("German · Not set", "")
    assert fold(("", "und"), {}, False).label == "Languages"


def test_a_backup_brings_read_aloud_but_no_consent():
    game, new_phone = Game(), Game(seed=2)
    VoiceChoices(game.browser).allow_online(True)
    game.do(intents.Change(ReadAloud.ON), intents.Open(Panel.PROGRESS))
    new_phone.do(intents.Restore(backed_up(game)))
    assert new_phone.scene.settings.read_aloud is ReadAloud.ON
    assert [VoiceChoices(each.browser).allows_online for each in (game, new_phone)] == [True, False]


@pytest.mark.parametrize(
    ("sentence", "marked"),
    [
        ("Card 3, a.", "Card 3, [fr a]."),
        ("No match: der Hund and Hund.", "No match: [de der Hund] and [de Hund]."),
        ("はずれ。猫とHund。", "はずれ。[zh 猫]と[de Hund]。"),
    ],
)
def test_a_face_within_a_sentence_keeps_its_language(sentence, marked):
    found = runs(sentence, {"a": "fr", "Hund": "de", "der Hund": "de", "猫": "zh", "": "it"})
    assert "".join(f"[{tag} {text}]" if tag else text for text, tag in found) == marked


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("the teapot", ["the teapot"]),
        ("die Geschwindigkeit, oder?", ["die ", "Ge·schwin·dig·keit,", " oder?"]),
        ("Taschen-Computer", ["Ta·schen-", "Com·pu·ter"]),
        ("библиотека", ["биб·лио·те·ка"]),
        ("x" * 12, ["xxxxxx·xxxxxx"]),
        ("ありがとうございました", ["ありがとうございました"]),
        ("مرحبا wonderful morning", ["مرحبا wonderful morning"]),
    ],
)
def test_a_long_word_may_break_before_a_syllable(text, broken):
    assert [piece.replace(SOFT_HYPHEN, "·") for piece in pieces(text)] == broken


@given(st.text("aeschtİ-\n 猫,"))
def test_marking_and_breaking_lose_nothing(text):
    assert "".join(pieces(text)).replace(SOFT_HYPHEN, "") == text
    assert "".join(run for run, _tag in runs(text, {"a": "de", "a e": "fr"})) == text
