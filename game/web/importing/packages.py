"""An Anki package's notes and media, through sql.js and fzstd. It all raises RefusedError."""

import json
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException, to_js

from game.decks.deck import Pair, media_keys, pair_of
from game.decks.faces import (
    BLANK,
    Face,
    Faces,
    Photo,
    Sound,
    Text,
    Voiced,
    laid_over,
    photo_of,
    words_of,
)
from game.decks.formats.foreign import anki_package
from game.decks.formats.foreign.archive import Archive
from game.decks.formats.foreign.file_kinds import sound_name
from game.decks.limits import (
    MOST_SOUNDS,
    DeckError,
    DeckProblem,
)
from game.decks.lists.reading import Sheet
from game.decks.sounds import Room, sound_keys, with_only
from game.play.decks.imports import Found, Source
from game.present import import_messages
from game.present.names import numbered_sound
from game.present.text import sentences
from game.web.importing import files, photos, sounds
from game.web.platform.dom import Js, normalized
from game.web.platform.promises import promised
from game.web.platform.storage import blobs
from game.web.sources import part

if TYPE_CHECKING:
    from game.decks.formats.wav import Wav

SQLITE = "sql-wasm-browser.wasm"


class Package(Collection[str]):
    """The names of its files. It is its sheets' `files`, so it lasts as long as they do."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._collection = anki_package.collection_among(archive.sizes)
        self._is_current = self._collection == anki_package.CURRENT
        self._entries: dict[str, str] = {}
        self.scaled: dict[str, tuple[str, str]] = {}  # Each one's key and address.
        self._heard: dict[str, Wav] = {}

    def __contains__(self, name: object) -> bool:
        return name in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    async def read(self) -> tuple[str, list[Sheet]]:
        """The deck's name, which may be empty, and a sheet for each note type."""
        content = await self._unpack(self._collection, DeckProblem.TABLES_TOO_LARGE)
        if "media" in self._archive.sizes:
            listed = (await self._unpack("media", DeckProblem.TABLES_TOO_LARGE)).to_bytes()
            entries = anki_package.media_entries(listed, is_current=self._is_current).items()
            self._entries = {normalized(n): e for n, e in entries if e in self._archive.sizes}
        script, its_files = await part("anki")
        sqlite = await files.whole(promised(script.start(to_js(its_files[SQLITE]))))
        database = script.open(sqlite, content)

        def query(sql: str) -> Any:
            """A field must spell a file's name as the list of files does."""
            return json.loads(normalized(script.query(database, sql)))

        try:
            return anki_package.read_notes(query, self)
        except JsException:
            raise DeckError(DeckProblem.DAMAGED) from None
        finally:
            database.close()

    async def scale(self, name: str, _number: int) -> Found:
        content = await self._unpack(self._entries[name], DeckProblem.PHOTO_TOO_LARGE)
        self.scaled[name] = await photos.scaled(blobs.make([content], ""))
        return Found()

    async def hear(self, name: str) -> "Wav":
        if name not in self._heard:
            content = await self._unpack(self._entries[name], DeckProblem.SOUND_TOO_LARGE)
            self._heard[name] = await sounds.converted(blobs.make([content], ""))
        return self._heard[name]

    async def _unpack(self, entry: str, too_large: DeckProblem) -> Js:
        """As a Uint8Array."""
        content = await self._archive.unpack(entry, too_large)
        if not self._is_current:
            return to_js(content)
        room = anki_package.room_for_zstd(content, too_large)
        try:
            unpacked = (await part("anki")).script.unpack(to_js(content), room)
        except JsException:
            raise DeckError(DeckProblem.DAMAGED) from None
        if unpacked is None:
            raise DeckError(too_large)
        return unpacked


def with_media(found: Found, material: str | Sequence[Sheet]) -> Found:
    """Where pairs name a package's files: first each file in turn, then all the pairs at once.

    So they keep their order, and stay one list that can be read otherwise.
    """
    package = None if isinstance(material, str) else next((s.files for s in material), None)
    if not (isinstance(package, Package) and media_keys(found.pairs)):
        return found
    pictures = dict.fromkeys(n for pair in found.pairs for f in pair.faces if (n := photo_of(f)))
    DeckProblem.TOO_MANY_PHOTOS.check(len(pictures))
    reading = _MediaReading(package, found)
    more = [
        *(Source(n, partial(package.scale, n)) for n in pictures if n not in package.scaled),
        *(Source(n, partial(reading.hear, n)) for n in sound_keys(found.pairs)[:MOST_SOUNDS]),
        Source(found.name, reading.finish),
    ]
    return Found(name=found.name, more=more)


class _MediaReading:
    def __init__(self, package: Package, found: Found) -> None:
        self._package, self._found = package, found
        self._room = Room()
        self._heard: dict[str, Wav] = {}  # By their files' names.
        self._no_room = len(sound_keys(found.pairs)[MOST_SOUNDS:])

    async def hear(self, name: str, _number: int) -> Found:
        wav = None if self._room.is_overrun else await self._package.hear(name)
        if wav and self._room.takes(wav.key):
            self._heard[name] = wav
        else:
            self._no_room += 1
        return Found()

    async def finish(self, number: int) -> Found:
        found, pairs, lost = self._found, list[Pair](), []
        for listed in found.pairs:
            pair = listed._replace(faces=_with_named_sounds(listed.faces, number + len(pairs)))
            if not (kept := next(with_only(self._heard, [pair]), None)):
                lost.append(import_messages.pair_without_sound(pair))
            elif (first := self._shown(kept.faces[0])) and (second := self._shown(kept.faces[1])):
                pairs.append(pair_of(first, second, pair.note))
        used, heard = media_keys(pairs), self._heard.values()
        stored = (*self._package.scaled.values(), *((wav.key, wav.address) for wav in heard))
        return found._replace(
            pairs=pairs,
            media={key: address for key, address in stored if key in used},
            left_out=[*found.left_out, *lost],
            remark=sentences(
                found.remark,
                import_messages.sounds_left_out(self._no_room) if self._no_room else "",
                import_messages.sounds_cut() if any(wav.is_cut for wav in heard) else "",
            ),
        )

    def _shown(self, face: Face) -> Face | None:
        """The description stands in for a picture that did not open."""
        scaled = self._package.scaled
        if isinstance(face, Sound):
            return Sound(self._heard[face.key].key, face.name)
        if isinstance(face, Voiced):
            return laid_over(self._shown(face.seen) or BLANK, Sound(self._heard[face.key].key, ""))
        if not isinstance(face, Photo):
            return face
        if face.key in scaled:
            return Photo(scaled[face.key][0], face.name)
        return Text(face.name) if face.name else None


def _with_named_sounds(faces: Faces, number: int) -> Faces:
    """After its file or else its match, so that it can be matched when the game is muted."""
    first, second = (
        Sound(
            face.key,
            sound_name(face.key) or words_of(other) or numbered_sound(number),
        )
        if isinstance(face, Sound)
        else face
        for face, other in (faces, faces[::-1])
    )
    return first, second
