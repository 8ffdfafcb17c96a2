"""The pause panel."""

from game.play.words import screen
from game.web.dom import set_attribute, set_text
from game.web.panels.view import PanelView


class PauseView(PanelView):
    def draw(self) -> None:
        label, action = screen.way_out(self.session.round.setup)
        set_text("pause-copy", screen.pause_copy(self.session.sitting))
        set_text("pause-leave", label)
        set_attribute("pause-leave", "data-action", action)
        set_text("mute", screen.mute_label(self.session))
