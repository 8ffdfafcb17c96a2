"""The page while it is locked: its layout, the way out, and a screen that stays awake."""

from collections.abc import Callable

from pyscript import document, window

from game.play.intents import Intent, Lock
from game.play.scene import Scene
from game.present.screen.keypad import Keypad
from game.present.text import number
from game.web.platform.dom import Js, by_id, listen
from game.web.sharing import own_address


class Padlock:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._is_locked = False
        self._keypad: Keypad | None = None
        self._wake_lock: Js = None
        by_id("goals").before(by_id("padlock"))
        self._button, *self._keys = by_id("padlock").querySelectorAll("button")
        listen(document, "visibilitychange", lambda _event: self._stay_awake())
        listen(document, "click", self._on_click)
        for kind in ("contextmenu", "dragstart"):
            listen(document, kind, lambda e: e.preventDefault() if self._is_locked else None)

    def draw(self, scene: Scene) -> None:
        if scene.is_locked != self._is_locked:
            self._is_locked = scene.is_locked
            document.documentElement.toggleAttribute("data-locked", scene.is_locked)
            self._stay_awake()

    def press(self, button: Js) -> None:
        if not (self._keypad and button.value):
            self._show(None if self._keypad else Keypad(window.Math.random))
        elif (opens := self._keypad.press(int(button.value))) is None:
            button.ariaPressed = "true"
        else:
            self._show(None)
            self._button.focus()
            if opens:
                self._send(Lock(own_address(), locked=False))

    def _show(self, keypad: Keypad | None) -> None:
        self._keypad, by_id("keypad").hidden = keypad, keypad is None
        self._button.ariaExpanded = "true" if keypad else "false"
        for key, value in zip(self._keys, keypad.numbers if keypad else (), strict=False):
            key.value, key.textContent, key.ariaPressed = value, number(value), "false"

    def _on_click(self, event: Js) -> None:
        if self._keypad and not event.target.closest("#padlock button"):
            self._show(None)
        self._stay_awake()  # Some browsers grant it only after a gesture.

    def _stay_awake(self) -> None:
        """The browser lets go whenever the page is hidden, and may refuse, as on low battery."""

        def granted(wake_lock: Js) -> None:
            held, self._wake_lock = self._wake_lock, wake_lock
            if held:
                held.release()
            if not self._is_locked:
                wake_lock.release()

        is_held = self._wake_lock and not self._wake_lock.released
        if is_held and not self._is_locked:
            self._wake_lock.release()
        elif self._is_locked and not is_held and getattr(window.navigator, "wakeLock", None):
            window.navigator.wakeLock.request("screen").then(granted, lambda _refusal: None)
