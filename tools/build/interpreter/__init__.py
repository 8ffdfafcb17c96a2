"""Pyodide's interpreter, without what only other programs need. unused.js says what that is."""

import base64
import json
from dataclasses import dataclass

from tools.build.cache import cached
from tools.build.node import PACKAGES, run_script


@dataclass(frozen=True)
class Interpreter:
    wasm: bytes
    script: bytes
    cut_modules: list[str]


def stock_interpreter() -> Interpreter:
    wasm, script = (PACKAGES / "pyodide" / f"pyodide.asm.{kind}" for kind in ("wasm", "js"))
    return Interpreter(wasm.read_bytes(), script.read_bytes(), [])


def cut_interpreter() -> Interpreter:
    request = {"pyodide": PACKAGES / "pyodide"}
    cut = json.loads(cached("interpreter", [], lambda: run_script("interpreter/cut.js", request)))
    return Interpreter(base64.b64decode(cut["wasm"]), cut["script"].encode(), cut["modules"])
