"""The live region. It follows the open panel, since outside a modal dialog it would be inert."""

from collections.abc import Mapping

from game.web.platform.dom import Js, Timer, by_id, in_languages

# A region that has only just entered the accessibility tree is not listened to yet.
SETTLES_IN_MS = 250


class LiveRegion:
    def __init__(self) -> None:
        self._region = by_id("live")
        self._timer = Timer()
        self._text = ""
        self._languages: Mapping[str, str] = {}

    def move_to(self, parent: Js) -> None:
        self._region.textContent = self._text = ""
        parent.append(self._region)
        self._timer.start(SETTLES_IN_MS, self._repeat)

    def say(self, text: str, languages: Mapping[str, str] | None = None) -> None:
        """`languages` gives the tag of each text within it that has its own."""
        self._languages = languages or {}
        # Screen readers skip a repeat, so a repeat is made to differ by a trailing space.
        text += "\N{NO-BREAK SPACE}" * (self._text == text)
        self._text = text
        if languages:
            self._region.replaceChildren(*in_languages(text, languages))
        else:
            self._region.textContent = text

    def _repeat(self) -> None:
        if self._text:
            self.say(self._text, self._languages)
