"""Brings in the part for photos with the first round that has one. Play goes on without it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.decks.deck import photo_keys
from game.play.scene import Scene
from game.web.platform import parts
from game.web.screen.faces import FaceElements

if TYPE_CHECKING:
    from game.web.screen.photos import PhotoView


class PhotoPart:
    def __init__(self, faces: FaceElements, focus_board: Callable[[], None]) -> None:
        self._page = faces, focus_board
        self._view: PhotoView | None = None
        self._scene: Scene | None = None

    def draw(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        is_new = before is None or before.round is not scene.round
        if self._view:
            self._view.draw(scene)
        elif is_new and photo_keys(scene.round.deck.pairs.values()):
            parts.load("photos", self._begin, lambda: None)

    def _begin(self, _part: parts.Part) -> None:
        from game.web.screen.photos import PhotoView

        if self._scene and not self._view:
            self._view = PhotoView(*self._page, self._scene)
