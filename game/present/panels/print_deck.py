"""A deck on paper: which cards and rows go on which page. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.decks.built_in import PICNIC
from game.decks.deck import Deck, Pair
from game.decks.faces import BLANK, Face, Text, without_sound, words_of
from game.decks.languages import languages_of
from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted, ngettext, number, sentences
from game.saves.view import SavesView

MOST_AT_ONCE = 300  # Pairs. Many more would stall a phone.
LETTER_REGIONS = "US CA MX PH CL CO CR DO GT NI PA PR SV VE BZ"
LIST_HEADING = 14
PICTURE_ROW, LINE, ROW_PADDING = 18, 6, 3
LINE_BYTES = 56  # Across all of a row. In UTF-8, wider scripts count for more.


class Paper(NamedTuple):
    size: str  # As CSS names it.
    # What the cards fill. It is small enough for a browser that adds margins of its own.
    width: int
    height: int


PAPERS = {"a4": Paper("A4", 180, 252), "letter": Paper("letter", 186, 234)}
# Across and down. Each holds an even number, so no page parts a pair.
GRIDS = {"small": (4, 6), "medium": (3, 4), "large": (2, 3)}


class Order(NamedTuple):
    """What the player has asked for."""

    paper: str
    size: str = "medium"
    backs: bool = False
    listed: bool = True
    first: int = 1
    last: int = MOST_AT_ONCE


class Printed(NamedTuple):
    face: Face
    language: str = ""
    is_answer: bool = False


class Fronts(NamedTuple):
    cards: list[Printed]


class Backs(NamedTuple):
    cards: int


class ListedLine(NamedTuple):
    number: str
    cells: list[Printed]
    height: int


class ListPage(NamedTuple):
    heading: str
    rows: list[ListedLine]


PaperPage = Fronts | Backs | ListPage


def model(scene: Scene, saves: SavesView) -> Deck:
    return saves.library.deck(scene.subject) or PICNIC


def usual_paper(language: str) -> str:
    """For the browser's tag, such as "en-US"."""
    regions = set(language.upper().split("-")[1:])
    return "letter" if regions.intersection(LETTER_REGIONS.split()) else "a4"


def within(order: Order, pairs: int) -> Order:
    """With a part that the deck has, and that can be printed at once."""
    first = min(max(order.first, 1), pairs)
    last = min(max(order.last, first), pairs, first + MOST_AT_ONCE - 1)
    return order._replace(first=first, last=last)


def moved(order: Order, end: str, place: int) -> Order:
    """The "first" or the "last" pair. Past the other end, it takes the whole part along."""
    length = order.last - order.first
    if end == "first":
        return order._replace(
            first=place, last=order.last if place <= order.last else place + length
        )
    return order._replace(first=order.first if place >= order.first else place - length, last=place)


def is_large(deck: Deck) -> bool:
    """A smaller one is all on the largest table."""
    return len(deck.pairs) > len(PICNIC.pairs)


def sheets(deck: Deck, order: Order) -> list[PaperPage]:
    pairs = list(deck.pairs.values())[order.first - 1 : order.last]
    cards = [card for pair in pairs for card in _cards(pair, deck)]
    across, down = GRIDS[order.size]
    pages: list[PaperPage] = []
    for start in range(0, len(cards), across * down):
        fronts = cards[start : start + across * down]
        pages += [Fronts(fronts), Backs(len(fronts))] if order.backs else [Fronts(fronts)]
    return [*pages, *(_list(deck, pairs, order) if order.listed else ())]


def summary(deck: Deck, order: Order) -> tuple[str, str]:
    """How many pages, and what is on them."""
    paper, (across, down) = PAPERS[order.paper], GRIDS[order.size]
    width, height = round(paper.width / across), round(paper.height / down)
    pages = ngettext("{count} page", "{count} pages", len(sheets(deck, order)))
    size = _("Each card is {width} × {height} mm.", width=width, height=height)
    return dotted(names.pairs(order.last - order.first + 1), pages), size


def about_the_whole(deck: Deck, order: Order) -> str:
    """Nothing if all of it is chosen."""
    pairs = len(deck.pairs)
    if (order.first, order.last) == (1, pairs):
        return ""
    pages = len(sheets(deck, order._replace(first=1, last=pairs)))
    limit = _("Up to {limit} pairs print at a time.", limit=MOST_AT_ONCE)
    return sentences(
        ngettext(
            "The whole deck takes {count} page.", "The whole deck takes {count} pages.", pages
        ),
        limit * (pairs > MOST_AT_ONCE),
    )


def _cards(pair: Pair, deck: Deck) -> list[Printed]:
    first, second = map(_on_paper, pair.faces)
    languages = languages_of(pair.faces, deck.languages)
    return [Printed(first, languages[0]), Printed(second, languages[1], second != first)]


def _on_paper(face: Face) -> Face:
    return Text(names.face_name(face)) if (seen := without_sound(face)) == BLANK else seen


def _list(deck: Deck, pairs: Sequence[Pair], order: Order) -> Iterator[ListPage]:
    """It is cut into pages here, so that their number is known beforehand."""
    heading, has_notes = names.deck_name(deck.key, deck.name), any(pair.note for pair in pairs)
    rows: list[ListedLine] = []
    used, room = LIST_HEADING, PAPERS[order.paper].height
    for place, pair in enumerate(pairs, order.first):
        first, second = _cards(pair, deck)
        if not second.is_answer:  # A picture's twin would say less than its name.
            is_picture = words_of(first.face) is None
            second = second._replace(face=Text(names.face_name(first.face) * is_picture))
        cells = [first, second, *[Printed(Text(pair.note))] * has_notes]
        height = max(_height(cell.face, LINE_BYTES // len(cells)) for cell in cells)
        height = min(height, room - LIST_HEADING)
        if used + height > room:
            yield ListPage(heading, rows)
            rows, used = [], LIST_HEADING
        rows.append(ListedLine(number(place), cells, height))
        used += height
    yield ListPage(heading, rows)


def _height(face: Face, line_bytes: int) -> int:
    """A guess will do, since the text is then fitted to it."""
    if (words := words_of(face)) is None:
        return PICTURE_ROW
    return ROW_PADDING + LINE * (1 + len(words.encode("utf-8", "replace")) // line_bytes)
