"""What is dropped or pasted on the editor lands in sight."""

from playwright.sync_api import expect

from tests.browser.decks import PASTE, drop, fields, paste, picture
from tests.sounds import wav_file

PAIRS = [("cat", "Katze"), ("dog", "Hund"), ("bee", "Biene")]
FIRST = "Picture or sound for the first side"


def test_one_photo_or_sound_goes_on_the_side_that_the_picker_is_open_on(sit_down):
    player = sit_down()
    page = player.page
    paste(player, PAIRS)
    row = page.locator(".deck-row").nth(1)
    row.get_by_label("Pair 2, first side").focus()
    player.press(FIRST)
    drop(player, {"bark.wav": wav_file(0.3)})
    expect(page.locator("#sound-tools")).to_be_visible()
    drop(player, {"dog.png": picture(player, 30, 20)})
    expect(row.locator("img + .sound-mark")).to_be_visible()
    assert (player.text("#deck-size"), fields(player)[3]) == ("3 pairs", "Hund")


def test_neither_the_picker_nor_a_search_hides_the_rows_that_come(sit_down):
    player = sit_down()
    page = player.page
    paste(player, PAIRS)

    def expect_in_sight(number, word):
        expect(page.get_by_label(f"Pair {number}, first side")).to_have_value(word)
        expect(page.locator("#rows")).to_be_visible()
        assert (fields(player)[0], player.text("#search-result")) == ("cat", "")

    page.get_by_label("Search the pairs").fill("bee")
    player.press(FIRST)
    drop(player, {"more.csv": b"owl,Eule\nfox,Fuchs"})
    expect_in_sight(5, "fox")
    player.press(FIRST)
    page.locator("#pick-0").evaluate(PASTE, ["cow\tKuh\npig\tSchwein", ""])
    expect_in_sight(7, "pig")
    page.get_by_label("Search the pairs").fill("bee")
    player.press(FIRST, "Share")
    drop(player, {"more.csv": b"ant,Ameise\nhen,Huhn"})
    expect_in_sight(9, "hen")
