"""What a file or a text holds. Each reader raises DeckError."""

from functools import partial

from game.decks.deck import pair_of
from game.decks.faces import Photo
from game.decks.formats.deck_file import DeckFile, read_deck_file
from game.decks.formats.foreign.file_kinds import (
    FileKind,
    Zipped,
    is_our_json,
    kind_of,
    kind_of_zip,
    marked_encoding,
    photo_name,
)
from game.decks.formats.foreign.h5p import H5P
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.gauge import BEGINNING_BYTES, GAUGED_FROM_BYTES, Gauge
from game.decks.lists.plain_text import tidy_name
from game.play.decks.imports import Found
from game.present import import_messages
from game.present.names import numbered_sound
from game.web.importing import games, photos, sounds, workbooks
from game.web.importing.files import (
    archive_of,
    encoding_of,
    head_of,
    stream_text,
    text_of,
    whole,
)
from game.web.importing.lists import Material, read_material, read_together
from game.web.importing.packages import Package
from game.web.importing.tables import read_tables
from game.web.platform.dom import Js, normalized
from game.web.platform.storage import blobs


async def read_file(file: Js, number: int, *, only_photo: bool = False) -> Found | DeckFile:
    name = normalized(file.name)
    kind = kind_of(name, await head_of(file), file.size)
    if only_photo and kind is not FileKind.PHOTO:
        raise DeckError(DeckProblem.OTHER_PICTURE)
    stem = tidy_name(name.rpartition(".")[0] or name)
    match kind:
        case FileKind.PHOTO:
            key, address = await photos.scaled(file)
            photo = Photo(key, photo_name(name) or import_messages.numbered_photo(number))
            return Found([pair_of(photo, photo)], {key: address})
        case FileKind.SOUND:
            return await sounds.read_sound_file(file, numbered_sound(number))
        case FileKind.ZIP:
            return await _read_zip(file, stem)
        case FileKind.XLS:
            return read_material(Material(await workbooks.read_xls(file), stem))
        case FileKind.DECK_FILE:
            return read_deck_file(await whole(blobs.read_json(file)))
        case FileKind.WEB_PAGE | FileKind.LIST:
            material = await _decoded(file, kind, stem, "")
            if isinstance(material.content, str) and is_our_json(material.content):
                return read_deck_file(await whole(blobs.read_json(file)))
            return read_together(material)


def read_pasted(text: str, markup: str) -> Found:
    """The clipboard's HTML tells a table's cells apart where its plain text may not."""
    return read_together(Material((markup and read_tables(markup)) or text))


async def _decoded(file: Js, kind: FileKind, stem: str, encoding: str) -> Material:
    """With no `encoding`, it is detected."""
    encoding = await encoding_of(file, encoding)
    content_of = read_tables if kind is FileKind.WEB_PAGE else str
    if file.size > GAUGED_FROM_BYTES:
        gauge = Gauge(await text_of(file.slice(0, BEGINNING_BYTES), encoding), content_of)
        await stream_text(file, encoding, gauge.add)
    content = content_of(await text_of(file, encoding))
    if kind is FileKind.WEB_PAGE and not content:
        raise DeckError(DeckProblem.DOCUMENT)
    is_marked = bool(marked_encoding(await head_of(file)))
    return Material(content, stem, encoding, partial(_decoded, file, kind, stem), is_marked)


async def _read_zip(file: Js, stem: str) -> Found:
    archive = await archive_of(file)
    match await kind_of_zip(file.name, archive):
        case Zipped.WORKBOOK:
            return read_material(Material(await workbooks.read_zipped(archive), stem))
        case Zipped.ANKI_PACKAGE:
            name, sheets = await Package(archive).read()
            return read_material(Material(sheets, name or stem))
        case Zipped.H5P:
            DeckProblem.FILE_TOO_LARGE.check_size(file.size)
            return games.read_game(await H5P.open(archive))
