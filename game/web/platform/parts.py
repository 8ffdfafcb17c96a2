"""Loads a part that only some players need. assets/parts.toml says what is in each."""

from collections.abc import Callable
from typing import NamedTuple

import _parts
from pyodide.ffi import create_once_callable

from game.later import Later
from game.web.platform.dom import Js


class Part(NamedTuple):
    script: Js  # What its script exports, or None.
    files: dict[str, bytes]


_loaded: dict[str, Part] = {}


def fetch(name: str) -> Later[Part | None]:
    """`load`, for a job."""
    part = Later[Part | None]()
    load(name, part.give, lambda: part.give(None))
    return part


def load(name: str, done: Callable[[Part], None], failed: Callable[[], None]) -> None:
    """Once `done` is called, which is at once from the second time on, its modules can be imported.

    `failed` means that the part could be had neither from the offline copy nor from the host. It
    can be asked for again.
    """

    def settle(part: Js = None) -> None:
        if part is None:
            failed()
        else:
            files = {file: content.to_bytes() for file, content in part.files}
            done(_loaded.setdefault(name, Part(part.script, files)))

    if name in _loaded:
        done(_loaded[name])
    else:
        _parts.load(name, create_once_callable(settle))
