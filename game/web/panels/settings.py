from pyscript import document

from game.play.intents import ChooseLanguage
from game.play.scene import Scene
from game.saves.settings import CardSize, Settings
from game.saves.view import SavesView
from game.web import language
from game.web.panels import settings_about
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, listen, make, show
from game.web.screen.appearance import can_fill_screen


def _settings(scene: Scene, _saves: SavesView) -> tuple[Settings, str]:
    return scene.settings, scene.language


class View(PanelView[tuple[Settings, str]]):
    present = staticmethod(_settings)

    def bind(self) -> None:
        self._choices, self._is_offered = self.page.narrator.choices, False
        settings_about.bind(self.page.live)
        # Only now, since their letters would have the page fetch fonts for them.
        names = language.names().items()
        select = by_id("language")
        select.append(*(make("option", name, value=tag, lang=tag) for tag, name in names))
        listen(select, "change", lambda _event: self.page.send(ChooseLanguage(select.value)))
        listen(by_id("online-switch"), "change", self._allow_online)

    def refresh(self, scene: Scene, saves: SavesView) -> None:
        super().refresh(scene, saves)
        allowed = by_id("online-switch").checked = self._choices.allows_online
        self._is_offered |= allowed or self.page.narrator.has_online_voices
        show("online-voices", self._is_offered)

    def _allow_online(self, event: Js) -> None:
        self.page.narrator.voices.allow_online(event.target.checked)

    def draw(self, model: tuple[Settings, str]) -> None:
        settings, by_id("language").value = model
        big = settings.cards is CardSize.BIG
        by_id("big-cards-switch").checked = big
        show("settings-full-screen", big and can_fill_screen())
        for name, setting in settings._asdict().items():
            if setting is not settings.cards:
                document.querySelector(f'[name="{name}"][value="{setting.value}"]').checked = True
