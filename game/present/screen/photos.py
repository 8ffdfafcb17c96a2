"""The cards' shape in a round of photos, and the matched photo that is shown large."""

from collections.abc import Sequence
from typing import NamedTuple

from game.decks.deck_round import DeckRound
from game.decks.faces import Face, Photo, photo_of, without_sound
from game.play.scene import Scene
from game.present.names import face_name

NARROWEST, WIDEST = 2 / 3, 16 / 9  # Width over height. A panorama must not make slivers of all.
WIDE_BOARD = 1.4  # From here on, a tablet has more room for it under the header than beside it.
LONGEST_HEADING = 60


class CardShape(NamedTuple):
    """Every card has the same one: between these, it is whatever the room makes it."""

    narrowest: float
    widest: float
    is_wide_board: bool


class Enlarged(NamedTuple):
    photos: list[Face]
    names: dict[str, str]  # Each with its language.
    note: str

    @property
    def has_long_names(self) -> bool:
        return sum(map(len, self.names)) > LONGEST_HEADING


def is_of_photos(round_: DeckRound) -> bool:
    pairs = round_.deck.pairs.values()
    with_photo = sum(any(map(photo_of, pair.faces)) for pair in pairs)
    return round_.setup.way.has_table and 2 * with_photo >= len(pairs)


def shape(round_: DeckRound, proportions: Sequence[float]) -> CardShape | None:
    """From the width over height of each photo that is at hand."""
    if not proportions:
        return None
    wanted = sorted(min(WIDEST, max(NARROWEST, each)) for each in proportions)
    faces = (face for pair in round_.deck.pairs.values() for face in pair.faces)
    widest = wanted[-1] if all(map(photo_of, faces)) else max(wanted[-1], 1)  # Words need width.
    table, usual = round_.setup.table, wanted[len(wanted) // 2]
    return CardShape(wanted[0], widest, usual * table.columns / table.rows > WIDE_BOARD)


def enlarged(scene: Scene) -> Enlarged | None:
    if not scene.enlarged or scene.panels:
        return None
    round_ = scene.round
    cards = sorted(scene.enlarged, key=lambda card: round_.on_show[card].side)
    photos: dict[str, Face] = {}
    names = {}
    for card in cards:
        face = round_.face(card)
        if isinstance(seen := without_sound(face), Photo):
            photos[seen.key] = seen
        if not isinstance(seen, Photo) or seen.name:
            names[face_name(face)] = round_.language(card)
    return Enlarged([*photos.values()], names, round_.pair(cards[0]).note)
