"""What every panel's view can do."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.play.events import Event
from game.play.intents import Drop, Intent
from game.play.scene import Scene
from game.present.actions import Action
from game.saves.view import SavesView
from game.web import sources
from game.web.heard.narrator import Narrator
from game.web.platform.dom import Js
from game.web.platform.live_region import LiveRegion
from game.web.screen.faces import FaceElements
from game.web.sharing import Sharing

Model = TypeVar("Model")


class Page(NamedTuple):
    """All that a view may reach outside its panel."""

    send: Callable[[Intent], None]
    live: LiveRegion
    faces: FaceElements
    sharing: Sharing
    narrator: Narrator

    def import_files(self, files: list[Js]) -> None:
        self.send(Drop([sources.of_file(file) for file in files]))


class PanelView(Generic[Model]):
    # Makes the view model. The view itself sees neither the scene nor the saves.
    present: Callable[[Scene, SavesView], Model] | None = None
    model: Model  # The last that was drawn.

    def __init__(self, page: Page) -> None:
        self.page = page
        self._drawn: Model | None = None
        self.bind()

    def refresh(self, scene: Scene, saves: SavesView) -> None:
        if self.present and (model := self.present(scene, saves)) != self._drawn:
            self.model = self._drawn = model
            self.draw(model)

    def bind(self) -> None:
        """Add any listeners of its own."""

    def enter(self) -> None:
        """Called each time it comes to the top."""
        self.forget_drawing()

    def forget_drawing(self) -> None:
        self._drawn = None

    def draw(self, model: Model) -> None:
        """Called on entering, and whenever its model changes."""

    def leave(self) -> None:
        """Called as it starts to fade."""

    def forget_round(self) -> None:
        """Drop whatever shows the last deal, which may be played again."""

    def act(self, action: Action, value: str) -> None:
        """A button of its own was pressed."""

    def take_files(self, files: list[Js]) -> None:
        """They were dropped or pasted while it was on top."""
        self.page.import_files(files)

    def navigate(self, key: str) -> bool:
        """An arrow, Home or End. True if it meant something here."""
        return False

    def perform(self, event: Event) -> None:
        """Something happened while it was on top."""
