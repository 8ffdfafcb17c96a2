"""The standard library as Pyodide has it, source and all, and PyScript's package with it."""

import json
import zipfile

from .archive import STDLIB, pack_zip


def run(request: str) -> bytes:
    with zipfile.ZipFile(STDLIB) as stock:
        files = {name: stock.read(name) for name in stock.namelist()}
    for name, source in json.loads(request)["pyscript"].items():
        files[f"pyscript/{name}"] = source.encode()
    return pack_zip(files)
