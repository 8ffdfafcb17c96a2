"""Files and media, whose bytes the browser keeps outside Python's heap, which never shrinks."""

from collections.abc import Iterable
from typing import Protocol


class Blob(Protocol):
    @property
    def size(self) -> int: ...
    @property
    def type(self) -> str: ...


class Blobs(Protocol):
    def make(self, parts: Iterable[bytes | Blob], content_type: str) -> Blob: ...

    async def read(self, blob: Blob) -> bytes | None:
        """None if the browser cannot read it."""

    async def read_json(self, blob: Blob) -> object:
        """Objects may come as `Piecemeal`. Raises OSError, EOFError if blank, or ValueError."""
