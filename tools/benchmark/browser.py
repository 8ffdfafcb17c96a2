"""A browser as a first-time visitor has it: a new profile on disk, with empty caches."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, Playwright

from tools.chromium import launch_options

# Long enough for the browser's own start, or a page's background compiling, to be over.
SETTLE_MS = 1500


@contextlib.contextmanager
def fresh_page(playwright: Playwright, *scripts: str) -> Iterator[Page]:
    """`scripts` name the files of this folder to run before each page."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        playwright.chromium.launch_persistent_context(
            profile, viewport={"width": 390, "height": 844}, has_touch=True, **launch_options()
        ) as context,
    ):
        for script in scripts:
            context.add_init_script(path=Path(__file__).with_name(script))
        page = context.pages[0]
        page.wait_for_timeout(SETTLE_MS)
        yield page
