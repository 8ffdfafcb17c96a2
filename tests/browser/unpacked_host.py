"""Answers as the offline copy does on a return visit, which spares each test the unpacking."""

import functools
import lzma
import re
from pathlib import Path

from tools.static_host import StaticHost

FILE = re.compile(r'url:"([^"]+)",size:\d+,type:"([^"]+)"')
unpack = functools.cache(lzma.decompress)


def unpacked_host(site: Path) -> StaticHost:
    return answering_unpacked(StaticHost(site, gzipped=False))


def answering_unpacked(host: StaticHost) -> StaticHost:
    files = FILE.findall((host.folder / "index.html").read_text("utf-8"))
    for name, kind in (file for file in files if not file[0].startswith("xz-")):
        headers = {"Content-Type": kind, "Kept-Offline": "yes", "Cache-Control": "no-store"}
        host.faults[name] = lambda handler, packed, headers=headers: handler.answer(
            unpack(packed), headers=headers
        )
    return host
