from pyscript import document, window

from game.play.intents import TypeName
from game.present import hand_in
from game.present.actions import Action
from game.present.hand_in import HandIn
from game.present.share import Shared
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, key_of, listen, set_attribute, show


class View(PanelView[HandIn]):
    present = staticmethod(hand_in.model)

    def bind(self) -> None:
        field = by_id("pupil-name")
        listen(field, "input", lambda _event: self.page.send(TypeName(field.value)))
        listen(field, "keydown", self._on_key)

    def draw(self, model: HandIn) -> None:
        if by_id("pupil-name") != document.activeElement:
            by_id("pupil-name").value = model.name
        by_id("result-text").textContent = model.text
        set_attribute("share-its-deck", "value", model.deck)
        show("send-result", bool(getattr(window.navigator, "share", None)))
        self.page.sharing.reset()  # What was copied is no longer what is shown.

    def act(self, action: Action, value: str) -> None:
        sharing, text = self.page.sharing, self.model.text
        if action is Action.SEND_RESULT:
            sharing.share(Shared(text), by_id("send-result"), self._select)
        else:
            sharing.copy(text, by_id("copy-result"), self._select)

    def forget_round(self) -> None:
        by_id("result-text").textContent = ""

    @staticmethod
    def _on_key(event: Js) -> None:
        if key_of(event) == "Enter":  # It puts a phone's keyboard away.
            event.preventDefault()
            by_id("copy-result").focus()

    def _select(self) -> None:
        by_id("result-box").focus()
        window.getSelection().selectAllChildren(by_id("result-text"))
