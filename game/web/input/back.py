"""The browser's Back closes the open panel: each panel has an entry in the session history."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.web.platform.dom import Js, Timer, listen, plain

ARRIVES_WITHIN_MS = 1000  # A link that is opened meanwhile can call a journey off, unannounced.


class BackButton:
    def __init__(self, close_panel: Callable[[], None]) -> None:
        self._close_panel = close_panel
        self._wanted = 0
        self._depth = _marked_depth() or 0  # Not 0 after a reload with a panel open.
        self._travelling = False  # One journey at a time, or two could overshoot the page.
        self._timer = Timer()
        self.kept_link = ""  # One that could not be opened yet.
        self.link_gone_back_to = ""  # Left in an earlier entry: nobody has just opened it.
        self._reloaded_for = getattr(window.history.state, "reloadedFor", None)
        listen(window, "popstate", self._on_pop)

    def keep_up(self, panels: int) -> None:
        self._wanted = panels
        if self._travelling:
            return
        with suppress(JsException):  # A frame may have no history of its own.
            while self._depth < panels:
                window.history.pushState(plain({"panels": self._depth + 1}), "")
                self._depth += 1
            if self._depth > panels:
                window.history.go(panels - self._depth)
                self._travelling = True
                self._timer.start(ARRIVES_WITHIN_MS, self._arrive)
            elif (
                self.kept_link or self.link_gone_back_to
            ) and self.kept_link != window.location.hash:
                self._set_address(self.kept_link)

    def forget_link(self) -> None:
        """Remove the address's # part, so that a reload does not follow it again."""
        self.kept_link = ""
        if window.location.hash:
            self._set_address("")

    def keep_link(self, link: str) -> None:
        self.kept_link = link
        self.keep_up(self._wanted)

    def reload_once(self, link: str) -> bool:
        """With that link in the address. False if this page is what such a reload brought."""
        if link == self._reloaded_for:
            return False
        self._set_address(link, reloadedFor=link)
        window.location.reload()
        return True

    def _set_address(self, link: str, **state: str) -> None:
        with suppress(JsException):
            here = window.location.href.partition("#")[0]
            window.history.replaceState(plain({"panels": self._depth, **state}), "", here + link)

    def _on_pop(self, _event: Js) -> None:
        marked = _marked_depth()
        self.link_gone_back_to = "" if marked is None else window.location.hash
        if marked is None and window.location.hash:
            self._depth += 1  # A link was opened on top. Its entry goes once it has been read.
            window.history.replaceState(plain({"panels": self._depth}), "")
            return
        steps_back, self._depth = self._depth - (marked or 0), marked or 0
        ours, self._travelling = self._travelling, True
        for _ in range(0 if ours else steps_back):
            self._close_panel()
        self._arrive()

    def _arrive(self) -> None:
        self._timer.stop()
        self._travelling = False
        self.keep_up(self._wanted)


def _marked_depth() -> int | None:
    depth = getattr(window.history.state, "panels", None)
    return depth if isinstance(depth, int) else None
