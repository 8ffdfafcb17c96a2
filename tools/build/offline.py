"""The service worker, told which files make up this release."""

import base64
import hashlib
import json
from collections.abc import Mapping

from tools.build.bundles import ASSETS
from tools.build.names import content_hash


def build_service_worker(files: Mapping[str, bytes]) -> bytes:
    # The page is listed as a visitor asks for it, so that the HTTP cache already holds it.
    hashes = {"./" if name == "index.html" else name: _integrity(files[name]) for name in files}
    listing = json.dumps(hashes, indent=2, sort_keys=True)
    constants = f'const RELEASE = "{content_hash(listing.encode())}";\nconst FILES = {listing};\n'
    return f"{constants}\n{(ASSETS / 'service-worker.js').read_text('utf-8')}".encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
