"""Answers as the offline copy does on a return visit, which spares each start the unpacking."""

import functools
import lzma
from pathlib import Path

from tools.static_host import StaticHost

# The large files of a start. The rest still come packed, so the unpacker loads when it always does.
TYPES = {
    "interpreter": "application/wasm",
    "pyodide": "text/javascript",
    "stdlib": "application/octet-stream",
    "game": "application/octet-stream",
}
unpack = functools.cache(lzma.decompress)


def unpacked_host(site: Path) -> StaticHost:
    host = StaticHost(site, gzipped=False)
    for stem, kind in TYPES.items():
        [path] = site.glob(f"{stem}-*.bin")
        headers = {"Content-Type": kind, "Kept-Offline": "yes", "Cache-Control": "no-store"}
        host.faults[path.name] = lambda handler, packed, headers=headers: handler.answer(
            unpack(packed), headers=headers
        )
    return host
