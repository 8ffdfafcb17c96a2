"""A site that follows its sources, for the development server."""

import html
import threading
from collections.abc import Mapping
from pathlib import Path

from tools.build import BuildError
from tools.build.site import SOURCES, build_site


class LiveSite:
    """Call it for the current files. It builds again only when a source has changed."""

    def __init__(self, source: Path, *, cut: bool = True) -> None:
        self._source = source
        self._cut = cut
        self._lock = threading.Lock()
        self._built_from = self._fingerprint()
        self._files = build_site(source, cut=cut)

    def __call__(self) -> Mapping[str, bytes]:
        with self._lock:
            fingerprint = self._fingerprint()
            if fingerprint != self._built_from:
                self._built_from = fingerprint
                try:
                    self._files = build_site(self._source, cut=self._cut)
                except (BuildError, OSError) as error:
                    self._files = _error_site(error)
            return self._files

    def _fingerprint(self) -> dict[Path, bytes]:
        roots = [self._source / name for name in SOURCES]
        paths = (path for root in roots for path in (root, *root.rglob("*")))
        return {
            path: path.read_bytes()
            for path in paths
            if path.is_file() and "__pycache__" not in path.parts
        }


def _error_site(error: Exception) -> dict[str, bytes]:
    message = f"The build failed. Mend this, then reload.\n\n{error}"
    print(message, flush=True)
    head = '<!doctype html><meta charset="utf-8"><title>The build failed</title>'
    return {"index.html": f"{head}<pre>{html.escape(message)}</pre>".encode()}
