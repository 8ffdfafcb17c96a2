"""The one hint in localStorage: what the page must know before Python, and so before the disk."""

from contextlib import suppress
from typing import NamedTuple

from game.disk import LocalStorage
from game.json_text import from_json, to_json

KEY = "picnic-pairs:first-frame"


class Hint(NamedTuple):
    table: str | None
    theme: str
    cards: str
    language: str
    lost_moves: str  # A round's id, if the disk could neither write it nor erase its receipt.


class FirstFrame:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._written: Hint | None = None

    def round_with_lost_moves(self) -> str:
        with suppress(KeyError, TypeError, ValueError):
            return str(from_json(self._local.get(KEY) or "")["lost_moves"])
        return ""

    def forget(self) -> None:
        """So that it is written again, as the browser may have cleared it."""
        self._written = None

    def keep(self, hint: Hint) -> None:
        if hint != self._written:
            self._written = hint
            self._local.set(KEY, to_json(hint._asdict()))
