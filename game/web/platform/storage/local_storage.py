"""localStorage. Other sites' keys may lie beside ours."""

import json
from contextlib import suppress

from pyodide.ffi import JsException, to_js
from pyscript import window

from game.web.platform.dom import Js


class Local:
    """With site data blocked, even naming localStorage throws, or gives null."""

    def __init__(self) -> None:
        self._storage: Js = None
        with suppress(JsException):
            if getattr(window.localStorage, "getItem", None):
                self._storage = window.localStorage

    def get(self, key: str) -> str | None:
        with suppress(AttributeError, JsException):
            if isinstance(text := self._storage.getItem(key), str):
                return text
        return None

    def set(self, key: str, text: str) -> None:
        with suppress(AttributeError, JsException):
            self._storage.setItem(key, text)

    def count(self, prefix: str) -> int:
        return len(self._keys(prefix))

    def read(self, prefix: str) -> dict[str, str]:
        # One crossing into JavaScript, however many keys there are.
        keys = self._keys(prefix)
        return dict(json.loads(window.JSON.stringify(self._storage, to_js(keys)))) if keys else {}

    def _keys(self, prefix: str) -> list[str]:
        with suppress(JsException):
            return [k for k in window.Object.keys(self._storage).to_py() if k.startswith(prefix)]
        return []
