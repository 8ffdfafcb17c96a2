"""Compiles the game, imports it part by part, and gives each part the modules that it loaded."""

import ast
import importlib
import json
import sys
import zipfile
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from . import LOADED_BY_PYODIDE
from .archive import STDLIB, compile_all, module_name, pack_table, pack_zip
from .lighten import lighten, statements

# By module, what it imports only when that is first needed, so that no trace shows it.
LOADED_LATE = {
    "encodings": ["encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"],
    "game.decks.lists": ["heapq"],  # Counter.most_common
    "gettext": ["struct"],
    # json.loads reads a backup in whichever of these an editor saved it.
    "json": [
        "encodings.utf_8_sig",
        *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    ],
    "traceback": ["textwrap"],
    "zipfile": ["encodings.cp437"],
}

# What Python imports before sitecustomize has run, and so must find in the zip itself.
LOADED_FIRST = ("encodings/__init__.pyc", "encodings/aliases.pyc", "encodings/utf_8.pyc")


def run(text: str) -> bytes:
    request = json.loads(text)
    sources: dict[str, str] = request["sources"]
    hooks = compile_all(request["hooks"], optimize=2)
    parsed = {path: lighten(ast.parse(text, path)) for path, text in sources.items()}
    trees = {module_name(f"{path}c"): tree for path, tree in parsed.items()}
    del parsed["main.py"]
    game = compile_all(parsed | request["libraries"], optimize=2)
    Path("game.zip").write_bytes(pack_zip(game | hooks))
    sys.path.append("game.zip")
    with zipfile.ZipFile(STDLIB) as whole:
        stdlib = {path: whole.read(path) for path in whole.namelist()}

    # Compiling needed the whole interpreter. From here on it must behave as the cut one does.
    _forget_all_but(LOADED_BY_PYODIDE)
    sys.modules.update(dict.fromkeys(request["cutModules"]))

    parts = {part: _members(names, trees) for part, names in request["parts"].items()}
    late = {name for members in parts.values() for name in members}
    at_start = _load(["pyscript", *(n for n in trees if n not in late)], trees, late)
    if too_early := sorted(at_start & late):
        raise ImportError(f"{too_early[0]} is in a late part, but is imported as the game starts")

    if request["cut"]:
        kept = _select(stdlib, at_start)
        first = {path: kept.pop(path) for path in LOADED_FIRST}
    else:  # All of it stays in the zip, and none is left for the parts to bring.
        first, kept, stdlib = stdlib, {}, {}
    first["sitecustomize.pyc"] = hooks.pop("sitecustomize.pyc")
    archives = {
        "stdlib": pack_zip(first | {"modules": pack_table(kept | hooks)}),
        "game": pack_table(_select(game, at_start)),
    }
    for part, members in parts.items():
        if members:
            loaded = _load(members, trees, late) - at_start
            archives[f"{part}/modules"] = pack_table(_select(stdlib | game, loaded))
            _forget_all_but(at_start)
    return pack_zip(archives)


def _members(names: list[str], game: Collection[str]) -> list[str]:
    """A package of the game stands for all that is in it."""
    inside = (module for module in game for name in names if module.startswith(f"{name}."))
    return [*names, *inside]


def _load(names: Iterable[str], trees: dict[str, ast.Module], late: set[str]) -> set[str]:
    """Imports the modules, and whatever they name in a function. Gives all that is now loaded."""
    for name in names:
        if name != "main":
            importlib.import_module(name)
        for named in _imports_anywhere(trees[name]) if name in trees else ():
            if named not in late:
                importlib.import_module(named)
    for owner in LOADED_LATE.keys() & sys.modules.keys():
        for name in LOADED_LATE[owner]:
            importlib.import_module(name)
    return {name for name, module in sys.modules.items() if module}


def _imports_anywhere(tree: ast.AST) -> Iterator[str]:
    for node in statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def _forget_all_but(kept: Collection[str]) -> None:
    for name in [name for name in sys.modules if name not in kept and sys.modules[name]]:
        module = sys.modules.pop(name)
        package, _, child = name.rpartition(".")
        if package in kept and getattr(sys.modules[package], child, None) is module:
            delattr(sys.modules[package], child)


def _select(compiled: dict[str, bytes], names: set[str]) -> dict[str, bytes]:
    loaded = (path for path in compiled if module_name(path) in names)
    # Frozen modules are inside the interpreter already.
    return {path: compiled[path] for path in loaded if not _is_frozen(module_name(path))}


def _is_frozen(name: str) -> bool:
    return getattr(sys.modules[name].__spec__, "origin", None) == "frozen"
