"""The game as one file, as it was built: fetched from the site, or put together from this page."""

import json
import zlib
from binascii import a2b_base64

from pyscript import document

from game.problems import Problem, RefusedError
from game.web.platform.files import fetched
from game.web.platform.storage import blobs

NAME = "picnic-pairs.html"


async def single_file() -> bytes:
    """Raises RefusedError."""
    if markup := document.getElementById("own-markup"):
        return _put_together(json.loads(zlib.decompress(a2b_base64(markup.textContent))))
    content = await blobs.read(file) if (file := await fetched(NAME)) else None
    # A host may answer a missing file with some page of its own.
    if not content or b'id="own-markup"' not in content:
        raise RefusedError(Problem.SINGLE_FILE_UNREACHABLE)
    return content


def _put_together(markup: list[str]) -> bytes:
    """A file cannot read itself, and this page shows its player's own things.

    But its scripts and styles are as they came, and the build has kept the markup between them.
    """
    texts = [element.textContent for element in document.querySelectorAll("[data-own]")]
    return "".join(map("".join, zip(markup, [*texts, ""], strict=True))).encode()
