"""Keys, turned into what they mean."""

from collections.abc import Callable

from game.play.intents import Command, Intent, Open
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present.actions import letter_of, shortcut
from game.saves.settings import LetterKeys
from game.web.input.repeats import Press, Repeats
from game.web.panel_stack import PanelStack
from game.web.platform.dom import Js, key_of
from game.web.screen.board import ARROWS, Board

PRESSING = ("Enter", " ")
MODIFIERS = ("Shift", "Control", "Alt", "Meta")
FUNCTION_KEYS = {f"F{number}" for number in range(1, 13)}


class Keyboard:
    def __init__(
        self, board: Board, panels: PanelStack, repeats: Repeats, send: Callable[[Intent], None]
    ) -> None:
        self._repeats = repeats
        self._board = board
        self._panels = panels
        self._send = send
        self._swallowed = ""  # A key whose release must press nothing either.

    def on_key(self, event: Js, scene: Scene) -> None:
        key, letter_keys = key_of(event), scene.settings.letter_keys is LetterKeys.ON
        if key == "Escape" and self._panels.top:
            event.preventDefault()  # The session closes a dialog, not the browser.
        if not key or key in MODIFIERS or event.ctrlKey or event.altKey or event.metaKey:
            return
        typing = event.target.matches('input[type="text"], textarea:not([readonly])')
        if key not in PRESSING:
            self._repeats.forget()
        elif not event.repeat:
            self._swallowed = ""
        is_any_key = not event.repeat and key not in FUNCTION_KEYS
        if key in PRESSING and event.repeat and not typing:
            event.preventDefault()  # Held down, it would press whatever takes focus next.
        elif is_any_key and scene.enlarged and not scene.panels:
            intent = shortcut(letter_of(key, event.code), None)
            if letter_keys and isinstance(intent, Open):
                self._send(intent)
            self._move_on(Command.PUT_AWAY, event, scene.phase)  # Which a paused round passes over.
        elif is_any_key and scene.phase is Phase.CELEBRATING and key != "Escape":
            self._move_on(Command.SKIP, event, scene.phase)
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

    def _move_on(self, command: Command, event: Js, phase: Phase) -> None:
        """Any key ends a large photo or a celebration, and presses nothing."""
        self._swallowed = event.key
        event.preventDefault()
        if not self._repeats.is_stray(press := Press(event, event.timeStamp, phase)):
            self._send(command)
            self._repeats.note(press, uncovers=False)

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
