"""Bundles and minifies JavaScript and CSS with esbuild."""

import json
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build.cache import cached
from tools.build.node import PACKAGES, run_script

ASSETS = ROOT / "assets"

# Left out of the runtime, each replaced by an empty module.
UNUSED_IMPORTS = "|".join(
    [
        r"^src/plugins/|^esm/3rd-party/",  # PyScript's plugins, and its TOML and zip readers.
        r"^interpreter/pyodide_graph\.js$",  # Its list of packages.
        r"^worker/xworker\.js$",  # Its script for workers.
        r"^pyodide/(node:.*|ws)$",  # What Pyodide asks for only outside a browser.
    ]
)


def bundle_runtime() -> bytes:
    """PyScript, Pyodide's loader and our glue between them, as one module."""
    folder = ASSETS / "runtime"
    bound = ("downloaded.js", "empty-database.js", "location.js")
    return bundle_module(
        folder / "runtime.js",
        inject=[folder / name for name in bound],
        drop=UNUSED_IMPORTS,
        replace={"src/stdlib.js": folder / "no-preamble.js"},
        alias={"polyscript/interpreters": PACKAGES / "polyscript/esm/interpreters.js"},
    )


def bundle_module(entry: Path, **more: object) -> bytes:
    options = {"entryPoints": [entry], "bundle": True, "format": "esm", "minify": True, **more}
    return _esbuild(options, entry.parent, "**/*.js")


def bundle_script(entry: Path, **constants: object) -> str:
    """One classic script, in syntax old enough for an outdated browser to be told so."""
    options = {
        "entryPoints": [entry],
        "bundle": True,
        "format": "iife",
        "minify": True,
        "target": "es2020",
        "charset": "utf8",
        "define": {name: json.dumps(value) for name, value in constants.items()},
    }
    return _esbuild(options, entry.parent, "**/*.js").decode().strip()


def bundle_styles(entry: Path) -> str:
    options = {"entryPoints": [entry], "bundle": True, "minify": True, "charset": "utf8"}
    return _esbuild(options, entry.parent, "*.css").decode().strip()


def _esbuild(options: Mapping[str, object], folder: Path, sources: str) -> bytes:
    # Wherever the folder lies, so that a copy of the sources shares the cache.
    named = json.dumps(
        options, default=lambda path: path.as_posix().removeprefix(folder.as_posix())
    )
    inputs = [named.encode(), *(path.read_bytes() for path in sorted(folder.glob(sources)))]
    request = {**options, "nodePaths": [PACKAGES], "absWorkingDir": ROOT}
    return cached("bundle", inputs, lambda: run_script("bundle.js", request))
