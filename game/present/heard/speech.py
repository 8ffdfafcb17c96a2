"""Which faces are heard, and when."""

from typing import NamedTuple

from game.decks.faces import Face, sound_of, words_of
from game.decks.languages import base_of, language_of
from game.play.intents import Command, Happening, Intent, Tap
from game.play.scene import Scene
from game.present.names import face_name
from game.saves.settings import ReadAloud, Settings, SoundSetting


class Speech(NamedTuple):
    text: str
    language: str


class Listener(NamedTuple):
    settings: Settings
    interface: str  # The language of the game's own words.

    @property
    def is_muted(self) -> bool:
        return self.settings.sound is SoundSetting.OFF

    def hears(self, face: Face, side_language: str) -> Speech | None:
        """Words in a foreign language or, with Read aloud, any face with no sound of its own."""
        if self.is_muted or sound_of(face):
            return None
        language = language_of(face, side_language) or self.interface
        if self.settings.read_aloud is ReadAloud.ON or (
            language != self.interface and words_of(face) and self.is_foreign(language)
        ):
            return Speech(face_name(face), language)
        return None

    def is_foreign(self, language: str) -> bool:
        return base_of(language) != base_of(self.interface)


def can_be_said_again(scene: Scene, card: int) -> bool:
    """Whether it has been turned or chosen. Peek is silent, and a tap ends it."""
    if scene.panels or not (card in scene.in_hand or card in scene.shown.finders):
        return False
    turned = {*scene.in_hand, *scene.shown.finders}
    return not (scene.round.setup.way.has_peek and scene.faces_up.keys() - turned)


def tap_on_a_face(scene: Scene, card: int, *, is_said: bool) -> Intent:
    """Hearing it again clears no miss that waits, and lets go of no lesson's chosen card."""
    if is_said:
        return Happening.LOOK_AGAIN if len(scene.in_hand) == 2 else Tap(card)
    is_chosen = card in scene.in_hand and not scene.round.setup.way.has_table
    return Command.RELEASE if is_chosen else Tap(card)
