"""Saying faces aloud: one at a time, as cards turn, and again at a tap."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.decks.faces import Face
from game.decks.languages import base_of
from game.play import events
from game.play.events import Event, Signal
from game.play.intents import Happening, Intent, Tell
from game.play.scene import Scene
from game.present.speech import Listener, can_be_said_again
from game.saves.settings import Settings

if TYPE_CHECKING:
    from game.web.screen.voices import Voices


class Narrator:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self.listener = Listener(Settings(), "")
        self._send = send
        self._voices: Voices | None = None
        self._deck: object = None
        self._languages: list[str] = []  # Those that the round in play would be heard in.

    @property
    def voices(self) -> "Voices":
        """The browser is not asked for its voices until something is to be said."""
        if self._voices is None:
            from game.web.screen.voices import Voices

            self._voices = Voices(lambda: self._send(Happening.LOOK_AGAIN))
        return self._voices

    @property
    def has_online_voices(self) -> bool:
        """As far as is known without asking the browser."""
        return self._voices is not None and self._voices.has_online

    def can_say(self, face: Face, language: str) -> bool:
        speech = self.listener.hears(face, language)
        return speech is not None and self.voices.can_speak(speech.language)

    def say(self, face: Face, language: str) -> None:
        """If it is one to be heard. Either way it cuts the last one off."""
        self.hush()
        if speech := self.listener.hears(face, language):
            self.voices.speak(speech)

    def hush(self) -> None:
        if self._voices:
            self._voices.hush()

    def follow(self, scene: Scene, interface: str) -> None:
        round_, listener = scene.round, Listener(scene.settings, interface)
        if round_.deck is not self._deck or listener != self.listener:
            self._deck, self.listener = round_.deck, listener
            cards = range(len(round_.setup.deal))
            heard = (listener.hears(round_.face(card), round_.language(card)) for card in cards)
            self._languages = sorted({speech.language for speech in heard if speech})
        for language in self._languages:
            if not self.voices.can_speak(language) and self._tell_of(language, scene):
                break

    def perform(self, event: Event, scene: Scene) -> None:
        if isinstance(event, events.Turned):
            self.say(event.face, scene.round.language(event.card))
        elif event is Signal.PEEK_BEGAN:
            self.hush()

    def says_again(self, card: int, scene: Scene) -> bool:
        """True if that is all that a tap on this card does."""
        if not (self._round_speaks() and can_be_said_again(scene, card)):
            return False
        self.say(scene.round.face(card), scene.round.language(card))
        return True

    def _round_speaks(self) -> bool:
        return any(self.voices.can_speak(language) for language in self._languages)

    def _tell_of(self, language: str, scene: Scene) -> bool:
        """That it lacks a voice: once, and never in place of another message."""
        from game.present.voices import Offer

        voices, offer = self.voices, self.voices.offer(language)
        is_told = base_of(language) in voices.choices.told_of
        if is_told or offer is Offer.UNKNOWN or (scene.report if scene.panels else scene.notice):
            return False
        voices.choices.note_told(base_of(language))
        self._send(Tell(events.VoiceLacking(language, is_online=offer is Offer.ONLINE)))
        return True
