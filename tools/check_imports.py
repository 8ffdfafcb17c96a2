"""Checks that imports point inward: web → play → rules, and only web touches the browser."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path

from tools import ROOT

BROWSER = ("js", "polyscript", "pyodide", "pyodide_js", "pyscript")
NEVER_SHIPPED = ("serve", "tests", "tools")

# What a module may not import, by the first of these packages that it is in.
FORBIDDEN = {
    "game.web": ("main", *NEVER_SHIPPED),
    "game.play": ("game.web", "main", *BROWSER, *NEVER_SHIPPED),
    "game": ("game.play", "game.web", "main", *BROWSER, *NEVER_SHIPPED),
    "main": NEVER_SHIPPED,
}


def find_violations(root: Path) -> Iterator[str]:
    for path in [root / "main.py", *sorted((root / "game").rglob("*.py"))]:
        relative = path.relative_to(root)
        module = ".".join(relative.with_suffix("").parts)
        forbidden = next(FORBIDDEN[layer] for layer in FORBIDDEN if _within(module, layer))
        for line, name in _imports(path, package=".".join(relative.parent.parts)):
            for layer in forbidden:
                if _within(name, layer):
                    yield f"{relative.as_posix()}:{line}: must not import {layer}"


def _imports(path: Path, package: str) -> Iterator[tuple[int, str]]:
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ((node.lineno, f"{base}.{alias.name}") for alias in node.names)


def _within(name: str, package: str) -> bool:
    return f"{name}.".startswith(f"{package}.")


if __name__ == "__main__":
    sys.exit("\n".join(dict.fromkeys(find_violations(ROOT))) or None)
