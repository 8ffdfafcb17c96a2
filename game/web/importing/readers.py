"""What a file or a text holds. Each reader raises DeckError."""

from collections.abc import Awaitable
from functools import partial

from pyscript import window

from game.decks.faces import Photo
from game.decks.formats.deck_file import DeckFile, read_deck_file
from game.decks.formats.file_kinds import Kind, kind_of, photo_name
from game.decks.formats.h5p import H5P, Picture
from game.decks.limits import LONGEST_FACE, DeckError, DeckProblem
from game.decks.lists.plain_text import tidy_name
from game.decks.lists.reading import Wish, read_list
from game.play.decks.imports import Found, Listing, Source
from game.present import import_messages
from game.web.importing import photos
from game.web.platform import blobs
from game.web.platform.dom import Js, normalized
from game.web.platform.promises import RejectedError, promised


async def read_file(file: Js, number: int, decoder: Js, *, only_photo: bool) -> Found | DeckFile:
    name = normalized(file.name)
    kind = kind_of(name, await _bytes(file.slice(0, blobs.HEAD_BYTES)), file.size)
    if only_photo and kind is not Kind.PHOTO:
        raise DeckError(DeckProblem.OTHER_PICTURE)
    match kind:
        case Kind.PHOTO:
            photo, address = await _photo(file, photo_name(name), number)
            return Found([(photo, photo)], {photo.key: address})
        case Kind.ZIP:
            return _read_h5p(H5P(await _bytes(file)))
        case Kind.DECK_FILE:
            return read_deck_file(await _whole(blobs.read_json(file)))
        case Kind.LIST:
            content = window.Uint8Array.new(await _whole(promised(file.arrayBuffer())))
            text = await _whole(promised(decoder.decode(content)))
            return read_text(text, tidy_name(name.rpartition(".")[0] or name))


def read_text(
    text: str, name: str = "", columns: tuple[int, int] | None = None, header: bool | None = None
) -> Found:
    text = normalized(text)
    reading = read_list(text, Wish(columns=columns, header=header)).chosen
    faces = [pair.faces for pair in reading.pairs]
    names = import_messages.column_names(reading.column_names)
    return Found(
        faces,
        name=reading.title or name or import_messages.name_from(faces),
        left_out=import_messages.left_out_rows(reading.left_out),
        remark=import_messages.missing_pictures(reading.missing_pictures),
        listing=Listing(text, names, reading.columns, reading.header),
    )


def _read_h5p(game: H5P) -> Found:
    async def read_card(card: tuple[Picture, Picture], number: int) -> Found:
        faces, media = {}, {}
        for path, name in card:
            if path not in faces:
                blob = blobs.make([game.picture(path)], "")
                photo, address = await _photo(blob, normalized(name)[:LONGEST_FACE], number)
                faces[path], media[photo.key] = photo, address
        return Found([(faces[card[0].path], faces[card[1].path])], media)

    return Found(
        name=normalized(game.name),
        left_out=import_messages.left_out_rows(game.left_out, of_cards=True),
        more=[Source(c[0].name or c[0].path, partial(read_card, c)) for c in game.cards],
    )


async def _photo(blob: Js, name: str, number: int) -> tuple[Photo, str]:
    key, address = await photos.scaled(blob)
    return Photo(key, name or import_messages.numbered_photo(number)), address


async def _bytes(blob: Js) -> bytes:
    if (content := await blobs.read(blob)) is None:
        raise DeckError(DeckProblem.DAMAGED)
    return content


async def _whole(reading: Awaitable[Js]) -> Js:
    try:
        return await reading
    except (RejectedError, OSError, EOFError, ValueError):
        raise DeckError(DeckProblem.DAMAGED) from None
