"""Blobs, and JSON that the browser parses and holds, so that a large file never enters Python."""

import codecs
import json
from collections.abc import Iterable, Iterator
from typing import Any

from pyodide.ffi import JsException, JsProxy, to_js
from pyscript import window

from game.blobs import Blob
from game.json_text import Piecemeal, from_json
from game.web.platform.dom import Js, plain
from game.web.platform.promises import RejectedError, if_kept, promised

HEAD_BYTES = 4096
PIECE_BYTES = 500_000


def make(parts: Iterable[bytes | Blob], content_type: str) -> Js:
    array = window.Array.new()
    for part in parts:
        array.push(to_js(part))
    return window.Blob.new(array, plain({"type": content_type}))


async def read(blob: Js) -> bytes | None:
    content = await if_kept(blob.arrayBuffer())
    return None if content is None else bytes(content.to_bytes())


async def read_json(blob: Js) -> object:
    """In whichever form of Unicode an editor has saved it."""
    head = await _piece(blob, 0, HEAD_BYTES)
    if not head.strip() and blob.size <= HEAD_BYTES:
        raise EOFError
    decoder, pieces = codecs.getincrementaldecoder(json.detect_encoding(head))(), []
    for start in range(0, blob.size, PIECE_BYTES):
        is_last = start + PIECE_BYTES >= blob.size
        text = decoder.decode(await _piece(blob, start, PIECE_BYTES), is_last)
        pieces.append(make([text.encode()], ""))
    try:
        return _member(await promised(window.Response.new(make(pieces, "")).json()))
    except RejectedError:
        raise ValueError("not JSON") from None


async def _piece(blob: Js, start: int, size: int) -> bytes:
    if (piece := await read(blob.slice(start, start + size))) is None:
        raise OSError
    return piece


class _Object(Piecemeal):
    def __init__(self, parsed: Js) -> None:
        self._parsed = parsed
        self._names = dict.fromkeys(window.Object.keys(parsed).to_py())

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return _member(window.Reflect.get(self._parsed, name))

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def at_once(self) -> Any:
        return _at_once(self._parsed)


def _member(value: Js) -> object:
    if isinstance(value, str):
        return value
    is_object = isinstance(value, JsProxy) and not window.Array.isArray(value)
    return _Object(value) if is_object else _at_once(value)


def _at_once(value: Js) -> Any:
    try:
        return from_json(window.JSON.stringify(value))
    except JsException:
        raise ValueError("nested too deeply") from None
