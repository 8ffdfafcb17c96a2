"""The cards: what each shows, which one holds the tab stop, and their flourishes."""

from collections.abc import Callable, Mapping

from pyscript import window

from game.present.screen.board import BoardModel, FaceUp, Grid, card_label
from game.present.text import _
from game.rules.tables import Table
from game.web.platform.dom import Js, by_id, from_template, in_language, listen, make, set_attribute
from game.web.screen.faces import FaceElements, badge_element

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Board:
    def __init__(self, faces: FaceElements) -> None:
        self.focus_instead: Callable[[], None] = lambda: None  # While there are no cards.
        self._faces = faces
        self._grid = by_id("board")
        self._find_cards()
        self._table: Grid = Table.GARDEN
        self._with_language: set[int] = set()
        self._up: Mapping[int, FaceUp] | None = None  # None until every card has been drawn.
        self._cue = self.card_at(self._grid.querySelector(".ghost .card"))
        self._cursor = self.card_at(self._grid.querySelector('.card[tabindex="0"]')) or 0
        self._hold_tab_stop()
        listen(self._grid, "animationend", self._on_animation_end)
        listen(self._grid, "focusin", self._on_focus)

    def card_at(self, element: Js) -> int | None:
        return self._numbers.get(getattr(element, "js_id", None))

    def is_up(self, card: int) -> bool:
        return card in (self._up or ())

    def held_card(self) -> int | None:
        """The card that was tapped before Python was ready."""
        return self.card_at(self._grid.querySelector(".held"))

    def draw(self, model: BoardModel) -> None:
        self._lay(model.table)
        before, self._up = self._up, model.up
        for card in range(model.table.cards) if before is None else {*before, *model.up}:
            up = model.up.get(card)
            if before is None or before.get(card) != up:
                self._draw_card(card, up, turns_down=before is not None and up is None)
        self._draw_cue(model.cue)

    def turn_up(self, card: int, up: FaceUp) -> None:
        """Ahead of `draw`, which will find it done."""
        if self._up is not None and card not in self._up:
            self._up = {**self._up, card: up}
            self._draw_card(card, up, turns_down=False)
            self._draw_cue(None)

    def forget_drawing(self) -> None:
        self._up = None
        self._draw_cue(None)

    def focus(self, card: int | None = None) -> None:
        if self._cards:
            self._cards[self._cursor if card is None else card].focus()
        else:
            self.focus_instead()

    def focus_start(self) -> None:
        self.focus(self._cue or 0)

    def move_focus(self, key: str, focused: Js) -> bool:
        """By an arrow, Home or End. False if there are no cards."""
        if not self._cards:
            return False
        card = self.card_at(focused)
        if key not in ARROWS:
            self.focus(0 if key == "Home" else self._table.cards - 1)
        else:
            across, down = ARROWS[key]
            is_turned = window.getComputedStyle(self._grid).gridAutoFlow == "column"
            if is_turned and isinstance(self._table, Table):
                across, down = down, across
            self.focus(None if card is None else self._table.neighbour(card, across, down))
        return True

    def pop(self, cards: tuple[int, int]) -> None:
        for card in cards:
            self._cards[card].classList.add("pop")
            self._cards[card].after(from_template("sparks"))

    def shake(self, cards: tuple[int, int]) -> None:
        for card in cards:
            self._cards[card].classList.add("shake")

    def clear_sparks(self) -> None:
        for sparks in self._grid.querySelectorAll(".sparks"):
            sparks.remove()

    def _find_cards(self) -> None:
        self._cards: list[Js] = list(self._grid.querySelectorAll(".card"))
        self._fronts: list[Js] = list(self._grid.querySelectorAll(".card > .f"))
        # Comparing two elements crosses into JavaScript, so a tap does not search the list.
        self._numbers = {card.js_id: number for number, card in enumerate(self._cards)}

    def _hold_tab_stop(self) -> None:
        for card in self._cards[self._cursor :][:1]:
            card.tabIndex = 0

    def _lay(self, table: Grid) -> None:
        # The first frame's own cards are kept if they fit, so that focus stays where it is.
        if len(self._cards) != table.cards:
            self._grid.replaceChildren(*(from_template("blank-cell") for _ in range(table.cards)))
            self._find_cards()
            self._up, self._cue, self._cursor = None, None, 0
            self._hold_tab_stop()
        self._table = table
        set_attribute("cloth", "data-table", table.key)

    def _draw_card(self, card: int, up: FaceUp | None, *, turns_down: bool) -> None:
        button, front = self._cards[card], self._fronts[card]
        button.setAttribute("aria-label", card_label(card, up))
        if (up and up.language) or card in self._with_language:
            self._draw_language(card, up.language if up else "")
        if up is None and turns_down:
            button.className = "card leaving"  # Its old face stays until it has turned.
        elif up is None:
            self._wipe(card)
        else:
            marks = [badge_element(up.badge)] if up.badge else []
            front.replaceChildren(self._faces.element(up.face, up.language), *marks)
            front.className = "f" if up.side is None else f"f side-{up.side}"
            button.className = "card up" if up.finder is None else "card up matched"
            if up.chosen is not None:
                button.ariaPressed = str(up.chosen).lower()
                button.classList.toggle("given-away", up.is_shown)

    def _draw_language(self, card: int, tag: str) -> None:
        """On the button too, since a screen reader meets the face in its label."""
        in_language(self._cards[card], tag)
        self._with_language = self._with_language | {card} if tag else self._with_language - {card}

    def _wipe(self, card: int) -> None:
        self._cards[card].className = "card"
        self._fronts[card].replaceChildren()
        self._fronts[card].className = "f"

    def _draw_cue(self, card: int | None) -> None:
        if card == self._cue:
            return
        if self._cue is not None:
            cell = self._cards[self._cue].parentNode
            cell.className = "cell"
            cell.querySelector(".tap").remove()
        if card is not None:
            cell = self._cards[card].parentNode
            cell.className = "cell ghost"
            cell.append(make("span", _("Tap"), cls="tap", aria_hidden="true"))
        self._cue = card

    def _on_focus(self, event: Js) -> None:
        card = self.card_at(event.target)
        if card is not None and card != self._cursor:
            self._cards[self._cursor].tabIndex = -1
            self._cards[card].tabIndex = 0
            self._cursor = card

    def _on_animation_end(self, event: Js) -> None:
        name, target = event.animationName, event.target
        if name == "spark":
            target.parentNode.remove()
        elif name in ("pop", "shake"):
            target.classList.remove(name)
        elif name == "leave" and (card := self.card_at(target.closest(".leaving"))) is not None:
            self._wipe(card)
