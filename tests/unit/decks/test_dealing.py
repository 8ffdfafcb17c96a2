"""Dealing through a deck."""

from collections import Counter
from functools import cache
from itertools import starmap
from math import ceil
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.built_in import built_in
from game.decks.dealing import Rotation, after_round, choose_pairs, most_pairs
from game.decks.deck import deck_of, pair_of
from game.decks.faces import Photo, Text


def text_deck(pairs):
    return deck_of("k", "Deck", [pair_of(Text(str(a)), Text(str(b))) for a, b in pairs])


def share_no_face(deck, keys):
    faces = [face for key in keys for face in set(deck.pairs[key].faces)]
    return len(faces) == len(set(faces))


@cache
def most_by_trying_everything(pairs):
    if not pairs:
        return 0
    rest = tuple(pair for pair in pairs[1:] if set(pair).isdisjoint(pairs[0]))
    return max(1 + most_by_trying_everything(rest), most_by_trying_everything(pairs[1:]))


WORDS = text_deck((f"word {n}", f"Wort {n}") for n in range(96))


@pytest.mark.parametrize("count", [2, 6, 8, 12, 18])
@pytest.mark.parametrize("deck", [built_in("sums"), built_in("times"), WORDS], ids=lambda d: d.name)
def test_a_lap_takes_the_fewest_rounds_that_clashes_allow(deck, count):
    most_alike = max(Counter(pair.faces[1] for pair in deck.pairs.values()).values())
    rotation, chance = Rotation(), Random(count).random
    for _ in range(max(ceil(len(deck.pairs) / count), most_alike)):
        dealt = choose_pairs(deck, count, rotation, chance)
        answers_waiting = {
            pair.faces[1] for key, pair in deck.pairs.items() if key not in rotation.met
        }
        assert len(dealt) == count
        assert share_no_face(deck, dealt)
        assert len(set(dealt) - rotation.met) == min(count, len(answers_waiting))
        rotation = after_round(deck, rotation, dealt, [])
    assert rotation.met == set(deck.pairs)
    assert rotation.lap <= set(dealt)


def test_no_pair_gets_ahead_of_another_over_many_laps():
    rotation, chance, times_dealt = Rotation(), Random(1).random, Counter()
    for _ in range(48):
        dealt = choose_pairs(WORDS, 10, rotation, chance)
        times_dealt.update(dealt)
        rotation = after_round(WORDS, rotation, dealt, [])
    assert times_dealt == dict.fromkeys(WORDS.pairs, 5)


def test_slips_return_in_the_next_round_only():
    chance = Random(2).random
    first = choose_pairs(WORDS, 8, Rotation(), chance)
    rotation = after_round(WORDS, Rotation(), first, first[:2])
    second = choose_pairs(WORDS, 8, rotation, chance)
    assert set(first) & set(second) == set(first[:2])
    rotation = after_round(WORDS, rotation, second, first[:1])
    assert (rotation.slips, rotation.again) == ({first[0]: 2, first[1]: 1}, (first[0],))


def test_slips_take_at_most_half_of_a_table_while_others_wait():
    chance, rotation, before, met = Random(2).random, Rotation(), [], set()
    for _ in range(len(WORDS.pairs) // 4):
        dealt = choose_pairs(WORDS, 8, rotation, chance)
        assert len({*dealt} & {*before}) == (4 if before else 0)
        rotation, before, met = after_round(WORDS, rotation, dealt, dealt), dealt, met | {*dealt}
    assert met == WORDS.pairs.keys()
    all_slipped = Rotation(again=tuple(WORDS.pairs))
    assert len(choose_pairs(WORDS, 8, all_slipped, chance)) == 8


def test_pairs_edited_away_are_forgotten():
    gone = Rotation(frozenset({"gone"}), frozenset({"gone"}), {"gone": 3}, ("gone",))
    assert "gone" not in choose_pairs(WORDS, 8, gone, Random(3).random)
    assert after_round(WORDS, gone, ["gone"], ["gone"]) == Rotation()


@pytest.mark.parametrize(
    ("pairs", "most"),
    [
        ([], 0),
        ([("7 + 5", "12"), ("8 + 4", "12")], 1),
        ([("7 + 5", "twelve"), ("7+5", "12")], 1),
        ([("CO", "carbon monoxide"), ("Co", "cobalt")], 2),
        ([("cat", "cat"), ("dog", "Dog")], 2),
        ([("b", "c"), ("a", "b"), ("c", "d")], 2),
        ([(n, n % 3) for n in range(3, 10_000)], 3),
        ([(n, n) for n in range(100)], 32),
    ],
)
def test_how_many_pairs_can_share_a_table(pairs, most):
    assert most_pairs(text_deck(pairs)) == most


def test_photos_clash_by_key_and_not_by_name():
    rose, other_rose = Photo("a", "Rose"), Photo("b", "Rose")
    assert (
        most_pairs(deck_of("k", "", starmap(pair_of, [(rose, rose), (other_rose, Text("a"))]))) == 2
    )
    assert (
        most_pairs(
            deck_of("k", "", starmap(pair_of, [(rose, rose), (Photo("a", ""), Text("Gran"))]))
        )
        == 1
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=20), st.integers(0, 99))
def test_any_deck_fills_the_largest_table_that_it_could(pairs, seed):
    deck, random = text_deck(pairs), Random(seed)
    most = most_by_trying_everything(tuple(pairs))
    assert most_pairs(deck) == most
    lap = frozenset(key for key in deck.pairs if random.random() < 0.5)
    dealt = choose_pairs(deck, most, Rotation(lap=lap, again=tuple(sorted(lap)[:2])), random.random)
    assert len(dealt) == most
    assert share_no_face(deck, dealt)
