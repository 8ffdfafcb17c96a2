"""Clicks, turned into what a card or a button's `data-action` means."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from game.play.intents import Command, Intent, Tap
from game.present.actions import BY_NAME, Action, intent_of
from game.web.platform.dom import Js
from game.web.screen.board import Board

DOUBLE_TAP_MS = 700
DOUBLE_TAP_PX = 32
DOUBLE_CLICK_PX = 8  # A mouse is steadier than a finger.


class Press(NamedTuple):
    meaning: tuple[Js, str] | None  # The button and its action, or None for a card or the scrim.
    at_ms: float
    point: tuple[float, float]
    reach_px: int


class Buttons:
    def __init__(
        self, board: Board, send: Callable[[Intent], None], act: Callable[[Action, Js], None]
    ) -> None:
        self._board = board
        self._send = send
        self._act = act
        self._last_press: Press | None = None

    def on_click(self, event: Js, celebrating: bool) -> None:
        target = event.target
        # A turning card is edge-on for a moment, so its whole cell takes the tap.
        cell = not celebrating and target.closest(".cell")
        if cell and self._has_no_press_to_echo(event):
            self._tap(cell)
            return
        button = target.closest("[data-action]")
        meaning = (button, button.dataset.action) if button else None
        by_pointer = event.detail > 0
        reach = DOUBLE_CLICK_PX if getattr(event, "pointerType", "") == "mouse" else DOUBLE_TAP_PX
        press = Press(meaning, event.timeStamp, (event.clientX, event.clientY), reach)
        if by_pointer and self._is_echo(press):
            event.preventDefault()
            return
        if celebrating:
            event.preventDefault()
            press = press._replace(meaning=None)
            self._send(Command.SKIP)
        elif cell:
            self._tap(cell)
            return
        elif button:
            self._press(button)
            if button.tagName == "INPUT":
                return  # A switch or a radio button uncovers nothing.
        elif target.matches(".layer.open[data-dismissible]"):
            self._send(Command.CLOSE)
        else:
            return
        self._last_press = press if by_pointer else None

    def _tap(self, cell: Js) -> None:
        if (card := self._board.card_at(cell.firstChild)) is not None:
            self._board.focus(card)
            self._send(Tap(card))

    def _has_no_press_to_echo(self, event: Js) -> bool:
        """True of nearly every tap on a card, which then need not be measured."""
        return self._last_press is None or event.timeStamp - self._last_press.at_ms >= DOUBLE_TAP_MS

    def _press(self, button: Js) -> None:
        button.focus()  # Safari does not focus what is clicked.
        action = BY_NAME[button.dataset.action]
        if (intent := intent_of(action, button.name, button.value)) is not None:
            self._send(intent)
        elif isinstance(action, Action):
            self._act(action, button)

    def _is_echo(self, press: Press) -> bool:
        """The second half of a double tap, landing on whatever the first half brought up."""
        last = self._last_press
        return (
            last is not None
            and press.at_ms - last.at_ms < DOUBLE_TAP_MS
            and dist(press.point, last.point) < last.reach_px
            and (press.meaning is None or press.meaning != last.meaning)
        )
