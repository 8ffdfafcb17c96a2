"""Which side gets a sound of an Anki package."""

import pytest

from game.decks.faces import Sound, Text, Voiced
from game.decks.lists.left_out import Reason
from game.decks.lists.meaning.sound_fields import with_their_sounds
from game.decks.lists.reading import NO_WISH, Sheet, Wish, read_list

WORDS = [("Hund", "dog"), ("Katze", "cat"), ("Eule", "owl")]
FILES = {f"{name}.mp3" for word, _ in WORDS for name in (word, word[0], f"{word[0]}2")} | {
    "a&b.mp3"
}


def read(names, rows, wish=NO_WISH):
    return read_list([Sheet("", with_their_sounds(rows, names), names, True, FILES)], wish)


@pytest.mark.parametrize(
    ("names", "fields", "first"),
    [
        ("Front Back", "{w}[sound:{w}.mp3]|{m}", (Voiced("Hund.mp3", Text("Hund")), Text("dog"))),
        ("Front Back", "{w}[sound:lost.mp3]|{m}", (Text("Hund"), Text("dog"))),
        (
            "Front Back",
            "{w}|{m}[sound:a&amp;b.mp3]",
            (Text("Hund"), Voiced("a&b.mp3", Text("dog"))),
        ),
        ("Audio Word", "[sound:{w}.mp3]|{w}", (Sound("Hund.mp3", ""), Text("Hund"))),
        ("Front Back Notes", "[sound:{w}.mp3]|{m}|{w}", (Sound("Hund.mp3", ""), Text("dog"))),
        (
            "Rank Word Meaning Audio",
            "{n}|{w}|{m}|[sound:{w[0]}.mp3]",
            (Voiced("H.mp3", Text("Hund")), Text("dog")),
        ),
        (
            "English German Audio",
            "{m}|{w}|[sound:{w}.mp3]",
            (Text("dog"), Voiced("Hund.mp3", Text("Hund"))),
        ),
        (
            "Word Meaning Sentence Sentence-Audio Word-Audio",
            "{w}|{m}|Das ist {w}.|[sound:{w[0]}2.mp3]|[sound:{w[0]}.mp3]",
            (Voiced("H.mp3", Text("Hund")), Text("dog")),
        ),
    ],
)
def test_a_sound_goes_with_its_word_or_is_a_side(names, fields, first):
    rows = [fields.format(n=n, w=w, m=m).split("|") for n, (w, m) in enumerate(WORDS)]
    readings = read(names.split(), rows)
    assert (readings.chosen.pairs[0].faces, len(readings.chosen.pairs)) == (first, 3)


def test_a_field_of_sounds_can_be_chosen_as_a_side():
    rows = [[w, m, f"[sound:{w}.mp3]"] for w, m in [*WORDS, ("Maus", "mouse")]]
    chosen = read(["Word", "Meaning", "Audio"], rows, Wish(columns=(2, 1))).chosen
    assert [pair.faces for pair in chosen.pairs] == [
        (Sound(f"{word}.mp3", ""), Text(meaning)) for word, meaning in WORDS
    ]
    assert [row.reason for row in chosen.left_out] == [Reason.MISSING_SOUND]
