"""Plays the built page as a person does, on a clock that the test winds by hand."""

import json
from datetime import timedelta

from playwright.sync_api import expect

from tests.samples import NOON

FRAME_MS = 16
SLACK_MS = 2 * FRAME_MS + 1
WIN_SEQUENCE_MS = 420 + 40 + 650 + 1900

SEED_ONCE = """(items => {
  if (location.protocol === "about:" || localStorage.seeded) return;
  for (const [key, text] of Object.entries({ ...items, seeded: "yes" })) localStorage[key] = text;
})"""


class Player:
    def __init__(self, page):
        self.page = page
        self.cards = page.locator(".card")
        self.live = page.locator("#live")

    @classmethod
    def arrive(cls, context, url, storage=None, at=NOON):
        if storage:
            context.add_init_script(f"{SEED_ONCE}({json.dumps(storage)})")
        context.clock.install(time=at - timedelta(minutes=1))
        player = cls(context.new_page())
        player.page.goto(url)
        player.wait_until_ready()
        context.clock.pause_at(at)
        return player

    def wait_until_ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-state", "ready", timeout=30_000)

    def load(self, navigate):
        """Start-up needs its timers, so the clock runs while a page loads."""
        self.page.clock.resume()
        navigate()
        self.wait_until_ready()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 0.2)

    def reload(self):
        self.load(self.page.reload)

    # Acting.

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def tap(self, *cards):
        for card in cards:
            self.touch(self.cards.nth(card).locator(".."))

    def touch(self, locator, times=1):
        """A real touch at its middle, whatever may be in the way."""
        x, y = locator.evaluate(
            "e => (r => [r.x + r.width / 2, r.y + r.height / 2])(e.getBoundingClientRect())"
        )
        for _ in range(times):
            self.page.touchscreen.tap(x, y)

    def move(self, first, second):
        self.tap(first, second)
        self.wait(980 + SLACK_MS)

    def button(self, name):
        reachable = self.page.locator(".layer.open, .app:not([inert])")
        return reachable.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.settle()
            self.button(name).click()
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def settle(self):
        """CSS runs on real time, so jump its animations to their ends."""
        self.page.evaluate(
            """() => { for (const animation of document.getAnimations())
              if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish() }"""
        )

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def win(self):
        """Turn the last two cards of a nearly won round, and sit through the win sequence."""
        last = self.cards.count() - 1
        self.tap(last - 1, last)
        self.wait(WIN_SEQUENCE_MS + SLACK_MS)
        self.settle()

    def play_to_the_end(self, turn=None):
        """Play with a perfect memory, learning the deal only by turning cards."""
        turn, seen = turn or self.tap, {}

        def look(card):
            turn(card)
            seen[card] = self.labels()[card].split(", ")[1]

        def twin(card):
            return next((c for c in seen if c != card and seen[c] == seen.get(card)), None)

        while down := [card for card, label in enumerate(self.labels()) if "face down" in label]:
            first = next((c for c in down if twin(c) is not None), None)
            first = next(c for c in down if c not in seen) if first is None else first
            look(first)
            second = twin(first)
            second = next(c for c in down if c not in seen) if second is None else second
            look(second)
            self.wait((420 if seen[first] == seen[second] else 980) + SLACK_MS)
        self.wait(WIN_SEQUENCE_MS)
        self.settle()

    # Looking.

    def labels(self):
        return self.cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def face_up(self):
        return [card for card, label in enumerate(self.labels()) if "face down" not in label]

    def matched(self):
        return [card for card, label in enumerate(self.labels()) if "matched" in label]

    def stats(self):
        return self.page.locator(".stats b").all_text_contents()

    def text(self, selector):
        return " ".join(self.page.locator(selector).inner_text().split())

    def said(self):
        return self.live.text_content().strip()

    def focused(self):
        return self.page.evaluate(
            "(e => e.ariaLabel ?? (e.matches('button') ? e.textContent : e.id))(document.activeElement)"
        )

    def panel(self):
        return self.page.evaluate("document.querySelector('.layer.open')?.id ?? null")

    def storage(self):
        items = self.page.evaluate("({ ...localStorage })")
        return {key: text for key, text in items.items() if key != "seeded"}
