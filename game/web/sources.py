"""Files and texts as the sources of an import. Their readers are a part that loads late."""

from collections.abc import Callable

from game.decks.formats.deck_file import DeckFile
from game.decks.limits import DeckError, DeckProblem
from game.play.decks.imports import Found, Source, sound_found
from game.problems import Problem, RefusedError
from game.web.platform import parts
from game.web.platform.dom import Js


def of_file(file: Js, *, only_photo: bool = False) -> Source:
    async def read(number: int) -> Found | DeckFile:
        await part("import")
        from game.web.importing.readers import read_file

        return await read_file(file, number, only_photo=only_photo)

    return Source(file.name, read)


def of_sound_file(file: Js, name: str) -> Source:
    """`name` is for the sound, if the file's own means nothing."""

    async def read(_number: int) -> Found:
        await part("import")
        from game.web.importing.sounds import read_sound_file

        return await read_sound_file(file, name)

    return Source(file.name, read)


def of_recording(recording: Js, name: str) -> Source:
    async def read(_number: int) -> Found:
        from game.web.sounds.decoding import converted  # It came with the recorder.

        try:
            return sound_found(await converted(recording), name)
        except DeckError:  # One that was stopped at once is no file at all.
            raise DeckError(DeckProblem.SILENT) from None

    return Source("", read)


def of_pasted(text: str, markup: str, on_used: Callable[[], None] = lambda: None) -> Source:
    async def read(_number: int) -> Found:
        await part("import")
        from game.web.importing.readers import read_pasted

        return read_pasted(text, markup)

    return Source("", read, on_used)


async def part(name: str) -> parts.Part:
    if loaded := await parts.fetch(name):
        return loaded
    raise RefusedError(Problem.PART_MISSING)
