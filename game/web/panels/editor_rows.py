"""The editor's rows. Only those in or near view are in the page, so ten thousand scroll well.

A row's element lasts as long as its slot, so nothing that arrives disturbs what is being typed.
"""

from bisect import bisect_left

from pyscript import document

from game.decks.deck import Drawing, Face, Faces, Photo, Text, Word, identity
from game.decks.draft import Draft, as_typed
from game.decks.limits import LONGEST_FACE
from game.present.names import face_name
from game.present.panels import editor
from game.web.dom import Js, by_id, from_template, listen, normalized
from game.web.faces import FaceElements

MARGIN_ROWS = 6
MOST_VISIBLE_ROWS = 14


class Rows:
    def __init__(self, faces: FaceElements) -> None:
        self._faces = faces
        self._draft = Draft("", {})
        self._scroller, self._space = by_id("rows"), by_id("rows-space")
        self._elements: dict[int, Js] = {}
        self._places: dict[int, int] = {}
        self._shown: dict[int, Faces] = {}
        listen(self._scroller, "scroll", lambda _event: self._fill())

    def draw(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._draft, self._scroller.scrollTop = draft, 0
            for slot in list(self._elements):
                self._remove(slot)
        self._space.style.setProperty("--count", len(draft.rows))
        self._fill()

    def forget_drawing(self) -> None:
        self._places.clear()
        self._shown.clear()

    def reveal(self, slot: int) -> None:
        scroller, row_px, place = self._scroller, self._row_px(), self.place_of(slot)
        least = (place + 1) * row_px - scroller.clientHeight
        scroller.scrollTop = min(max(scroller.scrollTop, least), place * row_px)
        self._fill()

    def focus(self, slot: int, side: int = 0) -> None:
        self.reveal(slot)
        if row := self._elements.get(slot):
            row.querySelectorAll("input")[side].focus()

    def place_of(self, slot: int) -> int:
        return bisect_left(self._draft.slots, slot)

    @staticmethod
    def spot_of(element: Js) -> tuple[int, int] | None:
        """The slot and side that an element is in."""
        if not (row := element.closest(".deck-row")):
            return None
        return int(row.dataset.slot), int(element.getAttribute("data-side") or 0)

    def _row_px(self) -> float:
        return float(self._space.offsetHeight / len(self._draft.rows) or 1)

    def _fill(self) -> None:
        draft, first = self._draft, int(self._scroller.scrollTop / self._row_px())
        wanted = draft.slots[max(0, first - MARGIN_ROWS) : first + MOST_VISIBLE_ROWS + MARGIN_ROWS]
        for slot in self._elements.keys() - wanted:
            if slot not in draft.rows or not self._elements[slot].contains(document.activeElement):
                self._remove(slot)
        for slot in wanted:
            if slot not in self._elements:  # In order, for Tab's sake.
                after = min((other for other in self._elements if other > slot), default=None)
                self._elements[slot] = row = from_template("deck-row")
                row.dataset.slot = row.lastElementChild.value = slot
                self._space.append(row) if after is None else self._elements[after].before(row)
        for slot, row in self._elements.items():
            if self._places.get(slot) != (place := self.place_of(slot)):
                self._places[slot] = place
                _number(row, place)
            faces, shown = draft.rows[slot].faces, self._shown.get(slot)
            if faces is not shown:
                self._shown[slot] = faces
                for side, field in enumerate(row.querySelectorAll("input")):
                    self._fill_field(field, faces[side], shown[side] if shown else None)

    def _remove(self, slot: int) -> None:
        self._places.pop(slot, None)
        self._shown.pop(slot, None)
        self._elements.pop(slot).remove()

    def _fill_field(self, field: Js, face: Face, before: Face | None) -> None:
        set_field(field, face.name if isinstance(face, Photo) else face_name(face), LONGEST_FACE)
        if before is None or identity(before) != identity(face):
            if picture := field.previousElementSibling:
                picture.remove()
            if not isinstance(face, Text | Word):
                field.before(self._faces.element(face))
            field.readOnly = isinstance(face, Drawing)


def set_field(field: Js, text: str, longest: int) -> None:
    """Not if that is what it holds but for spaces, or the caret would jump."""
    if as_typed(normalized(field.value), longest) != text:
        field.value = text


def _number(row: Js, place: int) -> None:
    row.style.setProperty("--place", place)
    for side, field in enumerate(row.querySelectorAll("input")):
        field.ariaLabel = editor.field_label(place, side)
        field.placeholder = editor.placeholder(side)
    row.querySelector(".pick").ariaLabel = editor.picture_label(place)
    row.lastElementChild.ariaLabel = editor.remove_label(place)
