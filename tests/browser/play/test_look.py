"""The first frame, and the computed sizes and colours of both phone widths."""

import pytest

from tests.browser.aim import box_of

INK, INK_2, CHIP = "rgb(43, 27, 20)", "rgb(107, 82, 70)", "rgb(255, 250, 241)"
BACK, OK = "rgb(200, 70, 43)", "rgb(47, 125, 91)"

# Selector: size, weight, line height, tracking.
TYPE = {
    "h1": (28, 900, 1, -0.02),
    "#pause h2": (26, 900, 1.2, -0.02),
    ".stats b": (22, 900, 1.15, 0),
    ".results dd": (20, 700, 1.2, 0),
    "#foot-button": (15, 800, 1, 0),
    "#pause-copy": (14, 700, 1.35, 0),
    ".sub": (13, 700, 1.35, 0),
    ".tap": (13, 900, 1.35, 0),
    ".goal": (12.5, 700, 1.4, 0),
    ".stats small": (11, 800, 1.35, 0.1),
}
STYLES = [
    ("body", "background-color", "rgb(251, 243, 230)"),
    ("body", "background-size", "18px 18px"),
    ("body", "touch-action", "manipulation"),
    ("body", "user-select", "none"),
    ("h1", "color", INK),
    (".stats", "gap", "8px"),
    (".tile", "border-radius", "14px"),
    (".tile", "background-color", CHIP),
    (".stats small", "color", INK_2),
    (".stats b", "font-variant-numeric", "tabular-nums"),
    (".board", "gap", "10px"),
    (".board", "perspective", "900px"),
    (".card", "border-radius", "16px"),
    (".card", "transform-style", "preserve-3d"),
    (".b", "background-color", BACK),
    (".b", "backface-visibility", "hidden"),
    (
        ".b",
        "box-shadow",
        f"{BACK} 0px 0px 0px 5px inset, rgb(246, 217, 184) 0px 0px 0px 6.5px inset, "
        "rgb(168, 54, 33) 0px 3px 0px 0px",
    ),
    (".card:not(.up) .f", "background-color", CHIP),
    (".matched .f", "background-color", "rgb(227, 241, 230)"),
    (
        ".matched .f",
        "box-shadow",
        f"{OK} 0px 0px 0px 2px inset, rgb(181, 216, 192) 0px 3px 0px 0px",
    ),
    (".f svg", "width", "58px"),
    ("#foot-button", "height", "48px"),
    ("#foot-button", "border-color", "rgb(217, 196, 166)"),
    (".pill.primary", "background-color", INK),
    ("#header-button", "width", "44px"),
    (".layer", "background-color", "rgba(43, 27, 20, 0.55)"),
    (".panel", "border-radius", "28px"),
    (".star:nth-child(2)", "width", "64px"),
]


@pytest.mark.parametrize(("size", "card"), [((390, 844), (80, 108)), ((360, 780), (74, 100))])
def test_the_first_frame_is_drawn_as_specified(arrive, size, card):
    player = arrive(size=size)
    page = player.page
    player.wait(3000)
    assert player.stats() == ["2", "0:14", "22 moves"]
    assert player.text("#sub-line") == "Round 3 · The garden table"
    given = {1: "bee", 8: "bee", 4: "snail", 10: "snail"}
    assert player.labels() == [
        f"Card {n}, {given[n]}, matched" if n in given else f"Card {n}, face down"
        for n in range(1, 17)
    ]
    assert player.text(".cell:nth-child(2) > .tap") == "Tap"
    assert page.locator('.card[tabindex="0"]').get_attribute("aria-label") == "Card 2, face down"
    assert (player.panel(), player.text("#strip")) == (None, "")

    box = box_of(player.cards.nth(1))
    assert (box["width"], box["height"]) == pytest.approx(card, abs=0.02)
    for selector, name, expected in STYLES:
        assert player.style(selector, name) == expected, (selector, name)
    for selector, (px, weight, line, tracking) in TYPE.items():
        found = [
            float(player.style(selector, name).replace("normal", "0").removesuffix("px"))
            for name in ("font-size", "font-weight", "line-height", "letter-spacing")
        ]
        assert found == pytest.approx([px, weight, px * line, px * tracking], abs=0.01), selector
        assert player.style(selector, "font-family").startswith("Nunito")
    assert page.evaluate("[...document.fonts].map(font => font.status).sort()") == [
        "loaded",
        *["unloaded"] * 4,
    ]

    player.keys("ArrowRight")
    assert player.style(":focus", "outline") == f"{INK} solid 3px"
    assert player.style(":focus", "outline-offset") == "4px"
    player.keys("Tab")
    assert (player.focused(), player.style(":focus", "outline-offset")) == ("Reshuffle", "3px")


def test_the_margins_are_clear_and_the_panel_is_docked(sit_down):
    player = sit_down()
    foot = box_of(player.page.locator(".foot"))
    assert box_of(player.page.locator("header"))["y"] == 54
    assert foot["y"] + foot["height"] == 844 - 34
    player.press("Pause")
    panel = box_of(player.page.locator("#pause .panel"))
    assert (panel["x"], panel["width"], panel["y"] + panel["height"]) == (16, 358, 844 - 34)


def test_every_load_shuffles_afresh(arrive):
    deals = set()
    for _ in range(2):
        player = arrive()
        player.tap(1)
        deals.add(player.saved_deal())
    assert len(deals) == 2
