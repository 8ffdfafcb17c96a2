"""Showing one panel at a time, and keeping focus where it belongs."""

from collections.abc import Callable, Mapping

from pyscript import document

from game.play.events import Panel
from game.web.dom import Js, by_id, listen
from game.web.panels.view import PanelView

TAB_STOPS = (
    ':is(button, a[href], textarea, input:not([type="radio"]), input:checked, [tabindex="0"])'
    ':not([tabindex="-1"], [hidden], [inert] *)'
)


class Layers:
    def __init__(self, views: Mapping[Panel, PanelView], focus_board: Callable[[], None]) -> None:
        self._views = views
        self._focus_board = focus_board
        self._stack: list[Panel] = []
        self._openers: list[Js] = []  # What had focus when each panel in the stack opened.
        for panel in views:
            listen(by_id(panel), "mousedown", self._keep_focus)

    def draw(self, stack: list[Panel]) -> None:
        if stack == self._stack:
            if stack:
                self._views[stack[-1]].draw()
            return
        before, self._stack = self._stack, list(stack)
        going_back = stack == before[: len(stack)]
        opener = self._openers[len(stack)] if going_back else None
        self._openers = [*self._openers, document.activeElement][: len(stack)]

        if before:
            self._set_open(before[-1], False)
            self._views[before[-1]].leave()
        by_id("app").inert = bool(stack)
        if stack:
            view = self._views[stack[-1]]
            self._set_open(stack[-1], True)
            view.enter()
            view.draw()
        if opener:
            opener.focus()
        if not opener or opener == document.body or opener != document.activeElement:
            self.focus_first()

    def focus_first(self) -> None:
        if not self._stack:
            self._focus_board()
            return
        layer = by_id(self._stack[-1])
        (layer.querySelector("[data-first]:not([inert] *)") or layer).focus()

    def wrap_tab(self, backwards: bool) -> bool:
        """Keep Tab inside the open panel. True if focus was moved here."""
        layer = by_id(self._stack[-1])
        stops, focused = list(layer.querySelectorAll(TAB_STOPS)), document.activeElement
        leaves_from = (stops[0], layer) if backwards else (stops[-1],)
        if focused not in leaves_from:
            return False
        stops[-1 if backwards else 0].focus()
        return True

    @staticmethod
    def _keep_focus(event: Js) -> None:
        """A tap on a fading layer would focus it, and focus would then vanish with it."""
        if event.target.matches(".layer:not(.open)"):
            event.preventDefault()

    @staticmethod
    def _set_open(panel: Panel, is_open: bool) -> None:
        layer = by_id(panel)
        layer.classList.toggle("open", is_open)
        # While it fades, the layer takes taps but its contents do not.
        layer.ariaHidden = str(not is_open).lower()
        layer.querySelector(".panel").inert = not is_open
