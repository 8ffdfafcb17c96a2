"""Showing one panel at a time as a modal dialog, and keeping focus where it belongs."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document

from game.play.intents import Command
from game.play.panels import Panel
from game.play.scene import Scene
from game.saves.view import SavesView
from game.web.panels.view import Page, PanelView
from game.web.platform import parts
from game.web.platform.dom import Js, by_id, listen, plain, set_text

TAB_STOPS = (
    ':is(button, a[href], textarea, select, summary, input:not([type="radio"]), input:checked,'
    ' [tabindex="0"]):not([tabindex="-1"], :disabled, [inert] *)'
)


class PanelStack:
    def __init__(self, page: Page, focus_board: Callable[[], None]) -> None:
        self.page = page
        self._focus_board = focus_board
        self._views: dict[Panel, PanelView[Any]] = {}
        self._stack: tuple[Panel, ...] = ()
        self._openers: list[Js] = []  # What had focus when each panel in the stack opened.
        self._on_mouse_down = create_proxy(self._keep_focus)  # Only while a layer shows.
        listen(document, "cancel", self._on_cancel, capture=True)
        for kind in ("close", "fullscreenchange"):
            listen(document, kind, self._stay_on_top, capture=True)

    @property
    def top(self) -> Panel | None:
        return self._stack[-1] if self._stack else None

    @property
    def _layer(self) -> Js:
        return by_id(self._stack[-1].value) if self._stack else None

    @property
    def view(self) -> PanelView[Any]:
        """That of the top panel. Each is imported when it is first opened."""
        panel = self._stack[-1]
        if panel not in self._views:
            has_view = by_id(panel.value).hasAttribute("data-view")
            kind = import_module(f"game.web.panels.{panel.value}").View if has_view else PanelView
            self._views[panel] = kind(self.page)
            listen(by_id(panel.value), "transitionend", self._on_faded)
        return self._views[panel]

    def is_here(self, panel: Panel, then: Callable[[bool], None]) -> bool:
        """If not, its part is loaded, and `then` is told whether that worked."""
        if panel in self._views or document.getElementById(panel.value):
            return True
        part = by_id(f"{panel.value}-comes-with").dataset.part
        parts.load(part, lambda _part: then(True), lambda: then(False))
        return False

    def draw(self, scene: Scene, saves: SavesView) -> None:
        stack, before = scene.panels, self._stack
        if stack == before:
            if stack:
                self.view.refresh(scene, saves)
            return
        going_back = stack == before[: len(stack)]
        opener = self._openers[len(stack)] if going_back else None
        self._openers = [*self._openers, *[document.activeElement] * len(stack)][: len(stack)]
        same_top = before[-1:] == stack[-1:]
        if before and not same_top:
            self.view.leave()
            self._close(by_id(before[-1].value))
        self._stack = stack
        if same_top:  # Only the way back has changed.
            self.view.refresh(scene, saves)
            return

        by_id("app").inert = bool(stack)
        if stack:
            document.addEventListener("mousedown", self._on_mouse_down)
            self.view.enter()
            self.view.refresh(scene, saves)
            self._open(self._layer, swapped=bool(before), anew=not going_back)
        self.page.live.move_to(self._layer if stack else document.body)
        if opener:
            opener.focus()
        if not opener or opener == document.body or opener != document.activeElement:
            self.focus_first()

    def draw_status(self, message: str) -> None:
        if not self._stack:
            return
        status = f"{self._stack[-1].value}-status"
        if set_text(status, message) and message:
            by_id(status).scrollIntoView(plain({"block": "nearest"}))

    def forget_drawing(self) -> None:
        if self._stack:
            self.view.forget_drawing()

    def forget_round(self) -> None:
        for view in self._views.values():
            view.forget_round()

    def focus_first(self) -> None:
        if not self._stack:
            self._focus_board()
            return
        layer = self._layer
        (layer.querySelector("[data-first]:not([inert] *)") or layer).focus()

    def wrap_tab(self, backwards: bool) -> bool:
        """Keep Tab inside the open panel. True if focus was moved here."""
        layer = self._layer
        stops = [stop for stop in layer.querySelectorAll(TAB_STOPS) if stop.offsetParent]
        focused = document.activeElement
        if not stops or focused not in ((stops[0], layer) if backwards else (stops[-1],)):
            return False
        stops[-1 if backwards else 0].focus()
        return True

    @staticmethod
    def _open(layer: Js, *, swapped: bool, anew: bool) -> None:
        # A panel that replaces another takes no tap until that one has faded.
        layer.className = "layer open swapped" if swapped else "layer open"
        layer.ariaHidden = "false"
        layer.querySelector(".panel").inert = False
        layer.showModal()
        for scroller in layer.querySelectorAll(".panel, .panel-body") if anew else ():
            scroller.scrollTop = 0

    @staticmethod
    def _close(layer: Js) -> None:
        # While it fades, the layer takes taps but its contents do not.
        layer.className = "layer fading"
        layer.ariaHidden = "true"
        layer.querySelector(".panel").inert = True
        layer.close()

    def _on_faded(self, event: Js) -> None:
        if event.target == event.currentTarget:
            event.target.classList.remove("fading")
            if not (self._stack or document.querySelector(".layer.fading")):
                document.removeEventListener("mousedown", self._on_mouse_down)

    def _on_cancel(self, event: Js) -> None:
        """Android's Back, or a screen reader's gesture for it. A file chooser sends this too."""
        if self._stack and event.target == self._layer:
            event.preventDefault()
            self.page.send(Command.CLOSE)

    def _stay_on_top(self, event: Js) -> None:
        """The browser may close a dialog unasked, and full screen may cover one."""
        layer = self._layer
        if layer and (event.type == "fullscreenchange" or not layer.open):
            focused = document.activeElement
            layer.close()
            layer.showModal()
            focused.focus()

    @staticmethod
    def _keep_focus(event: Js) -> None:
        """A tap on a fading layer would focus it, and focus would then vanish with it."""
        if event.target.matches(".layer:not(.open), html"):
            event.preventDefault()
