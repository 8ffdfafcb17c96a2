from game.play.intents import Follow
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, listen


class View(PanelView[None]):
    def bind(self) -> None:
        listen(by_id("code-form"), "submit", self._on_code)

    def forget_round(self) -> None:
        by_id("code").value = ""

    def _on_code(self, event: Js) -> None:
        event.preventDefault()
        self.page.send(Follow(by_id("code").value))
