"""Pairs side by side, with their notes and marks. A side that can be heard is a button."""

from collections.abc import Sequence

from game.decks.faces import Face, without_sound, words_of
from game.decks.formats.pair_json import read_face, write_face
from game.json_text import from_json, to_json
from game.present.actions import Action
from game.present.names import face_name
from game.present.pair_list import ListedPair
from game.web.panels.view import Page
from game.web.platform.dom import Js, in_language, make, verbatim
from game.web.screen.faces import breakable, sound_mark


def pair_list(pairs: Sequence[ListedPair], page: Page) -> list[Js]:
    """A list, or nothing if there are no pairs."""
    items = [_item(pair, page) for pair in pairs]
    return [make("ul", *items, cls="pair-list", role="list")] if items else []


def can_be_heard(pairs: Sequence[ListedPair], page: Page) -> list[bool]:
    return [page.narrator.can_say(*side) for pair in pairs for side in pair.sides]


def say(button: Js, page: Page) -> None:
    page.narrator.say(read_face(from_json(button.value)), button.dataset.language)


def _item(pair: ListedPair, page: Page) -> Js:
    remarks = [verbatim("bdi", pair.note)] * bool(pair.note) + [make("b", pair.mark)] * bool(
        pair.mark
    )
    under = [make("p", *remarks)] if remarks else []
    sides = (_side(*side, page) for side in pair.sides)
    return make("li", *sides, *under, cls="marked" * bool(pair.mark))


def _side(face: Face, language: str, page: Page) -> Js:
    seen = without_sound(face)
    if words_of(seen) is None:
        picture = page.faces.element(seen, language)
        shown = make("span", picture, cls="mini", role="img", aria_label=face_name(face))
    else:
        shown = in_language(verbatim("bdi", *breakable(face_name(face))), language)
    if not page.narrator.can_say(face, language):
        return make("span", shown)
    value, action = to_json(write_face(face)), Action.SAY.value
    button = make("button", shown, sound_mark(), data_action=action, value=value)
    button.dataset.language = language
    return button
