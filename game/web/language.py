"""Loads a language's catalogue, and has assets/language.js put the page's own texts into it."""

import io
import json
from collections.abc import Callable

from pyscript import window

from game.present import text
from game.web.platform import parts
from game.web.platform.dom import plain
from game.web.platform.intl import IntlLocale

ENGLISH = "en"


def names() -> dict[str, str]:
    """Each language by its tag, in its own words."""
    return {tag: each.name for tag, each in window.Object.entries(window.pageLanguage.all)}


class Language:
    def __init__(self) -> None:
        self.setting = ""  # The one last followed.
        self._wanted = self.shown = ""
        self._is_missing = False

    def follow(self, setting: str, done: Callable[[], None], failed: Callable[[], None]) -> None:
        """`done` is called once the language is in use. After `failed`, the last one still is."""
        self.setting, self._is_missing = setting, False
        tag = self._wanted = window.pageLanguage.choose(setting)

        def use(part: parts.Part) -> None:
            from gettext import GNUTranslations  # It would slow an English start.

            if tag == self._wanted:
                catalogue = GNUTranslations(io.BytesIO(part.files["messages.mo"]))
                self._use(tag, catalogue, json.loads(part.files["page.json"]))
                done()

        def go_without() -> None:
            self._is_missing |= tag == self._wanted
            if not self.shown:
                self._use(ENGLISH, text.English(), {})
            failed()

        if tag == ENGLISH:
            self._use(tag, text.English(), {})
            done()
        else:
            parts.load(f"language-{tag}", use, go_without)

    def try_again(self, done: Callable[[], None]) -> None:
        """In silence, if the chosen language could not be loaded."""
        if self._is_missing:
            self.follow(self.setting, done, lambda: None)

    def _use(self, tag: str, catalogue: text.Catalogue, page_texts: dict[str, str]) -> None:
        self.shown = tag
        window.pageLanguage.show(tag, plain(page_texts))
        right_to_left = getattr(window.pageLanguage.all, tag).direction == "rtl"
        text.use(IntlLocale(tag, right_to_left), catalogue)
