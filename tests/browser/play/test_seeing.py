"""Themes, Big cards, large text and direction."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from game.rules.tables import Table
from tests.browser.aim import MIDDLES, middle_of
from tests.browser.play.screens import FAMILY
from tests.browser.player import SLACK_MS, Player, seed_once
from tests.samples import almost_won, known_round, saved

PROJECTOR = (1920, 1080)
CLOTH = {"light": "#fbf3e6", "dark": "#1b2036"}

# What each frame is painted with, from the first that has a body.
NOTE_FRAMES = """
window.looks = new Set();
const note = () => {
  const board = document.querySelector(".board");
  if (board?.checkVisibility({ visibilityProperty: true }))
    looks.add(`cards ${board.firstElementChild.offsetHeight}`);
  if (document.body) {
    looks.add(getComputedStyle(document.body).backgroundColor);
    looks.add(document.querySelector("meta[name=theme-color]").content);
  }
  requestAnimationFrame(note);
};
requestAnimationFrame(note);
"""

PIXELS = """async ([png, points]) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const colour = ([x, y]) => canvas.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ");
  return points.map((point) => `rgb(${colour(point)})`);
}"""


def contrast(*colours):
    """WCAG's ratio, of the first rgb() in each of two computed values."""

    def luminance(colour):
        shares = (int(part) / 255 for part in re.search(r"rgb\((.*?)\)", colour)[1].split(","))
        red, green, blue = (
            s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def pixels(player, points):
    return player.page.evaluate(PIXELS, [b64encode(player.page.screenshot()).decode(), points])


@pytest.mark.parametrize(("theme", "system"), [("dark", "light"), ("system", "dark")])
def test_theme_and_card_size_hold_from_the_first_frame(page, site_url, theme, system):
    held = []
    page.route(re.compile("/interpreter-"), lambda route: held.append(route))
    page.emulate_media(color_scheme=system)
    page.add_init_script(seed_once(saved(known_round(), settings={"theme": theme, "cards": "big"})))
    page.add_init_script(NOTE_FRAMES)
    page.goto(site_url, wait_until="domcontentloaded")
    page.wait_for_function("looks.size >= 3")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    held[0].continue_()
    Player(page).wait_until_ready()
    page.evaluate("new Promise(requestAnimationFrame)")
    height = page.locator(".cell").first.evaluate("cell => cell.offsetHeight")
    assert height > 108
    assert set(page.evaluate("[...looks]")) == {"rgb(27, 32, 54)", CLOTH["dark"], f"cards {height}"}


def test_the_theme_is_light_until_chosen_and_can_follow_the_system(arrive):
    player = arrive(color_scheme="dark")
    page = player.page

    def shows(theme):
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", CLOTH[theme])
        assert theme in player.style("html", "color-scheme")

    shows("light")
    player.press("Pause", "Settings")
    themes = page.get_by_role("radiogroup", name="Theme")
    themes.get_by_label("System").check()
    shows("dark")
    page.emulate_media(color_scheme="light")
    shows("light")
    themes.get_by_label("Dark").check()
    shows("dark")


@pytest.mark.parametrize("theme", CLOTH)
def test_borders_stars_and_sparks_stand_out(arrive, theme):
    player = arrive(saved(almost_won(), settings={"theme": theme}))
    page, style = player.page, player.style
    player.press("Tables", "Open a code", "Close", "Close")  # Its part holds the fields.
    grounds = [style(".panel", "background-color"), style("#code", "background-color")]
    edges = [style(field, "border-top-color") for field in ("#code", "#seat-name-0", "textarea")]
    edges += [style(field, "box-shadow") for field in (".segments", "#big-cards-switch")]
    assert min(contrast(edge, ground) for edge in edges for ground in grounds) >= 3

    page.add_style_tag(content=".sparks i { animation-play-state: paused !important }")
    player.tap(14, 15)
    player.wait(420 + SLACK_MS)
    page.evaluate(
        """document.getAnimations().forEach((each) =>
          each.animationName === "spark" ? each.currentTime = 300 : each.finish())"""
    )
    sparks = page.locator(".sparks i").evaluate_all(MIDDLES)
    # Of the fourteen, two may cross between the cards.
    assert pixels(player, sparks).count(style(".sparks i", "background-color")) >= 12
    for card in (".matched .f", ".mini"):
        assert contrast(style(".sparks i", "box-shadow"), style(card, "background-color")) >= 3

    player.win()
    assert page.locator("#stars").get_attribute("data-stars") == "3"
    assert contrast(style(".star", "stroke"), grounds[0]) >= 3
    assert float(style(".star", "stroke-width").removesuffix("px")) >= 2


def test_big_cards_fill_a_projector_with_letters_and_numbers_to_call_out(sit_down):
    player = sit_down(saved(known_round()), size=PROJECTOR)
    page, column = player.page, player.box(".app")
    assert player.box("#big-cards")["x"] > column["x"] + column["width"]
    assert not page.locator(".letters").is_visible()
    heading = float(player.style("#win-title", "font-size").removesuffix("px"))
    player.press("Big cards")
    assert player.box(".cell")["height"] >= 200
    assert float(player.style("#win-title", "font-size").removesuffix("px")) > 1.3 * heading

    for table in Table:
        player.adopt(saved(known_round(table), settings={"cards": "big"}))
        letters, numbers = (page.locator(f"{row} i:visible") for row in (".letters", ".numbers"))
        assert letters.all_text_contents() == list("ABCDEF"[: table.columns])
        assert numbers.all_text_contents() == list("123456"[: table.rows])
        crossing = middle_of(letters.last)[0], middle_of(numbers.last)[1]
        assert crossing == pytest.approx(middle_of(page.locator(".cell:last-child")), abs=1)

    player.resize((390, 844))
    assert not page.locator("#big-cards").is_visible()


def test_full_screen_from_the_page_and_from_settings(arrive):
    player = arrive(saved(known_round(), settings={"cards": "big"}), size=(1280, 720))
    page = player.page

    def toggle():
        page.evaluate("void (changed = new Promise((done) => document.onfullscreenchange = done))")
        player.press("Full screen")
        return page.evaluate("changed.then(() => document.fullscreenElement?.tagName)")

    assert (toggle(), toggle()) == ("HTML", None)
    player.press("Pause", "Settings")
    assert toggle() == "HTML"
    page.get_by_role("radio", name="Dark").check()
    assert page.locator("html").get_attribute("data-theme") == "dark"
    player.press("Close")
    assert player.panel() == "pause"


def test_text_follows_the_browsers_font_size_and_every_button_can_be_reached(arrive):
    player = arrive(size=(568, 320))
    page = player.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    player.press("Tables", "Open a code", "Close")
    sizes = [player.style(text, "font-size") for text in ("h1", "#tables h2", "#daily b", "#code")]
    assert sizes == ["56px", "52px", "30px", "32px"]
    page.mouse.move(284, 160)
    page.mouse.wheel(0, 5000)
    expect(player.button("Close")).to_be_in_viewport(ratio=1)


def test_tables_fits_a_phone_at_its_fullest_and_the_dot_waits_for_the_picnic(sit_down):
    player = sit_down(saved(known_round(Table.FESTIVAL, [0, 1], seats=FAMILY)))

    def has_dot():
        dot = "sub => getComputedStyle(sub, '::after').content !== 'none'"
        return player.page.locator("#sub").evaluate(dot)

    assert not has_dot()
    player.press("Tables", "Bedside", "Tables")
    assert player.box("#latest-text")["height"] > 30
    assert player.page.locator("#tables .panel, #tables .panel-body").evaluate_all(
        "all => all.map(each => each.scrollHeight - each.clientHeight)"
    ) == [0, 0]

    player.adopt(saved(almost_won()))
    player.win()
    player.press("See board")
    assert has_dot()
    player.press("Tables", "Today's picnic")
    player.play_to_the_end()
    assert not has_dot()


def test_right_to_left_mirrors_the_page_but_not_the_board(sit_down):
    player = sit_down(saved(almost_won(seats=FAMILY), settings={"cards": "big"}))
    player.press("Tables")
    page = player.page
    parts = page.locator(
        ":is(.app, #tables) :is(.badge, .icon, button, input, i):visible:not(.sub .icon, .cloth *)"
    )
    board = page.locator(".cloth :is(.cell, .badge, i):visible")

    def look(direction, parts=parts):
        page.evaluate("direction => document.dir = direction", direction)
        player.settle()
        return parts.evaluate_all(MIDDLES)

    def look_at_switch(direction):
        look(direction)
        x, y = middle_of(page.locator("#big-cards-switch"))
        return pixels(player, [(x - 10, y), (x + 10, y)])

    assert look("ltr", board) == look("rtl", board)
    before, after = look("ltr"), look("rtl")
    assert [n for x, y in after for n in (390 - x, y)] == pytest.approx(
        [n for place in before for n in place], abs=1
    )
    assert player.style(".value + .icon", "scale") == "-1 1"
    player.press("Close", "Pause", "Settings")
    knob, mirrored_knob = look_at_switch("ltr"), look_at_switch("rtl")
    assert mirrored_knob == knob[::-1] != knob
