"""Makes a click of each honest tap that the browser would drop.

A browser clicks for one quick, still finger. It makes nothing of a finger that drifts, lingers or
shares the screen with another. Those count here, if the finger lifts on the control that it
landed on, and was neither scrolling nor just resting there.
"""

from math import dist

from pyscript import document, window

from game.web.platform.dom import Js, listen, plain

CONTROLS = ".cell, button, label, summary"
STILL_PX = 5
QUICK_MS = 300
EDGE_PX = 12  # A finger that lands at a control's edge may roll off it this far.
RESTING_AFTER_MS = 1500
TOGETHER_MS = 80
PALM_RADIUS_PX = 40


class Finger:
    def __init__(self, touch: Js, at_ms: float) -> None:
        self.touch = touch
        self.point = (touch.clientX, touch.clientY)
        self.at_ms = at_ms
        self.alone = True
        self.outlasted: list[tuple[float, float]] = []  # When each later finger landed and lifted.

    def rested(self, lifting: Js, lifted_ms: float) -> bool:
        """It stayed down as part of a hand, or another finger made a whole tap in the meantime.

        One fingertip alone may press for as long as it likes.
        """
        is_hand = not self.alone or _is_palm(self.touch) or _is_palm(lifting)
        return (is_hand and lifted_ms - self.at_ms > RESTING_AFTER_MS) or any(
            landed - self.at_ms > TOGETHER_MS or lifted_ms - lifted > TOGETHER_MS
            for landed, lifted in self.outlasted
        )


class Fingers:
    def __init__(self) -> None:
        self._down: dict[int, Finger] = {}
        self._has_lifted = False
        listen(document, "touchstart", self._on_start)
        listen(document, "touchend", self._on_end)
        listen(document, "touchcancel", self._on_cancel)
        listen(document, "contextmenu", self._on_long_press)
        listen(document, "scroll", self._on_scroll, capture=True)
        for kind in ("scroll", "resize"):  # Panning and pinching a zoomed page.
            listen(window.visualViewport, kind, self._on_scroll)

    def take_lift(self) -> bool:
        """Whether a finger has lifted since this was last asked."""
        has_lifted, self._has_lifted = self._has_lifted, False
        return has_lifted

    def _on_start(self, event: Js) -> None:
        fingers = event.touches.length
        if fingers == 1:
            self._down.clear()  # One may have lifted from an element that had left the page.
        for touch in _changed(event):
            self._down[touch.identifier] = Finger(touch, event.timeStamp)
        for finger in self._down.values():
            finger.alone &= fingers == 1

    def _on_end(self, event: Js) -> None:
        now_ms, self._has_lifted = event.timeStamp, True
        for touch in _changed(event):
            if (finger := self._down.pop(touch.identifier, None)) is None:
                continue
            for other in self._down.values():
                if other.at_ms <= finger.at_ms:
                    other.outlasted.append((finger.at_ms, now_ms))
            x, y = touch.clientX, touch.clientY
            still = dist(finger.point, (x, y)) <= STILL_PX
            if finger.alone and still and now_ms - finger.at_ms <= QUICK_MS:
                continue
            if control := touch.target.closest(CONTROLS):
                if event.cancelable:
                    event.preventDefault()  # Browsers differ on where their own click stops.
                if not finger.rested(touch, now_ms) and _holds(control, x, y):
                    fields = {"bubbles": True, "cancelable": True, "detail": 1}
                    click = plain(fields | {"clientX": x, "clientY": y})
                    control.dispatchEvent(window.MouseEvent.new("click", click))

    def _on_cancel(self, event: Js) -> None:
        for touch in _changed(event):
            self._down.pop(touch.identifier, None)

    def _on_long_press(self, event: Js) -> None:
        if self._down and event.target.closest(CONTROLS):
            event.preventDefault()  # The browser's menu would cancel the touch.

    def _on_scroll(self, _event: Js) -> None:
        self._down.clear()


def _changed(event: Js) -> list[Js]:
    """By number, as an iterator would cost each tap several more proxies."""
    touches = event.changedTouches
    return [touches.item(number) for number in range(touches.length)]


def _is_palm(touch: Js) -> bool:
    return max(getattr(touch, "radiusX", 0), getattr(touch, "radiusY", 0)) >= PALM_RADIUS_PX


def _holds(control: Js, x: float, y: float) -> bool:
    box = control.getBoundingClientRect()
    across = box.left - EDGE_PX <= x <= box.right + EDGE_PX
    return bool(across and box.top - EDGE_PX <= y <= box.bottom + EDGE_PX)
