"""The four files that the page downloads to run Python."""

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
    # What the Content-Type must contain, for the files that a browser refuses under another.
    required_type: str = ""


def build_runtime(source: Path) -> dict[str, RuntimeFile]:
    """The keys are the names of the readers in assets/start/start.js."""
    archives = compile_archives(source)
    wasm = (PACKAGES / "pyodide" / "pyodide.asm.wasm").read_bytes()
    return {
        "wasm": _file("python.wasm", wasm, "application/wasm"),
        "runtime": _file("runtime.js", bundle_runtime(), "javascript"),
        # Both are zip files, but hosts gzip .bin and not .zip.
        "stdlib": _file("stdlib.bin", archives["stdlib"]),
        "game": _file("game.bin", archives["game"]),
    }


def _file(name: str, content: bytes, required_type: str = "") -> RuntimeFile:
    return RuntimeFile(hashed_name(name, content), content, required_type)
