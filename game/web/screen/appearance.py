"""The settings that restyle the whole page. assets/first-frame.js applies them before Python."""

from collections.abc import Callable

from pyscript import document, window

from game.saves.settings import CardSize, Settings, Theme
from game.web.platform.dom import by_id, listen, set_flag, show


def can_fill_screen() -> bool:
    return bool(getattr(document, "fullscreenEnabled", False))


class Appearance:
    def __init__(self, on_system_change: Callable[[], None]) -> None:
        self._dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._still = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._drawn: tuple[object, ...] = ()

        def changed(_event: object) -> None:
            self._drawn = ()
            on_system_change()

        for query in (self._dark, self._still):
            listen(query, "change", changed)

    @property
    def system_reduces_motion(self) -> bool:
        return bool(self._still.matches)

    def draw(self, settings: Settings, reduced_motion: bool) -> None:
        if self._drawn == (settings, reduced_motion):
            return
        self._drawn = (settings, reduced_motion)
        page, big = document.documentElement, settings.cards is CardSize.BIG
        page.dataset.motion = "reduced" if reduced_motion else "full"
        page.dataset.cards = settings.cards.value
        set_flag("big-cards", "aria-pressed", big)
        show("full-screen", big and can_fill_screen())
        theme = settings.theme
        if theme is Theme.SYSTEM:
            theme = Theme.DARK if self._dark.matches else Theme.LIGHT
        if page.dataset.theme != theme.value:
            page.dataset.theme = theme.value
            by_id("theme-color").content = window.getComputedStyle(page).getPropertyValue("--bg")

    @staticmethod
    def toggle_full_screen() -> None:
        if document.fullscreenElement:
            asked = document.exitFullscreen()
        else:
            asked = document.documentElement.requestFullscreen()
        asked.catch(lambda _refusal: None)
