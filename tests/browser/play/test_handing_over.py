"""A deck on a projector and on paper, and a result that comes back."""

import io

import pypdfium2
import zxingcpp
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from tests.browser.aim import box_of
from tests.browser.decks import choose, clear_board, paste, picture
from tests.browser.play.layout import layout_faults
from tests.browser.player import Player

WORDS = [(f"{n * 7919:x} word", f"Wort {n**5}") for n in range(60)]
LONG_NAME = "W" * 60
COUNT_PRINTS = """window.prints = []; window.print = () => prints.push(
  [...document.querySelectorAll("#printout img")].map((image) => image.naturalWidth))"""
SPILLING = """() => [...document.querySelectorAll("#printout .words > span")]
  .filter((text) => text.scrollWidth > text.parentElement.clientWidth
    || text.offsetHeight > text.parentElement.clientHeight).map((text) => text.textContent)"""


def scanned(player, scale, blur_px):
    """What a camera reads that sees the screen smaller, askew and out of focus."""
    expect(player.page.locator("#qr")).to_have_js_property("complete", True)
    seen = Image.open(io.BytesIO(player.page.screenshot())).convert("L")
    seen = seen.filter(ImageFilter.GaussianBlur(blur_px)).rotate(3, Image.BICUBIC, expand=True)
    seen = seen.resize((round(seen.width * scale), round(seen.height * scale)), Image.BOX)
    return [code.text for code in zxingcpp.read_barcodes(seen)]


def test_a_code_scans_wherever_it_is_offered_and_a_pupil_hands_in_a_result(
    new_context, guard, site_url
):
    guard.allow(address := site_url.replace("127.0.0.1", "school.example"))
    teacher = Player.arrive(new_context(), address)
    paste(teacher, WORDS)
    teacher.page.locator("#deck-name").fill(LONG_NAME)
    teacher.press("Share")
    link = teacher.page.get_by_label("Link to this deck").input_value()
    assert "larger screen" in teacher.text("#sending-note")
    assert not teacher.button("QR code").count()

    teacher.resize((1920, 1080))
    expect(teacher.page.locator("#show-code")).to_be_visible()
    teacher.press("QR code")
    code = teacher.page.locator("#qr")
    assert box_of(code)["height"] == 1080
    assert scanned(teacher, 1 / 3, 2) == [link]
    least = code.evaluate("""(code) => 4 *
      decodeURIComponent(code.src).match(/viewBox="0 0 (\\d+)/)[1] / 10""")
    teacher.resize((least, least + 150))
    assert (box_of(code)["width"], scanned(teacher, 2 / 3, 1)) == (least, [link])
    teacher.resize((least - 1, least + 150))
    expect(code).to_be_hidden()
    assert "larger screen" in teacher.text("#qr-caption")

    pupil = Player.arrive(new_context(), link, size=(320, 568))
    assert pupil.text("#sub-line") == f"{LONG_NAME} · The garden table"
    sub, pause = (box_of(pupil.page.locator(id_)) for id_ in ("#sub", "#header-button"))
    assert (sub["x"] + sub["width"] <= pause["x"], round(sub["height"])) == (True, 50)
    clear_board(pupil)
    pupil.press("Share")
    pupil.page.get_by_label("Your name").press_sequentially("Pam <b>")
    pupil.press("Copy")  # Without https there is no clipboard, so the text is selected.
    lines = pupil.page.evaluate("getSelection().toString()").strip().splitlines()
    assert lines[:2] == ["Pam <b>", f"Picnic Pairs · {LONG_NAME}"]
    assert (lines[3][:21], lines[4]) == ("8 pairs · ★★★ 8 moves", "No pairs missed.")
    assert layout_faults(pupil) == {}
    pupil.press("Share this deck")
    assert pupil.page.get_by_label("Link to this deck").input_value() == link


def printed(player):
    player.press("Print")
    assert player.page.evaluate(SPILLING) == []
    pdf = player.page.pdf(prefer_css_page_size=True, print_background=True)
    pages = list(pypdfium2.PdfDocument(pdf))
    assert player.text("#print-count").endswith(f" {len(pages)} pages")
    return pages


def inked(page):
    """The box around whatever is not white, in points."""
    return ImageChops.invert(page.render().to_pil().convert("L")).getbbox()


def test_cards_backs_and_the_list_print_and_nothing_else(arrive):
    player = arrive(script=COUNT_PRINTS)
    page = player.page
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    rows = [("long", "many words " * 27), ("unbroken", "x" * 300), ("كتاب", "本です。" * 9)]
    paste(player, [(first, second.strip()) for first, second in (*rows, *WORDS[:20])])
    player.press("Share", "Print")
    page.get_by_label("A4").check()
    page.get_by_label("Card backs").check()
    page.get_by_label("to pair").fill("7")
    page.keyboard.press("Enter")
    assert player.text("#print-whole") == "The whole deck takes 10 pages."
    full, _backs, front, back, listed = printed(player)
    assert [round(side) for side in full.get_size()] == [595, 842]
    assert front.get_textpage().get_text_range().split() == " ".join(WORDS[3]).split()
    assert "unbroken" in listed.get_textpage().get_text_range()
    (left, top, right, bottom), rim = inked(front), 4 * 72 / 25.4
    behind = (595 - right + rim, top + rim, 595 - left - rim, bottom - rim)
    assert max(abs(a - b) for a, b in zip(inked(back), behind, strict=True)) < 2.5
    player.press("Close")
    assert page.locator("#printout").count() == 0

    player.press("Close", "Close")
    # More photos than the page keeps at hand.
    choose(player, "Import", {f"{n}.png": picture(player, 30 + n, 20) for n in range(70)})
    expect(page.locator("#deck-size")).to_have_text("70 pairs", timeout=15_000)
    player.press("Share", "Print")
    page.get_by_label("Letter").check()
    for last in (65, 70):
        page.get_by_label("to pair").fill(str(last))
        page.keyboard.press("Control+p")
        player.settle()
        assert sorted(page.evaluate("prints.pop()")) == sorted([*range(30, 30 + last)] * 3)
    photos = printed(player)[0]
    assert photos.get_size() == (612, 792)
    images = photos.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert {image.get_px_size() for image in images} == {(30 + n, 20) for n in range(6)}
