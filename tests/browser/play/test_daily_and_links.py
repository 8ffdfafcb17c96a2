from datetime import datetime

import pytest
from playwright.sync_api import expect

from game.play.links.deal_links import read_link
from game.present.messages import message
from game.problems import Problem
from game.rules.tables import Table
from tests.browser.play.screens import NO_CLIPBOARD
from tests.browser.player import Player
from tests.samples import CODE, DAILY_DEALS, almost_won, in_order, known_round, saved

SHARED = (
    "Picnic Pairs · The garden table\n★★★ 12 moves · 0:41 · 3 slips\n□▲▲▲●●●●●●●●\n"
    f"Can you beat it? Paste this under Tables:\n#deal={CODE}"
)


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        (
            "Pacific/Kiritimati",
            {"2026-12-31T09:59Z": "2026-12-31", "2026-12-31T10:01Z": "2027-01-01"},
        ),
        (
            "Pacific/Pago_Pago",
            {"2027-01-01T10:59Z": "2026-12-31", "2028-03-01T10:59Z": "2028-02-29"},
        ),
        (
            "America/New_York",
            {"2026-03-08T05:01Z": "2026-03-08", "2026-03-09T03:59Z": "2026-03-08"},
        ),
    ],
)
def test_pyodide_deals_the_pinned_daily_for_the_local_date(arrive, zone, moments):
    player = arrive(timezone_id=zone)
    for moment, day in moments.items():
        player.page.clock.set_system_time(datetime.fromisoformat(moment))
        player.follow("#daily")
        assert (player.saved_round()["day"], player.saved_deal()) == (
            day,
            DAILY_DEALS[day],
        )


def test_todays_picnic_from_start_to_share(arrive):
    player = arrive(script=NO_CLIPBOARD)
    player.press("Tables", "Today's picnic")
    assert player.text("#sub-line") == "Today's picnic · 15 Jun"
    player.tap(3)
    player.press("Back to my round")
    assert player.stats() == ["2", "0:14", "22 moves"]
    player.press("Tables", "Today's picnic")
    assert player.face_up() == [3]
    player.tap(4)
    player.wait(1100)
    player.play_to_the_end()
    assert player.text("#win-copy").endswith("moves. 1 day in a row. The daily sets no Best.")
    assert player.stats()[2] == "–"
    player.press("Share")
    assert (
        player.page.locator("#share-text")
        .input_value()
        .endswith(f"\n#daily=2026-06-15&moves={player.stats()[0]}")
    )
    player.reload()
    player.press("Tables", "Today's picnic", "Review")
    assert player.text("#review-heading").startswith("Move 1 of")


def test_a_link_opens_its_deal_and_keeps_the_round_in_play(arrive, site_url):
    player = arrive(saved(known_round(Table.PORCH, [3])), link=f"#deal={CODE.lower()}).")
    assert (player.page.url, player.text(".tile:last-child")) == (site_url, "TO BEAT 12 moves")
    player.move(2, 3)
    player.reload()
    assert player.labels()[2] == "Card 3, pear, matched"
    player.press("Pause", "Back to my round")
    assert (player.cards.count(), player.face_up()) == (12, [3])

    player.follow("#deal=<img src=x onerror=alert(1)>")
    assert (player.text("#notice-text"), player.face_up()) == (message(Problem.CODE_DAMAGED), [3])
    player.press("OK", "Tables", "Open a code")
    field = player.page.get_by_label("Deal code or link")
    field.fill(CODE[:-1])
    player.press("Open")
    assert player.text("#open_code-status") == player.said() == message(Problem.CODE_TOO_SHORT)
    field.fill(SHARED)
    player.keys("Enter")
    assert (player.panel(), player.matched()) == (None, [2, 3])


def test_share_tries_the_sheet_then_the_clipboard_then_text(arrive):
    player = arrive(
        saved(almost_won(misses=4, seconds=41)), permissions=["clipboard-read", "clipboard-write"]
    )
    player.win()
    page = player.page
    refuse = "name => { navigator.share = () => Promise.reject(new DOMException('', name)) }"
    with player.clock_running():
        page.evaluate("() => { navigator.share = async data => { window.sent = data } }")
        player.press("Share")
        assert page.evaluate("sent") == {"text": SHARED}
        page.evaluate(refuse, "AbortError")
        player.press("Share")
        expect(player.button("Copy")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") != SHARED
        player.press("Close")
        page.evaluate(refuse, "NotAllowedError")
        player.press("Share")
        expect(player.live).to_have_text("Copied, ready to paste.")
        assert page.evaluate("navigator.clipboard.readText()") == SHARED
        page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
        player.press("Copied")
        expect(page.locator("#share-text")).to_be_focused()
        assert page.evaluate("getSelection().toString()") == SHARED
        player.keys("Escape")
        assert player.panel() == "win"


PUBLIC = "https://pairs.example/"
SLOW_SHEET = """() => {
  window.sent = [];
  navigator.share = (data) => sent.push(data) > 1
    ? Promise.reject(new DOMException("", "InvalidStateError")) : new Promise(() => {});
  navigator.clipboard.writeText = async (text) => { window.copied = text };
}"""


def test_an_unfinished_deal_goes_to_the_sheet_once_with_its_url(new_context, guard, site):
    context = new_context()
    guard.allow(PUBLIC)

    def from_the_build(route):
        route.fulfill(path=site / (route.request.url.removeprefix(PUBLIC) or "index.html"))

    context.route(f"{PUBLIC}**", from_the_build)
    player = Player.arrive(context, PUBLIC, saved(known_round(turned=[0, 2])))
    player.page.evaluate(SLOW_SHEET)
    player.press("Tables")
    player.touch(player.button("Share this deal"), times=2)
    [sent] = player.page.evaluate("sent")
    assert sent["text"] == "Picnic Pairs · The garden table\nTry this deal!"
    assert read_link(sent["url"].removeprefix(PUBLIC)) == (Table.GARDEN, in_order(Table.GARDEN), 0)
    assert player.page.evaluate("window.copied") is None


def test_tables_left_open_past_midnight_moves_on_to_the_new_day(arrive):
    player = arrive(saved(**{"dailies:2026": {"2026-06-15": 12}}), timezone_id="UTC")
    player.press("Tables")
    assert player.text("#daily-note") == "15 Jun · 1 day in a row · Done in 12 moves"
    player.page.clock.set_system_time(datetime.fromisoformat("2026-06-15T23:59:59Z"))
    player.wait(2000)
    assert player.text("#daily-note") == "16 Jun · 1 day in a row"
    player.press("Today's picnic")
    assert player.text("#sub-line") == "Today's picnic · 16 Jun"
