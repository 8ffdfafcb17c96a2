import pytest

from game.decks.built_in import PICNIC, built_in
from game.decks.deck import deck_of, pair_of
from game.decks.faces import Photo, Sound, Text, Voiced
from game.present.panels import print_deck as printing
from game.present.panels.print_deck import GRIDS, PAPERS, Backs, Fronts, ListPage, Order
from tests.own_decks import words


def deck_with(pairs):
    return deck_of("key", "Words", pairs)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", GRIDS)
def test_each_card_is_printed_once_with_its_back_next_and_every_row_fits(paper, size):
    deck = deck_with(pair_of(Text(f"q{n}"), Text("字" * 6 * n + "a"), "n" * n) for n in range(50))
    sheets = printing.sheets(deck, Order(paper, size, backs=True, first=2, last=48))
    fronts = [(n, sheet.cards) for n, sheet in enumerate(sheets) if isinstance(sheet, Fronts)]
    wanted = [face for pair in list(deck.pairs.values())[1:48] for face in pair.faces]
    assert [card.face for _n, cards in fronts for card in cards] == wanted
    for n, cards in fronts:
        assert (n % 2, len(cards) % 2, sheets[n + 1]) == (0, 0, Backs(len(cards)))
    lists = [sheet.rows for sheet in sheets if isinstance(sheet, ListPage)]
    assert [int(row.number) for rows in lists for row in rows] == list(range(2, 49))
    tallest = max(sum(row.height for row in rows) for rows in lists)
    assert printing.LIST_HEADING + tallest <= PAPERS[paper].height


def test_a_sound_prints_as_its_name_and_a_twin_is_listed_by_name():
    photo = Photo("p", "Aunt")
    deck = deck_with([pair_of(Sound("s", "moo"), Voiced("t", Text("cow"))), pair_of(photo, photo)])
    fronts, listed = printing.sheets(deck, Order("a4"))
    assert [card.face for card in fronts.cards] == [Text("moo"), Text("cow"), photo, photo]
    assert [cell.face for cell in listed.rows[1].cells] == [photo, Text("Aunt")]


@pytest.mark.parametrize(
    ("end", "place", "part"),
    [
        ("first", 0, (1, 40)),
        ("first", 41, (41, 60)),
        ("first", 9999, (1000, 1000)),
        ("last", 10, (1, 10)),
        ("last", 9999, (21, 320)),
    ],
)
def test_a_part_stays_within_the_deck_and_the_limit(end, place, part):
    order = printing.within(printing.moved(Order("a4", first=21, last=40), end, place), 1000)
    assert (order.first, order.last) == part


def test_a_large_deck_says_what_the_part_and_the_whole_take():
    deck, order = deck_with(words(600).pairs), Order("a4", listed=False)
    assert printing.summary(deck, order) == ("300 pairs · 50 pages", "Each card is 60 × 63 mm.")
    assert printing.about_the_whole(deck, order) == (
        "The whole deck takes 100 pages. Up to 300 pairs print at a time."
    )
    assert printing.about_the_whole(PICNIC, printing.within(order, len(PICNIC.pairs))) == ""
    assert (printing.is_large(PICNIC), printing.is_large(built_in("sums"))) == (False, True)


def test_paper_follows_the_region():
    tags = ("en-US", "fr-CA", "en-GB", "ca", "es-419")
    assert list(map(printing.usual_paper, tags)) == ["letter", "letter", "a4", "a4", "a4"]
