"""The line that says how a list was read."""

import pytest

from game.decks.deck import pair_of
from game.decks.faces import Text
from game.decks.lists.reading import ALL_SHEETS, Sheet, Wish, read_list
from game.play.decks.imports import Listing
from game.present import text
from game.present.import_messages import how_line, name_from
from game.present.panels import editor, how_read
from tests.samples import PlainEnglish


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("oak = Eiche\nash = Esche", "One pair a line, with “=” between the sides."),
        (
            "oak\tEiche;ash\tEsche;yew\tEibe",
            "“;” stands between the pairs, and “⇥” between the sides.",
        ),
        ("oak   Eiche\nash   Esche", "One pair a line, with spaces between the sides."),
        ("#separator:tab\noak\tEiche", "One pair a line, with a tab between the sides."),
        (
            "| English | German |\n|---|---|\n| oak | Eiche |",
            "The first row names the columns. “English” is matched with “German”.",
        ),
        ("oak\nash\nyew", "Each line is matched with itself."),
        ('[["oak", "Eiche"]]', "“Column 1” is matched with “Column 2”."),
        (
            "word\treading\tmeaning\n木\tき\ttree",
            "One pair a line, with a tab between the sides. The first row names the"
            " columns. “word” is matched with “meaning”. “reading” is the note.",
        ),
    ],
)
def test_how_it_was_read(typed, line):
    text.use(PlainEnglish(), text.English())
    assert how_line(read_list(typed).chosen.how) == line


def listing_of(material, **wish):
    text.use(PlainEnglish(), text.English())
    return Listing(read_list(material, Wish(**wish)), Wish(**wish), "UTF-8", None)


def test_the_line_names_one_sheet_of_several():
    sheets = [Sheet(f"Week {n}", [["oak", "Eiche"], ["ash", "Esche"]]) for n in (1, 2)]
    columns = "“Column 1” is matched with “Column 2”."
    assert how_read.model(listing_of(sheets)).line == f"Sheet “Week 1”, 1 of 2. {columns}"
    assert how_read.model(listing_of(sheets, sheet=ALL_SHEETS)).line == columns
    assert how_read.model(listing_of(sheets[:1])).line == columns


def test_the_column_menus_trade_places_and_follow_swapped_sides():
    listing = listing_of("German,French,Note\nEiche,chêne,die\nEsche,frêne,die")
    assert how_read.wish_after(listing, "first-column", 1).columns == (1, 0)
    assert how_read.wish_after(listing, "second-column", 0).columns == (1, 0)
    swapped = listing._replace(is_swapped=True)
    assert how_read.model(swapped).menus["first-column"].chosen == "1"
    assert how_read.wish_after(swapped, "first-column", 2).columns == (0, 2)


def test_a_byte_order_mark_fixes_the_encoding():
    listing = listing_of("oak,Eiche")
    assert not how_read.model(listing).menus["encoding"].is_fixed
    assert how_read.model(listing._replace(is_marked=True)).menus["encoding"].is_fixed


@pytest.mark.parametrize(("last", "is_open"), [("oak,Eiche", False), ("yew,", True)])
def test_a_lost_row_is_listed_unasked_and_a_repeat_is_not(last, is_open):
    listing = listing_of(f"oak,Eiche\nash,Esche\nfir,Tanne\n{last}")
    assert editor.lists_unasked(editor.ImportReport((last,), "", listing)) is is_open


def test_a_reading_that_makes_notes_of_loose_lines_says_so_and_shows_one():
    typed = "• oak: Eiche\n• ash: Esche\n• yew: Eibe\n• fir: Tanne\nevergreen\n• elm: Ulme"
    offered = how_read.model(listing_of(typed)).alternatives
    [noted] = [each for each in offered if each.line.endswith("below a pair is its note.")]
    assert "fir ↔ Tanne · evergreen" in noted.pairs


@pytest.mark.parametrize(
    ("firsts", "name"),
    [
        (["cat", "dog", "owl", "bee"], "cat, dog, owl…"),
        (["cat", "dog"], "cat, dog"),
        (["good morning", "good evening"], "good morning…"),
        (["x" * 300, "y"], "x" * 39 + "…"),
        ([], ""),
    ],
)
def test_a_list_without_a_title_is_named_after_its_first_pairs(firsts, name):
    assert name_from([pair_of(Text(first), Text("z")) for first in firsts]) == name
