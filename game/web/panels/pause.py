"""The pause panel."""

from game.play.slots import is_away
from game.play.words import screen
from game.web.dom import set_attribute, set_text
from game.web.panels.view import PanelView


class PauseView(PanelView):
    def draw(self) -> None:
        setup = self.session.round.setup
        set_text("pause-copy", screen.pause_copy(self.session.sitting))
        set_text("pause-leave", screen.leave_label(setup))
        set_attribute("pause-leave", "data-action", "home" if is_away(setup) else "deal")
        set_text("mute", screen.mute_label(self.session))
