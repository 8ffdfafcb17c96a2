"""What a card shows.

What every kind must answer is a `match` that must return, so a new kind makes mypy name each place
that it has yet to reach. `isinstance` is only for what one kind alone does.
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

    def _fields(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.__slots__)


class Drawing(_Value):
    __slots__ = ("name", "part", "symbol")

    def __init__(self, symbol: str, name: str, part: str = "") -> None:
        self.symbol: Final = symbol  # SYMBOL.svg, under assets/motifs/
        self.name: Final = name  # In English, marked for translation.
        self.part: Final = part  # The late part that brings it, if it is not in the page.


class Emoji(_Value):
    __slots__ = ("name", "symbol")

    def __init__(self, symbol: str, name: str) -> None:
        self.symbol: Final = symbol  # Its characters.
        self.name: Final = name  # As a photo's: it travels with it, and can be typed over.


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


class Sound(_Value):
    """Nothing to see, unless the game is muted."""

    __slots__ = ("key", "name")

    def __init__(self, key: str, name: str) -> None:
        self.key: Final = key  # Names the sound among the media.
        self.name: Final = name  # May be empty.


class Voiced(_Value):
    """A picture or words, with a sound."""

    __slots__ = ("key", "seen")

    def __init__(self, key: str, seen: "Face") -> None:
        self.key: Final = key
        self.seen: Final = seen  # It has no sound of its own.


Face = Drawing | Emoji | Word | Text | Photo | Sound | Voiced
Faces = tuple[Face, Face]
BLANK = Text("")


def identity(face: Face) -> str:
    """Its kind and what it shows. Saves hold keys that are made of this, so it never changes."""
    match face:
        case Text():
            return f"t{face.text}"
        case Drawing():
            return f"d{face.symbol}"
        case Emoji():
            return f"e{face.symbol}"
        case Word():
            return f"w{face.name}"
        case Photo():
            return f"p{face.key}"
        case Sound():
            return f"a{face.key}"
        case Voiced():
            return identity(face.seen)


def in_full(face: Face) -> str:
    """Its identity, with any name and added sound."""
    match face:
        case Text() | Word():
            return identity(face)
        case Drawing() | Emoji() | Photo() | Sound():
            return identity(face) + face.name
        case Voiced():
            return in_full(face.seen) + face.key


def words_of(face: Face) -> str | None:
    """What is to be read on it, if it is no picture."""
    match face:
        case Text():
            return face.text
        case Word():
            return face.name
        case Drawing() | Emoji() | Photo() | Sound():
            return None
        case Voiced():
            return words_of(face.seen)


def photo_of(face: Face) -> str | None:
    match face:
        case Photo():
            return face.key
        case Text() | Drawing() | Emoji() | Word() | Sound():
            return None
        case Voiced():
            return photo_of(face.seen)


def sound_of(face: Face) -> str | None:
    match face:
        case Text() | Drawing() | Emoji() | Word() | Photo():
            return None
        case Sound() | Voiced():
            return face.key


def without_sound(face: Face) -> Face:
    match face:
        case Text() | Drawing() | Emoji() | Word() | Photo():
            return face
        case Sound():
            return BLANK
        case Voiced():
            return face.seen


def laid_over(old: Face, new: Face) -> Face:
    """A new sound keeps what is seen, and a new picture keeps what is heard."""
    if isinstance(new, Sound):
        return new if (seen := without_sound(old)) == BLANK else Voiced(new.key, seen)
    return Voiced(key, without_sound(new)) if (key := sound_of(new) or sound_of(old)) else new


def rekeyed(face: Face, keys: Mapping[str, str]) -> Face:
    match face:
        case Photo():
            return Photo(keys.get(face.key, face.key), face.name)
        case Sound():
            return Sound(keys.get(face.key, face.key), face.name)
        case Voiced():
            return Voiced(keys.get(face.key, face.key), rekeyed(face.seen, keys))
        case Text() | Drawing() | Emoji() | Word():
            return face


def typed_over(face: Face, text: str) -> Face:
    """Typing beside a photo, an emoji or a sound names it."""
    match face:
        case Emoji():
            return Emoji(face.symbol, text)
        case Photo():
            return Photo(face.key, text)
        case Sound():
            return Sound(face.key, text)
        case Voiced():
            return Voiced(face.key, typed_over(face.seen, text))
        case Text() | Drawing() | Word():
            return Text(text)


def filled_in(faces: Faces) -> Faces:
    """A pair with one face is that face matched with itself."""
    first, second = faces
    if words_of(first) != "" and words_of(second) != "":
        return faces
    first, second = map(_sound_if_erased, faces)
    return second if words_of(first) == "" else first, first if words_of(second) == "" else second


def _sound_if_erased(face: Face) -> Face:
    return Sound(face.key, "") if isinstance(face, Voiced) and face.seen == BLANK else face
