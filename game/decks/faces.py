"""What a card shows.

Whatever depends on a face's kind does so in a `match` that must return, so a new kind makes mypy
name each place that it has yet to reach.
"""

from collections.abc import Mapping
from typing import ClassVar, Final


class _Value:
    """As a frozen dataclass, which would cost every start its import."""

    __slots__: ClassVar[tuple[str, ...]] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other._fields() == self._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._fields()}"

    def _fields(self) -> tuple[str, ...]:
        return tuple(getattr(self, name) for name in self.__slots__)


class Drawing(_Value):
    __slots__ = ("name", "symbol")

    def __init__(self, symbol: str, name: str) -> None:
        self.symbol: Final = symbol  # assets/motifs/SYMBOL.svg
        self.name: Final = name  # In English, marked for translation.


class Word(_Value):
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name: Final = name  # In English, marked for translation.


class Text(_Value):
    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.text: Final = text


class Photo(_Value):
    __slots__ = ("key", "name")

    def __init__(self, key: str, name: str) -> None:
        self.key: Final = key  # Names the picture among the media.
        self.name: Final = name  # May be empty.


Face = Drawing | Word | Text | Photo
Faces = tuple[Face, Face]
BLANK = Text("")


def identity(face: Face) -> str:
    """Its kind and what it shows. Saves hold keys that are made of this, so it never changes."""
    match face:
        case Text():
            return f"t{face.text}"
        case Drawing():
            return f"d{face.symbol}"
        case Word():
            return f"w{face.name}"
        case Photo():
            return f"p{face.key}"


def words_of(face: Face) -> str | None:
    """What is to be read on it, if it is no picture."""
    match face:
        case Text():
            return face.text
        case Word():
            return face.name
        case Drawing() | Photo():
            return None


def media_of(face: Face) -> str | None:
    match face:
        case Photo():
            return face.key
        case Text() | Drawing() | Word():
            return None


def rekeyed(face: Face, keys: Mapping[str, str]) -> Face:
    match face:
        case Photo():
            return Photo(keys.get(face.key, face.key), face.name)
        case Text() | Drawing() | Word():
            return face


def typed_over(face: Face, text: str) -> Face:
    """Typing beside a photo names it."""
    match face:
        case Photo():
            return Photo(face.key, text)
        case Text() | Drawing() | Word():
            return Text(text)


def filled_in(faces: Faces) -> Faces:
    """A pair with one face is that face matched with itself."""
    first, second = faces
    return second if words_of(first) == "" else first, first if words_of(second) == "" else second
