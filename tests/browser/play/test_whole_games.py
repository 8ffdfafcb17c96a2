import re

import pytest

from tests.browser.aim import box_of
from tests.samples import almost_won, known_round, saved


@pytest.mark.parametrize(
    ("level", "columns", "pairs", "goal", "size"),
    [
        ("Easy", 4, 6, 11, (390, 844)),
        ("Medium", 4, 8, 14, (360, 780)),
        ("Hard", 5, 10, 18, (390, 844)),
        ("Bedside", 2, 2, 4, (390, 844)),
        ("Festival", 6, 18, 32, (360, 780)),
    ],
)
def test_each_table_by_touch_adds_up_from_what_the_page_showed(
    sit_down, level, columns, pairs, goal, size
):
    player = sit_down(size=size)
    player.press("Tables", level, "Reshuffle")
    assert player.text("#goal") == f"3 stars in {goal} moves or fewer"
    player.keys("ArrowDown")
    assert player.focused() == f"Card {columns + 1}, face down"
    player.play_to_the_end()

    moves, time, _ = player.stats()
    moves, seconds = int(moves), int(time.removeprefix("0:"))
    assert player.text("#terms") == ""
    assert box_of(player.page.locator("#figure-4"))["height"] < 30, "the score wraps"
    player.page.get_by_text("top score").click()
    terms = [100 * pairs, 150 * (moves <= 1.5 * pairs), -15 * (moves - pairs), -2 * seconds]
    shown = player.page.locator("#terms dd").all_text_contents()
    assert [int(term.replace("−", "-")) for term in shown] == terms
    assert player.text(".totals") == f"PAIRS {pairs} NEW TOP SCORE {sum(terms)}"
    assert player.said() == f"3 stars. {moves} moves in {time}. Score {sum(terms)}."
    assert player.text("#slips") == "No slips. What a memory!"
    player.press("Tables")
    assert f"Best {moves}" in player.button(level).inner_text()
    earned = player.page.locator("#table-choices").get_by_role("img")
    assert earned.get_attribute("aria-label") == player.page.locator("#stars").get_attribute(
        "aria-label"
    )


@pytest.mark.parametrize("size", [(390, 844), (360, 780)])
def test_the_opening_round_by_keyboard_alone(arrive, size):
    player = arrive(size=size)
    player.keys("Tab", "Tab", "Tab")
    assert player.focused() == "Card 2, face down"

    def turn(card):
        row, column = divmod(card, 4)
        player.keys("Home", *["ArrowDown"] * row, *["ArrowRight"] * column)
        player.keys("Enter" if card % 2 else "Space")

    player.play_to_the_end(turn)
    assert re.fullmatch(r"New best\. \d+ moves\.", player.text("#win-copy"))
    player.keys("Enter")
    assert (player.text("#sub-line"), player.face_up()) == ("Round 4 · The garden table", [])


def test_keys(sit_down):
    player = sit_down(saved(known_round(turned=[0, 1], seconds=61)))
    for key, card in [
        ("ArrowLeft", 1),
        ("ArrowUp", 1),
        ("ArrowDown", 5),
        ("ArrowLeft", 5),
        ("End", 16),
        ("ArrowRight", 16),
        ("ArrowDown", 16),
        ("Home", 1),
    ]:
        player.keys(key)
        assert player.focused().startswith(f"Card {card},")
        assert player.page.locator('.card[tabindex="0"]:focus').count() == 1
        assert player.page.locator('.card[tabindex="0"]').count() == 1

    player.keys("s")
    first = player.live.text_content()
    player.keys("s")
    assert first == player.said() == "1 of 8 pairs found. 1 move in 1:01."
    assert first != player.live.text_content()

    player.keys("Control+p", "Alt+p", "Meta+Escape")
    assert player.panel() is None
    for key in ("P", "Escape"):
        for _ in range(3):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
        assert player.panel() == "pause"
        player.keys(key)
        assert (player.panel(), player.focused()) == (None, "Card 1, bee, matched")

    player.keys("m")
    assert player.said() == "Sound off."
    player.press("Tables", "Open a code")
    player.page.get_by_label("Deal code or link").press_sequentially("pms")
    player.keys("Escape")
    assert (player.panel(), player.page.locator("#code").input_value()) == ("open_code", "pms")


def test_panels_return_to_where_they_were_opened(sit_down):
    player = sit_down(saved(almost_won()))
    player.press("Pause", "Tables", "Progress")
    player.keys("Escape")
    assert (player.panel(), player.focused()) == ("tables", "Progress")
    player.press("Close")
    assert (player.panel(), player.focused()) == ("pause", "Tables")
    player.press("How to play")
    player.press("Guide")
    player.page.get_by_text("Move to a new phone").click()
    assert "tap “Restore” and choose the file" in player.text("#guide")
    player.keys("Escape")
    player.settle()
    assert (player.panel(), player.focused().split()[0]) == ("help", "Guide")
    for heading in ("Stars", "Score"):
        player.page.locator("#help summary", has_text=heading).press("Enter")
    assert "Garden up to 14 up to 20" in player.text("#help-stars")
    assert re.findall(r"[+−]\d+", player.text("#help-score")) == ["+100", "+150", "−15", "−2"]
    player.page.mouse.click(5, 400)
    assert (player.panel(), player.focused()) == ("pause", "How to play")
    player.press("Resume")
    player.win()
    player.keys("Escape")
    assert (player.panel(), len(player.matched())) == (None, 16)


def test_settings_take_effect_and_are_kept(sit_down):
    player = sit_down(saved(known_round()))
    player.press("Pause", "Mute", "Settings")
    radio = player.page.get_by_role("radio", checked=True)
    player.page.get_by_role("radio", name="Reduced").click()
    player.keys("Tab", "ArrowRight")
    player.reload()
    player.press("Pause", "Settings")
    assert radio.evaluate_all("all => all.map(r => r.value)") == [
        "light",
        "off",
        "off",
        "reduced",
        "relaxed",
        "on",
    ]
    player.press("Close", "Resume")
    player.tap(0, 2)
    player.wait(2450)
    player.tap(4)
    assert player.face_up() == [0, 2]
    player.wait(100)
    assert player.face_up() == []
