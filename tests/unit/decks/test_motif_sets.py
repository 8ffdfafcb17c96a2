"""Farm and Seaside, whose drawings load late."""

import pytest

from game.decks.built_in import DRAWINGS, MOTIF_SETS, MOTIFS, built_in
from game.decks.deck import pair_of
from game.decks.faces import Text
from game.decks.formats.csv_export import write_csv
from game.decks.formats.pair_json import read_face, write_face
from game.decks.motif_sets import LATE_SETS
from game.play.links import codes
from game.play.links.deck_links import read_deck_link
from game.rules.tables import Table
from game.rules.ways import CLASSIC


@pytest.mark.parametrize("key", LATE_SETS)
def test_a_set_is_a_deck_of_eighteen_twins_that_one_part_brings(key):
    faces = [pair.faces for pair in built_in(key).pairs.values()]
    assert faces == [(motif, motif) for motif in LATE_SETS[key].motifs]
    assert [first.part for first, _second in faces] == [f"motifs-{key}"] * 18


def test_no_drawing_is_in_two_sets():
    assert len(DRAWINGS) == sum(len(each.motifs) for each in MOTIF_SETS.values())


def test_deal_codes_and_the_page_know_only_the_picnic():
    in_the_page = [motif for motif in DRAWINGS.values() if not motif.part]
    assert in_the_page == list(MOTIFS)
    assert set(codes.NUMBERED_PAIRS) == {motif.symbol for motif in in_the_page}


@pytest.mark.parametrize(("key", "table"), [("farm", Table.FESTIVAL), ("seaside", Table.GARDEN)])
def test_a_set_is_linked_by_its_key(key, table):
    assert read_deck_link(f"#deck={key}.{table.key}") == (key, table, CLASSIC)


def test_an_own_deck_carries_a_drawing_by_its_symbol_and_exports_its_name():
    boat = DRAWINGS["sailing-boat"]
    assert write_face(boat) == {"motif": "sailing-boat"}
    assert read_face(write_face(boat)).part == "motifs-seaside"
    assert '"sailing boat","Boot"' in write_csv([pair_of(boat, Text("Boot"))])
