"""Making, importing, playing and sending decks, as a teacher or a parent would."""

import base64
import csv
import io
import json
import struct
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.aim import box_of
from tests.browser.decks import choose, clear_board, dealt, download, drop, fields, paste, picture
from tests.browser.player import Player
from tools import ROOT

WORDS = [("Käse", "ost"), ("Tür", "dør"), ("Äpfel", "æbler"), ("Brötchen", "rundstykke")]
LONG = "A sentence that is far too long for a card, " * 4

LOOK_AT = """async (address) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { width, height } = image;
  return [width, height, pen.getImageData(width - 2, height - 2, 1, 1).data[2]];
}"""
CUT_WORDS = """(cards) => cards.flatMap((words) => {
  const text = words.firstChild, range = new Range(), found = [];
  if (text.offsetHeight > words.offsetHeight + 1) found.push(text.textContent);
  for (const node of [...text.childNodes].map((child) => child.firstChild ?? child))
    for (const { 0: word, index } of node.data.matchAll(/[^\\s\\u3040-\\u9fff]+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) found.push(word);
    }
  return found;
})"""


def turned_by_exif(jpeg):
    """Orientation 6, and a place that must not be kept."""
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0) + b"52.5N 13.4E"
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def test_a_deck_is_typed_by_keyboard_kept_as_typed_copied_and_deleted(arrive):
    refuse = "if (navigator.storage) navigator.storage.persist = async () => !(window.asked = true)"
    player = arrive(script=refuse)
    page = player.page
    player.press("Tables", "Deck", "New deck")
    page.get_by_label("Deck name").focus()
    page.keyboard.type("<i>Sums</i>\n1 + 1\n2\n<img src=x>\npms\ncat\n\n\n\ndog\nhund")
    player.wait(400)
    expect(page.locator("#persist-note")).to_contain_text("save it as a file")
    player.press("Picture or sound for the second side", "bee", "Remove pair 2")
    assert (player.text("#deck-size"), page.evaluate("asked")) == ("3 pairs", True)
    player.press("Undo")
    page.keyboard.type("!")
    player.reload()
    player.press("Tables", "Deck", "Edit <i>Sums")
    expect(page.locator("#deck-size")).to_have_text("4 pairs")
    typed = [field.strip("!") for field in fields(player)]
    assert typed == ["1 + 1", "2", "<img src=x>", "pms", "cat", "", "dog", "bee"]
    assert "!" in "".join(fields(player))

    player.press("Make a copy")
    assert page.get_by_label("Deck name").input_value() == "<i>Sums</i> (copy)"
    player.press("Delete")
    assert (player.panel(), page.locator("#deck-list .row").count()) == ("decks", 7)
    page.get_by_label("Restore <i>Sums</i> (copy)").click()
    page.get_by_label("Edit <i>Sums</i> (copy)").click()
    player.press("Play")
    expect(player.cards).to_have_count(8)
    clear_board(player)
    assert sum("<img src=x>" in label for label in player.labels()) == 1


def test_a_spreadsheets_list_is_imported_and_its_columns_and_header_chosen(sit_down):
    player = sit_down()
    page = player.page
    rows = [("Deutsch", "Nr.", "Dansk"), *((a, str(n), b) for n, (a, b) in enumerate(WORDS * 2))]
    text = "Woche 3;;\r\n\r\n" + "\r\n".join(";".join(row) for row in rows)
    player.press("Tables", "Deck")
    choose(player, "Import", {"words.xlsx": b"PK\x03\x04" + bytes(26) + b"xl/workbook.xml"})
    expect(page.locator("#decks-status")).to_contain_text("damaged")
    choose(player, "Import", {"liste.csv": text.encode("cp1252")})
    expect(page.get_by_label("Deck name")).to_have_value("Woche 3")
    page.locator("#how-read").evaluate("details => { details.open = true }")
    page.get_by_role("switch", name="First row is a header").set_checked(True)
    page.get_by_label("Second column").select_option("Dansk")
    assert (player.text("#deck-size"), fields(player)) == ("4 pairs", [w for p in WORDS for w in p])
    page.get_by_text("5 left out", exact=True).click()
    expect(page.locator("#left-out-rows")).to_contain_text("Line 8: “Käse")
    assert page.locator("#left-out-rows").text_content().count("It repeats an earlier row.") == 4


def test_a_short_list_is_read_in_the_encoding_that_it_was_saved_in(sit_down):
    player = sit_down()
    player.press("Tables", "Deck", "New deck")
    lists = {
        "utf-8": "Tür,door\nHund,dog\nKatze,cat\nHaus,house\nBaum,tree\nder Tisch,the table",
        "utf-8-sig": "niño,boy\ngato,cat",
        "utf-16": "żółw,turtle\nkot,cat",
        "cp1252": "œuf,egg\nété,summer\ncafé,coffee\n5 €,five euros",
        "cp1251": "кошка,cat\nсобака,dog\nяблоко,apple\nхлеб,bread",
        "cp1256": "قطة,cat\nكلب,dog\nبيت,house\nماء,water",
        "cp932": "犬,dog\n猫,cat\n水,water\n食べる,eat\n学校,school\nりんご,apple",
    }
    for encoding, text in lists.items():
        words = text.replace("\n", ",").split(",")
        player.press("Close")
        choose(player, "Import", {"list.csv": text.encode(encoding)})
        expect(player.page.locator("#deck-size")).to_have_text(f"{len(words) // 2} pairs")
        expect(player.page.locator("#rows input").first).to_have_value(words[0])
        assert fields(player) == words


def test_keys_alone_give_any_row_a_picture_and_undo_brings_its_word_back(sit_down):
    player = sit_down()
    page = player.page
    paste(player, WORDS)
    page.get_by_label("Pair 3, second side").focus()
    for key in ("Tab", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_label("Pair 3, first side")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    player.press("bee")
    assert fields(player)[4:6] == ["bee", "æbler"]
    player.press("Undo")
    assert fields(player)[4:6] == ["Äpfel", "æbler"]


def test_the_editor_is_as_it_was_after_share_and_keeps_its_undo_once_closed(sit_down):
    player = sit_down()
    page = player.page
    paste(player, [(f"cat {n}", f"Katze {n}") for n in range(200)])
    page.locator("#rows").evaluate("rows => rows.scrollTop = 5000")
    player.press("Share", "Close")
    expect(page.get_by_text("How it was read")).to_be_visible()
    expect(page.get_by_label("Pair 102, first side")).to_be_in_viewport()
    player.press("Remove pair 102", "Share", "Close", "Undo")
    assert player.text("#deck-size") == "200 pairs"

    player.press("Remove pair 102")
    page.keyboard.type("!")
    player.press("Close", "Edit cat 0")
    expect(page.locator("#deck-size")).to_have_text("199 pairs")
    assert "!" in "".join(player.storage().values())
    player.press("Undo", "Undo")
    assert player.text("#deck-size") == "200 pairs"


def test_review_has_room_for_long_faces_on_a_phone_held_sideways(sit_down):
    player = sit_down()
    paste(player, [(f"{LONG}{n}", f"{n} {LONG}".strip()) for n in range(2)])
    player.press("Play")
    clear_board(player)
    player.press("Review")
    player.resize((740, 360))
    words_end = player.page.locator(".commentary").evaluate(
        "words => words.getBoundingClientRect().top + words.scrollHeight"
    )
    assert words_end <= box_of(player.page.locator("#timeline"))["y"]


def test_a_long_list_is_dropped_on_the_page_and_only_its_visible_rows_are_drawn(sit_down):
    player = sit_down()
    drop(player, {"long.csv": "\n".join(f"word{n},ord{n}" for n in range(5000)).encode()})
    expect(player.page.locator("#deck-size")).to_have_text("5000 pairs")
    player.page.locator("#rows").evaluate("rows => { rows.scrollTop = rows.scrollHeight }")
    expect(player.page.get_by_label("Pair 5000, second side")).to_have_value("ord4999")
    assert len(fields(player)) < 60


def test_photos_are_stored_upright_small_and_bare_and_a_bad_one_costs_only_itself(sit_down):
    player = sit_down()
    files = {
        "Aunt_Rose.jpg": turned_by_exif(picture(player, 1800, 1200, "image/jpeg")),
        "broken.jpg": b"\xff\xd8\xff\xe0 and no more",
        "IMG_0002.heic": b"\0\0\0\x18ftypheic" + bytes(20),
        "IMG_0001.png": picture(player, 100, 100, seed=3),
    }
    player.press("Tables", "Deck")
    choose(player, "Import", files)
    expect(player.page.locator("#left-out-rows")).to_contain_text("IMG_0002.heic: That is a HEIC")
    assert fields(player) == ["Aunt Rose"] * 2 + ["Photo 2"] * 2
    stored = [address for key, address in player.storage().items() if key.startswith("media:")]
    (_, _, clear), (width, height, _) = sorted(player.page.evaluate(LOOK_AT, a) for a in stored)
    assert (width, height, clear > 230) == (853, 1280, True)
    assert not any(b"52.5N" in base64.b64decode(address.split(",")[1]) for address in stored)

    player.press("Play")
    player.reload()
    player.page.wait_for_timeout(500)  # The photos are read and decoded ahead.
    assert player.page.locator(".card img").count() == 0
    assert player.cards.first.evaluate(
        "card => (card.click(), card.querySelector('img').naturalWidth)"
    )


def test_an_h5p_game_becomes_a_file_and_the_file_an_edition(arrive, new_context, guard, tmp_path):
    player = arrive()
    cards = [{"image": {"path": f"images/{n}.png"}, "imageAlt": f"Tom &amp; {n}"} for n in range(3)]
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as h5p:
        h5p.writestr("h5p.json", json.dumps({"title": "Cats", "mainLibrary": "H5P.MemoryGame"}))
        h5p.writestr("content/content.json", json.dumps({"cards": cards}))
        for n in range(3):
            h5p.writestr(f"content/images/{n}.png", picture(player, 60, 60, seed=n))
    player.press("Tables", "Deck")
    choose(player, "Import", {"cats.h5p": content.getvalue()})
    expect(player.live).to_contain_text("3 pairs")
    player.press("Share")
    assert not player.button("Copy").count()
    saved = download(player, "Save as a file")
    assert saved.suggested_filename == "Cats.pairs.json"
    player.press("Close", "Close")
    choose(player, "Import", {"Cats.pairs.json": saved.path().read_bytes()})
    expect(player.page.locator("#editor[open]")).to_have_count(1)
    assert sum(key.startswith("deck:") for key in player.storage()) == 1

    build = [sys.executable, ROOT / "serve.py", "build", "--deck", saved.path(), "--out", tmp_path]
    assert "publishes its 3 photos" in subprocess.check_output(build, text=True)
    guard.allow(tmp_path.as_uri())
    grandparent = Player.arrive(new_context(), (tmp_path / "picnic-pairs.html").as_uri())
    for _ in range(2):
        grandparent.tap(0)
        assert (grandparent.cards.count(), grandparent.labels()[0][:14]) == (6, "Card 1, Tom & ")
        grandparent.press("Tables", "Deck", "Sums")
        grandparent.reload()


def test_text_fits_its_card_and_what_cannot_is_captioned(sit_down):
    player = sit_down()
    rows = [
        ("a", "Schmetterling"),
        ("שלום עולם!", "12 × 12"),
        ("図書館へ行きます", "ice cream cone"),
    ]
    paste(player, [*rows, ("long", LONG.strip())])
    player.press("Play")
    faces = dealt(player)
    player.tap(faces.index("a"), faces.index(LONG.strip()))
    player.wait(5000)
    assert (len(player.face_up()), player.text("#caption")) == (2, LONG.strip())
    assert len({player.style(f".up .side-{side}", "background-color") for side in (0, 1)}) == 2
    player.tap(faces.index("12 × 12"))
    player.settle()
    assert (player.page.locator("#caption").is_visible(), player.text(".board")) == (
        False,
        "12 × 12",
    )
    player.tap(faces.index("שלום עולם!"))
    player.wait(460)
    clear_board(player)
    player.press("See board")
    for size in ((390, 844), (360, 780)):
        player.resize(size)
        assert player.page.locator(".card .words").evaluate_all(CUT_WORDS) == []
    assert float(player.style('.words > :text-is("a")', "font-size")[:-2]) > 28


@pytest.fixture
def public(new_context, guard, site):
    """Arrives at the game under an address that a friend could open."""
    guard.allow(address := "https://pairs.example/")

    def arrive(link=address):
        context = new_context()
        context.route(
            f"{address}**",
            lambda r: r.fulfill(path=site / (r.request.url.removeprefix(address) or "index.html")),
        )
        return Player.arrive(context, link)

    return arrive


def test_a_win_shares_its_deck_by_link_code_and_csv(public):
    teacher = public()
    paste(teacher, [*WORDS, ("=1+1", "@two")])
    teacher.press("Play")
    clear_board(teacher)
    teacher.press("Share", "Share this deck")
    link = teacher.page.get_by_label("Link to this deck").input_value()
    teacher.press("QR code")
    code = teacher.page.get_by_role("img", name="QR code")
    expect(code).to_have_js_property("complete", True)
    assert box_of(code)["width"] > 300
    teacher.press("Close")
    exported = download(teacher, "Export as CSV").path().read_text("utf-8-sig")
    assert [
        cell for row in csv.reader(exported.splitlines()) for cell in row if cell[0] in "=@"
    ] == []

    pupil = public(link)
    assert (pupil.panel(), pupil.cards.count(), pupil.page.url) == (
        None,
        8,
        "https://pairs.example/",
    )
    pupil.tap(0)
    pupil.follow(link[link.index("#") :])
    assert (pupil.face_up(), sum(key.startswith("deck:") for key in pupil.storage())) == ([0], 1)
    pupil.follow(link[link.index("#") : -9])
    assert "cut short" in pupil.text("#notice-text")
