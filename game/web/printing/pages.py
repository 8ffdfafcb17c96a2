"""Pages as elements. styles/printing.css draws them at any scale."""

from collections.abc import Iterable
from typing import assert_never

from game.present.panels.print_deck import (
    GRIDS,
    LIST_HEADING,
    PAPERS,
    Backs,
    Fronts,
    ListedLine,
    ListPage,
    Order,
    PaperPage,
    Printed,
)
from game.web.platform.dom import Js, make, verbatim
from game.web.screen.faces import FaceElements


def pages(sheets: list[PaperPage], order: Order, faces: FaceElements) -> Js:
    paper, (across, down) = PAPERS[order.paper], GRIDS[order.size]
    sizes = f"--wide:{paper.width};--tall:{paper.height};--across:{across};--down:{down}"
    faces.hold(card.face for sheet in sheets for card in _faces_on(sheet))
    return make("div", *(_page(sheet, faces) for sheet in sheets), cls="pages", style=sizes)


def _faces_on(sheet: PaperPage) -> Iterable[Printed]:
    return sheet.cards if isinstance(sheet, Fronts) else ()  # The list shows no others.


def _page(sheet: PaperPage, faces: FaceElements) -> Js:
    match sheet:
        case Fronts(cards):
            return make("div", *(_face(card, faces) for card in cards), cls="page fronts")
        case Backs(cards):
            return make("div", *(make("div") for _card in range(cards)), cls="page backs")
        case ListPage(heading, rows):
            title = make("b", verbatim("bdi", heading), style=f"--height:{LIST_HEADING}")
            return make("div", title, *(_row(row, faces) for row in rows), cls="page listing")
        case _:
            assert_never(sheet)


def _row(row: ListedLine, faces: FaceElements) -> Js:
    cells = (_face(cell, faces) for cell in row.cells)
    return make("div", make("small", row.number), *cells, style=f"--height:{row.height}")


def _face(card: Printed, faces: FaceElements) -> Js:
    element = faces.element(card.face, card.language)
    return make("div", element, cls="f answer" if card.is_answer else "f")
