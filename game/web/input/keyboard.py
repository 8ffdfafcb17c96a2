"""Keys, turned into what they mean."""

from collections.abc import Callable

from game.play.intents import Command, Intent
from game.present.actions import letter_of, shortcut
from game.web.platform.dom import Js, key_of
from game.web.screen.board import ARROWS, Board
from game.web.screen.panel_stack import PanelStack

PRESSING = ("Enter", " ")
MODIFIERS = ("Shift", "Control", "Alt", "Meta")


class Keyboard:
    def __init__(self, board: Board, panels: PanelStack, send: Callable[[Intent], None]) -> None:
        self._board = board
        self._panels = panels
        self._send = send
        self._swallowed = ""  # A key whose release must press nothing either.

    def on_key(self, event: Js, *, letter_keys: bool, celebrating: bool) -> None:
        key = key_of(event)
        if key == "Escape" and self._panels.top:
            event.preventDefault()  # The session closes a dialog, not the browser.
        if not key or key in MODIFIERS or event.ctrlKey or event.altKey or event.metaKey:
            return
        typing = event.target.matches('input[type="text"], textarea:not([readonly])')
        if key in PRESSING and not event.repeat:
            self._swallowed = ""
        if key in PRESSING and event.repeat and not typing:
            event.preventDefault()  # Held down, it would press whatever takes focus next.
        elif celebrating and key != "Escape" and not event.repeat and not key.startswith("F"):
            self._swallowed = key
            event.preventDefault()
            self._send(Command.SKIP)
            self._shortcut(event, letter_keys)
        elif key == "Tab":
            if self._panels.top and self._panels.wrap_tab(event.shiftKey):
                event.preventDefault()
        elif not typing and (self._navigate(key, event) or self._shortcut(event, letter_keys)):
            event.preventDefault()

    def on_release(self, event: Js) -> None:
        if self._swallowed and getattr(event, "key", None) == self._swallowed:
            self._swallowed = ""
            event.preventDefault()

    def _navigate(self, key: str, event: Js) -> bool:
        if key not in ARROWS and key not in ("Home", "End"):
            return False
        if self._panels.top:
            return self._panels.view.navigate(key)
        return self._board.move_focus(key, event.target)

    def _shortcut(self, event: Js, letter_keys: bool) -> bool:
        if event.key == "Escape":
            intent = shortcut("escape", self._panels.top)
        elif letter_keys and not event.target.matches("select"):
            intent = shortcut(letter_of(event.key, event.code), self._panels.top)
        else:
            return False
        if intent is None or event.repeat:
            return False
        self._send(intent)
        return True
