"""Emoji, and photos that can be seen."""

import re

from playwright.sync_api import expect

from tests.browser.aim import box_of
from tests.browser.decks import fields, play_photos
from tests.browser.play.layout import FIND_FAULTS
from tests.browser.player import TREMOR_MS

# A device that has every emoji but the frog and any sequence, whatever fonts this machine has.
OLDER_DEVICE = r"""{
  const pen = CanvasRenderingContext2D.prototype, { measureText } = pen;
  pen.measureText = function (text) {
    if (!this.font.includes("Emoji")) return measureText.call(this, text);
    const width = /🐸|\u0378|\u{1fc00}/u.test(text) ? 60 : 120 * text.split("\u200d").length;
    return { width, actualBoundingBoxAscent: 90, actualBoundingBoxDescent: 20 };
  };
}"""
SIZES = "all => [...new Set(all.map(e => `${e.offsetWidth} ${e.offsetHeight}`))]"


def test_a_list_of_words_gets_emoji_that_the_device_can_draw(arrive):
    player = arrive(script=OLDER_DEVICE)
    page, words = player.page, ["cat", "frog", "table", "Sun", "black cat"]
    player.press("Tables", "Deck", "Paste a list")
    page.locator("#paste-text").fill("\n".join(words))
    player.press("Make the deck")
    expect(page.locator("#add-pictures")).to_be_in_viewport()
    for then in ("Undo", ""):
        player.press("Add pictures")
        expect(player.live).to_contain_text("Pictures added: 2 of 5.")
        assert player.text("#pictures-added").endswith(": frog, table, black cat.")
        assert page.locator("#rows .motif").all_text_contents() == ["🐈", "☀\ufe0f"]
        assert (fields(player)[1::2], player.focused()) == (words, "Undo")
        player.press(*then.split())

    page.get_by_label("Pair 5, first side").fill("pig")
    player.press("Picture or sound for the first side")
    page.locator("#emoji-choices").get_by_label("pig face").click()
    assert (fields(player)[8], page.locator("#rows .motif").last.text_content()) == ("pig", "🐷")
    player.press("Languages")

    page.locator("#side-language-1").select_option("de")
    page.get_by_label("Pair 3, second side").focus()
    player.press("Picture or sound for the second side")
    search, choices = page.get_by_label("Search emoji"), page.locator("#emoji-choices button")
    for typed, name in (("kase", "Käsestück"), ("owl", "Eule")):
        search.fill(typed)
        expect(choices.and_(page.get_by_label(name, exact=True))).to_have_count(1)
    search.fill("frog")
    expect(page.locator("#emoji-result")).to_have_text("No emoji found.")
    search.fill("owl")
    player.keys("Enter", "Enter")
    player.press("Remove pair 5", "Play")

    asked = []
    page.on("request", lambda request: asked.append(request.url))
    player.reload()
    deal = player.saved_round()
    owl = {"emoji": "🦉", "name": "Eule"}
    card = [deal["pairs"][pair][side] for pair, side in deal["deal"]].index(owl)
    assert "🦉" not in page.content()
    player.tap(card)
    assert (player.said(), player.text(".up .f")) == (f"Card {card + 1}, Eule.", "🦉")
    assert player.style(".up .motif", "width") == "58px"
    assert not [url for url in asked if "emoji" in url]


def test_photos_shape_their_cards_and_a_matched_one_is_shown_large(sit_down):
    player = sit_down(size=(1024, 768))
    page, large = player.page, player.page.locator("#enlarged img")
    play_photos(player, [(30, 20), (30, 20), (32, 18), (30, 20)], "kitchen")
    [size] = player.cards.evaluate_all(SIZES)
    width, height = map(int, size.split())
    assert (width > 220, 1.45 < width / height < 1.8) == (True, True)
    player.resize((360, 640))  # The table is turned, and the arrows with it.
    player.cards.first.focus()
    player.keys("ArrowRight", "ArrowDown")
    assert (player.focused()[:7], box_of(player.cards.first)["width"] > 120) == (
        "Card 6,",
        True,
    )
    for screen in ((320, 568), (844, 390), (1024, 768)):
        player.resize(screen)
        assert page.evaluate(f"({FIND_FAULTS})({{}})") == []

    deal = [pair for pair, _side in player.saved_round()["deal"]]
    pairs = [[card for card, p in enumerate(deal) if p == pair] for pair in dict.fromkeys(deal)]

    def match(cards):
        player.tap(*cards)
        for _ in range(4):  # A tremor that lasts until the photo is there does not put it away.
            player.wait(115)
            player.tap(cards[1])
        player.wait(TREMOR_MS)
        player.settle()
        name = player.labels()[cards[0]].split(", ")[1]
        assert box_of(large)["width"] > 850
        assert player.text("#enlarged") == f"{name} 1974"
        assert re.fullmatch(rf"Match: {name}\. \d of 4\. 1974\.", player.said())

    match(pairs[0])
    player.press("Pause")
    player.wait(9000)
    player.press("Resume")
    expect(large).to_be_visible()
    player.wait(4300)
    for cards, put_away in (
        (pairs[1], lambda: player.tap(pairs[3][0])),
        (pairs[2], lambda: (player.cards.nth(pairs[3][0]).focus(), player.keys("Space"))),
    ):
        player.settle()
        match(cards)
        put_away()
        player.wait(700)  # Or the next tap there would be half of a double tap.
        player.settle()
        expect(large).to_have_count(0)
        expect(page.locator("#caption")).to_be_hidden()  # The note has been read.
        assert (player.face_up(), player.focused()[:4]) == (player.matched(), "Card")
    match(pairs[3])
    player.wait(2000)
    assert player.panel() is None
    player.keys("Escape")
    assert player.panel() == "win"

    player.wait(2000)
    player.follow("#deck=picnic.garden")
    assert player.cards.evaluate_all(SIZES) == ["80 108"]
