"""The files that the page needs to run Python, packed so that no host has to compress them."""

import gzip
import lzma
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.build.bundles import ASSETS, bundle_module, bundle_runtime
from tools.build.bytecode import compile_archives
from tools.build.cache import cached
from tools.build.interpreter import cut_interpreter, stock_interpreter
from tools.build.motifs import late_sprites
from tools.build.names import hashed_name
from tools.build.parts import Part, read_parts
from tools.build.template import render_panels

SCRIPT = "text/javascript"
# The one file that is gzipped, as a browser can unpack that by itself.
UNPACKER = "xz"
# Only an uncut runtime has files this large. It is not for shipping, so they are packed in haste.
UNCUT_BYTES = 8_000_000


@dataclass(frozen=True)
class RuntimeFile:
    name: str
    packed: bytes
    content_type: str  # Once it is unpacked.


def build_runtime(
    source: Path, more_parts: Mapping[str, Part], *, cut: bool = True
) -> dict[str, RuntimeFile]:
    """The keys are the names by which the page asks. A late part's files begin with "PART/"."""
    interpreter = cut_interpreter() if cut else stock_interpreter()
    sprites = {n: Part(files={"part.html": s.encode()}) for n, s in late_sprites(source).items()}
    parts = {**read_parts(source), **sprites, **more_parts}
    modules = {name: part.modules for name, part in parts.items() if part.modules}
    archives = compile_archives(source, parts=modules, cut_modules=interpreter.cut_modules, cut=cut)
    files = {
        UNPACKER: _file(UNPACKER, bundle_module(ASSETS / "start" / "xz.js"), SCRIPT),
        "interpreter": _file("interpreter", interpreter.wasm, "application/wasm"),
        "pyodide": _file("pyodide", interpreter.script, SCRIPT),
        "runtime": _file("runtime", bundle_runtime(), SCRIPT),
    }
    for name, part in parts.items():
        archives |= {f"{name}/files/{file}": content for file, content in part.files.items()}
        if part.panels:
            archives[f"{name}/files/part.html"] = render_panels(source, part.panels).encode()
        if part.script:
            files[f"{name}/script"] = _file(name, bundle_module(part.script), SCRIPT)
    return files | {key: _file(key.partition("/")[0], archives[key]) for key in archives}


def describe(runtime: Mapping[str, RuntimeFile]) -> dict[str, object]:
    """FILES, for the start-up scripts."""
    return {
        key: {"url": file.name, "size": len(file.packed), "type": file.content_type}
        for key, file in runtime.items()
    }


def _file(stem: str, content: bytes, content_type: str = "application/octet-stream") -> RuntimeFile:
    packed = _gzip(content) if stem == UNPACKER else cached("xz", [content], lambda: _xz(content))
    # Named .bin: some hosts refuse a file whose extension they do not know.
    return RuntimeFile(hashed_name(f"{stem}.bin", packed), packed, content_type)


def _xz(content: bytes) -> bytes:
    # The browser sets aside as much memory as the dictionary takes, so that is kept small.
    size = max(len(content), 4096)
    packing = {
        "id": lzma.FILTER_LZMA2,
        "preset": 9 | lzma.PRESET_EXTREME if size < UNCUT_BYTES else 0,
        "dict_size": size,
        "pb": 0,
        "lc": 4,
    }
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[packing])


def _gzip(content: bytes) -> bytes:
    packed = bytearray(gzip.compress(content, mtime=0))
    packed[9] = 255  # "Unknown system": Python 3.11 and 3.12 would write the builder's own here.
    return bytes(packed)
