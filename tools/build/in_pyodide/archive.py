"""Writes bytecode and archives that are the same, byte for byte, on every build."""

import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Mapping

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# A .pyc header that says: there is no source to compare with.
UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_module(path: str, source: str | bytes, *, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return UNCHECKED_HEADER + marshal.dumps(code)


def pack(files: Mapping[str, bytes]) -> bytes:
    """A zip without compression: the host's gzip packs better, and the browser unpacks faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()
