"""What Learn costs with the largest deck, nearly all of it met and half of it due."""

import json
import time
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

from game.decks.deck import pair_of
from game.decks.faces import Text
from game.decks.limits import MOST_PAIRS
from game.saves.memories import Memory
from game.saves.view import DAY_SECONDS
from tools.benchmark.browser import SETTLE_MS, fresh_page

DECK, UNMET, LESSONS = "Large", 100, 10
# From a click until Learn has a new pair to show.
TIME_THE_DEAL = """async (id) => {
  const began = performance.now();
  document.getElementById(id).click();
  while (document.getElementById("foot-button").dataset.action !== "start")
    await new Promise((done) => setTimeout(done));
  return performance.now() - began;
}"""


class Deals(NamedTuple):
    first_ms: float  # With loading Learn and reading what is known.
    later_ms: list[float]


def deal_lessons(playwright: Playwright, url: str) -> Deals:
    with fresh_page(playwright, "watch-start.js") as page:
        page.goto(url)
        page.evaluate("readyAt.then(() => navigator.serviceWorker.ready).then(() => {})")
        page.click("#sub")
        page.get_by_role("button", name="Progress").click()
        page.set_input_files(
            "#backup-file", {"name": "b.json", "mimeType": "", "buffer": _backup()}
        )
        page.locator("#learning section").wait_for()
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Deck").first.click()
        page.locator("#deck-list .row", has_text=DECK).click()
        page.wait_for_timeout(SETTLE_MS)
        page.reload()
        page.evaluate("readyAt")
        page.click("#sub")
        page.wait_for_timeout(SETTLE_MS)
        first_ms = page.evaluate(TIME_THE_DEAL, "way-learn")
        page.keyboard.press("Escape")
        return Deals(first_ms, [_answer_and_deal(page) for _ in range(LESSONS)])


def _answer_and_deal(page: Page) -> float:
    page.locator("#foot-button").press("Enter")
    page.keyboard.press("Home")  # Or a second Enter so soon would be a tremor.
    for question in page.locator(".f.side-0").all_inner_texts():
        for text in (question, question.replace("Wort", "ord")):
            page.get_by_role("button", name=f", {text}").first.press("Enter")
    page.locator("#foot-button").wait_for()
    return float(page.evaluate(TIME_THE_DEAL, "foot-button"))


def _backup() -> bytes:
    rows, now = [(f"Wort {n:05}", f"ord {n:05}") for n in range(MOST_PAIRS)], int(time.time())
    then = now - 30 * DAY_SECONDS
    known = Memory(2, 0, 30, 5, now, then, then, answers=3, misses=1, missed_at=then)
    memories = {
        pair_of(Text(row[0]), Text(row[1])).key: known._replace(
            due_at=now + (n % 40 - 20) * DAY_SECONDS
        )
        for n, row in enumerate(rows[:-UNMET])
    }
    backup = {"game": "picnic-pairs", "v": 3, "settings": {}, "records": {}, "finished": {}}
    backup["decks"] = {"large": {"name": DECK, "pairs": rows}}
    backup["learning"] = {"large": {"reversed": False, "pairs": memories}}
    return json.dumps(backup).encode()
