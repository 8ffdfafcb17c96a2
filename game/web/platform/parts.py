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


_asked: dict[str, Later[Part | None]] = {}


def fetch(name: str) -> Later[Part | None]:
    """Once it has come, which is at once from the second time on, its modules can be imported.

    None means that the part could be had neither from the offline copy nor from the host. It can
    be asked for again.
    """

    def settle(part: Js = None) -> None:
        if part is None:
            _asked.pop(name).give(None)
        else:
            files = {file: content.to_bytes() for file, content in part.files}
            _add_to_page(files.get("part.css"), files.get("part.html"))
            _asked[name].give(Part(part.script, files))

    if (answer := _asked.get(name)) is None:
        answer = _asked[name] = Later()
        _parts.load(name, create_once_callable(settle))
    return answer


def load(name: str, done: Callable[[Part], None], failed: Callable[[], None]) -> None:
    """`fetch`, outside a job."""
    fetch(name).then(lambda part: done(part) if part else failed())


def is_here(name: str) -> bool:
    return name in _asked and _asked[name].is_given


def _add_to_page(styles: bytes | None, markup: bytes | None) -> None:
    if styles:
        document.head.append(make("style", styles.decode()))
    if markup:
        holder = make("template")
        holder.innerHTML = markup.decode()  # The build's own.
        window.pageLanguage.add(holder.content)
        document.body.append(holder.content)
