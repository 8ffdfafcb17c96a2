"""Decks, their keys, the built-in ones, and faces as JSON."""

import subprocess
import sys

import pytest

from game.decks.built_in import BUILT_IN, MOTIFS, PICNIC, built_in
from game.decks.dealing import most_pairs
from game.decks.deck import deck_of, fingerprint, has_words, pair_of
from game.decks.faces import Photo, Text, Word
from game.decks.formats.pair_json import read_face, write_face
from game.decks.limits import DeckError
from game.rules.tables import BY_SIZE
from tools import ROOT

CAT = pair_of(Text("cat"), Text("Katze"))
DOG = pair_of(Text("dog"), Text("Hund"))


def test_a_deck_skips_unfinished_pairs_and_repeats():
    deck = deck_of("k", "Pets", [CAT, pair_of(Text("bird"), Text(" ")), DOG, CAT])
    assert deck.pairs == {CAT.key: CAT, DOG.key: DOG}


def test_keys_that_saves_hold_do_not_change():
    assert (CAT.key, fingerprint([CAT, DOG])) == ("3bd88aed235e", "73f26e1bc8fa96723ecd")


def test_the_largest_deck_has_a_key_for_every_pair():
    pairs = [pair_of(Text(f"{a} + {b}"), Text(str(a + b))) for a in range(100) for b in range(100)]
    assert len(deck_of("k", "Sums", pairs).pairs) == 10_000


def test_faces_of_two_kinds_are_never_equal():
    assert len({Text("bee"), Text("bee"), Word("bee"), Photo("bee", "bee"), MOTIFS[0]}) == 4


def test_a_key_tells_kinds_of_face_apart():
    assert pair_of(Text("bee"), Text("bee")).key != pair_of(Word("bee"), Text("bee")).key


def test_renaming_a_photo_keeps_its_key_but_changes_the_fingerprint():
    before, after = (pair_of(Photo("a1", name), Text("Gran")) for name in ("", "Rose"))
    assert before.key == after.key
    assert fingerprint([before]) != fingerprint([after])


def test_words_are_typed_or_translated_text():
    wordless = [key for key in BUILT_IN if not has_words(built_in(key).pairs.values())]
    assert wordless == ["picnic", "farm", "seaside"]
    assert not has_words([pair_of(Photo("a1", "Rose"), Photo("a1", "Rose"))])


@pytest.mark.parametrize("key", BUILT_IN)
def test_a_built_in_deck_fills_the_largest_table(key):
    assert (built_in(key).key, built_in(key).name) == (key, BUILT_IN[key])
    assert most_pairs(built_in(key)) >= BY_SIZE[-1].pairs


def test_the_picnic_pairs_are_keyed_by_their_symbols():
    assert list(PICNIC.pairs) == [motif.symbol for motif in MOTIFS]


@pytest.mark.parametrize(("key", "size", "largest"), [("sums", 200, 20), ("times", 121, 144)])
def test_the_arithmetic_is_right(key, size, largest):
    answers = []
    for question, answer in (pair.faces for pair in built_in(key).pairs.values()):
        a, sign, b = question.text.split()
        results = {"+": int(a) + int(b), "−": int(a) - int(b), "×": int(a) * int(b)}
        assert results[sign] == int(answer.text) > 0
        answers.append(results[sign])
    assert (len(answers), max(answers)) == (size, largest)


@pytest.mark.parametrize(
    ("face", "written"),
    [
        (Text("<b>bee"), "<b>bee"),
        (MOTIFS[6], {"motif": "watering-can"}),
        (Word("watering can"), {"word": "watering can"}),
        (Photo("a1", ""), {"photo": "a1", "name": ""}),
    ],
)
def test_a_face_as_json(face, written):
    assert write_face(face) == written
    assert (type(read_face(written)), read_face(written)) == (type(face), face)


@pytest.mark.parametrize(
    "data",
    [
        None,
        ["bee"],
        "x" * 301,
        {"motif": "wasp"},
        {"motif": ["bee"]},
        {"word": "wasp"},
        {"photo": "../a", "name": ""},
        {"photo": "a\n", "name": ""},
        {"photo": "a", "name": 1},
    ],
)
def test_junk_is_not_a_face(data):
    with pytest.raises(DeckError):
        read_face(data)


@pytest.mark.cpython
def test_start_up_loads_no_reader_of_formats():
    modules = ", ".join(
        f"game.decks.{path.stem}" for path in (ROOT / "game/decks").glob("[a-z]*.py")
    )
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-S", "-c", script], cwd=ROOT, text=True
    ).split()
    assert "game.decks.dealing" in loaded
    assert {"csv", "zipfile", "zlib", "html", "hashlib", "dataclasses"}.isdisjoint(loaded)
