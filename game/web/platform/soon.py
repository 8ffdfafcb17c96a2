"""Work that waits until the task in hand is over, so that the browser may paint first."""

from collections.abc import Callable

from pyodide.ffi import create_proxy
from pyscript import window


class Soon:
    """By a message, since a browser may hold timers back to save power."""

    def __init__(self, work: Callable[[], None]) -> None:
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(lambda _event: work())
        self._post = self._channel.port2.postMessage

    def ask(self) -> None:
        self._post("soon")
