"""The cards of an H5P Memory Game as pairs. It all raises RefusedError."""

from functools import partial

from game.decks.deck import pair_of
from game.decks.faces import BLANK, Face, Photo, Sound, laid_over
from game.decks.formats.foreign.file_kinds import sound_name
from game.decks.formats.foreign.h5p import H5P, Side, Sides
from game.decks.limits import LONGEST_FACE, DeckError
from game.play.decks.imports import Found, Source
from game.present import import_messages
from game.present.names import numbered_sound
from game.web.importing import photos, sounds
from game.web.platform.dom import normalized
from game.web.platform.storage import blobs


def read_game(game: H5P) -> Found:
    names = (front.name or front.picture or front.sound for front, _back in game.cards)
    reads = (partial(_CardReader(game).read, card) for card in game.cards)
    return Found(
        name=normalized(game.name),
        left_out=import_messages.left_out_rows(game.left_out, of_cards=True),
        more=list(map(Source, names, reads)),
    )


class _CardReader:
    def __init__(self, game: H5P) -> None:
        self._game = game
        self._media: dict[str, str] = {}
        self._remark = ""

    async def read(self, card: Sides, number: int) -> Found:
        front, back = card
        first = await self._face(front, back, number)
        second = first if back == front else await self._face(back, front, number)
        return Found([pair_of(first, second)], self._media, remark=self._remark)

    async def _face(self, side: Side, other: Side, number: int) -> Face:
        face: Face = BLANK
        if side.picture:
            key, address = await photos.scaled(
                blobs.make([await self._game.file(side.picture)], "")
            )
            self._media[key] = address
            face = Photo(key, _tidied(side.name) or import_messages.numbered_photo(number))
        if not side.sound:
            return face
        try:
            wav = await sounds.converted(blobs.make([await self._game.file(side.sound)], ""))
        except DeckError:
            if not side.picture:
                raise
            self._remark = import_messages.sounds_not_opened()
            return face
        self._media[wav.key] = wav.address
        self._remark = import_messages.sounds_cut() if wav.is_cut else self._remark
        name = _tidied(side.name or other.name or sound_name(side.sound.rpartition("/")[2]))
        return laid_over(face, Sound(wav.key, name or numbered_sound(number)))


def _tidied(name: str) -> str:
    return normalized(name)[:LONGEST_FACE]
