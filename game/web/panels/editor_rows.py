"""The editor's rows. Only those in or near view are in the page, so ten thousand scroll well.

A row's element lasts as long as its slot, so nothing that arrives disturbs what is being typed.
"""

import re
from bisect import bisect_left, bisect_right

from pyscript import document, window

from game.decks.deck import NO_LANGUAGES, Languages, Pair
from game.decks.editing.draft import BLANK_ROW, Draft, as_typed
from game.decks.faces import identity, sound_of, without_sound, words_of
from game.decks.languages import language_of
from game.decks.limits import LONGEST_FACE
from game.present.panels import editor
from game.web.platform.dom import (
    Js,
    by_id,
    from_template,
    in_language,
    listen,
    normalized,
    plain,
    set_flag,
    set_text,
)
from game.web.screen.faces import FaceElements, sound_mark

MARGIN_ROWS = 6
MOST_VISIBLE_ROWS = 14


class RowElements:
    def __init__(self, faces: FaceElements) -> None:
        self._faces = faces
        self._draft = Draft("", {})
        self._scroller, self._space = by_id("rows"), by_id("rows-space")
        self._passed_over: set[int] = set()  # By a search. A row that is typed in or added stays.
        self._shown = self._draft.slots
        self.has_notes = False
        self._drawn: dict[int, RowElement] = {}
        listen(self._scroller, "scroll", lambda _event: self._fill())

    def draw(self, draft: Draft) -> None:
        if draft is not self._draft:
            self._draft, self._scroller.scrollTop = draft, 0
            by_id("row-search").value = ""
            self._passed_over, self._shown = set(), draft.slots
            set_text("search-result", "")
            self.show_notes(False)
            self.show_any_notes()
        passed_over = self._passed_over
        self._shown = (
            [s for s in draft.slots if s not in passed_over] if passed_over else draft.slots
        )
        self._space.style.setProperty("--count", len(self._shown))
        self._fill()

    def forget_drawing(self) -> None:
        for row in self._drawn.values():
            row.place = row.pair = None

    def search(self, typed: str) -> None:
        draft, wanted = self._draft, without_accents(typed).split()
        texts = without_accents(
            "\n".join(editor.searchable(draft.rows[slot]) for slot in draft.slots)
        )
        lines = zip(draft.slots, texts.split("\n"), strict=True)
        self._passed_over = {slot for slot, text in lines if not all(w in text for w in wanted)}
        self._scroller.scrollTop = 0
        self.draw(draft)
        set_text("search-result", editor.search_result(len(self._shown)) if wanted else "")
        self.come_into_view()

    def end_search(self) -> bool:
        """True if there was one."""
        if typed := by_id("row-search").value:
            by_id("row-search").value = ""
            self.search("")
        return bool(typed)

    @staticmethod
    def come_into_view() -> None:
        """The search field's scroll margin takes in the first rows."""
        by_id("row-search").scrollIntoView(plain({"block": "nearest"}))

    def show_any_notes(self) -> None:
        if not self.has_notes and any(row.note for row in self._draft.rows.values()):
            self.show_notes(True)

    def show_notes(self, shown: bool) -> None:
        top = self._scroller.scrollTop / self._row_px()
        self.has_notes = shown
        set_flag("show-notes", "aria-pressed", shown)
        self._scroller.classList.toggle("with-notes", shown)
        self._scroller.scrollTop = top * self._row_px()
        self._drawn.clear()
        self._space.replaceChildren()
        self._fill()

    def reveal(self, slot: int) -> None:
        scroller, row_px, line = self._scroller, self._row_px(), bisect_left(self._shown, slot)
        least = (line + 1) * row_px - scroller.clientHeight
        scroller.scrollTop = min(max(scroller.scrollTop, least), line * row_px)
        self._fill()

    def focus(self, slot: int, side: int = 0) -> None:
        """Or the nearest row that the search shows."""
        if slot in self._passed_over:
            slot = next(iter(self.after(slot) or self._shown[-1:]), slot)
        self.reveal(slot)
        row = self._drawn.get(slot)
        (row.fields[side] if row else by_id("row-search")).focus()

    def after(self, slot: int) -> list[int]:
        """The next row that is shown, if there is one."""
        line = bisect_right(self._shown, slot)
        return self._shown[line : line + 1]

    def place_of(self, slot: int) -> int:
        return bisect_left(self._draft.slots, slot)

    @staticmethod
    def spot_of(element: Js) -> tuple[int, int] | None:
        """The slot and side that an element is in."""
        if not (row := element.closest(".deck-row")):
            return None
        return int(row.dataset.slot), int(element.getAttribute("data-side") or 0)

    def _row_px(self) -> float:
        return float(self._space.offsetHeight / (len(self._shown) or 1) or 1)

    def _fill(self) -> None:
        draft, first = self._draft, int(self._scroller.scrollTop / self._row_px())
        wanted = self._shown[max(0, first - MARGIN_ROWS) : first + MOST_VISIBLE_ROWS + MARGIN_ROWS]
        focused, languages = document.activeElement, draft.languages
        for slot in self._drawn.keys() - wanted:
            is_gone = slot not in draft.rows or slot in self._passed_over
            if is_gone or not self._drawn[slot].element.contains(focused):
                self._drawn.pop(slot).element.remove()
        new = {slot: RowElement(slot, self.has_notes) for slot in wanted if slot not in self._drawn}
        for slot, row in (self._drawn | new).items():
            row.number(self.place_of(slot), bisect_left(self._shown, slot))
            row.show(draft.rows[slot], languages, self._faces)
        for slot, row in new.items():  # In order, for Tab's sake.
            after = min((other for other in self._drawn if other > slot), default=None)
            self._drawn[slot] = row
            if after is None:
                self._space.append(row.element)
            else:
                self._drawn[after].element.before(row.element)


class RowElement:
    def __init__(self, slot: int, with_note: bool) -> None:
        self.element = element = from_template("deck-row")
        first, second, self._pick, self._remove = element.querySelectorAll("input, button")
        self.fields = [first, second]
        if with_note:
            self.fields.append(from_template("row-note"))
            self._pick.before(self.fields[editor.NOTE])
        element.dataset.slot = self._remove.value = slot
        self.place: tuple[int, int] | None = None
        self.pair: Pair | None = None
        self._pictures = [("", False)] * 2  # And whether each has a sound.
        self._languages = ["", ""]
        self._sides = NO_LANGUAGES

    def number(self, place: int, line: int) -> None:
        """Its place in the deck, and among the rows that are shown."""
        if (place, line) != self.place:
            self.place = (place, line)
            self.element.style.setProperty("--place", line)
            for side, field in enumerate(self.fields):
                field.ariaLabel = editor.field_label(place, side)
                field.placeholder = editor.placeholder(side)
            self._pick.ariaLabel = editor.picture_label(place)
            self._remove.ariaLabel = editor.remove_label(place)

    def show(self, pair: Pair, sides: Languages, elements: FaceElements) -> None:
        if pair is self.pair and sides == self._sides:
            return
        self.pair, self._sides = pair, sides
        for field in self.fields[editor.NOTE :]:
            set_field(field, pair.note, LONGEST_FACE)
            field.readOnly = pair == BLANK_ROW
        for side, (field, face) in enumerate(zip(self.fields, pair.faces, strict=False)):
            text, can_type = editor.in_field(face)
            set_field(field, text, LONGEST_FACE)
            if (language := language_of(face, sides[side])) != self._languages[side]:
                self._languages[side] = language
                in_language(field, language)
            seen, has_sound = without_sound(face), bool(sound_of(face))
            picture = identity(seen) if words_of(seen) is None else "", has_sound
            if picture != self._pictures[side]:
                self._pictures[side], field.readOnly = picture, not can_type
                while old := field.previousElementSibling:
                    old.remove()
                if picture[0]:
                    field.before(elements.element(seen))
                if has_sound:
                    field.before(sound_mark())


def without_accents(text: str) -> str:
    """Or case."""
    apart = window.String.prototype.normalize.call(text.casefold(), "NFKD")
    return re.sub("[\u0300-\u036f]", "", apart)


def set_field(field: Js, text: str, longest: int) -> None:
    """Not if that is what it holds but for spaces, or the caret would jump."""
    if as_typed(normalized(field.value), longest) != text:
        field.value = text
