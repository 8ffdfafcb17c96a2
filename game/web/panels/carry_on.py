from game.present.actions import Action
from game.present.panels import carry_on
from game.web.panels.view import PanelView
from game.web.platform.dom import by_id, make


class View(PanelView[list[carry_on.Begun]]):
    present = staticmethod(carry_on.model)

    def draw(self, model: list[carry_on.Begun]) -> None:
        action = Action.CARRY_ON.value
        buttons = (
            make("button", make("b", text), cls="row", data_action=action, value=round_id)
            for round_id, text in model
        )
        by_id("begun-rounds").replaceChildren(*buttons)
