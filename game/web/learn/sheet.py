"""The sheet that lies on the cloth while a lesson's cards do not."""

from pyscript import document

from game.play.scene import Scene
from game.present.actions import Button
from game.present.learn import sheet
from game.web.panels.pair_list import can_be_heard, pair_list
from game.web.panels.view import Page
from game.web.platform.dom import Js, by_id, make


class SheetView:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._drawn: object = None
        self._element = make("section", id="sheet-of-pairs", aria_labelledby="sheet-heading")

    def draw(self, scene: Scene) -> None:
        model = sheet.model(scene)
        state = model and (model, can_be_heard(model.pairs, self._page))  # Voices may come late.
        if state == self._drawn:
            return
        self._drawn, had_focus = state, self._element.contains(document.activeElement)
        self._element.remove()
        if model:
            heading = make("h2", model.heading, id="sheet-heading")
            pairs = make("div", *pair_list(model.pairs, self._page), cls="scroller", tabindex=0)
            pairs.role, pairs.ariaLabel = "group", model.heading
            self._element.replaceChildren(
                heading,
                make("p", model.copy),
                *[pairs] * bool(model.pairs),
                make("div", *(button(each, "pill") for each in model.offers), cls="pills"),
                make("div", *(button(each, "quiet") for each in model.asides), cls="quiet-pair"),
            )
            by_id("cloth").append(self._element)
            if had_focus:
                self.focus()

    def focus(self) -> None:
        """On the way onward."""
        onward = by_id("foot-button")
        (self._element.querySelector(".pill, .quiet") if onward.hidden else onward).focus()


def button(model: Button, cls: str) -> Js:
    return make("button", model.label, cls=cls, data_action=model.action.value, value=model.value)
