"""Pages that outlast a test, since a start of the game costs as much as most tests do."""

from tests.browser.guard import Guard
from tests.browser.player import DRUMMING_MS, Player
from tests.browser.repeatable import SEEDED_CHANCE, make_repeatable
from tests.samples import NOON

SHOW = "display => { document.documentElement.style.display = display }"
# A script that notes what the page does starts afresh on this event.
COME_BACK = """() => {
  delete document.hidden;
  for (const type of ["visibilitychange", "sitdown"]) document.dispatchEvent(new Event(type));
}"""
# Playwright gives its style tags a type, and the game does not.
UNDO_STYLES = """() => {
  for (const added of document.querySelectorAll("style[type]")) added.remove();
  document.documentElement.style.fontSize = "";
  document.dir = "ltr";
}"""
LEFT_BEHIND = """() => [...document.querySelectorAll(".card[style], [id^=seat-name-]")]
  .filter((element) => element.matches(".card") || element.value).map((each) => each.outerHTML)"""
PLAIN_MEDIA = {"color_scheme": "light", "forced_colors": "none", "reduced_motion": "no-preference"}


class SharedPages:
    """One for each script that runs before the game."""

    def __init__(self, new_context, url):
        self._guard = Guard(url)
        self._new_context, self._url = new_context, url
        self._players = {}

    def sit_down(self, storage=None, *, script="", size=(390, 844), **media):
        if script not in self._players:
            context = make_repeatable(self._guard.watch(self._new_context()), seed=1)
            context.add_init_script(script)
            self._players[script] = Player.arrive(context, self._url)
        player = self._players[script]
        page = player.page
        page.evaluate(SHOW, "")
        page.evaluate(UNDO_STYLES)
        page.emulate_media(**PLAIN_MEDIA | media)
        if size != tuple(page.viewport_size.values()):
            player.resize(size)
        page.context.clear_cookies()
        page.evaluate(COME_BACK)
        page.evaluate(SEEDED_CHANCE, 1)
        _pause_and_set_back(page.clock)
        player.adopt(storage or {})
        _pause_and_set_back(page.clock)
        return player

    def check(self):
        self._guard.check()
        left = [html for each in self._players.values() for html in each.page.evaluate(LEFT_BEHIND)]
        if left:
            self.close()
        assert not left, "A test that leaves this needs a page of its own, from `arrive`"

    def rest(self):
        """A page that shows nothing draws no frames."""
        for player in self._players.values():
            player.page.evaluate(SHOW, "none")

    def close(self):
        while self._players:
            self._players.popitem()[1].page.context.close()


def _pause_and_set_back(clock):
    """So that no press is taken for a repeat of the last."""
    clock.fast_forward(DRUMMING_MS)
    clock.set_system_time(NOON)
