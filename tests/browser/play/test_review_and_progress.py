import json
import re

import pytest
from playwright.sync_api import expect

from game.present.messages import message
from game.problems import Problem
from tests.samples import almost_won, history_rows, known_round, result_rows, saved
from tools import ROOT

BACKUP = (ROOT / "tests/fixtures/backup-v1.json").read_text("utf-8")


def test_review_steps_by_buttons_keys_and_timeline(sit_down):
    player = sit_down(saved(known_round(turned=[0, 2, 3, 6, *range(14)])))
    player.win()
    assert player.text("#slips") == "1 slip"
    player.press("Review", "Next move")
    assert player.said() == "Move 2 of 10 · Slip. You saw the other pear on move 1, card 3."
    board = player.page.locator("#review-board")
    assert board.locator(".forgotten").get_attribute("data-number") == "3"
    assert board.locator("use").evaluate_all("all => all.map(use => use.href.baseVal)") == [
        "#pear",
        "#pear",
        "#snail",
    ]
    for keys, heading in [
        (["ArrowLeft"] * 2, "Move 1 of 10 · Exploring"),
        (["End", "ArrowRight"], "Move 10 of 10 · Match"),
    ]:
        player.keys(*keys)
        assert player.text("#review-heading") == heading
    player.press("Move 4, match")
    player.keys("ArrowRight")
    assert (player.focused(), board.locator(".found").count()) == ("Move 5, match", 6)
    shapes = {
        tuple(player.style(f"#timeline .{mark}", name) for name in ("border-radius", "clip-path"))
        for mark in ("match", "exploring", "slip")
    }
    assert len(shapes) == 3
    player.press("Close", "Play again")
    assert board.locator("use").count() == 0


def test_progress_sums_up_each_table_that_was_played(sit_down):
    player = sit_down(saved(records={"garden": {"best": 12, "top_score": 810}}) | history_rows(4))
    player.press("Tables", "Progress")
    assert player.text(".history dl") == "Rounds 4 Best 12 Top score 810 Fastest 0:40 No slips 50%"
    expect(player.page.locator("#progress").get_by_role("img")).to_have_accessible_name(
        "Moves in your last 4 rounds, oldest first: 12, 17, 22, 16. "
        "A perfect memory averages 12.39."
    )
    assert not re.search("Nothing here|porch|Guest|Daily", player.text("#progress"))


def test_progress_shows_the_run_of_days_on_a_calendar(sit_down):
    days = {"2026-05-31": 15, "2026-06-13": 0, "2026-06-14": 12, "2026-06-15": 11}
    player = sit_down(saved(**{"dailies:2026": days}))
    player.press("Tables", "Progress")
    done = player.page.locator(".day.done")
    assert (player.text("#run-of-days"), done.all_text_contents()) == (
        "2 days in a row",
        ["14", "15"],
    )
    assert player.text('[aria-current="date"]') == "15 , Done in 11 moves"
    player.press("Earlier month")
    assert (player.text("#month"), done.all_text_contents()) == ("May 2026", ["31"])


ONLY_WEEK_INFO = """{
  const { prototype } = Intl.Locale, { getWeekInfo } = prototype;
  delete prototype.getWeekInfo;
  Object.defineProperty(prototype, "weekInfo", { get: getWeekInfo });
}"""


@pytest.mark.parametrize(
    ("region", "first_day", "column", "script"),
    [("en-US", "Sun", 0, None), ("en-GB", "Mon", 6, None), ("en-EG", "Sat", 1, ONLY_WEEK_INFO)],
)
def test_the_week_begins_as_in_the_browsers_region(arrive, region, first_day, column, script):
    on_a_sunday = saved(**{"dailies:2026": {"2026-06-14": 12}})
    player = arrive(on_a_sunday, locale=region, script=script)
    player.press("Tables", "Progress")
    expect(player.page.locator("#weekdays th").first).to_have_text(first_day)
    assert player.page.locator("td:has(.day.done)").evaluate("cell => cell.cellIndex") == column


def test_twenty_thousand_rounds_are_restored_quickly_and_read_only_by_progress(arrive):
    count_reads = """
      window.reads = 0;
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function () {
        reads += this.name === "history";
        return getAll.call(this);
      };
    """
    player = arrive(saved(almost_won()), script=count_reads)
    player.press("Tables", "Progress")
    backup = {"game": "picnic-pairs", "v": 2, "settings": {}, "records": {}}
    restore(player, json.dumps(backup | {"finished": result_rows(20_000)}).encode())
    expect(player.live).to_have_text("Backup restored, with 20,000 new rounds.", timeout=10_000)
    player.reload()
    player.win()
    assert player.page.evaluate("reads") == 0
    player.press("Tables", "Progress")
    assert player.text(".history dd >> nth=0") == "20,001"


def restore(player, content):
    with player.page.expect_file_chooser() as chooser:
        player.press("Restore")
    chooser.value.set_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_backup_and_restore(arrive, tmp_path):
    player = arrive(history_rows(2))
    player.press("Tables", "Progress")
    status = player.page.locator("#progress-status")

    with player.clock_running():
        before = player.storage()
        for content, expected in [
            (b"", message(Problem.BACKUP_EMPTY)),
            (('["\u2200",' + "[" * 200_000).encode("utf-16"), message(Problem.BACKUP_NOT_JSON)),
            (b"", message(Problem.BACKUP_EMPTY)),
            (b"\x89PNG", message(Problem.BACKUP_NOT_JSON)),
            (b"[" * 1_000_000, message(Problem.BACKUP_NOT_JSON)),
            (b'{"game": "<b>chess</b>"}', message(Problem.BACKUP_NOT_OURS)),
        ]:
            restore(player, content)
            expect(status).to_have_text(expected)
        with (huge := tmp_path / "huge.json").open("wb") as file:
            file.truncate(100_000_001)
        player.page.locator("#backup-file").set_input_files(huge)
        expect(status).to_have_text(message(Problem.BACKUP_TOO_LARGE))
        assert player.storage() == before

        resaved = json.dumps(json.loads(BACKUP), indent=4, sort_keys=True).replace("\n", "\r\n")
        restore(player, resaved.encode("utf-8-sig"))
        expect(status).to_have_text(
            "Backup restored, with 3 new rounds. Your settings are now the backup's."
        )
        assert player.text("#guest-results tr:last-child") == "Owl 1 0 0"
        once = player.storage()
        for encoding in ("utf-16", "utf-32"):
            restore(player, resaved.encode(encoding))
            expect(status).to_have_text("Backup restored, with no new rounds.")
        assert player.storage() == once

        player.page.evaluate(
            """() => { const make = URL.createObjectURL;
              URL.createObjectURL = (blob) => make((window.file = blob)) }"""
        )
        with player.page.expect_download() as download:
            player.press("Save backup")
    assert download.value.suggested_filename == "picnic-pairs-2026-06-15.json"
    assert player.page.evaluate("file.type") == "application/json"
    assert "was asked to save picnic-pairs-2026-06-15.json" in player.said()
    written = json.loads(download.value.path().read_bytes())
    assert (len(written["finished"]), written["settings"]["pace"]) == (5, "relaxed")
