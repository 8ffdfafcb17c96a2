"""The two archives of bytecode: the game, and the part of the standard library that it needs."""

import io
import json
import zipfile
from pathlib import Path

from tools.build.bundles import ASSETS
from tools.build.cache import cached, cached_file
from tools.build.node import run_script


def compile_archives(source: Path) -> dict[str, bytes]:
    """Returns the archives "game" and "stdlib"."""
    paths = [source / "main.py", *(source / "game").rglob("*.py")]
    sources = {path.relative_to(source).as_posix(): path.read_text("utf-8") for path in paths}
    sources = dict(sorted(sources.items()))
    sources["sitecustomize.py"] = (ASSETS / "runtime" / "sitecustomize.py").read_text("utf-8")
    both = cached("archives", [json.dumps(sources).encode()], lambda: _trace_game(sources))
    with zipfile.ZipFile(io.BytesIO(both)) as archives:
        return {name: archives.read(name) for name in archives.namelist()}


def _trace_game(sources: dict[str, str]) -> bytes:
    stdlib = cached_file("stdlib", [], _compile_stdlib)
    request = {"step": "trace_game", "stdlib": stdlib, "sources": sources}
    return run_script("run_in_pyodide.js", request)


def _compile_stdlib() -> bytes:
    print("Compiling Python's standard library (only this once)", flush=True)
    return run_script("run_in_pyodide.js", {"step": "compile_stdlib"})
