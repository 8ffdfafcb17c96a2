"""Writes a built site into a folder, harming nothing there that an earlier build did not write."""

import json
from collections.abc import Mapping
from pathlib import Path

from tools.build import BuildError
from tools.build.names import content_hash

# Name and hash of each file that the last build wrote.
RECORD = ".build-record.json"


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    ours = _written_earlier(folder)
    for name, content in site.items():
        path = folder / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise BuildError(
                f"{path} was not written by this build: move it, or choose another --out"
            )

    folder.mkdir(parents=True, exist_ok=True)
    for name in ours - site.keys():
        (folder / name).unlink()
    for name, content in site.items():
        (folder / name).write_bytes(content)
    record = {name: content_hash(content) for name, content in site.items()}
    (folder / RECORD).write_bytes(json.dumps(record, indent=2, sort_keys=True).encode())


def _written_earlier(folder: Path) -> set[str]:
    """A file that was edited since is no longer ours."""
    try:
        record = dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        return set()
    present = (path for path in folder.iterdir() if path.name in record and path.is_file())
    return {path.name for path in present if content_hash(path.read_bytes()) == record[path.name]}
