"""What every panel's view can do."""

from collections.abc import Callable

from game.play.session import Session
from game.web.buttons import Actions


class PanelView:
    def __init__(self, session: Session, present: Callable[[], None]) -> None:
        self.session = session
        self.present = present  # For changes that no click or key brought about.

    def bind(self) -> Actions:
        """Add any listeners of its own, and return the `data-action`s that it handles."""
        return {}

    def enter(self) -> None:
        """Called each time it comes to the top."""

    def draw(self) -> None:
        """Called after every change while it is on top."""

    def leave(self) -> None:
        """Called as it starts to fade."""

    def forget_round(self) -> None:
        """Drop whatever shows the last deal, which may be played again."""
