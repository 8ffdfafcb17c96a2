"""Speaking by the browser's voices, which may come late, never, or fail in mid-word.

Nothing waits for a word to end, so a voice that fails holds nothing up.
"""

import json
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import window

from game.decks.languages import base_of
from game.present.heard.speech import Speech
from game.present.heard.voices import Offer, Voice, best_voice
from game.saves.voices import VoiceChoices
from game.web.platform.dom import Js, Timer

LOOK_EVERY_MS = 1000  # Older Safari never says that its voices have come.
LOOKS = 8  # After so many, a browser that lists no voice has none.
STILL_WANTED_MS = 1500  # A word waits this long for its voice.


class Voices:
    def __init__(self, choices: VoiceChoices, on_change: Callable[[], None]) -> None:
        self.choices = choices
        self.has_online = False
        self._on_change = on_change
        self._synthesis: Js = getattr(window, "speechSynthesis", None)
        self._listed: Js = None
        self._count = 0
        self._by_language: dict[str, list[Voice]] = {}
        self._best: dict[str, Voice | None] = {}
        self._looks_left = LOOKS if self._synthesis else 0
        self._timer = Timer()
        self._utterance: Js = None
        self._waiting: tuple[Speech, float] | None = None
        if self._synthesis:
            # Older Safari's has no addEventListener.
            self._synthesis.onvoiceschanged = create_proxy(lambda *_event: self._take_news())
            self._read()
            self._timer.start(LOOK_EVERY_MS, self._look)

    def offer(self, language: str) -> Offer:
        voice = self._voice(language)
        if voice and voice.is_local:
            return Offer.ON_DEVICE
        if self._looks_left:  # They come in batches, so the first may not be all.
            return Offer.UNKNOWN
        return Offer.ONLINE if voice else Offer.NONE

    def can_speak(self, language: str) -> bool:
        voice = self._voice(language)
        return voice is not None and (voice.is_local or self.choices.allows_online)

    def allow_online(self, allowed: bool) -> None:
        self.choices.allow_online(allowed)
        self._on_change()

    def speak(self, speech: Speech) -> None:
        if not self.can_speak(speech.language) and self._has_others():
            self._take_news()
        voice = self._voice(speech.language)
        if voice is None or not self.can_speak(speech.language):
            self._waiting = (speech, window.performance.now() + STILL_WANTED_MS)
            return
        with suppress(JsException):
            self._utterance = utterance = window.SpeechSynthesisUtterance.new(speech.text)
            # Android goes by the tag, and the others by the voice.
            utterance.lang = voice.tag.replace("_", "-")
            utterance.voice = self._listed[voice.place]
            self._synthesis.speak(utterance)

    def hush(self) -> None:
        spoken, self._utterance, self._waiting = self._utterance, None, None
        if spoken is not None:
            with suppress(JsException):
                self._synthesis.cancel()

    def _voice(self, language: str) -> Voice | None:
        if language not in self._best:
            voices = self._by_language.get(base_of(language), [])
            self._best[language] = best_voice(voices, _accents(language))
        return self._best[language]

    def _look(self) -> None:
        has_others = self._has_others()
        self._looks_left = 0 if self._count and not has_others else self._looks_left - 1
        if self._looks_left:
            self._timer.start(LOOK_EVERY_MS, self._look)
        if has_others:
            self._take_news()
        elif not self._looks_left:
            self._on_change()

    def _has_others(self) -> bool:
        with suppress(AttributeError, JsException):
            return bool(self._synthesis.getVoices().length != self._count)
        return False

    def _take_news(self) -> None:
        self._read()
        if self._waiting and self.can_speak(self._waiting[0].language):
            (speech, until_ms), self._waiting = self._waiting, None
            if window.performance.now() <= until_ms:
                self.speak(speech)
        self._on_change()

    def _read(self) -> None:
        """In one crossing into JavaScript, since a browser may list thousands."""
        with suppress(JsException):
            listed = self._synthesis.getVoices()
            fields = to_js(["name", "lang", "localService", "default"])
            described = json.loads(window.JSON.stringify(listed, fields))
            self._listed, self._count = listed, len(described)
            self._by_language, self._best, self.has_online = {}, {}, False
            bases = {tag: base_of(tag) for tag in {each["lang"] for each in described}}
            for place, each in enumerate(described):
                is_local, is_default = (
                    each.get(flag, False) for flag in ("localService", "default")
                )
                voice = Voice(place, each["name"], each["lang"], is_local, is_default)
                self._by_language.setdefault(bases[voice.tag], []).append(voice)
                self.has_online |= not is_local


def _accents(language: str) -> list[str]:
    """The deck's own region, then the player's, then that of most who speak it."""
    named, likely = [language] * ("-" in language), []
    with suppress(JsException):
        likely = [f"{base_of(language)}-{window.Intl.Locale.new(language).maximize().region}"]
    own = [tag for tag in window.navigator.languages if "-" in tag]
    return [*named, *own, *likely, language]
