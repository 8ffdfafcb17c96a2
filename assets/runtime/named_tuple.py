"""What each NamedTuple of the game inherits, once the build has written out its constructor.

`typing.NamedTuple` compiles a constructor for every class, which would be a tenth of a start.
"""

from _collections import _tuplegetter  # type: ignore[import-not-found]
from typing import Any, Self


class WrittenOut(tuple[Any, ...]):
    __slots__ = ()
    _fields: tuple[str, ...]

    def __init_subclass__(cls) -> None:
        for place, name in enumerate(cls._fields):
            setattr(cls, name, _tuplegetter(place, None))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, /, **changes: object) -> Self:
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"no such fields: {list(changes)}")
        return changed
