"""What only some rounds draw. Each view's part comes with the first scene that needs it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from game.decks.deck import photo_keys
from game.play.intents import Tell
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.problems import Problem
from game.web.panels.view import Page
from game.web.platform import parts
from game.web.screen.board import Board

if TYPE_CHECKING:
    from game.web.learn.sheet import SheetView
    from game.web.screen.breeze import BreezeView
    from game.web.screen.padlock import Padlock
    from game.web.screen.photos import PhotoView


class Drawn(Protocol):
    def draw(self, scene: Scene, /) -> None: ...


View = TypeVar("View", bound=Drawn)


class LateView(Generic[View]):
    """Play goes on without it, and it is asked for again at each move until it has come."""

    def __init__(
        self,
        part: str,
        is_needed: Callable[[Scene], object],
        make: Callable[[Scene], View],
        if_missing: Callable[[], None] = lambda: None,
    ) -> None:
        self.view: View | None = None
        self._part, self._is_needed, self._make = part, is_needed, make
        self._if_missing = if_missing
        self._scene: Scene
        self._asked_at: object = None

    def draw(self, scene: Scene) -> None:
        self._scene, moment = scene, (scene.round, len(scene.round.moves))
        if self.view:
            self.view.draw(scene)
        elif moment != self._asked_at and self._is_needed(scene):
            self._asked_at = moment
            parts.load(self._part, self._begin, self._if_missing)

    def _begin(self, _part: parts.Part) -> None:
        self.view = self.view or self._make(self._scene)
        self.view.draw(self._scene)


class LateViews:
    def __init__(self, page: Page, board: Board) -> None:
        self._page, self._board = page, board
        tell = partial(page.send, Tell(Problem.PART_MISSING))  # Or cards would swap unseen.
        self.padlock = LateView("lock", lambda scene: scene.is_locked, self._padlock)
        self._others = (
            LateView("photos", lambda s: photo_keys(s.round.deck.pairs.values()), self._photos),
            LateView("breezy", lambda scene: scene.round.setup.way.miss_swaps, self._breeze, tell),
            LateView("learn", lambda scene: scene.phase is Phase.LISTING, self._sheet),
        )

    def draw(self, scene: Scene) -> None:
        for view in (*self._others, self.padlock):
            view.draw(scene)

    def _photos(self, scene: Scene) -> "PhotoView":
        from game.web.screen.photos import PhotoView

        return PhotoView(self._page.faces, self._board.focus, scene)

    def _breeze(self, _scene: Scene) -> "BreezeView":
        from game.web.screen.breeze import BreezeView

        return BreezeView()

    def _sheet(self, _scene: Scene) -> "SheetView":
        from game.web.learn.sheet import SheetView

        sheet = SheetView(self._page)
        self._board.focus_instead = sheet.focus
        return sheet

    def _padlock(self, _scene: Scene) -> "Padlock":
        from game.web.screen.padlock import Padlock

        return Padlock(self._page.send)
