import json

from playwright.sync_api import expect

from game.play.words import notices
from tests.samples import history_rows, known_round, saved
from tools import ROOT

BACKUP = (ROOT / "tests/fixtures/backup-v1.json").read_text("utf-8")


def test_review_steps_by_buttons_keys_and_timeline(arrive):
    player = arrive(saved(known_round(turned=[0, 2, 3, 6, *range(14)])))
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


def test_progress_sums_up_each_table(arrive):
    player = arrive(saved(records={"garden_best": 12, "garden_top_score": 810}) | history_rows(4))
    player.press("Tables", "Progress")
    assert player.text(".history:nth-child(2) dl") == (
        "Rounds 4 Best 12 Top score 810 Fastest 0:40 No slips 50%"
    )
    expect(player.page.locator("#progress").get_by_role("img")).to_have_accessible_name(
        "Moves in your last 4 rounds, oldest first: 12, 17, 22, 16. "
        "A perfect memory averages 12.39."
    )
    assert "Nothing here yet" in player.text(".history:first-child")


def test_ten_thousand_rounds_are_read_only_by_progress(arrive):
    count_reads = """
      window.reads = 0;
      const [read, stringify] = [Storage.prototype.getItem, JSON.stringify];
      Storage.prototype.getItem = function (key) { reads++; return read.call(this, key) };
      JSON.stringify = (value, ...rest) =>
        (reads += 1e6 * (value instanceof Storage), stringify(value, ...rest));
    """
    reads = []
    for rounds in (10, 10_000):
        player = arrive(saved(known_round()) | history_rows(rounds), script=count_reads)
        player.tap(0)
        reads.append(player.page.evaluate("reads"))
    assert 0 < reads[0] == reads[1] < 1000
    player.press("Tables", "Progress")
    assert player.text(".history:nth-child(2) dd >> nth=0") == "10,000"


def test_backup_and_restore(arrive):
    player = arrive(history_rows(2))
    player.press("Tables", "Progress")
    status = player.page.locator("#backup-status")

    def restore(content):
        with player.page.expect_file_chooser() as chooser:
            player.press("Restore")
        chooser.value.set_files(
            {"name": "b.json", "mimeType": "application/json", "buffer": content}
        )

    with player.clock_running():
        before = player.storage()
        for content, message in [
            (b"\x89PNG", notices.BACKUP_NOT_JSON),
            (b" " * 10_000_001, notices.BACKUP_TOO_LARGE),
            (b"[" * 1_000_000, notices.BACKUP_NOT_JSON),
            (b'{"game": "<b>chess</b>"}', notices.BACKUP_NOT_OURS),
        ]:
            restore(content)
            expect(status).to_have_text(message)
        assert player.storage() == before

        resaved = json.dumps(json.loads(BACKUP), indent=4, sort_keys=True).replace("\n", "\r\n")
        restore(resaved.encode("utf-8-sig"))
        expect(status).to_have_text("Backup restored, with 3 new rounds.")
        assert player.text("#guest-results tr:last-child") == "Owl 1 0 0"
        once = player.storage()
        for encoding in ("utf-16", "utf-32"):
            restore(resaved.encode(encoding))
            expect(status).to_have_text("Backup restored. Every round in it was already here.")
        assert player.storage() == once

        with player.page.expect_download() as download:
            player.press("Save backup")
    assert download.value.suggested_filename == "picnic-pairs-2026-06-15.json"
    written = json.loads(download.value.path().read_bytes())
    assert (len(written["finished"]), written["settings"]["pace"]) == (5, "relaxed")
