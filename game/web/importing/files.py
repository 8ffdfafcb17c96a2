"""What every reader needs: a file's bytes or text. Each raises RefusedError."""

from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript import window

from game.decks.formats.foreign.archive import Archive
from game.decks.formats.foreign.file_kinds import marked_encoding
from game.decks.limits import DeckError, DeckProblem
from game.web.platform.dom import Js
from game.web.platform.promises import RejectedError, promised
from game.web.platform.storage import blobs
from game.web.sources import part


async def bytes_of(blob: Js) -> bytes:
    if (content := await blobs.read(blob)) is None:
        raise DeckError(DeckProblem.DAMAGED)
    return content


async def head_of(blob: Js) -> bytes:
    return await bytes_of(blob.slice(0, blobs.HEAD_BYTES))


async def archive_of(file: Js) -> Archive:
    return await Archive.open(lambda start, end: bytes_of(file.slice(start, end)), file.size)


async def encoding_of(file: Js, chosen: str) -> str:
    """A byte-order mark overrules the one that was chosen. With neither, it is detected."""
    if known := marked_encoding(await head_of(file)) or chosen:
        return known
    return str(await whole(promised((await part("import")).script.detect(file, _home_domain()))))


async def text_of(file: Js, encoding: str) -> str:
    pieces: list[str] = []
    await stream_text(file, encoding, pieces.append)
    return "".join(pieces)


async def stream_text(file: Js, encoding: str, take: Callable[[str], None]) -> None:
    """In pieces, since the browser would hold a whole file several times over."""
    text = file.stream().pipeThrough(window.TextDecoderStream.new(encoding))
    # A string enters Python letter by letter, at eight bytes each. Bytes are only copied.
    reader = text.pipeThrough(window.TextEncoderStream.new()).getReader()
    while not (piece := await whole(promised(reader.read()))).done:
        take(piece.value.to_bytes().decode())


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
