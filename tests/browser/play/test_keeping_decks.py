"""Decks in a real browser whose disk misbehaves, under a hand that slips."""

import json

import pytest
from playwright.sync_api import expect

from game.decks.built_in import BUILT_IN
from game.decks.limits import DeckProblem
from game.present.messages import message
from game.problems import Problem
from tests.browser.decks import choose, clear_board, download, fields, paste, picture
from tests.browser.player import Player
from tests.samples import history_rows
from tools import ROOT

WORDS = [(f"cat {n}", f"Katze {n}") for n in range(9, 0, -1)]
NOISE = """async (seed) => {
  const canvas = new OffscreenCanvas(400, 400), dots = new ImageData(400, 400);
  dots.data.forEach((_, n) => (dots.data[n] = n % 4 === 3 ? 255 : Math.random() * 256));
  canvas.getContext("2d").putImageData(dots, 0, 0);
  return new File([await canvas.convertToBlob({ type: "image/jpeg" })], `Aunt ${seed}.jpg`);
}"""
DROP_NOISE = f"""async (count) => {{
  const dataTransfer = new DataTransfer();
  for (let n = 0; n < count; n++) dataTransfer.items.add(await ({NOISE})(n));
  document.body.dispatchEvent(new DragEvent("drop", {{ dataTransfer, bubbles: true }}));
}}"""
# Each photo waits to be let through.
ONE_BY_ONE = """const open = createImageBitmap;
  let allowed = 0, next;
  window.letThrough = (count) => { allowed += count; next?.() };
  window.createImageBitmap = async (...given) => {
    while (!allowed) await new Promise((done) => (next = done));
    allowed--;
    return open(...given);
  };"""


def devtools(player, command, **given):
    origin = player.page.evaluate("location.origin")
    player.page.context.new_cdp_session(player.page).send(command, {"origin": origin, **given})


def own_decks(player):
    return player.page.locator("#deck-list b").all_text_contents()[: -len(BUILT_IN)]


def row_of(player, name):
    return player.page.locator("#deck-list .begun").filter(has_text=name)


def photos(player, count):
    return {f"Aunt {n}.png": picture(player, 40, 40, seed=n) for n in range(count)}


def turned_photo_width(player):
    player.settle()  # The panel closes only once the deck has been read.
    player.tap(0)
    image = player.page.locator(".card img")
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image.evaluate("image => image.naturalWidth")


def test_photos_that_do_not_fit_cost_no_other_deck_and_their_row_offers_the_file(
    new_context, site_url
):
    context = new_context()
    before = Player(context.new_page())
    before.page.route("**/*", lambda route: route.fulfill(body=""))
    before.page.goto(site_url)
    devtools(before, "Storage.overrideQuotaForOrigin", quotaSize=400_000)
    player = Player.arrive(context, site_url)
    player.page.evaluate(DROP_NOISE, 12)
    expect(player.page.locator("#deck-size")).to_have_text("12 pairs", timeout=15_000)
    expect(player.page.locator("#editor-warning")).to_be_visible()
    player.press("Close", "Close")
    paste(player, WORDS)
    player.press("Close")
    expect(row_of(player, "Untitled deck")).to_contain_text("Not stored")
    expect(row_of(player, "cat 9").locator(".warning")).to_be_hidden()
    saved = download(player, "Save as a file: Untitled deck")
    assert len(json.loads(saved.path().read_bytes())["photos"]) == 12

    asked = []
    player.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    player.reload()
    player.press("Tables", "Deck")
    assert ("cat 9, cat 8, cat 7…" in own_decks(player), asked) == (True, ["beforeunload"])


def test_site_data_that_is_cleared_is_written_back_and_a_restore_brings_the_rest(arrive):
    player = arrive()
    player.press("Tables", "Deck")
    choose(player, "Import", photos(player, 3))
    expect(player.live).to_contain_text("3 pairs")
    player.press("Close", "Close", "Progress")
    backup = download(player, "Save backup").path().read_bytes()
    player.reload()
    paste(player, WORDS)
    player.press("Close", "Close", "Progress")

    devtools(player, "Storage.clearDataForOrigin", storageTypes="all")
    expect(player.page.locator("#progress-status")).to_have_text(message(Problem.EMPTIED))
    choose(player, "Restore", {"backup.json": backup})
    expect(player.page.locator("#progress-status")).to_contain_text("It brought 1 deck.")
    player.reload()
    player.press("Tables", "Deck")
    assert sorted(own_decks(player)) == ["Untitled deck", "cat 9, cat 8, cat 7…"]
    player.press("Untitled deck")
    expect(player.cards).to_have_count(6)
    assert turned_photo_width(player) == 40


def test_progress_and_backups_work_after_the_connection_is_lost(arrive):
    spy = """const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        return transaction.apply((window.connection = this), given) }"""
    player = arrive(history_rows(3), script=spy)
    player.page.evaluate("connection.close()")
    player.press("Tables", "Progress")
    expect(player.page.locator("#histories dd").first).to_have_text("3")
    player.page.evaluate("connection.close()")
    assert len(json.loads(download(player, "Save backup").path().read_bytes())["finished"]) == 3


def test_an_import_disturbs_no_typing_and_outlives_its_editor(arrive):
    player = arrive(script=ONE_BY_ONE)
    page = player.page
    player.press("Tables", "Deck")
    choose(player, "Import", photos(player, 5))
    page.evaluate("letThrough(1)")
    page.get_by_label("Pair 1, second side").fill("")
    page.keyboard.type("Aunt ")
    page.evaluate("letThrough(1)")
    expect(page.locator("#deck-size")).to_have_text("2 pairs")
    page.keyboard.type("Rose")
    player.press("Close")
    expect(row_of(player, "Untitled deck")).to_contain_text("2 pairs · Importing 3 of 5")
    page.get_by_label("Edit Untitled deck").focus()
    page.evaluate("letThrough(3)")
    expect(row_of(player, "Untitled deck").get_by_role("progressbar")).to_be_hidden()
    player.keys("Enter")
    expect(page.locator("#deck-size")).to_have_text("5 pairs")
    assert fields(player)[:4] == ["Aunt 0", "Aunt Rose", "Aunt 1", "Aunt 1"]


def test_a_typed_list_is_kept_until_it_is_used_or_cleared(sit_down):
    player = sit_down()
    box = player.page.locator("#paste-text")
    player.press("Tables", "Deck", "Paste a list")
    box.fill("cat,Katze\nowl,Eule")
    player.page.touchscreen.tap(5, 5)
    assert player.panel() == "decks"
    player.reload()
    player.press("Tables", "Deck", "Paste a list")
    expect(box).to_have_value("cat,Katze\nowl,Eule")
    player.press("Make the deck")
    expect(player.page.locator("#deck-size")).to_have_text("2 pairs")
    player.press("Close", "Paste a list")
    expect(box).to_have_value("")
    box.fill("dog")
    player.press("Clear", "Close", "Paste a list")
    expect(box).to_have_value("")


def test_names_that_were_typed_outlast_a_tap_on_the_scrim(arrive):
    player = arrive()
    player.press("Tables", "Players", "Two players")
    player.page.locator("#seat-name-1").fill("Zoë")
    player.page.touchscreen.tap(5, 5)
    player.press("Players", "Two players")
    expect(player.page.locator("#seat-name-1")).to_have_value("Zoë")


def test_a_deleted_deck_is_restored_after_a_reload_or_removed_once_that_is_confirmed(sit_down):
    player = sit_down()
    page, section = player.page, player.page.locator("#recently-deleted")
    paste(player, WORDS)
    player.press("Play")
    clear_board(player)
    player.press("Tables", "Deck", "Edit cat", "Delete", "Close", "Close", "Share")
    player.press("Share this deck")
    assert player.text("#hand_in-status") == message(Problem.DECK_DELETED)
    player.reload()
    player.press("Tables", "Deck", "Restore cat 9")
    assert (section.is_hidden(), player.focused()[:5]) == (True, "cat 9")
    player.press("cat 9")
    expect(page.locator(".stats b").last).to_have_text("8 moves")

    player.press("Tables", "Deck", "Edit cat", "Delete")
    player.touch(player.button("Remove cat 9"), times=2)
    assert section.is_visible()
    player.reload()
    player.press("Tables", "Deck", "Remove cat 9", "Yes, for good")
    expect(section).to_be_hidden()
    assert [key for key in player.storage() if "deck:" in key or "record:" in key] == []


def test_a_cut_link_is_answered_in_the_panel_that_is_open(sit_down):
    player = sit_down()
    player.press("Pause")
    player.follow("#deck=20400abc")
    expect(player.page.get_by_role("dialog")).to_contain_text(message(DeckProblem.LINK_CUT_SHORT))
    player.press("Resume")
    expect(player.page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("source", ["save", "backup", "photos.pairs"])
def test_photos_that_release_2_wrote_are_shown(sit_down, source):
    content = (ROOT / f"tests/fixtures/release-2/{source}.json").read_bytes()
    player = sit_down(json.loads(content) if source == "save" else None)
    if source == "backup":
        player.press("Tables", "Progress")
        choose(player, "Restore", {"backup.json": content})
        expect(player.page.locator("#progress-status")).to_contain_text("It brought 2 decks.")
        player.press("Close", "Deck", "Family")
    elif source == "photos.pairs":
        player.press("Tables", "Deck")
        choose(player, "Import", {"Family.pairs.json": content.decode().encode("utf-16")})
        expect(player.page.locator("#deck-size")).to_have_text("4 pairs")
        player.press("Play")
        expect(player.button("Peek")).to_be_visible()
    expect(player.cards).to_have_count(8)
    player.reload()
    player.tap(0)
    expect(player.page.locator(".card img").first).to_have_js_property("naturalWidth", 24)


def test_a_photo_that_is_missing_is_shown_by_its_name(arrive):
    save = json.loads((ROOT / "tests/fixtures/release-2/save.json").read_bytes())
    player = arrive({key: text for key, text in save.items() if not key.startswith("photo:")})
    card = player.face_up()[0]
    expect(player.cards.nth(card)).to_have_text(player.labels()[card].split(", ")[1])


@pytest.mark.parametrize(
    "content",
    [b'{"format": "picnic-pairs-deck", "v', b'{"a":' + b"[" * 99_999],
    ids=["cut", "nested"],
)
def test_a_deck_file_that_is_cut_short_or_nested_without_end_is_named(sit_down, content):
    player = sit_down()
    player.press("Tables", "Deck")
    choose(player, "Import", {"a.json": content})
    expect(player.page.locator("#decks-status")).to_contain_text(message(DeckProblem.DAMAGED))
