"""Workbooks, Anki packages, pasted tables and drawings, each through its real library."""

import pytest
from playwright.sync_api import expect

from tests.browser.decks import PASTE, choose, picture
from tests.browser.player import Player
from tests.containers import apkg, compound, ods, ods_row, xls, xlsx, zstd
from tools.benchmark.workbooks import sheet_data, zipped

ANIMALS = [("кошка", "cat"), ("собака", "dog"), ("лошадь", "horse")]
# The guard fails a test on any request for it, and on any error.
BAIT = "<script>console.error('ran')</script><img src='bait.png' onerror='console.error(1)'/>"
LINE_ART = f"""<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"
  onload="console.error('ran')"><image href="bait.png"/><path d="M0 5H20" stroke="white"/>
  <foreignObject>{BAIT}</foreignObject></svg>""".encode()
CORNER_AND_MIDDLE = """async (image) => {
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const isLight = (y) => pen.getImageData(width / 2, y, 1, 1).data[1] > 128;
  return [width, height, isLight(0), isLight(height / 2)];
}"""


def expect_pairs(player, pairs):
    expect(player.page.locator("#editor[open] #deck-size")).to_have_text(f"{len(pairs)} pairs")
    expect(player.page.locator("#rows input").first).to_have_value(pairs[0][0])
    sides = player.page.locator("#rows").get_by_label("side").and_(player.page.locator("input"))
    assert sides.evaluate_all("all => all.map(f => f.value)") == [s for p in pairs for s in p]


@pytest.mark.browser_context_args(locale="en-GB")
def test_the_single_file_reads_workbooks_and_packages_and_names_what_it_cannot(
    new_context, guard, site
):
    guard.allow(address := (site / "picnic-pairs.html").as_uri())
    player = Player.arrive(new_context(), address)
    page = player.page
    player.press("Tables", "Deck")
    for name, (content, said) in {
        "locked.xlsx": (compound("EncryptedPackage", b""), "password"),
        "empty.xlsx": (zipped({"xl/workbook.xml": "<"}), "damaged"),
        "bomb.apkg": (zipped({"collection.anki21b": zstd(zeros=300)}), "30 MB"),
        "noise.apkg": (zipped({"collection.anki2": "not a database" * 99}), "damaged"),
    }.items():
        choose(player, "Import", {name: content})
        expect(page.locator("#decks-status")).to_contain_text(name)
        assert said in player.text("#decks-status")

    shown = [("a quarter", "25%"), ("Leap Day", "29/02/2024")]
    rows = "".join(
        f'<row r="{n}"><c t="inlineStr"><is><t>{word}</t></is></c><c s="{style}"><f>1/0</f>'
        f"<v>{value}</v></c></row>"
        for n, word, style, value in ((4, "a quarter", 1, 0.25), (5, "Leap Day", 2, 45351))
    )
    cells = sheet_data(ANIMALS).replace("</sheetData>", f"{rows}</sheetData>")
    huge = '<dimension ref="A1:XFD1048576"/>'
    margin = ods_row("", down=10**6, across=1024)
    for name, (content, pairs) in {
        "a.xlsx": (xlsx(Empty=huge, Words=huge + cells), ANIMALS + shown),
        "a.xls": (xls(ANIMALS[:2]), ANIMALS[:2]),
        "a.ods": (ods("".join(ods_row(*pair) for pair in ANIMALS) + margin), ANIMALS),
    }.items():
        choose(player, "Import", {name: content})
        expect_pairs(player, pairs)
        player.press("Close")

    drawn = [('<img src="a b.png" alt="red">', "rot"), ('<img src="c.svg" alt="line">', "Linie")]
    broken = ('<img src="d.jpg" alt="lost">', "weg")
    notes = {("Basic", "Front", "Back"): [drawn[0], ANIMALS[0], broken, drawn[1]]}
    media = {"a b.png": picture(player, 40, 40), "c.svg": LINE_ART, "d.jpg": b"\xff\xd8\xff"}
    for current in (False, True):
        choose(player, "Import", {"a.apkg": apkg(notes, media, current=current)})
        expect_pairs(player, [("red", "rot"), ANIMALS[0], ("lost", "weg"), ("line", "Linie")])
        expect(page.get_by_label("Deck name")).to_have_value("Zoo")
        expect(page.locator("#left-out-rows")).to_contain_text("d.jpg: That picture could not")
        expect(images := page.locator("#rows img")).to_have_count(2)
        assert images.last.evaluate(CORNER_AND_MIDDLE) == [1280, 640, False, True]
        player.press("Close")


@pytest.mark.browser_context_args(locale="pt-BR")
def test_tables_are_pasted_inertly_and_the_locale_hints_at_an_encoding(arrive):
    player = arrive(script="Object.defineProperty(navigator, 'languages', {value: ['en']})")
    page = player.page
    page.on("request", lambda request: "bait" in request.url and pytest.fail(request.url))
    table = f"""<style>@import "bait.css"</style>{BAIT}<table>
      <tr><td rowspan=2></td><td><p>ten</p><p>squared</p></td><td>10<sup>2</sup></td></tr>
      <tr><td>water<sup><a href="#note">[1]</a></sup></td><td>H<sub>2</sub>O</td></tr>
      <tr><td></td><td>salt<span style="display: none">!</span></td><td>NaCl</td></tr></table>"""
    text = "ten\nsquared\n102\nwater[1]\nH2O\nsalt\nNaCl"
    pairs = [("ten squared", "10²"), ("water", "H₂O"), ("salt", "NaCl")]
    player.press("Tables", "Deck")
    page.locator("#decks").evaluate(PASTE, [text, table])
    expect_pairs(player, pairs)
    page.locator("#editor").evaluate(PASTE, ["sun\tsol\nmoon\tlua", "<p>sun sol</p>"])
    expect_pairs(player, [*pairs, ("sun", "sol"), ("moon", "lua")])
    player.press("Close", "Paste a list")
    page.locator("#paste-text").evaluate(PASTE, [text, table])
    player.press("Make the deck")
    expect_pairs(player, pairs)

    player.press("Close")
    words = [("mãe", "mother"), ("pão", "bread"), ("£", "pound")]
    content = "\n".join(map(",".join, words)).encode("cp1252")
    page.locator("#deck-files").set_input_files({"name": "a", "mimeType": "", "buffer": content})
    expect_pairs(player, words)
