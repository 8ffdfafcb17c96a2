"""Long play and a long history: python tests/run.py tests/browser/play/soak.py -n0 -s"""

from itertools import cycle
from statistics import median

from playwright.sync_api import expect

from tests.browser.decks import answer_lesson, choose, clear_board, download
from tests.browser.player import FINISH_ANIMATIONS, READ_DATABASE, SEED, WITH_DATABASE, Player
from tests.samples import almost_won, history_rows, saved
from tools.benchmark.workbooks import sheet_data, xlsx_parts, zipped

ROUNDS, WARM_UP, EVERY = 200, 40, 20
CHOICES = ["porch", "festival", "meadow", "two", "sharp"]

# Pyodide can trace its proxies. The page keeps its module private, so catch it being made.
TRACE_PROXIES = """
Object.defineProperty(Object.prototype, "pyproxy_alloc_map", {
  configurable: true,
  set(value) {
    Object.defineProperty(this, "pyproxy_alloc_map", { value });
    delete Object.prototype.pyproxy_alloc_map;
    window.runtime = this;
    queueMicrotask(() => this.enable_pyproxy_allocation_tracing());
  },
});
"""
WIND_BY_HAND = """
let due = null, now = 0;
window.requestAnimationFrame = (callback) => ((due = callback), 1);
window.cancelAnimationFrame = () => (due = null);
performance.now = () => now;
window.wind = (ms) => {
  for (const end = now + ms; now < end; ) {
    const callback = due;
    [due, now] = [null, now + 100];
    callback?.(now);
  }
};
"""

PLAY_A_ROUND = f"""async (choice) => {{
  const settle = {FINISH_ANIMATIONS};
  const press = async (...selectors) => {{
    for (const selector of selectors) {{
      document.querySelector(`:is(.open, .app:not([inert])) ${{selector}}`).click();
      if (document.querySelector("[aria-busy]")) await settle();
    }}
  }};
  const read = async () => {{
    const items = await {READ_DATABASE};
    return JSON.parse(items[`round:${{JSON.parse(items.place).round}}`]).deal.map(([pair]) => pair);
  }};
  const company = ["two", "sharp"].includes(choice);
  await press('[value="tables"]', '[value="players"]');
  await press(`#preset-${{company ? choice : "one"}}`, ".primary");
  if (!company) await press('[value="tables"]', `#choose-${{choice}}`);
  const deal = await read();
  const cards = [...document.querySelectorAll(".card")];
  const turn = (...numbers) => (numbers.forEach((n) => cards[n].click()), wind(1000));
  turn(0, [...deal].findIndex((motif) => motif !== deal[0]));
  while (!document.querySelector("#win.open")) {{
    const first = cards.findIndex((card) => !card.matches(".matched"));
    turn(...(first < 0 ? [] : [first, deal.lastIndexOf(deal[first])]));
  }}
  wind(2000);
  await settle();
  if (!document.getElementById("review-button").hidden)
    await press('[value="review"]', "#review-next", ".primary");
  await press('[value="tables"]', '[value="progress"]');
  await read();
  await press(".primary", ".primary", "#again");
  await settle();
}}"""


def measure(page, browser):
    page.wait_for_timeout(1500)  # For the last notes to end.
    objects = page.evaluate(
        "runtime.API.public_api.runPython('import gc; gc.collect(); len(gc.get_objects())')"
    )
    for _ in range(2):
        browser.send("HeapProfiler.collectGarbage")
    counters = browser.send("Memory.getDOMCounters")
    return {
        "proxies": page.evaluate("runtime.pyproxy_alloc_map.size"),
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "JS heap KB": browser.send("Runtime.getHeapUsage")["usedSize"] // 1000,
        "wasm heap KB": page.evaluate("runtime.HEAP8.length") // 1000,
        "Python objects": objects,
    }


def test_nothing_grows(page, site_url):
    page.add_init_script(TRACE_PROXIES + WIND_BY_HAND)
    page.goto(site_url)
    Player(page).wait_until_ready()
    page.keyboard.press("Shift")  # A real gesture, so that sound plays too.
    browser = page.context.new_cdp_session(page)
    figures = {}
    for number, choice in zip(range(1, ROUNDS + 1), cycle(CHOICES)):
        page.evaluate(PLAY_A_ROUND, choice)
        if number == len(CHOICES) or number % EVERY == 0:
            figures[number] = measure(page, browser)
            print(
                f"\nround {number:3}",
                *(f"{k} {v:,}" for k, v in figures[number].items()),
                sep=" | ",
                end="",
            )
    early, last = figures[WARM_UP], figures[ROUNDS]
    assert all(early.values()), "an instrument reads nothing"
    for name in ("proxies", "listeners", "wasm heap KB"):
        assert last[name] == early[name], name
    for name in ("DOM nodes", "JS heap KB", "Python objects"):
        assert last[name] <= early[name] * 1.05, name


def test_nothing_grows_with_workbooks_lessons_and_saved_games(arrive, new_context, guard, tmp_path):
    player, figures = arrive(script=TRACE_PROXIES), {}
    for number in range(1, 13):
        rows = sheet_data((f"q{number}x{n}", f"a{number}y{n}") for n in range(40))
        player.press("Tables", "Deck")
        choose(player, "Import", {f"week {number}.xlsx": zipped(xlsx_parts({"Words": rows}))})
        expect(player.page.locator("#deck-size")).to_have_text("40 pairs")
        expect(player.page.locator("#editor[open]")).to_be_visible()
        player.press("Play", "Tables")
        player.page.locator("#way-learn").click()
        player.press("Close", "Start")
        answer_lesson(player)
        assert player.said() == "5 of 5 at the first try."
        player.press("Tables")
        player.page.locator("#way-classic").click()
        player.press("Share this deck", "Save as a game")
        download(player, "Save the game").save_as(game := tmp_path / "game.html")
        player.press("Close", "Close", "Deck", "Edit", "Delete", "Remove", "Yes, for good")
        expect(player.page.locator("#deleted-list > *")).to_have_count(0)
        player.press("Picnic pictures")
        if number % 6 == 0:
            figures[number] = measure(player.page, player.devtools)
            print(f"\ndeck {number:2}", figures[number], end="")
    for name in ("proxies", "listeners", "DOM nodes", "Python objects"):
        assert figures[12][name] <= figures[6][name] * 1.05, name

    guard.allow(game.as_uri())
    player = Player.arrive(new_context(), game.as_uri())
    clear_board(player)
    assert (player.panel(), player.text("#sub-line")) == ("win", "week 12 · The garden table")


NOTE_READY = """new MutationObserver(() => window.ready ??= performance.now())
  .observe(document, { subtree: true, attributeFilter: ["data-state"] })"""
TIME_CLICK = """(selector) => {
  const before = performance.now();
  document.querySelector(selector).click();
  return performance.now() - before;
}"""


TIME_PROGRESS = """() => new Promise((done) => {
  const before = performance.now();
  new MutationObserver(() => document.querySelector(".chart") && done(performance.now() - before))
    .observe(document.body, { childList: true, subtree: true });
  document.querySelector('[value="progress"]').click();
})"""
PUT_BACK = f"""(items) => ({WITH_DATABASE})((state) => {{
  for (const [key, text] of Object.entries(items)) state.put(text, key);
}})"""


def test_a_long_history_slows_only_progress(new_context, site_url):
    contexts = {rounds: new_context() for rounds in (0, 20_000)}
    runs = {rounds: [] for rounds in contexts}
    for run in range(8):
        for rounds, context in contexts.items():
            page = context.new_page()
            page.add_init_script(NOTE_READY)
            page.goto(site_url)
            Player(page).wait_until_ready()
            if run == 0:
                page.evaluate(SEED, history_rows(rounds))
            else:
                page.evaluate(TIME_CLICK, ".cell:nth-child(15) .card")
                win = page.evaluate(TIME_CLICK, ".cell:nth-child(16) .card")
                page.locator('#win [value="tables"]').click()
                runs[rounds].append((page.evaluate("ready"), win, page.evaluate(TIME_PROGRESS)))
            page.evaluate(PUT_BACK, saved(almost_won()))
            page.close()
    few, many = ([median(times) for times in zip(*rows, strict=True)] for rows in runs.values())
    for name, with_few, with_many in zip(("start", "win", "Progress"), few, many, strict=True):
        print(f"\n{name}: {with_few:.1f} ms with no rounds, {with_many:.1f} with 20,000", end="")
    assert many[0] < 1.15 * few[0]
    assert many[1] < few[1] + 2
    assert many[2] < 2000
