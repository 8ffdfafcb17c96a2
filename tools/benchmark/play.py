"""What the game costs while it is played, and while it is not."""

import random
from dataclasses import dataclass
from typing import Any, NamedTuple

from playwright.sync_api import Locator, Page, Playwright

from tools.benchmark.browser import SETTLE_MS, fresh_page

FACE_DOWN = "button.card:not(.up)"
MOVES = 20
CPU_SLOWDOWN = 4
WATCH_MS = 5000
# The longest turn (a miss, 980 ms) and the flip back.
TURN_MS = 1500


class Tap(NamedTuple):
    until_it_turns_ms: float
    afterwards_ms: float


@dataclass(frozen=True)
class Play:
    taps: list[Tap]
    frame_ms: list[float]
    writes: int
    seconds_shown: int
    callbacks_at_rest: int


def play(playwright: Playwright, url: str) -> Play:
    """Every tap counts, from the very first of a first visit."""
    with fresh_page(playwright, "watch-start.js", "watch-play.js") as page:
        page.goto(url)
        page.evaluate("readyAt.then(() => navigator.serviceWorker.ready).then(() => {})")
        before_first_flip = _watch(page)

        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        taps = _tap_at_random(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

        page.wait_for_timeout(SETTLE_MS)
        _, began = page.evaluate("[takeSeen(), time.textContent]")
        page.wait_for_timeout(WATCH_MS)
        running, ended = page.evaluate("[takeSeen(), time.textContent]")

        page.keyboard.press("p")
        paused = _watch(page)

    at_rest = (before_first_flip, paused)
    return Play(
        taps=taps,
        frame_ms=running["frameMs"],
        writes=running["writes"],
        seconds_shown=_seconds(ended) - _seconds(began),
        callbacks_at_rest=sum(len(seen["frameMs"]) + seen["timers"] for seen in at_rest),
    )


def taps_on_the_largest_table(playwright: Playwright, url: str) -> list[Tap]:
    return taps_of_a_first_visit(playwright, url, "#sub", ".tables .choice:last-child")


def taps_of_a_first_visit(playwright: Playwright, url: str, *first_clicks: str) -> list[Tap]:
    with fresh_page(playwright, "watch-start.js", "watch-play.js") as page:
        page.goto(url)
        page.evaluate("readyAt.then(() => navigator.serviceWorker.ready).then(() => {})")
        for selector in first_clicks:
            page.locator(selector).click()
        page.wait_for_timeout(SETTLE_MS)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        return _tap_at_random(page)


def _tap_at_random(page: Page) -> list[Tap]:
    """Stops short of the last pair, so that the timer is left running."""
    chance = random.Random(0)
    cards = page.locator(FACE_DOWN)
    costs: list[Tap] = []
    while len(costs) < 2 * MOVES and cards.count() > 2:
        costs += [_tap(page, cards.nth(chance.randrange(cards.count()))) for _ in range(2)]
        page.wait_for_timeout(TURN_MS)
    return costs


def _tap(page: Page, card: Locator) -> Tap:
    page.evaluate("takeSeen()")
    card.tap()
    page.wait_for_timeout(100)
    seen = page.evaluate("takeSeen()")
    return Tap(seen["listenerMs"] + seen["framesBeforeTurnMs"], seen["messageMs"])


def _watch(page: Page) -> Any:
    page.wait_for_timeout(SETTLE_MS)
    page.evaluate("takeSeen()")
    page.wait_for_timeout(WATCH_MS)
    return page.evaluate("takeSeen()")


def _seconds(clock: str) -> int:
    minutes, seconds = clock.split(":")
    return 60 * int(minutes) + int(seconds)
