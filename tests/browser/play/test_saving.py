import json
import os
import re
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from game.present.messages import message
from game.problems import Problem
from game.rules.tables import Table
from tests.browser.aim import box_of
from tests.browser.player import REFUSE_WRITES, Player, seed_once
from tests.samples import CODE, almost_won, known_round, saved
from tools import ROOT
from tools.chromium import launch_options

FORMAT_1 = json.loads((ROOT / "tests/fixtures/save-v1.json").read_text("utf-8"))


def test_a_reload_and_a_closed_tab_keep_the_round(arrive, site_url):
    player = arrive()
    player.tap(1)
    player.wait(2050)
    label = player.labels()[1]
    player.reload()
    player.wait(2000)
    assert (player.labels()[1], player.stats()[:2], player.panel()) == (label, ["2", "0:16"], None)

    player.tap(2)
    context = player.page.context
    player.page.close()
    player = Player(context.new_page())
    player.load(lambda: player.page.goto(site_url))
    assert (player.stats()[0], player.face_up()) == ("3", player.matched())


def test_a_save_of_format_1_opens_in_the_browser(arrive):
    player = arrive(FORMAT_1)
    assert (player.text("#sub-line"), player.face_up()) == ("Round 7 · The meadow table", [0, 1, 7])


@pytest.mark.parametrize(
    ("storage", "link", "cards", "columns"),
    [
        (saved(known_round(Table.MEADOW, [0, 1])), "", 20, 5),
        (saved(known_round(Table.MEADOW)), f"#deal={CODE.lower()}", 16, 4),
        ({}, "#deal=P7BYK633K5WYH98", 12, 4),
        ({}, "#daily", 16, 4),
        (saved(known_round(Table.FESTIVAL)), "", 36, 6),
        (FORMAT_1, "", 20, 5),
    ],
)
def test_a_later_or_linked_visit_shows_plain_backs_until_python_is_ready(
    page, site_url, storage, link, cards, columns
):
    held = []
    page.route(re.compile("/interpreter-"), lambda route: held.append(route))
    page.add_init_script(seed_once(storage))
    page.goto(site_url + link, wait_until="domcontentloaded")
    player = Player(page)
    assert player.labels() == [f"Card {n + 1}, face down" for n in range(cards)]
    assert len(player.style(".board", "grid-template-columns").split()) == columns
    assert not re.search(r"\d|Tap\b", page.locator(".app").inner_text())
    before = box_of(page.locator(".board"))
    player.tap(5)
    held[0].continue_()
    player.wait_until_ready()
    assert 5 not in player.face_up()
    assert box_of(page.locator(".board")) == before


def test_junk_is_set_aside_and_said_once(arrive):
    junk = {"round:known": "<img src=x>", "record:picnic/garden": "[" * 100_000}
    player = arrive(saved(known_round(), settings={"sound": "off"}) | junk)
    assert player.text("#notice-text") == player.said() == message(Problem.SET_ASIDE)
    assert set(junk.values()) <= set(player.storage().values())
    player.press("OK")
    assert player.focused() == "Card 1, face down"
    player.reload()
    expect(player.page.locator("#notice")).to_be_hidden()


def set_quota(player, size):
    origin = player.page.evaluate("location.origin")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin} | size)


def test_full_storage_is_said_once_and_the_game_plays(new_context, site_url):
    context = new_context()
    before = Player(context.new_page())
    before.page.route("**/*", lambda route: route.fulfill(body=""))
    before.page.goto(site_url)
    set_quota(before, {"quotaSize": 1})
    player = Player.arrive(context, site_url)
    player.move(1, 2)
    expect(player.page.locator("#notice-text")).to_have_text(message(Problem.NOT_KEPT))
    player.press("OK")
    player.play_to_the_end()
    assert player.text("#win-copy").startswith("New best.")
    expect(player.page.locator("#notice")).to_be_hidden()


def test_a_round_that_lost_moves_to_full_storage_sets_no_record(sit_down):
    player = sit_down(saved(known_round()))
    player.page.evaluate(REFUSE_WRITES)
    player.move(0, 2)
    player.reload()
    assert (player.stats()[0], player.text("#notice-text")) == ("0", message(Problem.MOVES_LOST))
    player.find_pairs(range(0, 14, 2))
    player.win()
    assert player.stats()[::2] == ["8", "22 moves"]


@pytest.mark.parametrize(
    "script",
    ["delete window.indexedDB", "IDBFactory.prototype.open = () => ({})"],
    ids=["missing", "never answers"],
)
def test_the_game_plays_without_a_database_and_says_so(arrive, script):
    player = arrive(script=script)
    player.tap(1)
    assert (player.text("#notice-text"), 1 in player.face_up()) == (message(Problem.NOT_KEPT), True)


def test_a_connection_that_the_browser_closed_is_opened_again(arrive):
    spy = """const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        return transaction.apply((window.connection = this), given) }"""
    player = arrive(saved(known_round()), script=spy)
    player.page.evaluate("connection.close()")
    player.tap(0)
    player.page.wait_for_timeout(300)
    assert (player.saved_round()["turned"], player.page.locator("#notice").is_hidden()) == (
        [0],
        True,
    )


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_win_outlives_a_killed_browser(browser_type, site_url, tmp_path):
    def open_browser():
        options = launch_options() | {"has_touch": True, "service_workers": "block"}
        return browser_type.launch_persistent_context(tmp_path, **options)

    context = open_browser()
    player = Player.arrive(context, site_url)
    player.press("Tables", "Porch")
    player.play_to_the_end()
    moves = player.stats()[0]
    player.page.wait_for_timeout(1000)
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    with context.expect_event("close"):
        for process in processes["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    with open_browser() as context:
        player = Player.arrive(context, site_url)
        assert player.text("#sub-line") == "Round 5 · The porch table"
        assert player.stats() == ["0", "0:00", f"{moves} moves"]


@pytest.mark.parametrize("script", [None, "BroadcastChannel.prototype.postMessage = () => {}"])
def test_one_window_plays_at_a_time_and_no_time_is_lost(arrive, site_url, script):
    one = arrive(saved(almost_won()), script=script)
    one.tap(14)
    one.wait(5050)
    other = Player(one.page.context.new_page())
    other.page.goto(site_url)
    other.wait_until_ready()
    one.wait(1000)  # A window that was not told learns of it at its next write.
    expect(one.page.get_by_role("dialog")).to_have_accessible_name("Open in another window")
    assert (other.face_up()[-1], other.stats()[1]) == (14, "0:05")
    one.keys("Escape", "Escape")
    one.press("Play here")
    expect(one.page.locator("dialog[open]")).to_have_count(0)
    one.settle()
    one.tap(15)
    one.wait(3100)
    other.keys("m")
    expect(other.button("Play here")).to_be_visible()
    assert (one.panel(), one.stats()) == ("win", ["8", "0:05", "8 moves"])
    assert sum(key.startswith("history:") for key in one.storage()) == 1


@pytest.mark.parametrize("then", ["", "dispatchEvent(new Event('pagehide'))"])
def test_a_tapped_card_turns_first_and_is_saved_with_no_time_passing(arrive, then):
    player = arrive(saved(known_round()), script="window.soonIsLater = true")
    as_the_task_ends = player.cards.nth(2).evaluate(
        f"""(card) => {{ const {{ put }} = IDBObjectStore.prototype;
          let written = null;
          IDBObjectStore.prototype.put = function (value, key) {{
            if (key === "round:known") written = JSON.parse(value).turned;
            return put.call(this, value, key) }};
          card.click();
          {then};
          return [card.ariaLabel, written] }}"""
    )
    assert as_the_task_ends == ["Card 3, pear", [2] if then else None]
    expect(player.page.locator("#strip-face-up")).to_have_text("1/2")
    assert player.saved_round()["turned"] == [2]
