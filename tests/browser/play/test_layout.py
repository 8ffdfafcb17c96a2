import pytest

from tests.browser.play.layout import FIND_FAULTS, SCREENS


def test_the_check_notices_a_fault(sit_down):
    player = sit_down()

    def kinds(style):
        player.page.add_style_tag(content=style)
        return {fault.split(":")[0] for fault in player.page.evaluate(FIND_FAULTS, {})}

    on_the_page = ".board { --w: 40px } .foot .pill { translate: -150px } b { margin-left: 90px }"
    assert kinds(on_the_page) == {"small", "overlap", "spills", "off screen"}
    player.press("Tables")
    assert {"cramped", "overlap"} <= kinds(
        ".panel { height: 220px } .row .lines span { margin-top: -12px }"
    )
    assert "panel scrolls" in kinds(".panel-body { flex: none }")


def test_card_sizes_and_arrangement(sit_down):
    player = sit_down()
    box = player.box
    for size, card in SCREENS.items():
        player.resize(size)
        if card:
            assert (box(".cell")["width"], box(".cell")["height"]) == pytest.approx(
                card, abs=0.02
            ), size
    player.resize((820, 1180))
    assert box(".app") == {"x": 195, "y": 168, "width": 430, "height": 844}
    player.resize((320, 568))
    assert (box("header")["y"], player.text(".goal")) == (8, "3 stars in 14 moves")
    player.resize((844, 390))
    assert box(".board")["x"] + box(".board")["width"] < box("header")["x"] == box(".foot")["x"]

    player.resize((390, 844))
    garden = box(".board")
    player.press("Tables", "Easy")
    assert box(".board")["y"] + box(".board")["height"] / 2 == garden["y"] + garden["height"] / 2
    player.press("Tables", "Hard")
    player.tap(0)
    player.settle()
    assert (box(".cell")["width"], box(".cell")["height"], box(".f svg")["width"]) == pytest.approx(
        (62, 62 * 108 / 80, 62 * 58 / 80), abs=0.05
    )
