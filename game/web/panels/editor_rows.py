"""The editor's rows. Only those in or near view are in the page, so ten thousand scroll well.

A row's element lasts as long as its slot, so nothing that arrives disturbs what is being typed.
"""

from bisect import bisect_left

from pyscript import document

from game.decks.draft import Draft, as_typed
from game.decks.faces import Faces, identity, words_of
from game.decks.limits import LONGEST_FACE
from game.present.panels import editor
from game.web.platform.dom import Js, by_id, from_template, listen, normalized
from game.web.screen.faces import FaceElements

MARGIN_ROWS = 6
MOST_VISIBLE_ROWS = 14


class RowElements:
    def __init__(self, faces: FaceElements) -> None:
        self._faces = faces
        self._draft = Draft("", {})
        self._scroller, self._space = by_id("rows"), by_id("rows-space")
        self._drawn: dict[int, RowElement] = {}
        listen(self._scroller, "scroll", lambda _event: self._fill())

    def draw(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._draft, self._scroller.scrollTop = draft, 0
            self._drawn.clear()
            self._space.replaceChildren()
        self._space.style.setProperty("--count", len(draft.rows))
        self._fill()

    def forget_drawing(self) -> None:
        for row in self._drawn.values():
            row.place = row.faces = None

    def reveal(self, slot: int) -> None:
        scroller, row_px, place = self._scroller, self._row_px(), self.place_of(slot)
        least = (place + 1) * row_px - scroller.clientHeight
        scroller.scrollTop = min(max(scroller.scrollTop, least), place * row_px)
        self._fill()

    def focus(self, slot: int, side: int = 0) -> None:
        self.reveal(slot)
        if row := self._drawn.get(slot):
            row.fields[side].focus()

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
        focused = document.activeElement
        for slot in self._drawn.keys() - wanted:
            if slot not in draft.rows or not self._drawn[slot].element.contains(focused):
                self._drawn.pop(slot).element.remove()
        new = {slot: RowElement(slot) for slot in wanted if slot not in self._drawn}
        for slot, row in (self._drawn | new).items():
            row.number(self.place_of(slot))
            row.show(draft.rows[slot].faces, self._faces)
        for slot, row in new.items():  # In order, for Tab's sake.
            after = min((other for other in self._drawn if other > slot), default=None)
            self._drawn[slot] = row
            if after is None:
                self._space.append(row.element)
            else:
                self._drawn[after].element.before(row.element)


class RowElement:
    def __init__(self, slot: int) -> None:
        self.element = element = from_template("deck-row")
        first, second, self._pick, self._remove = element.querySelectorAll("input, button")
        self.fields = (first, second)
        element.dataset.slot = self._remove.value = slot
        self.place: int | None = None
        self.faces: Faces | None = None
        self._pictures = ["", ""]

    def number(self, place: int) -> None:
        if place != self.place:
            self.place = place
            self.element.style.setProperty("--place", place)
            for side, field in enumerate(self.fields):
                field.ariaLabel = editor.field_label(place, side)
                field.placeholder = editor.placeholder(side)
            self._pick.ariaLabel = editor.picture_label(place)
            self._remove.ariaLabel = editor.remove_label(place)

    def show(self, faces: Faces, elements: FaceElements) -> None:
        if faces is self.faces:
            return
        self.faces = faces
        for side, (field, face) in enumerate(zip(self.fields, faces, strict=True)):
            text, can_type = editor.in_field(face)
            set_field(field, text, LONGEST_FACE)
            picture = identity(face) if words_of(face) is None else ""
            if picture != self._pictures[side]:
                self._pictures[side], field.readOnly = picture, not can_type
                if old := field.previousElementSibling:
                    old.remove()
                if picture:
                    field.before(elements.element(face))


def set_field(field: Js, text: str, longest: int) -> None:
    """Not if that is what it holds but for spaces, or the caret would jump."""
    if as_typed(normalized(field.value), longest) != text:
        field.value = text
