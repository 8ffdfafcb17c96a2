"""Keeps the result of each slow step on disk, under a hash of all that went into it."""

import contextlib
import functools
import hashlib
import os
import time
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path

from tools import ROOT
from tools.build.node import LOCK
from tools.build.python_packages import REQUIREMENTS

FOLDER = ROOT / ".cache" / "build"
KEEP_UNUSED_SECONDS = 24 * 60 * 60


def cached_file(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> Path:
    key = hashlib.sha256(_toolchain())
    for part in inputs:
        key.update(hashlib.sha256(part).digest())
    path = FOLDER / f"{step}.{key.hexdigest()[:32]}"
    if path.exists():
        path.touch()
        return path
    from filelock import FileLock  # Here, since tests on the cut import this module.

    FOLDER.mkdir(parents=True, exist_ok=True)
    _forget_unused(step)
    # Renamed into place, so that a build running beside this one never reads half a file.
    draft = FOLDER / f"{step}.{uuid.uuid4()}.draft"
    with FileLock(FOLDER / f"{path.name}.lock"):  # Nor does the same work again.
        if not path.exists():
            draft.write_bytes(make())
            os.replace(draft, path)
    return path


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    return cached_file(step, inputs, make).read_bytes()


@functools.cache
def _toolchain() -> bytes:
    """Changes with any pinned package and any build step."""
    here = Path(__file__).parent
    paths = [LOCK, REQUIREMENTS, *sorted([*here.rglob("*.py"), *here.rglob("*.js")])]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()


def _forget_unused(step: str) -> None:
    for path in FOLDER.glob(f"{step}.*"):
        with contextlib.suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - KEEP_UNUSED_SECONDS:
                path.unlink()
