"""Keeps the game from the modules that are only here for pytest, Hypothesis and the tests.

They share one `sys.modules`, so leaving a module out is not enough: each import is asked who wants
it. C code imports through `__import__` too, as `datetime.strptime` does.
"""

import _imp
import builtins
import sys
from _frozen_importlib import _gcd_import, _resolve_name  # type: ignore[attr-defined]
from collections.abc import Sequence
from types import FrameType, ModuleType
from typing import Any


class Fence:
    def __init__(self, at_start: set[str], parts: list[set[str]]) -> None:
        self._at_start = at_start | set(sys.builtin_module_names)
        self._parts = parts
        self._import = builtins.__import__

    def put_up(self) -> None:
        fence = self

        class Package(ModuleType):
            """After `import html`, the game must not find the `html.parser` that a test loaded."""

            def __getattribute__(self, name: str) -> Any:
                value = super().__getattribute__(name)
                if isinstance(value, ModuleType):
                    child = f"{self.__name__}.{name}"
                    if value.__name__ == child and fence._refuses(child):
                        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
                return value

        self._package = Package
        builtins.__import__ = self._statement  # type: ignore[assignment]
        vars(sys.modules["_frozen_importlib"])["_gcd_import"] = self._by_name

    def _statement(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: dict[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        whole = _resolve_name(name, (globals or {})["__package__"], level) if level else name
        self._check(whole)
        module = self._import(name, globals, locals, fromlist, level)
        for child in fromlist or ():
            if f"{whole}.{child}" in sys.modules:
                self._check(f"{whole}.{child}")
        self._watch(whole.partition(".")[0])
        return module

    def _by_name(self, name: str, package: str | None = None, level: int = 0) -> Any:
        """What `importlib.import_module` calls."""
        self._check(_resolve_name(name, package, level) if level else name)
        return _gcd_import(name, package, level)

    def _watch(self, name: str) -> None:
        module = sys.modules.get(name)
        is_package = type(module) is ModuleType and "__path__" in vars(module)
        if is_package and name in sys.stdlib_module_names:
            module.__class__ = self._package

    def _check(self, name: str) -> None:
        if self._refuses(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def _refuses(self, name: str) -> bool:
        if name in self._at_start or name.startswith("game.") or _imp.is_frozen(name):
            return False
        asker = _asker()
        # What a late part brings is only sure to be there for that part.
        return asker.partition(".")[0] == "game" and not any(
            {asker, name} <= part for part in self._parts
        )


def _asker() -> str:
    """The module on whose behalf the standard library is working."""
    frame: FrameType | None = sys._getframe()
    while frame:
        name: str = frame.f_globals.get("__name__", "")
        if name != __name__ and name.partition(".")[0] not in sys.stdlib_module_names:
            return name
        frame = frame.f_back
    return ""
