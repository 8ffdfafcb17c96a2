"""Clicks and taps, turned into what a button's `data-action` and `value` say they mean."""

from collections.abc import Callable, Mapping

from game.play.events import Panel
from game.play.session import Session
from game.web.board import Board
from game.web.dom import Js

Actions = Mapping[str, Callable[[str], None]]
DOUBLE_TAP_MS = 400


class Buttons:
    def __init__(self, session: Session, board: Board, panel_actions: Actions) -> None:
        self._session = session
        self._board = board
        self.several_fingers = False
        self._went_home_ms = float("-inf")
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
        if self.tap_card(event):
            return
        if button := event.target.closest("[data-action]"):
            button.focus()  # Safari does not focus what is clicked.
            self._act(button.dataset.action, button.value, event.timeStamp)
        elif event.target.matches(".layer.open[data-dismissible]") and event.detail < 2:
            self._session.close()  # By the scrim, unless this is the double tap that opened it.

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

    def _act(self, action: str, value: str, at_ms: float) -> None:
        # "Back to my round" turns into Reshuffle under the finger.
        if action == "deal" and at_ms - self._went_home_ms < DOUBLE_TAP_MS:
            return
        if action == "home":
            self._went_home_ms = at_ms
        self._actions[action](value)

    def _dismiss_notice(self) -> None:
        self._session.dismiss_notice()
        if not self._session.notices:
            self._board.focus()
