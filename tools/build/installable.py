"""The manifest and icons with which a browser installs the game."""

import json
import struct
import zlib
from collections.abc import Mapping
from pathlib import Path

from tools.build.cache import cached
from tools.build.names import hashed_name
from tools.build.node import run_script
from tools.build.page import data_address

# No hash in this name: an installed app looks for its updates at the address that it came from.
MANIFEST = "manifest.webmanifest"
MANIFEST_SIZES = (192, 512)
APPLE_TOUCH_SIZE = 180


def favicon_link(source: Path) -> str:
    icon = (source / "assets" / "app-icon.svg").read_bytes()
    return f'<link rel="icon" href="{data_address("image/svg+xml", icon)}">'


def build_installable(source: Path) -> tuple[dict[str, bytes], str]:
    """Returns the files, and the links to them for the page's head."""
    svg = (source / "assets" / "app-icon.svg").read_text("utf-8")
    pictures = {size: _render(svg, size) for size in (*MANIFEST_SIZES, APPLE_TOUCH_SIZE)}
    names = {size: hashed_name(f"icon-{size}.png", png) for size, png in pictures.items()}

    manifest = json.loads((source / "assets" / MANIFEST).read_text("utf-8"))
    # The drawing fills its square and keeps to the safe zone, so it serves both purposes.
    manifest["icons"] = [
        {"src": names[size], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for purpose in ("any", "maskable")
        for size in MANIFEST_SIZES
    ]
    files = {names[size]: png for size, png in pictures.items()}
    files[MANIFEST] = json.dumps(manifest, indent=2).encode()
    links = (
        f'<link rel="manifest" href="{MANIFEST}">'
        f'<link rel="apple-touch-icon" href="{names[APPLE_TOUCH_SIZE]}">'
    )
    return files, links


def _render(svg: str, size: int) -> bytes:
    request = {"svg": svg, "size": size}
    return cached("icon", [repr(request).encode()], lambda: _png(request, size))


def _png(request: Mapping[str, object], size: int) -> bytes:
    """With no alpha and no filter, flat colours take half the room that resvg gives them."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    pixels, width = bytearray(run_script("render_icon.js", request)), 3 * size
    del pixels[3::4]
    rows = b"".join(b"\0" + pixels[at : at + width] for at in range(0, len(pixels), width))
    header = b"IHDR" + struct.pack(">IIBBBBB", size, size, 8, 2, 0, 0, 0)
    chunks = (header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
