"""Compiles the game, imports all of it, and cuts the standard library down to what that loaded."""

import ast
import importlib
import json
import sys
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from pathlib import Path

from .archive import STDLIB, compile_all, module_name, pack_table, pack_zip

# Modules that Python itself imports only when they are first needed, so no trace shows them.
LOADED_LATE = (
    "encodings.ascii",  # Codecs are looked up by name.
    "encodings.latin_1",
    "encodings.unicode_escape",
    # json.loads reads a backup in whichever of these an editor saved it.
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "_strptime",  # datetime.strptime
)

# What Python imports before sitecustomize has run, and so must find in the zip itself.
LOADED_FIRST = ("encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc")


def run(request: str) -> bytes:
    sources: dict[str, str] = json.loads(request)["sources"]
    hook = compile_all({"sitecustomize.py": sources.pop("sitecustomize.py")}, optimize=2)
    game = compile_all({path: sources[path] for path in sources if path != "main.py"}, optimize=0)

    Path("game.zip").write_bytes(pack_zip(game))
    sys.path.append("game.zip")
    for name in ("pyscript", *LOADED_LATE, *map(module_name, game)):
        importlib.import_module(name)
    for path, source in sources.items():
        for name in _imports_anywhere(ast.parse(source, path)):
            importlib.import_module(name)

    loaded = _loaded_part_of_stdlib()
    first = {path: loaded.pop(path) for path in LOADED_FIRST}
    stdlib = pack_zip(first | hook | {"modules": pack_table(loaded)})
    return pack_zip({"game": pack_table(game), "stdlib": stdlib})


def _imports_anywhere(tree: ast.Module) -> Iterator[str]:
    """Finds the imports inside functions too, which importing a module does not run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _loaded_part_of_stdlib() -> dict[str, bytes]:
    # Frozen modules are inside the interpreter already.
    loaded = {name for name in sys.modules if not FrozenImporter.find_spec(name)}
    with zipfile.ZipFile(STDLIB) as whole:
        return {path: whole.read(path) for path in whole.namelist() if module_name(path) in loaded}
