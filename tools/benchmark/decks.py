"""What a long list, a roll of photos and a shelf of large decks cost."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Page, Playwright

from game.decks.limits import LONGEST_FACE, MOST_PAIRS
from tools.benchmark.browser import SETTLE_MS, fresh_page
from tools.benchmark.workbooks import sheet_data, xlsx_parts, zipped

ROWS, PHOTOS, LARGE_DECKS = 5000, 24, 20
SCROLL_FRAMES = 120
RELOADS = 5


@dataclass(frozen=True)
class Decks:
    list_ms: float
    scroll_ms: list[float]
    photos_ms: float
    photos_at_once: int
    largest_photo_bytes: int
    saw_progress: bool
    keystroke_ms: list[float]
    reload_with_none_ms: float
    reload_with_many_ms: float


def use_decks(playwright: Playwright, url: str) -> Decks:
    with fresh_page(playwright, "watch-start.js", "watch-play.js", "watch-decks.js") as page:
        page.goto(url)
        page.evaluate("readyAt.then(() => navigator.serviceWorker.ready).then(() => {})")
        page.locator(".card:not(.up)").first.tap()
        with_none = _reload_ms(page)

        list_ms = page.evaluate(f"dropList({ROWS}, 0)")
        scroll_ms = page.evaluate(f"scrollRows({SCROLL_FRAMES})")
        page.locator("#editor").press("Escape")
        photos = page.evaluate(f"dropPhotos({PHOTOS})")
        page.locator("#editor").press("Escape")
        page.evaluate(f"dropList({MOST_PAIRS}, 0, {LONGEST_FACE})")
        page.wait_for_timeout(SETTLE_MS)
        keystroke_ms = [page.evaluate("key => typeOnce(key)", key) for key in "abcdefghij"]
        for deck in range(1, LARGE_DECKS):
            page.locator("#editor").press("Escape")
            page.evaluate(f"dropList({ROWS}, {deck})")
        page.locator("#play-deck").click()
        with_many = _reload_ms(page)
    figures = (photos[name] for name in ("ms", "mostOpen", "largest", "sawProgress"))
    ms, at_once, largest, saw_progress = figures
    return Decks(
        list_ms, scroll_ms, ms, at_once, largest, saw_progress, keystroke_ms, with_none, with_many
    )


def import_workbook(playwright: Playwright, url: str) -> float:
    """As a first import, which has its parts to load."""
    rows = [(f"Wörter {n}", f"ord nummer {n}") for n in range(ROWS)]
    content = b64encode(zipped(xlsx_parts({"Words": sheet_data(rows)}))).decode()
    with _at_rest(playwright, url) as page:
        return float(page.evaluate(f"content => dropWorkbook(content, {ROWS})", content))


def import_short_and_long(playwright: Playwright, url: str) -> tuple[float, float]:
    """A tenth of the most pairs, and all of them, once the parts are loaded."""
    times: dict[int, list[float]] = {MOST_PAIRS // 10: [], MOST_PAIRS: []}
    with _at_rest(playwright, url) as page:
        page.evaluate("dropList(10, 0)")
        for deck, rows in enumerate([*times] * 3, 1):
            page.locator("#editor").press("Escape")
            page.wait_for_timeout(SETTLE_MS)
            times[rows].append(page.evaluate(f"dropList({rows}, {deck})"))
    short, long = map(median, times.values())
    return short, long


@contextmanager
def _at_rest(playwright: Playwright, url: str) -> Iterator[Page]:
    with fresh_page(playwright, "watch-start.js", "watch-decks.js") as page:
        page.goto(url)
        page.evaluate("readyAt.then(() => navigator.serviceWorker.ready).then(() => {})")
        page.wait_for_timeout(SETTLE_MS)
        yield page


def _reload_ms(page: Page) -> float:
    times = []
    for _ in range(RELOADS):
        page.wait_for_timeout(SETTLE_MS)
        page.reload(wait_until="commit")
        times.append(page.evaluate("readyAt"))
    return float(median(times))
