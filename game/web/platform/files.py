"""Fetching files, and handing them to the player."""

from collections.abc import Mapping

from pyscript import window

from game.web.platform.dom import Js, make, plain
from game.web.platform.promises import if_kept

_last_addresses: list[str] = []


def save(files: Mapping[str, Js]) -> None:
    """Blobs by name."""
    while _last_addresses:
        window.URL.revokeObjectURL(_last_addresses.pop())
    for name, blob in files.items():
        _last_addresses.append(window.URL.createObjectURL(blob))
        make("a", href=_last_addresses[-1], download=name).click()


async def fetched(address: str, **options: str) -> Js:
    """A blob, or None if the host would not give it."""
    answer = await if_kept(window.fetch(address, plain(options)))
    return await if_kept(answer.blob()) if answer and answer.ok else None
