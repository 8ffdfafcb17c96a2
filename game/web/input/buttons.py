"""Clicks, turned into what a card or a button's `data-action` means."""

from collections.abc import Callable

from game.play.intents import Command, Intent, Tap
from game.play.rounds.playback import Phase
from game.present.actions import BY_NAME, Action, intent_of
from game.web.input.repeats import Press, Repeats
from game.web.platform.dom import Js
from game.web.screen.board import Board

STEPPING = (Action.STEP_BY.value, Action.UNDO_EDIT.value)


class Buttons:
    def __init__(
        self,
        board: Board,
        repeats: Repeats,
        send: Callable[[Intent], None],
        act: Callable[[Action, Js], None],
    ) -> None:
        self._board = board
        self._repeats = repeats
        self._send = send
        self._act = act

    def on_click(self, event: Js, phase: Phase, *, follows_a_touch: bool) -> None:
        target, celebrating = event.target, phase is Phase.CELEBRATING
        press = Press(event, event.timeStamp, phase, follows_a_touch)
        # A turning card is edge-on for a moment, so its whole cell takes the tap.
        if not celebrating and (cell := target.closest(".cell")):
            press = press._replace(card=self._board.card_at(cell.firstChild))
        elif not celebrating and (button := target.closest("[data-action]")):
            action = button.dataset.action
            press = press._replace(button=(button, action), steps=action in STEPPING)

        if self._repeats.is_stray(press):
            event.preventDefault()
        elif press.card is not None:
            self._board.focus(press.card)
            self._send(Tap(press.card))
            self._repeats.note(press, uncovers=False)
        elif press.button:
            self._press(*press.button)
            self._repeats.note(press, uncovers=press.button[0].tagName != "INPUT")
        elif celebrating or target.matches(".layer.open[data-dismissible]"):
            event.preventDefault()
            self._send(Command.SKIP if celebrating else Command.CLOSE)
            self._repeats.note(press, uncovers=True)
        elif target.closest("summary"):  # The browser unfolds it.
            self._repeats.note(press, uncovers=False)

    def _press(self, button: Js, name: str) -> None:
        button.focus()  # Safari does not focus what is clicked.
        action = BY_NAME[name]
        if (intent := intent_of(action, button.name, button.value)) is not None:
            self._send(intent)
        elif isinstance(action, Action):
            self._act(action, button)
