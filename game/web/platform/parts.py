"""Loads a part that only some players need. assets/parts.toml says what is in each."""

from collections.abc import Callable
from typing import NamedTuple

import _parts
from pyodide.ffi import create_once_callable
from pyscript import document, window

from game.later import Later
from game.web.platform.dom import Js, make


class Part(NamedTuple):
    script: Js  # What its script exports, or None.
    files: dict[str, bytes]


_loaded: dict[str, Part] = {}
_waiting: dict[str, list[Callable[[], None]]] = {}


def load(name: str, done: Callable[[Part], None], failed: Callable[[], None]) -> None:
    """Once `done` is called, which is at once from the second time on, its modules can be imported.

    `failed` means that the part could be had neither from the offline copy nor from the host. It
    can be asked for again.
    """

    def settle(part: Js = None) -> None:
        if part is not None:
            files = {file: content.to_bytes() for file, content in part.files}
            _loaded[name] = Part(part.script, files)
            _add_to_page(files.get("part.css"), files.get("part.html"))
        for then in _waiting.pop(name):
            then()

    def answer() -> None:
        done(_loaded[name]) if name in _loaded else failed()

    if name in _loaded:
        answer()
    elif name in _waiting:
        _waiting[name].append(answer)
    else:
        _waiting[name] = [answer]
        _parts.load(name, create_once_callable(settle))


def fetch(name: str) -> Later[Part | None]:
    """`load`, for a job."""
    part = Later[Part | None]()
    load(name, part.give, lambda: part.give(None))
    return part


def _add_to_page(styles: bytes | None, markup: bytes | None) -> None:
    if styles:
        document.head.append(make("style", styles.decode()))
    if markup:
        holder = make("template")
        holder.innerHTML = markup.decode()  # The build's own.
        window.pageLanguage.add(holder.content)
        document.body.append(holder.content)
