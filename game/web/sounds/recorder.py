"""One recording from the microphone, which is held only while that lasts."""

from collections.abc import Callable

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.decks.limits import LONGEST_SOUND_SECONDS
from game.problems import Problem
from game.web.platform.dom import Js, Timer, listen, plain

REFUSALS = {
    "NotAllowedError": Problem.MICROPHONE_REFUSED,
    "SecurityError": Problem.MICROPHONE_REFUSED,
    "NotFoundError": Problem.NO_MICROPHONE,
}


class Recorder:
    def __init__(
        self,
        on_change: Callable[[], None],
        on_recorded: Callable[[Js, bool], None],  # A blob, and whether its time ran out.
        on_problem: Callable[[Problem], None],
    ) -> None:
        self._on_change, self._on_recorded, self._on_problem = on_change, on_recorded, on_problem
        self._request: object = None  # The latest, until the browser answers it.
        self._recorder: Js = None  # Until it has handed over what it recorded.
        self._stream: Js = None
        self._ran_out = False
        self._limit = Timer()
        self._listener = create_proxy(self._on_event)
        listen(document, "visibilitychange", lambda _: self.stop() if document.hidden else None)
        listen(window, "pagehide", lambda _: self.cancel())

    @property
    def is_recording(self) -> bool:
        return self._stream is not None

    def start(self) -> None:
        self.cancel()
        devices = getattr(window.navigator, "mediaDevices", None)  # Only in a secure context.
        if not (devices and getattr(window, "MediaRecorder", None)):
            self._on_problem(Problem.CANNOT_RECORD)
            return
        self._request = request = object()
        # What a call needs would take birdsong and music for noise.
        wanted = {"audio": {"echoCancellation": False, "noiseSuppression": False}}
        devices.getUserMedia(plain(wanted)).then(
            lambda stream: self._begin(request, stream), lambda error: self._refused(request, error)
        )
        self._on_change()

    def stop(self) -> None:
        """What was recorded follows in a moment."""
        if self._recorder is not None and self._recorder.state != "inactive":
            self._recorder.stop()
        stream, self._stream, self._request = self._stream, None, None
        if stream is not None:
            _let_go(stream)
        self._limit.stop()
        self._on_change()

    def cancel(self) -> None:
        self.stop()
        self._recorder = None

    def _begin(self, request: object, stream: Js) -> None:
        if request is not self._request:  # The player moved on while the browser was asking.
            _let_go(stream)
            return
        self._request, self._stream, self._ran_out = None, stream, False
        try:
            self._recorder = recorder = window.MediaRecorder.new(stream)
            recorder.ondataavailable = recorder.onerror = self._listener
            recorder.start()
        except JsException:
            self._fail(Problem.MICROPHONE_FAILED)
            return
        self._limit.start(1000 * LONGEST_SOUND_SECONDS, self._run_out)
        self._on_change()

    def _refused(self, request: object, error: Js) -> None:
        if request is self._request:
            self._fail(REFUSALS.get(getattr(error, "name", ""), Problem.MICROPHONE_FAILED))

    def _run_out(self) -> None:
        self._ran_out = True
        self.stop()

    def _on_event(self, event: Js) -> None:
        """The data comes once, at the end. A microphone that is unplugged ends it too."""
        if self._recorder is None or event.target != self._recorder:
            return
        if event.type == "error":
            self._fail(Problem.MICROPHONE_FAILED)
        else:
            self.cancel()
            self._on_recorded(event.data, self._ran_out)

    def _fail(self, problem: Problem) -> None:
        self.cancel()
        self._on_problem(problem)


def _let_go(stream: Js) -> None:
    for track in stream.getTracks():
        track.stop()
