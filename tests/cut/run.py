"""Runs pytest on the interpreter and the bytecode that ship, under Node.

python -m tests.cut.run [pytest arguments]
"""

import inspect
import json
import marshal
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import unicodedata
import zipfile
from importlib import import_module
from pathlib import Path

from hypothesis import __version__ as hypothesis_version
from hypothesis.internal.charmap import charmap

from tests.side_checks import tidy_up_when_ended
from tools import ROOT
from tools.build.bytecode import compile_archives, compiled_stdlib
from tools.build.in_pyodide.archive import PYC_HEADER, module_name
from tools.build.interpreter import cut_interpreter
from tools.build.node import find_program
from tools.build.parts import read_parts

MARSHAL_VERSION = 4  # The newest that Pyodide's Python reads.


def run_on_the_cut(*arguments: str, source: Path = ROOT) -> subprocess.CompletedProcess[str]:
    """The game is built from `source`, and pytest runs there. `stdout` holds all that it said."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in _files(source).items():
            Path(folder, name).write_bytes(content)
        (bytecode := ROOT / ".cache" / "cut").mkdir(parents=True, exist_ok=True)
        request = {
            "arguments": arguments,
            "folders": {
                "given": folder,
                "checkout": source,
                "harness": Path(__file__).with_name("inside"),
                "cache": bytecode,
                "lib/python3.13/site-packages": sysconfig.get_path("purelib"),
            },
        }
        return subprocess.run(
            [_node(), Path(__file__).with_name("start.js")],
            input=json.dumps(request, default=str),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=1800,  # In a whole run, it may get little time until pytest has ended.
            check=False,
        )


def _node() -> str:
    """The one that comes with Playwright is recent, and runs the tests a fifth faster than 20."""
    driver = Path(sysconfig.get_path("purelib"), "playwright", "driver")
    return shutil.which("node", path=driver) or find_program("node")


def _files(source: Path) -> dict[str, bytes]:
    interpreter = cut_interpreter()
    parts = {name: part.modules for name, part in read_parts(source).items() if part.modules}
    archives = compile_archives(source, parts=parts, cut_modules=interpreter.cut_modules, cut=True)
    facts = {
        "hypothesis": hypothesis_version,
        "unicode": unicodedata.unidata_version,
        "categories": sorted((run[0], name) for name, runs in charmap().items() for run in runs),
    }
    return {
        "pyodide.asm.wasm": interpreter.wasm,
        "pyodide.asm.cjs": interpreter.script,
        **{key.replace("/", "."): content for key, content in archives.items()},
        # The rest is for pytest and Hypothesis alone.
        "spare": _spare_modules(),
        "facts.json": json.dumps(facts).encode(),
        "_pydecimal.py": inspect.getsource(import_module("_pydecimal")).encode(),
    }


def _spare_modules() -> bytes:
    """No codecs: Python remembers one that a test has used, and would give it to the game."""
    with zipfile.ZipFile(compiled_stdlib()) as whole:
        table = {
            module_name(path): (path.endswith("/__init__.pyc"), whole.read(path)[len(PYC_HEADER) :])
            for path in whole.namelist()
            if not path.startswith("encodings/")
        }
    return marshal.dumps(table, MARSHAL_VERSION)


if __name__ == "__main__":
    tidy_up_when_ended()
    done = run_on_the_cut(*sys.argv[1:] or ["tests/unit"])
    print(done.stdout)
    sys.exit(done.returncode)
