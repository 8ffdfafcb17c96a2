"""An Anki package's notes and pictures, through sql.js and fzstd. It all raises RefusedError."""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any

from pyodide.ffi import JsException, to_js

from game.decks.deck import pair_of
from game.decks.faces import Face, Photo, Text, media_of
from game.decks.formats import anki_package
from game.decks.formats.archive import Archive
from game.decks.limits import (
    LARGEST_PHOTO_BYTES,
    LARGEST_UNPACKED_TABLES_BYTES,
    DeckError,
    DeckProblem,
)
from game.decks.lists.reading import Sheet
from game.play.decks.imports import Found, Source
from game.web.importing import files, photos
from game.web.platform import blobs
from game.web.platform.dom import Js, normalized
from game.web.platform.promises import promised

SQLITE = "sql-wasm-browser.wasm"
TABLES = LARGEST_UNPACKED_TABLES_BYTES, DeckProblem.TABLES_TOO_LARGE


class Package(Collection[str]):
    """The names of its files. It is its sheets' `pictures`, so it lasts as long as they do."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._collection = anki_package.collection_among(archive.sizes)
        self._is_current = self._collection == anki_package.CURRENT
        self._entries: dict[str, str] = {}
        self.scaled: dict[str, tuple[str, str]] = {}  # Each one's key and address.

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    async def read(self) -> tuple[str, list[Sheet]]:
        """The deck's name, which may be empty, and a sheet for each note type."""
        content = await self._unpack(self._collection, *TABLES)
        if "media" in self._archive.sizes:
            listed = (await self._unpack("media", *TABLES)).to_bytes()
            entries = anki_package.media_entries(listed, is_current=self._is_current).items()
            self._entries = {normalized(n): e for n, e in entries if e in self._archive.sizes}
        part = await files.part("anki")
        sqlite = await files.whole(promised(part.script.start(to_js(part.files[SQLITE]))))
        database = part.script.open(sqlite, content)

        def query(sql: str) -> Any:
            """A field must spell a file's name as the list of files does."""
            return json.loads(normalized(part.script.query(database, sql)))

        try:
            return anki_package.read_notes(query, self)
        except JsException:
            raise DeckError(DeckProblem.DAMAGED) from None
        finally:
            database.close()

    async def scale(self, name: str, _number: int) -> Found:
        limit = LARGEST_PHOTO_BYTES, DeckProblem.PHOTO_TOO_LARGE
        content = await self._unpack(self._entries[name], *limit)
        self.scaled[name] = await photos.scaled(blobs.make([content], ""))
        return Found()

    async def _unpack(self, entry: str, largest: int, too_large: DeckProblem) -> Js:
        """As a Uint8Array."""
        content = await self._archive.unpack(entry, largest, too_large)
        if not self._is_current:
            return to_js(content)
        room = anki_package.room_for_zstd(content, largest, too_large)
        try:
            unpacked = (await files.part("anki")).script.unpack(to_js(content), room)
        except JsException:
            raise DeckError(DeckProblem.DAMAGED) from None
        if unpacked is None:
            raise DeckError(too_large)
        return unpacked


def with_pictures(found: Found, material: str | Sequence[Sheet]) -> Found:
    """Where pairs name a package's files: first each picture in turn, then all the pairs at once.

    So they keep their order, and stay one list that can be read otherwise.
    """
    package = None if isinstance(material, str) else next((s.pictures for s in material), None)
    names = dict.fromkeys(name for pair in found.pairs for f in pair.faces if (name := media_of(f)))
    if not (names and isinstance(package, Package)):
        return found
    DeckProblem.TOO_MANY_PHOTOS.check(len(names))
    scaled = package.scaled

    def shown(face: Face) -> Face | None:
        """The description stands in for a picture that did not open."""
        if not isinstance(face, Photo):
            return face
        if face.key in scaled:
            return Photo(scaled[face.key][0], face.name)
        return Text(face.name) if face.name else None

    async def finish(_number: int) -> Found:
        sides = ((shown(one), shown(other), note) for _key, (one, other), note in found.pairs)
        pairs = [pair_of(first, second, note) for first, second, note in sides if first and second]
        return found._replace(pairs=pairs, media=dict(scaled[n] for n in names if n in scaled))

    scaling = (Source(n, partial(package.scale, n)) for n in names if n not in scaled)
    return Found(name=found.name, more=[*scaling, Source(found.name, finish)])
