from game.decks.formats.link import holds_link
from game.play.intents import Follow, Import, TypeList
from game.play.scene import Scene
from game.present.actions import Action
from game.saves.view import SavesView
from game.web import sources
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, listen, show


def _typed(_scene: Scene, saves: SavesView) -> str:
    return saves.player.typed_list()


class View(PanelView[str]):
    present = staticmethod(_typed)

    def bind(self) -> None:
        self._box = by_id("paste-text")
        listen(self._box, "input", lambda _event: self._keep())
        self._pasted = ["", ""]  # The clipboard's text and its HTML, which a box cannot hold.
        listen(self._box, "paste", self._on_paste)
        listen(by_id("paste-form"), "submit", self._on_list)

    def draw(self, model: str) -> None:
        """The box itself has the last word: it may hold more than is kept."""
        if not self._box.textLength:
            self._box.value = model
        show("clear-list", bool(self._box.textLength))

    def act(self, action: Action, value: str) -> None:
        self._clear(self._box.value)
        self._box.focus()

    def forget_round(self) -> None:
        if holds_link(text := self._box.value):
            self._clear(text)

    def _on_paste(self, event: Js) -> None:
        self._pasted = [event.clipboardData.getData(f"text/{kind}") for kind in ("plain", "html")]

    def _on_list(self, event: Js) -> None:
        event.preventDefault()
        text = self._box.value
        pasted, markup = self._pasted
        is_as_pasted = text.split() == pasted.split()
        source = sources.of_pasted(text, markup if is_as_pasted else "", lambda: self._clear(text))
        self.page.send(Follow(text) if holds_link(text) else Import([source]))

    def _clear(self, text: str) -> None:
        if self._box.value == text:
            self._box.value = ""
            self._keep()

    def _keep(self) -> None:
        show("clear-list", bool(self._box.textLength))
        self.page.send(TypeList(self._box.value))
