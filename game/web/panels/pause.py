from game.present.panels import pause
from game.web.panels.view import PanelView
from game.web.platform.dom import set_button, set_text


class View(PanelView[pause.Pause]):
    present = staticmethod(pause.model)

    def draw(self, model: pause.Pause) -> None:
        set_text("pause-copy", model.copy)
        set_button("pause-leave", model.way_out)
        set_text("mute", model.mute)
