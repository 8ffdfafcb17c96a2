"""A deck as a link, and what chat apps and mail do to it."""

import textwrap
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.built_in import MOTIFS
from game.decks.deck import Pair
from game.decks.faces import Photo, Text, Word
from game.decks.formats import link
from game.decks.formats.link import holds_link, read_link, write_link
from game.decks.limits import DeckError, DeckProblem
from game.decks.versions import Version
from game.rules.tables import Table
from game.rules.ways import GENTLE, WAYS
from tests.own_decks import deck_file

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=100)
ENGLISH = """apple bread cheese water milk house garden window door table chair school teacher book
    pencil friend mother father sister brother morning evening summer winter river mountain street
    bicycle flower bird"""
GERMAN = """Apfel Brot Käse Wasser Milch Haus Garten Fenster Tür Tisch Stuhl Schule Lehrer Buch
    Bleistift Freund Mutter Vater Schwester Bruder Morgen Abend Sommer Winter Fluss Berg Straße
    Fahrrad Blume Vogel"""
PAIRS = [(Text(a), Text(b)) for a, b in zip(ENGLISH.split(), GERMAN.split(), strict=True)]
VERSION = Version("5be0c81d77a2", 1_781_524_800)
DECK = deck_file("Week 3", PAIRS)._replace(version=VERSION, table=Table.PORCH, way=GENTLE)
PAYLOAD = write_link(DECK)
ADDRESS = f"https://example.org/pairs/#deck={PAYLOAD}"


def problem_of(text):
    with pytest.raises(DeckError) as refusal:
        read_link(text)
    return refusal.value.problem


def test_thirty_pairs_of_words_take_under_500_characters():
    assert len(PAYLOAD) < 500


def test_a_link_of_version_1_still_opens():
    pairs = [(Text("Käse"), MOTIFS[0])]
    assert read_link(
        "10078QLZ1MHotW8s9JUdJRSk8sSknNU9JJS8wpTtWJVvIZ1vKQ4VSlWJ7paKTeZ2JDNNyUopKTVVqTY2FgA"
    ) == deck_file("Old", pairs)._replace(table=Table.GARDEN)


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS,
        f"Try this ({ADDRESS}). See you on Monday",
        f"{ADDRESS}\nSee you on Monday",
        f"{ADDRESS}&utm_source=chat",
        ADDRESS.replace("=", "%3D").replace("#", "%23"),
        "\r\n> ".join(textwrap.wrap(ADDRESS, 72)),
        "%0A".join(textwrap.wrap(ADDRESS, 72)),
    ],
    ids=range(7),
)
def test_a_link_survives_being_sent(text):
    assert holds_link(text)
    assert read_link(text) == DECK


def test_a_list_is_not_a_link():
    assert not holds_link("deck=Deck\nmast=Mast")
    assert problem_of("https://example.org/pairs/") is DeckProblem.NO_LINK


def test_a_link_cut_anywhere_is_known_to_be_cut_short():
    problems = {problem_of(f"#deck={PAYLOAD[:length]}") for length in range(len(PAYLOAD))}
    assert problems == {DeckProblem.LINK_CUT_SHORT}
    assert problem_of(f"{ADDRESS[:-5]} is for Monday") is DeckProblem.LINK_CUT_SHORT


def test_a_changed_character_is_damage():
    for place in range(5, len(PAYLOAD) - 1):
        other = "B" if PAYLOAD[place] == "A" else "A"
        assert (
            problem_of(PAYLOAD[:place] + other + PAYLOAD[place + 1 :]) is DeckProblem.LINK_DAMAGED
        )


def test_a_later_version_is_named():
    assert problem_of("3" + PAYLOAD[1:]) is DeckProblem.NEWER


def test_a_link_over_the_limit_is_refused():
    pairs = [(Text(str(zlib.crc32(bytes(n)))), Text("x")) for n in range(3000)]
    assert problem_of(write_link(deck_file("", pairs))) is DeckProblem.LINK_TOO_LONG


def test_unpacking_is_capped(monkeypatch):
    pairs = [(Text("a" * 300), Text("a" * 300))] * 2000
    with pytest.raises(DeckError, match="UNPACKS_TOO_LARGE"):
        write_link(deck_file("", pairs))
    with monkeypatch.context() as patch:
        patch.setattr(link, "LARGEST_UNPACKED_LINK_BYTES", 10**7)
        bomb = write_link(deck_file("", pairs))
    assert problem_of(bomb) is DeckProblem.UNPACKS_TOO_LARGE


def test_photos_do_not_go_by_link():
    with pytest.raises(DeckError, match="HAS_PHOTOS"):
        write_link(deck_file("", [(Photo("a", ""), Text("Gran"))]))


FACES = st.text(max_size=30).map(Text) | st.sampled_from([*MOTIFS, Word("bee")])
TABLES = st.sampled_from([None, *Table])


@quickly
@given(
    st.text(max_size=60),
    st.lists(st.tuples(FACES, FACES), max_size=8),
    TABLES,
    st.sampled_from([*WAYS.values()]),
)
def test_any_deck_comes_back_from_letters_and_digits(name, pairs, table, way):
    deck = deck_file(name, pairs)._replace(table=table, way=way, languages=("pt-BR", ""))
    deck.pairs[1::2] = [
        Pair(f"mended{n}", pair.faces, "a note") for n, pair in enumerate(deck.pairs[1::2])
    ]
    payload = write_link(deck)
    assert payload.isascii()
    assert payload.isalnum()
    assert read_link(payload) == deck


@quickly
@given(st.integers(0, len(ADDRESS)), st.integers(0, 9), st.text(max_size=5))
def test_a_mangled_link_never_gives_another_deck(place, removed, inserted):
    try:
        deck = read_link(ADDRESS[:place] + inserted + ADDRESS[place + removed :])
    except DeckError:
        return
    assert deck == DECK
