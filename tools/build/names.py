"""Content hashes, so that no cache can ever mix the files of two releases."""

import hashlib
from pathlib import PurePosixPath


def content_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def hashed_name(name: str, content: bytes) -> str:
    path = PurePosixPath(name)
    return f"{path.stem}-{content_hash(content)}{path.suffix}"
