"""What every reader needs: a file's bytes or text, and its library. Each raises RefusedError."""

from collections.abc import Awaitable

from pyodide.ffi import JsException
from pyscript import window

from game.decks.formats.foreign.archive import Archive
from game.decks.formats.foreign.file_kinds import marked_encoding
from game.decks.limits import DeckError, DeckProblem
from game.problems import Problem, RefusedError
from game.web.platform import blobs, parts
from game.web.platform.dom import Js
from game.web.platform.promises import RejectedError, promised


async def part(name: str) -> parts.Part:
    if loaded := await parts.fetch(name):
        return loaded
    raise RefusedError(Problem.PART_MISSING)


async def bytes_of(blob: Js) -> bytes:
    if (content := await blobs.read(blob)) is None:
        raise DeckError(DeckProblem.DAMAGED)
    return content


async def head_of(blob: Js) -> bytes:
    return await bytes_of(blob.slice(0, blobs.HEAD_BYTES))


async def archive_of(file: Js) -> Archive:
    return await Archive.open(lambda start, end: bytes_of(file.slice(start, end)), file.size)


async def text_of(file: Js, encoding: str) -> tuple[str, str]:
    """With the encoding that was used. FileReader lets a byte-order mark overrule any other."""
    script = (await part("import")).script
    encoding = marked_encoding(await head_of(file)) or encoding
    if not encoding:
        content = window.Uint8Array.new(await whole(promised(file.arrayBuffer())))
        encoding = script.detect(content, _home_domain())
    return await whole(promised(script.decode(file, encoding))), encoding


async def whole(reading: Awaitable[Js]) -> Js:
    try:
        return await reading
    except (RejectedError, OSError, EOFError, ValueError):
        raise DeckError(DeckProblem.DAMAGED) from None


def _home_domain() -> str:
    """The top-level domain of the country where the browser's language is at home.

    The language says more than the region: in Canada or India, English lists are still Western.
    """
    try:
        locale = window.Intl.Locale.new(window.navigator.language).maximize()
    except JsException:
        return "com"
    home = window.Intl.Locale.new(f"{locale.language}-{locale.script or 'Latn'}").maximize()
    region = str(home.region or "").lower()
    return region if region.isalpha() else "com"
