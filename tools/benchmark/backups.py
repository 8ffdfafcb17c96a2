"""What a large backup takes of the interpreter's heap, to restore and to write."""

import base64
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page, Playwright, expect

from tools.benchmark.browser import fresh_page

PHOTO_BYTES = 70_000
LONG_MS = 300_000


class Backups(NamedTuple):
    file_bytes: int
    restoring_bytes: int
    writing_bytes: int


def use_backups(playwright: Playwright, url: str) -> Backups:
    with (
        tempfile.TemporaryDirectory() as folder,
        fresh_page(playwright, "watch-start.js", "watch-decks.js") as page,
    ):
        file = Path(folder, "backup.json")
        parts = {"settings": {}, "records": {}, "finished": {}, "decks": dict(_decks())}
        file.write_text(json.dumps({"game": "picnic-pairs", "v": 2, **parts}), "ascii")
        before = _open_progress(page, url)
        page.locator("#backup-file").set_input_files(file)
        expect(page.locator("#progress-status")).to_contain_text("12 decks", timeout=LONG_MS)
        restoring = page.evaluate("heapBytes()") - before

        before = _open_progress(page, url)
        with page.expect_download(timeout=LONG_MS) as download:
            page.get_by_role("button", name="Save backup").click()
        if download.value.path().stat().st_size < 0.9 * file.stat().st_size:
            raise RuntimeError("The backup that was written lacks part of the one restored")
        return Backups(file.stat().st_size, restoring, page.evaluate("heapBytes()") - before)


def _open_progress(page: Page, url: str) -> int:
    page.goto(url)
    page.evaluate("readyAt")
    page.locator("#sub").click()
    page.get_by_role("button", name="Progress").click()
    return int(page.evaluate("heapBytes()"))


def _decks() -> Iterator[tuple[str, object]]:
    """Two of photos, one of them as large as a deck may be, and ten long lists."""
    noise = Random(0).randbytes
    for size in (300, 80):
        jpegs = (base64.b64encode(b"\xff\xd8\xff" + noise(PHOTO_BYTES)) for _ in range(size))
        photos = {f"p{n}": f"data:image/jpeg;base64,{j.decode()}" for n, j in enumerate(jpegs)}
        pairs = [[{"photo": key, "name": key}, key] for key in photos]
        yield f"photos-{size}", {"name": "Photos", "pairs": pairs, "photos": photos}
    for deck in range(10):
        rows = [[f"Wort {deck} {n}", f"ord nummer {n}"] for n in range(10_000)]
        yield f"words-{deck}", {"name": "Words", "pairs": rows}
