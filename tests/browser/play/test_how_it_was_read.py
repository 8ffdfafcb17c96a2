"""The editor's account of a list, its search, "Swap sides", and notes."""

from playwright.sync_api import expect

from tests.browser.aim import box_of
from tests.browser.decks import choose, dealt, download, fields, paste

WITH_READINGS = "Kanji,Reading,Meaning\n犬,いぬ,dog\n猫,ねこ,cat\n水,みず,water\n山,やま,mountain"
RUNS_ON = "Osmosis: water passes\nthrough a membrane\nCell: the unit of life\nGene: a piece of DNA"


def imported(player, name, content):
    player.press("Tables", "Deck")
    choose(player, "Import", {name: content})
    expect(player.page.locator("#how-read")).to_be_visible()
    return player.page


def test_a_clear_list_says_how_it_was_read_in_one_line_and_keeps_its_name(sit_down):
    player = sit_down()
    page = imported(player, "Week 1.csv", WITH_READINGS.encode())
    expect(page.locator("#how-line")).to_contain_text("“Kanji” is matched with “Meaning”.")
    expect(page.get_by_label("Second column")).to_be_hidden()
    assert fields(player)[:3] == ["犬", "dog", "いぬ"]
    page.get_by_label("Deck name").fill("Mine")
    page.get_by_text("How it was read").click()
    page.get_by_label("Second column").select_option("Reading")
    page.get_by_label("Note column").select_option("Meaning")
    expect(page.get_by_label("Pair 1, note")).to_have_value("dog")
    assert (fields(player)[:2], player.text("#deck-size")) == (["犬", "いぬ"], "4 pairs")
    expect(page.get_by_label("Deck name")).to_have_value("Mine")


def test_a_doubt_opens_the_other_readings(sit_down):
    player = sit_down()
    player.resize((360, 640))
    page = imported(player, "biology.txt", RUNS_ON.encode())
    expect(page.locator("#how-doubt")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Pair 1, first side")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="goes on from the line above").check()
    answer = page.get_by_label("Pair 1, second side")
    expect(answer).to_have_value("water passes through a membrane")
    expect(page.get_by_role("radio", name="goes on from the line above")).to_be_checked()


def test_another_encoding_can_be_chosen(sit_down):
    player = sit_down()
    page = imported(player, "list.csv", "Käse,cheese\nTür,door".encode("mac-roman"))
    page.locator("#how-read").evaluate("details => { details.open = true }")
    page.get_by_label("Text encoding").select_option("macintosh")
    expect(page.get_by_label("Pair 1, first side")).to_have_value("Käse")
    assert fields(player) == ["Käse", "cheese", "Tür", "door"]


def test_a_search_ignores_case_and_accents_and_keeps_a_row_that_is_being_changed(sit_down):
    player = sit_down()
    page = player.page
    paste(player, [*((f"cat {n}", f"Katze {n}") for n in range(200)), ("coffee", "Café")])
    page.get_by_role("searchbox").fill("cafe")
    assert (fields(player), player.text("#search-result")) == (["coffee", "Café"], "Found: 1 pair")
    page.get_by_label("Pair 201, second side").fill("Kaffee")
    assert fields(player) == ["coffee", "Kaffee"]
    player.press("Remove pair 201")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.get_by_role("searchbox").press("Escape")
    player.press("Swap sides")
    assert (fields(player)[:2], player.text("#deck-size")) == (["Katze 0", "cat 0"], "200 pairs")
    page.get_by_role("searchbox").press("Escape")
    expect(page.locator("#editor")).to_be_hidden()


def test_a_search_takes_its_room_from_the_rows(sit_down):
    player = sit_down(size=(1200, 800))
    paste(player, [("cat", "Katze"), ("dog", "Hund"), ("bee", "Biene")])
    add_pair = player.page.get_by_role("button", name="Add pair")
    before = box_of(add_pair)
    player.page.get_by_role("searchbox").fill("bee")
    assert (player.text("#search-result"), box_of(add_pair)) == ("Found: 1 pair", before)


def test_a_note_shows_once_its_pair_is_matched_and_travels(sit_down):
    player = sit_down()
    page = player.page
    paste(player, [("cat", "Katze"), ("dog", "Hund"), ("bee", "Biene")])
    player.press("Notes")
    page.get_by_label("Pair 2, note").fill("der Hund, die <b>Hunde")
    player.press("Share")
    csv = download(player, "Export as CSV").path().read_text("utf-8-sig")
    assert '"dog","Hund","der Hund, die <b>Hunde"' in csv
    player.press("Close", "Play")
    cards = dealt(player)
    player.tap(cards.index("dog"))
    expect(page.locator("#caption")).to_be_hidden()
    player.tap(cards.index("Hund"))
    player.wait(460)
    expect(page.locator("#caption")).to_have_text("der Hund, die <b>Hunde")


def test_the_enter_that_ends_a_composition_stays_in_its_field(sit_down):
    player = sit_down()
    paste(player, [("cat", "猫"), ("dog", "犬")])
    (field := player.page.get_by_label("Pair 1, first side")).focus()
    for as_sent in ({"isComposing": True}, {"keyCode": 229}):
        for key in ("Enter", "Escape"):
            field.dispatch_event("keydown", {"key": key, **as_sent})
            expect(field).to_be_focused()
    field.press("Enter")
    expect(player.page.get_by_label("Pair 1, second side")).to_be_focused()


def test_an_accent_that_json_spells_apart_is_the_same_letter(sit_down):
    player = sit_down()
    imported(player, "list.json", rb'{"cafe\u0301": "coffee", "lait": "milk"}')
    assert fields(player) == ["caf\u00e9", "coffee", "lait", "milk"]


def test_the_next_deck_shows_nothing_of_the_last_one_s_import(sit_down):
    player = sit_down()
    page = imported(player, "list.csv", "cat,Katze\ndog,Hund\ncat,Katze".encode("utf-8-sig"))
    expect(page.locator("#encoding")).to_be_disabled()
    expect(page.locator("#left-out")).to_be_visible()
    player.press("Close", "New deck")
    expect(page.locator("#left-out")).to_be_hidden()
    expect(page.locator("#how-read")).to_be_hidden()
