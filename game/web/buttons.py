"""Clicks and taps, turned into what a button's `data-action` and `value` say they mean."""

from collections.abc import Callable, Mapping
from math import dist
from typing import NamedTuple

from game.play.events import Panel
from game.play.session import Session
from game.web.board import Board
from game.web.dom import Js

Actions = Mapping[str, Callable[[str], None]]
DOUBLE_TAP_MS = 400
DOUBLE_TAP_PX = 20


class Press(NamedTuple):
    meaning: tuple[Js, str] | None  # The button and its action, or None for a card or the scrim.
    at_ms: float
    point: tuple[float, float]


class Buttons:
    def __init__(self, session: Session, board: Board, panel_actions: Actions) -> None:
        self._session = session
        self._board = board
        self.several_fingers = False
        self._last_press: Press | None = None
        self._actions: Actions = {
            "open": lambda panel: session.open(Panel(panel)),
            "close": lambda _: session.close(),
            "deal": lambda _: session.deal_again(),
            "home": lambda _: session.go_home(),
            "mute": lambda _: session.toggle_sound(),
            "dismiss": lambda _: self._dismiss_notice(),
            **panel_actions,
        }

    def on_click(self, event: Js) -> None:
        button = event.target.closest("[data-action]")
        meaning = (button, button.dataset.action) if button else None
        press = Press(meaning, event.timeStamp, (event.clientX, event.clientY))
        by_pointer = event.detail > 0
        if (by_pointer and self._is_echo(press)) or self.tap_card(event):
            return
        if button:
            button.focus()  # Safari does not focus what is clicked.
            self._actions[button.dataset.action](button.value)
        elif event.target.matches(".layer.open[data-dismissible]"):
            self._session.close()
        else:
            return
        self._last_press = press if by_pointer else None

    def on_finger_down(self, event: Js) -> None:
        self.several_fingers = not event.isPrimary

    def tap_card(self, event: Js) -> bool:
        # A turning card is edge-on for a moment, so its whole cell takes the tap.
        cell = event.target.closest(".cell")
        card = self._board.card_at(cell.firstChild) if cell else None
        if card is not None:
            self._board.focus(card)
            self._session.tap(card)
        return card is not None

    def _is_echo(self, press: Press) -> bool:
        """The second half of a double tap, landing on whatever the first half brought up."""
        last = self._last_press
        return (
            last is not None
            and press.at_ms - last.at_ms < DOUBLE_TAP_MS
            and dist(press.point, last.point) < DOUBLE_TAP_PX
            and (press.meaning is None or press.meaning != last.meaning)
        )

    def _dismiss_notice(self) -> None:
        self._session.dismiss_notice()
        if not self._session.notices:
            self._board.focus()
