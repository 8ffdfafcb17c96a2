"""Plays the built page as a person does, on a clock that the test winds by hand."""

import json
import re
from contextlib import contextmanager
from datetime import timedelta
from functools import cached_property
from math import dist

from tests.browser.aim import MIDDLE_OF_CELL, ask, box_if_ready, box_of, middle_of
from tests.fake_browser import PREFIX
from tests.samples import NOON, digits

FRAME_MS = 16
SLACK_MS = 2 * FRAME_MS + 1
WIN_SEQUENCE_MS = 420 + 40 + 650 + 1900
TREMOR_MS, DRUMMING_MS = 300, 1000

# Keys with the prefix belong in localStorage, and the others in IndexedDB.
WITH_DATABASE = """(use) => new Promise((done, fail) => {
  const opening = indexedDB.open("picnic-pairs");
  opening.onupgradeneeded = () =>
    ["state", "history", "decks", "turns"]
      .forEach((name) => opening.result.createObjectStore(name));
  opening.onsuccess = () => {
    const names = ["state", "history", "decks"];
    const transaction = opening.result.transaction(names, "readwrite");
    const result = use(...names.map((name) => transaction.objectStore(name)));
    transaction.oncomplete = () => done(result?.());
    transaction.onabort = () => fail(transaction.error);
    opening.result.close();
  };
})"""

SEED = f"""(items) => {{
  localStorage.clear();
  const isLocal = ([key]) => key.startsWith("{PREFIX}");
  Object.assign(localStorage, Object.fromEntries(Object.entries(items).filter(isLocal)));
  localStorage.seeded = "yes";
  return ({WITH_DATABASE})((state, history, decks) => {{
    [state, history, decks].forEach((store) => store.clear());
    for (const [key, text] of Object.entries(items).filter((item) => !isLocal(item)))
      (key.startsWith("history:") ? history : /^(deck|photo):/.test(key) ? decks : state)
        .put(text, key);
  }});
}}"""

# A blob comes as its data: address.
READ_DATABASE = f"""({WITH_DATABASE})((...stores) => {{
  const reads = stores.map((store) => [store.getAllKeys(), store.getAll()]);
  const text = (value) => typeof value === "string" ? value : new Promise((done) => {{
    const reader = Object.assign(new FileReader(), {{ onload: () => done(reader.result) }});
    reader.readAsDataURL(value);
  }});
  return async () => Object.fromEntries(await Promise.all(reads.flatMap(([keys, values]) =>
    keys.result.map(async (key, n) => [key, await text(values.result[n])]))));
}})"""

REFUSE_WRITES = """() => {
  for (const name of ["add", "put"]) IDBObjectStore.prototype[name] = () => {
  throw new DOMException("full", "QuotaExceededError") } }"""

PLAY_HERE = """() => new Promise((done) => {
  if (document.querySelector("#win.open #win-actions[inert]")) document.body.click(); // To skip.
  new MutationObserver(() => done()).observe(document.getElementById("live"), { childList: true });
  document.querySelector("#elsewhere button").click();
})"""


def seed_once(storage):
    """A script for the start of each page, which fills storage before the first."""
    first = 'location.protocol !== "about:" && !localStorage.seeded'
    return f"if ({first}) ({SEED})({json.dumps(storage)})"


STATE_AFTER_LOADING = """() => new Promise((done) => {
  const page = document.documentElement;
  const check = () => page.dataset.state === "loading" || done(page.dataset.state);
  new MutationObserver(check).observe(page, { attributes: true });
  check();
})"""

# Their end events come with the browser's next frame, which a new ResizeObserver also waits for.
# A panel may first have to be loaded.
FINISH_ANIMATIONS = """async () => {
  while (document.querySelector("[aria-busy]"))
    await new Promise(done => new MutationObserver((_, self) => done(self.disconnect()))
      .observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] }));
  const finite = document.getAnimations()
    .filter(a => a.effect.getComputedTiming().endTime < Infinity);
  if (!finite.length) return;
  for (const animation of finite) animation.finish();
  await new Promise(done =>
    new ResizeObserver((_, self) => done(self.disconnect())).observe(document.body));
}"""

# A held animation still ends once its time is up. The test's clock does not replace `scheduler`.
END_ANIMATIONS_IN_TIME = """() => {
  const STEP = 100, ages = new WeakMap();
  const check = () => {
    scheduler.postTask(check, { delay: STEP });
    for (const animation of document.getAnimations().filter(a => a.playState === "running")) {
      const age = ages.get(animation) ?? 0;
      if (age >= animation.effect.getComputedTiming().endTime) animation.finish();
      ages.set(animation, age + STEP);
    }
  };
  check();
}"""


def play_with_perfect_memory(labels, turn, finish_move):
    """Clear the board, learning the deal only by turning cards."""
    seen = {}

    def look(card):
        turn(card)
        seen[card] = labels()[card].split(", ")[1]
        return card

    def twins(card):
        return [other for other in seen if other != card and seen[other] == seen.get(card)]

    while down := [card for card, label in enumerate(labels()) if "face down" in label]:
        first = look(([c for c in down if twins(c)] + [c for c in down if c not in seen])[0])
        second = look((twins(first) + [c for c in down if c not in seen])[0])
        finish_move(seen[first] == seen[second])


class Player:
    is_painted = False  # Unless a person is watching, or a finger scrolls.

    def __init__(self, page):
        self.page = page
        self.cards = page.locator(".card")
        self.words = lambda english: english  # As the page says them.
        self._pressed_at = (0, 0)
        self.live = page.locator("#live")

    @classmethod
    def arrive(cls, context, url, storage=None, size=None):
        if storage:
            context.add_init_script(seed_once(storage))
        context.clock.install(time=NOON - timedelta(minutes=1))
        player = cls(context.new_page())
        if size:
            player.resize(size)
        else:
            player.lay_out_at(player.page.viewport_size.values())
        player.page.goto(url)
        player.wait_until_ready()
        player.hold_css()
        context.clock.pause_at(NOON)
        return player

    def wait_until_ready(self):
        state = self.page.evaluate(STATE_AFTER_LOADING)
        assert state == "ready"

    @contextmanager
    def clock_running(self):
        """For what needs real timers, such as start-up."""
        self.page.clock.resume()
        yield
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)

    def load(self, navigate):
        with self.clock_running():
            navigate()
            self.wait_until_ready()
        self.hold_css()

    def reload(self):
        self.load(self.page.reload)

    def adopt(self, storage):
        """Swap in a save as another window would, which is quicker than a reload."""
        self.page.evaluate(SEED, storage)
        self.page.evaluate(PLAY_HERE)
        self.settle()

    def follow(self, link):
        self.page.evaluate(
            "link => new Promise(done => { onhashchange = () => done(); location.hash = link })",
            link,
        )
        self.settle()

    # Acting.

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.lay_out_at(size)

    def lay_out_at(self, size):
        """Unlike `resize`, it leaves the window as it is, and so waits for no frame.

        The window looks past the page, so nothing is painted until a screenshot is taken.
        """
        width, height = size
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        if not self.is_painted:
            metrics["viewport"] = {"x": 9000, "y": 0, "width": 1, "height": 1, "scale": 1}
        self.devtools.send(
            "Emulation.setDeviceMetricsOverride", metrics | {"dontSetVisibleSize": True}
        )

    def wait(self, ms):
        self.page.clock.run_for(ms)

    def tap(self, *cards):
        for card in cards:
            if middle := self.page.evaluate(MIDDLE_OF_CELL, card):
                self.page.touchscreen.tap(*middle)
            else:  # Playwright waits for it, or says what is wrong.
                self.touch(self.cards.nth(card).locator(".."))

    def tap_slowly(self, *cards):
        """With pauses, since one card tapped twice in an instant is a tremor."""
        for card in cards:
            self.wait(TREMOR_MS)
            self.tap(card)

    def touch(self, locator, times=1):
        """A real touch at its middle, whatever may be in the way."""
        x, y = middle_of(locator)
        for _ in range(times):
            self.page.touchscreen.tap(x, y)

    def move(self, first, second):
        self.tap(first, second)
        self.wait(980 + SLACK_MS)

    def find_pairs(self, firsts):
        """On a deal that is in order."""
        for first in firsts:
            self.tap(first, first + 1)
            self.wait(420 + SLACK_MS)

    def button(self, name):
        first, anywhere = self._buttons(name)
        return first if first.count() else anywhere

    def _buttons(self, name):
        reachable = self.page.locator(".layer.open, .app:not([inert])")
        words = re.escape(self.words(name))
        first = reachable.get_by_role("button", name=re.compile(rf"^\u2068?{words}(?![a-z])"))
        anywhere = reachable.get_by_role(
            "button", name=re.compile(rf"(?<![A-Za-z]){words}(?![a-z])")
        )
        return first, anywhere

    def press(self, *names):
        """The clock stands still, so a press on the spot of the last would be a double click."""
        for name in names:
            self.settle()
            ready = box_if_ready(*self._buttons(name))
            if not ready:
                ask(self.button(name), "button => button.scrollIntoViewIfNeeded()")
            box = ready or box_of(self.button(name))
            x, y = box["width"] / 2, box["height"] / 2
            x += 17 * (dist((box["x"] + x, box["y"] + y), self._pressed_at) < 9)
            self._pressed_at = (box["x"] + x, box["y"] + y)
            if ready:
                self.page.mouse.click(*self._pressed_at)
            else:
                self.button(name).click(position={"x": x, "y": y})
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def settle(self):
        """CSS runs on real time, so jump its animations to their ends."""
        self.page.evaluate(FINISH_ANIMATIONS)

    def hold_css(self):
        """Until the next load, animations skip their frames, which cost as much as the moves."""
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        self.page.evaluate(END_ANIMATIONS_IN_TIME)

    @cached_property
    def devtools(self):
        """One lasting session: detaching any would set the animations going again."""
        return self.page.context.new_cdp_session(self.page)

    @contextmanager
    def css_held(self):
        """For moves that nobody watches, even on a page that the test opened by itself."""
        self.hold_css()
        yield
        self.settle()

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
        def finish_move(matched):
            self.wait((420 if matched else 980) + SLACK_MS)

        with self.css_held():
            play_with_perfect_memory(self.labels, turn or self.tap, finish_move)
            self.wait(WIN_SEQUENCE_MS)

    # Looking.

    def labels(self):
        return self.page.evaluate("[...document.querySelectorAll('.card')].map(c => c.ariaLabel)")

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
            """() => { const { ariaLabel, tagName, textContent, id } = document.activeElement;
              return ariaLabel ?? (tagName === "BUTTON" ? textContent : id) }"""
        )

    def panel(self):
        return self.page.evaluate("document.querySelector('.layer.open')?.id ?? null")

    def storage(self):
        return self.page.evaluate(READ_DATABASE)

    def saved_round(self):
        items = self.storage()
        return json.loads(items[f"round:{json.loads(items['place'])['round']}"])

    def saved_deal(self):
        return digits(pair for pair, _side in self.saved_round()["deal"])

    def box(self, selector):
        return box_of(self.page.locator(selector).first)

    def style(self, selector, name):
        read = "(element, name) => getComputedStyle(element).getPropertyValue(name)"
        return ask(self.page.locator(selector).first, read, name)
