"""Saying faces aloud, or playing their sounds: one at a time, as cards turn, and again at a tap."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.decks.faces import Face, sound_of
from game.decks.languages import base_of
from game.play import events
from game.play.events import Event, Signal
from game.play.intents import Happening, Intent, Tell
from game.play.scene import Scene
from game.present.heard.speech import Listener, can_be_said_again
from game.saves.settings import Settings
from game.saves.voices import VoiceChoices
from game.web.platform.dom import set_attribute
from game.web.platform.speaker import Speaker
from game.web.platform.storage.local_storage import Local
from game.web.screen.faces import FetchMedia

if TYPE_CHECKING:
    from game.web.heard.clips import Clips
    from game.web.heard.voices import Voices


class Narrator:
    def __init__(self, send: Callable[[Intent], None], speaker: Speaker, fetch: FetchMedia) -> None:
        self.listener = Listener(Settings(), "")
        self._send, self._speaker, self._fetch = send, speaker, fetch
        self.choices = VoiceChoices(Local())
        self._clips: Clips | None = None
        self._sounds: set[str] = set()  # Those of the round in play.
        self._voices: Voices | None = None
        self._deck: object = None
        self._last_turned: Event | None = None  # A tapped card's comes twice.
        self._languages: list[str] = []  # Those that the round in play would be heard in.

    @property
    def voices(self) -> "Voices":
        """The browser is not asked for its voices until something is to be said."""
        if self._voices is None:
            from game.web.heard.voices import Voices

            self._voices = Voices(self.choices, lambda: self._send(Happening.LOOK_AGAIN))
        return self._voices

    @property
    def clips(self) -> "Clips":
        if self._clips is None:
            from game.web.heard.clips import Clips

            on_lost = partial(self._send, Happening.LOOK_AGAIN)
            self._clips = Clips(self._speaker, self._fetch, on_lost)
        return self._clips

    @property
    def has_online_voices(self) -> bool:
        """As far as is known without asking the browser."""
        return self._voices is not None and self._voices.has_online

    def can_say(self, face: Face, language: str) -> bool:
        if sound_of(face):
            return not self.listener.is_muted
        speech = self.listener.hears(face, language)
        return speech is not None and self.voices.can_speak(speech.language)

    def say(self, face: Face, language: str) -> None:
        """If it is one to be heard. Either way it cuts the last one off."""
        self.hush()
        if speech := self.listener.hears(face, language):
            self.voices.speak(speech)
        elif not self.listener.is_muted and (key := sound_of(face)):
            self.clips.play(key)

    def audition(self, face: Face) -> None:
        """The player has asked for its sound, so mute does not hold."""
        self.hush()
        if key := sound_of(face):
            self._speaker.wake()
            self.clips.play(key)

    def look_again(self) -> None:
        if self._clips:
            self._clips.look_again()

    def hush(self) -> None:
        if self._voices:
            self._voices.hush()
        if self._clips:
            self._clips.hush()

    def follow(self, scene: Scene, interface: str) -> None:
        round_, listener = scene.round, Listener(scene.settings, interface)
        if round_.deck is not self._deck or listener != self.listener:
            self._deck, self.listener = round_.deck, listener
            cards = range(len(round_.setup.deal))
            heard = (listener.hears(round_.face(card), round_.language(card)) for card in cards)
            self._languages = sorted({speech.language for speech in heard if speech})
            self._sounds = {key for card in cards if (key := sound_of(round_.face(card)))}
            if self._sounds or self._clips:
                self.clips.prepare(self._sounds)
        if self._clips:
            set_attribute("app", "data-heard", "" if self._sounds_are_heard else None)
        for language in self._languages:
            if not self.voices.can_speak(language) and self._tell_of(language, scene):
                break

    def perform(self, event: Event, scene: Scene) -> None:
        if isinstance(event, events.Turned) and event is not self._last_turned:
            self._last_turned = event
            self.say(event.face, scene.round.language(event.card))
        elif event is Signal.PEEK_BEGAN:
            self.hush()

    def says_again(self, card: int, scene: Scene) -> bool:
        """True if that is all that a tap on this card does."""
        if not (self._round_speaks() and can_be_said_again(scene, card)):
            return False
        self.say(scene.round.face(card), scene.round.language(card))
        return True

    @property
    def _sounds_are_heard(self) -> bool:
        """If not, each shows its name, so that the round can still be played."""
        return not self.listener.is_muted and self.clips.are_all_here

    def _round_speaks(self) -> bool:
        if self._sounds and not self.listener.is_muted:
            return True
        return any(self.voices.can_speak(language) for language in self._languages)

    def _tell_of(self, language: str, scene: Scene) -> bool:
        """That it lacks a voice: once, and never in place of another message."""
        from game.present.heard.voices import Offer

        voices, offer = self.voices, self.voices.offer(language)
        is_told = base_of(language) in voices.choices.told_of
        is_busy = scene.is_locked or (scene.report if scene.panels else scene.notice)
        if is_told or offer is Offer.UNKNOWN or is_busy:
            return False
        voices.choices.note_told(base_of(language))
        self._send(Tell(events.VoiceLacking(language, is_online=offer is Offer.ONLINE)))
        return True
