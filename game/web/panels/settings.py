"""The Settings panel."""

from functools import partial

from game.play.words import lessons
from game.web.buttons import Actions
from game.web.dom import check_radio, set_text
from game.web.panels.view import PanelView


class SettingsView(PanelView):
    def bind(self) -> Actions:
        # Arrow keys click a radio button too.
        return {
            name: partial(self.session.change_setting, name)
            for name in self.session.settings._fields
        }

    def draw(self) -> None:
        set_text("pace-note", lessons.pace_note())
        for name, value in self.session.settings._asdict().items():
            check_radio(name, value)
