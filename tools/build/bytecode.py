"""The archives of bytecode: the game, the standard library that it needs, and each late part."""

import importlib.metadata
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.build.bundles import ASSETS
from tools.build.cache import cached, cached_file
from tools.build.node import run_script

# Pure Python from PyPI. Only the modules that the game imports are shipped.
LIBRARIES = ("fsrs",)


def compile_archives(
    source: Path, *, parts: Mapping[str, Sequence[str]], cut_modules: Sequence[str], cut: bool
) -> dict[str, bytes]:
    """Returns "game", "stdlib", and "PART/modules" for each part that names any modules."""
    request = {
        "step": "trace_game",
        "sources": _read(source, [source / "main.py", *(source / "game").rglob("*.py")]),
        "libraries": _libraries(),
        "hooks": _read(ASSETS / "runtime", [*(ASSETS / "runtime").glob("*.py")]),
        "parts": parts,
        "cutModules": cut_modules,
        "cut": cut,
    }

    def trace() -> bytes:
        stdlib = compiled_stdlib() if cut else _stock_stdlib()
        return run_script("run_in_pyodide.js", {**request, "stdlib": stdlib})

    with zipfile.ZipFile(
        io.BytesIO(cached("archives", [json.dumps(request).encode()], trace))
    ) as z:
        return {name: z.read(name) for name in z.namelist()}


def compiled_stdlib() -> Path:
    """A zip of every module's bytecode, from which the cut takes what the game needs."""
    return cached_file("stdlib", [], _compile_stdlib)


def _stock_stdlib() -> Path:
    request = {"step": "stock_stdlib"}
    return cached_file("stock-stdlib", [], lambda: run_script("run_in_pyodide.js", request))


def _libraries() -> dict[str, str]:
    """typing_extensions needs sockets, which are cut, and `typing` has all that is asked of it."""
    files = (file for name in LIBRARIES for file in importlib.metadata.files(name) or ())
    return {
        file.as_posix(): file.read_text("utf-8").replace("from typing_extensions ", "from typing ")
        for file in sorted(files)
        if file.suffix == ".py"
    }


def _read(folder: Path, paths: list[Path]) -> dict[str, str]:
    texts = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    return dict(sorted(texts.items()))


def _compile_stdlib() -> bytes:
    print("Compiling Python's standard library (only this once)", flush=True)
    return run_script("run_in_pyodide.js", {"step": "compile_stdlib"})
