import json
import re

import pytest
from playwright.sync_api import expect

from game.play.words import notices
from game.rules.tables import Table
from tests.browser.player import Player
from tests.samples import CODE, almost_won, known_round, saved
from tools import ROOT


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


def test_the_saved_sample_opens_in_the_browser(arrive):
    player = arrive(json.loads((ROOT / "tests/fixtures/save-v1.json").read_text("utf-8")))
    assert (player.text("#sub-line"), player.face_up()) == ("Round 7 · The meadow table", [0, 1, 7])


@pytest.mark.parametrize(
    ("storage", "link", "cards", "columns"),
    [
        (saved(known_round(Table.MEADOW, [0, 1])), "", 20, 5),
        (saved(known_round(Table.MEADOW)), f"#deal={CODE.lower()}", 16, 4),
        ({}, "#deal=P7BYK633K5WYH98", 12, 4),
        ({}, "#daily", 16, 4),
    ],
)
def test_a_later_or_linked_visit_shows_plain_backs_until_python_is_ready(
    page, site_url, storage, link, cards, columns
):
    held = []
    page.route(re.compile(r"\.wasm$"), lambda route: held.append(route))
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(storage)})")
    page.goto(site_url + link, wait_until="domcontentloaded")
    player = Player(page)
    assert player.labels() == [f"Card {n + 1}, face down" for n in range(cards)]
    assert len(player.style(".board", "grid-template-columns").split()) == columns
    assert not re.search(r"\d|Tap\b", page.locator(".app").inner_text())
    before = page.locator(".board").bounding_box()
    player.tap(5)
    held[0].continue_()
    player.wait_until_ready()
    assert 5 not in player.face_up()
    assert page.locator(".board").bounding_box() == before


def test_junk_is_set_aside_and_said_once(arrive):
    junk = {"picnic-pairs:round:garden": "<img src=x>", "picnic-pairs:records": "[" * 100_000}
    player = arrive(junk | saved(settings={"sound": "off"}))
    assert player.text("#notice-text") == player.said() == notices.SET_ASIDE
    assert set(junk.values()) <= set(player.storage().values())
    player.press("OK")
    assert player.focused() == "Card 1, face down"
    player.reload()
    expect(player.page.locator("#notice")).to_be_hidden()


def test_full_storage_is_said_once_and_the_game_plays(arrive):
    player = arrive()
    player.page.evaluate(
        """() => { for (let size = 1 << 22, n = 0; size; )
          try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 } }"""
    )
    player.move(1, 2)
    assert player.text("#notice-text") == notices.NOT_KEPT
    player.press("OK")
    player.play_to_the_end()
    assert player.text("#win-copy").startswith("New best.")
    expect(player.page.locator("#notice")).to_be_hidden()


def test_two_tabs_play_one_round(arrive, site_url):
    one = arrive(saved(almost_won()))
    other = Player(one.page.context.new_page())
    other.load(lambda: other.page.goto(site_url))
    one.tap(14)
    expect(other.cards.nth(14)).to_have_accessible_name("Card 15, mushroom")
    other.tap(15)
    expect(one.page.locator("#sub-line")).to_have_text("Round 6 · The garden table")
    other.wait(3100)
    assert (other.panel(), one.panel(), one.stats()[2]) == ("win", None, "8 moves")
    assert sum(":finished:" in key for key in one.storage()) == 1
