"""Keys, turned into what they mean."""

from game.play import shortcuts
from game.play.events import Panel
from game.play.session import Session
from game.web.board import Board
from game.web.dom import Js
from game.web.layers import Layers
from game.web.panels.review import ReviewView

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Keyboard:
    def __init__(self, session: Session, board: Board, layers: Layers, review: ReviewView) -> None:
        self._session = session
        self._board = board
        self._layers = layers
        self._review = review

    def on_key(self, event: Js) -> None:
        # Autofill sends key events that have no key.
        key = getattr(event, "key", None)
        if key and not (event.ctrlKey or event.altKey or event.metaKey) and self._take(key, event):
            event.preventDefault()

    def _take(self, key: str, event: Js) -> bool:
        panel = self._session.panel
        if key == "Tab":
            return panel is not None and self._layers.wrap_tab(event.shiftKey)
        if key == "Enter":
            return bool(event.repeat)  # Held down, it would press whatever takes focus next.
        if event.target.matches('input[type="text"]'):
            return False
        if key in ARROWS or key in ("Home", "End"):
            if panel is None:
                self._move_on_board(key, self._board.card_at(event.target))
            elif panel is Panel.REVIEW:
                self._move_in_review(key)
            return panel in (None, Panel.REVIEW)
        return not event.repeat and shortcuts.press(self._session, key.lower())

    def _move_on_board(self, key: str, card: int | None) -> None:
        table = self._session.round.setup.table
        if key not in ARROWS:
            self._board.focus(0 if key == "Home" else table.cards - 1)
        else:
            self._board.focus(None if card is None else table.neighbour(card, *ARROWS[key]))

    def _move_in_review(self, key: str) -> None:
        if key in ARROWS:
            self._review.step_by(sum(ARROWS[key]))
        else:
            self._review.step_to(1 if key == "Home" else len(self._session.round.moves))
