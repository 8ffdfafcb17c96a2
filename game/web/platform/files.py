"""Handing the player files."""

from collections.abc import Mapping

from pyscript import window

from game.web.platform.dom import Js, make

_last_addresses: list[str] = []


def save(files: Mapping[str, Js]) -> None:
    """Blobs by name."""
    while _last_addresses:
        window.URL.revokeObjectURL(_last_addresses.pop())
    for name, blob in files.items():
        _last_addresses.append(window.URL.createObjectURL(blob))
        make("a", href=_last_addresses[-1], download=name).click()
