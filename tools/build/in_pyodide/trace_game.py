"""Compiles the game, imports all of it, and cuts the standard library down to what that loaded."""

import ast
import importlib
import json
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from archive import STDLIB, compile_module, pack

# Modules that Python itself imports only when they are first needed, so no trace shows them.
LOADED_LATE = (
    "encodings.ascii",  # str.encode and bytes.decode, when given an error handler's work
    "encodings.latin_1",
    "encodings.unicode_escape",  # escapes in the text of an exception
    "_strptime",  # datetime.strptime
)


def run(request: str) -> bytes:
    sources: dict[str, str] = json.loads(request)["sources"]
    modules = {path: source for path, source in sources.items() if path != "main.py"}
    # Docstrings stay: a dataclass without one spends start-up time on writing its own.
    game = pack({f"{path}c": compile_module(path, modules[path], optimize=0) for path in modules})
    Path("game.zip").write_bytes(game)
    sys.path.append("game.zip")

    for name in ("pyscript", *LOADED_LATE, *map(_module_name, modules)):
        importlib.import_module(name)
    for path, source in sources.items():
        for name in _imports_anywhere(ast.parse(source, path)):
            importlib.import_module(name)
    return pack({"game": game, "stdlib": _loaded_part_of_stdlib()})


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports_anywhere(tree: ast.Module) -> Iterator[str]:
    """Finds the imports inside functions too, which importing a module does not run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _loaded_part_of_stdlib() -> bytes:
    loaded = set(sys.modules)
    with zipfile.ZipFile(STDLIB) as whole:
        kept = [path for path in whole.namelist() if _module_name(path[:-1]) in loaded]
        return pack({path: whole.read(path) for path in kept})
