"""Pairs side by side, with their notes and marks."""

from collections.abc import Sequence

from game.decks.faces import Face, identity, words_of
from game.present.names import face_name
from game.present.pair_list import ListedPair
from game.web.panels.view import Page
from game.web.platform.dom import Js, make


def pair_list(pairs: Sequence[ListedPair], page: Page) -> list[Js]:
    """A list, or nothing if there are no pairs."""
    items = [_item(pair, page) for pair in pairs]
    return [make("ul", *items, cls="pair-list", role="list")] if items else []


def _item(listed: ListedPair, page: Page) -> Js:
    faces, languages, note, mark = listed
    differ = identity(faces[0]) != identity(faces[1])
    sides = (_side(*side, page) for side in zip(faces[: 1 + differ], languages, strict=False))
    remarks = [make("b", mark)] * bool(mark) + [make("bdi", note)] * bool(note)
    under = [make("p", *remarks)] if remarks else []
    return make("li", *sides, *under, cls="marked" * bool(mark))


def _side(face: Face, language: str, page: Page) -> Js:
    if words_of(face) is not None:
        return make("span", make("bdi", face_name(face), lang=language))
    picture = make(
        "span", page.faces.element(face), cls="mini", role="img", aria_label=face_name(face)
    )
    return make("span", picture)
