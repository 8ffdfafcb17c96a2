"""Compiles the whole standard library, and PyScript's package with it. Done once per pin."""

import json
import zipfile

from archive import STDLIB, compile_module, pack


def run(request: str) -> bytes:
    with zipfile.ZipFile(STDLIB) as stock:
        sources = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    for name, source in json.loads(request)["pyscript"].items():
        sources[f"pyscript/{name}"] = source.encode()
    return pack(
        {f"{path}c": compile_module(path, source, optimize=2) for path, source in sources.items()}
    )
