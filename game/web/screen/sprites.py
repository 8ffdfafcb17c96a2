"""Drawings that are not in the page's own sprite. Something stands in until their part has come."""

from collections.abc import Callable, Iterable
from functools import partial

from pyscript import document

from game.decks.built_in import DRAWINGS
from game.decks.deck import Deck
from game.decks.faces import Drawing, Face, without_sound
from game.later import Later
from game.web.platform import parts
from game.web.platform.dom import Js, Timer, picture

STAND_INS = "[data-drawing]"
PATIENCE_MS = 1000


def drawing_element(drawing: Drawing, stand_in: Callable[[], Js]) -> Js:
    """A part that could not be had is asked for again whenever a drawing of its is shown."""
    if _is_here(drawing):
        return picture(drawing.symbol, "motif")
    element = stand_in()
    element.dataset.drawing = drawing.symbol
    fetch_drawings([drawing])
    return element


def fetch_drawings(faces: Iterable[Face]) -> list[Later[parts.Part | None]]:
    """Whole sets at a time, so neither the page nor a request tells what a card hides."""
    late = {f.part for f in map(without_sound, faces) if isinstance(f, Drawing) and not _is_here(f)}
    answers = list(map(parts.fetch, late))
    for answer in answers:
        answer.then(_replace_stand_ins)
    return answers


async def briefly_await_drawings(deck: Deck) -> None:
    """So that a start does not flash their names. A slow host holds up no round for long."""
    for answer in fetch_drawings(face for pair in deck.pairs.values() for face in pair.faces):
        in_time = Later[parts.Part | None]()
        answer.then(in_time.give)
        Timer().start(PATIENCE_MS, partial(in_time.give, None))
        await in_time


async def await_drawings_in(element: Js) -> None:
    for answer in fetch_drawings(map(_stood_in_for, element.querySelectorAll(STAND_INS))):
        await answer


def _is_here(drawing: Drawing) -> bool:
    return not drawing.part or parts.is_here(drawing.part)


def _stood_in_for(stand_in: Js) -> Drawing:
    return DRAWINGS[stand_in.dataset.drawing]


def _replace_stand_ins(part: parts.Part | None) -> None:
    for stand_in in document.querySelectorAll(STAND_INS) if part else ():
        if _is_here(drawing := _stood_in_for(stand_in)):
            stand_in.replaceWith(picture(drawing.symbol, "motif"))
