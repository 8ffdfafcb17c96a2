"""The files that the page needs to run Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.build.bundles import bundle_runtime
from tools.build.bytecode import compile_archives
from tools.build.names import hashed_name
from tools.build.node import PACKAGES


@dataclass(frozen=True)
class RuntimeFile:
    name: str
    content: bytes
    content_type: str


def build_runtime(source: Path) -> dict[str, RuntimeFile]:
    """The keys are the names by which assets/start/start.js asks for the files."""
    archives = compile_archives(source)
    wasm, glue = (PACKAGES / f"pyodide/pyodide.asm.{suffix}" for suffix in ("wasm", "js"))
    return {
        "wasm": _file("pyodide.wasm", wasm.read_bytes(), "application/wasm"),
        "pyodide": _file("pyodide.js", glue.read_bytes(), "text/javascript"),
        "runtime": _file("runtime.js", bundle_runtime(), "text/javascript"),
        # Named .bin, which hosts gzip. They leave a .zip as it is.
        "stdlib": _file("stdlib.bin", archives["stdlib"], "application/octet-stream"),
        "game": _file("game.bin", archives["game"], "application/octet-stream"),
    }


def describe(runtime: Mapping[str, RuntimeFile]) -> dict[str, object]:
    """FILES, for the start-up scripts."""
    return {
        key: {"url": file.name, "size": len(file.content), "type": file.content_type}
        for key, file in runtime.items()
    }


def _file(name: str, content: bytes, content_type: str) -> RuntimeFile:
    return RuntimeFile(hashed_name(name, content), content, content_type)
