"""The board's view model. It holds the face-up cards, and nothing of the others."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from game.decks.deck_round import DeckRound
from game.decks.faces import Face, identity
from game.decks.lesson import Lesson
from game.play.rounds.fixed_deals import OPENING_CUE
from game.play.scene import Scene
from game.present import names
from game.present.text import _
from game.rules.seats import Seats
from game.rules.setup import Opening


class FaceUp(NamedTuple):
    face: Face
    finder: int | None  # The seat that matched it, if any has.
    seats: Seats
    side: int | None  # Where the pair's two faces differ.
    language: str = ""
    chosen: bool | None = None  # In a lesson,
    is_shown: bool = False  # where an answer may also be given away.

    @property
    def badge(self) -> str | None:
        if self.finder is None or len(self.seats) == 1:
            return None
        return names.badge(self.seats, self.finder)


class Grid(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def cards(self) -> int: ...
    def neighbour(self, card: int, across: int, down: int) -> int: ...


class BoardModel(NamedTuple):
    table: Grid
    up: Mapping[int, FaceUp]
    cue: int | None  # The card that says "Tap".


def model(scene: Scene) -> BoardModel:
    if isinstance(scene.round, Lesson):
        from game.present.learn.board import cards

        return cards(scene, scene.round)
    setup, finders = scene.round.setup, scene.shown.finders
    up = {card: face_up(scene.round, card, finders.get(card)) for card in scene.faces_up}
    cue = OPENING_CUE if isinstance(setup.origin, Opening) else 0
    waiting = not scene.round.begun and not scene.guest_to_move and cue not in up
    return BoardModel(setup.table, up, cue if waiting else None)


def face_up(round_: DeckRound, card: int, finder: int | None = None) -> FaceUp:
    side = side_of(round_, card)
    return FaceUp(round_.face(card), finder, round_.setup.seats, side, round_.language(card))


def side_of(round_: DeckRound, card: int) -> int | None:
    (first, second), side = round_.pair(card).faces, round_.on_show[card].side
    return None if first is second or identity(first) == identity(second) else side


def languages_shown(scene: Scene) -> dict[str, str]:
    """By each face-up card's words or name."""
    if not any(scene.round.deck.languages):
        return {}
    tags = ((face, scene.round.language(card)) for card, face in scene.faces_up.items())
    return {names.face_name(face): tag for face, tag in tags if tag}


def card_label(card: int, up: FaceUp | None) -> str:
    if up is None:
        return _("Card {number}, face down", number=card + 1)
    number, face = card + 1, names.face_name(up.face)
    if up.finder is None:
        return _("Card {number}, {face}", number=number, face=face)
    if len(up.seats) == 1:
        return _("Card {number}, {face}, matched", number=number, face=face)
    if names.is_you(up.seats, up.finder):
        return _("Card {number}, {face}, matched, found by you", number=number, face=face)
    name = names.player_name(up.seats, up.finder)
    return _("Card {number}, {face}, matched, found by {name}", number=number, face=face, name=name)
