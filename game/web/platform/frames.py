"""The one frame loop."""

from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import window


class Frames:
    def __init__(self, on_frame: Callable[[float], None]) -> None:
        self._on_frame = on_frame
        self._callback = create_proxy(self._frame)
        self._running = False
        self._request = 0
        self._last_ms = 0.0

    def run(self, wanted: bool) -> None:
        if wanted == self._running:
            return
        self._running = wanted
        if wanted:
            self._last_ms = window.performance.now()
            self._request = window.requestAnimationFrame(self._callback)
        else:
            window.cancelAnimationFrame(self._request)

    def _frame(self, now_ms: float) -> None:
        frame_ms, self._last_ms = now_ms - self._last_ms, now_ms
        self._request = window.requestAnimationFrame(self._callback)
        self._on_frame(frame_ms)
