import re

from tests.samples import known_round, saved


def test_the_timer_is_never_announced(arrive):
    player = arrive(saved(known_round()))
    player.tap(0)
    player.wait(2100)
    assert (player.stats()[1], player.said()) == ("0:02", "Card 1, bee.")
    assert player.page.locator("[aria-live], [role=status], [role=timer]").count() == 1


def test_forced_colours_keep_the_cards_and_give_panels_an_edge(sit_down):
    player = sit_down(forced_colors="active", color_scheme="dark")
    assert player.style("body", "background-color") == "rgb(0, 0, 0)"
    assert player.style(".b", "background-color") == "rgb(200, 70, 43)"
    assert player.style(".matched .f", "background-color") == "rgb(227, 241, 230)"
    player.keys("ArrowRight")
    assert player.style(":focus", "outline-color") == "rgb(255, 255, 255)"
    player.play_to_the_end()
    assert re.match(r"2px solid rgb\(255", player.style("#win .panel", "border"))
