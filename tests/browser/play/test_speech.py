"""A deck's languages, and cards that speak."""

from playwright.sync_api import expect

from game.decks.faces import Text
from game.decks.formats.link import write_link
from game.rules.tables import Table
from game.rules.ways import GENTLE
from tests.browser.decks import dealt, download
from tests.browser.voices import heard, voices
from tests.own_decks import deck_file
from tests.samples import known_round, saved

LONG = "Donaudampfschifffahrtsgesellschaftskapitänsmütze"
WORDS = {"Hund": "dog", "Katze": "cat", LONG: "captain's hat", "Schmetterling im Garten": "moth"}
LINES = """element => { const range = new Range(); range.selectNodeContents(element);
  return new Set([...range.getClientRects()].map((box) => box.top)).size }"""


def link_to_words(languages, words=WORDS):
    deck = deck_file("Words", [(Text(one), Text(other)) for one, other in words.items()])
    return "#deck=" + write_link(
        deck._replace(table=Table.KITCHEN, way=GENTLE, languages=languages)
    )


def cards_of(player):
    return {text: card for card, text in enumerate(dealt(player))}


def languages_on_board(player):
    return player.page.locator("#board [lang]").evaluate_all("all => all.map((each) => each.lang)")


def test_a_foreign_side_is_spoken_as_it_turns_and_again_at_a_tap(arrive):
    script = voices("en-US", "nl-NL", "de-CH", "de-DE", online=["de-DE-online"])
    player = arrive(link=link_to_words(("de", "en")), script=script)
    card = cards_of(player)
    assert (heard(player), languages_on_board(player)) == ([], [])

    player.tap(card["Hund"])
    assert (heard(player), languages_on_board(player)) == (["de-DE Hund"], ["de", "de"])
    assert player.said() == f"Card {card['Hund'] + 1}, Hund."
    expect(player.live.locator("[lang=de]")).to_have_text("Hund")
    player.tap(card["cat"])
    assert heard(player) == ["cut"]
    player.wait(2000)
    player.tap(card["Hund"])  # And a tremor, which does not start the word again.
    player.tap(card["Hund"])
    player.tap_slowly(card["Hund"], card["cat"])
    assert heard(player) == ["de-DE Hund", "cut", "de-DE Hund", "cut"]
    assert player.face_up() == sorted([card["Hund"], card["cat"]])

    player.press("Peek")
    assert heard(player) == []
    whole = player.cards.nth(card["Schmetterling im Garten"]).locator(".long-word")
    broken = player.cards.nth(card[LONG]).locator(".long-word")
    assert (whole.evaluate(LINES), broken.evaluate(LINES) > 1) == (1, True)
    assert "\N{SOFT HYPHEN}" in broken.text_content()
    player.tap(card[LONG])
    player.settle()
    assert (heard(player), languages_on_board(player)) == ([f"de-DE {LONG}"], ["de", "de"])
    assert player.labels()[card[LONG]] == f"Card {card[LONG] + 1}, {LONG}"
    expect(player.page.locator("#caption [lang=de]")).to_have_text(LONG)
    player.press("Pause")
    assert heard(player) == ["cut"]

    player.press("Resume")
    player.keys("m")
    player.tap_slowly(card["Katze"], card["Katze"])
    assert (heard(player), player.face_up()) == ([], [card["Katze"]])
    player.keys("m")
    player.page.evaluate("voiceFails = true")
    player.tap(card["Katze"], card["cat"])
    player.wait(500)
    assert len(player.matched()) == 2


def test_the_default_game_is_silent_until_it_is_to_read_aloud(arrive):
    player = arrive(saved(known_round()), script=voices())
    player.move(0, 2)
    player.press("Pause", "Settings")
    assert player.page.evaluate("askedForVoices") == 0
    player.page.get_by_role("radiogroup", name="Read aloud").get_by_label("On").click()
    player.press("Close", "Resume")
    player.tap(0)
    player.page.evaluate("voices.push({ name: 'Late', lang: 'en_GB', localService: true })")
    player.tap(2)
    assert heard(player) == ["en_GB pear"]
    player.set_hidden(True)
    assert heard(player) == ["cut"]


def test_a_missing_voice_is_told_once_and_an_online_one_is_asked_for(arrive):
    words = {"개": "perro", "고양이": "gato", "새": "pájaro", "말": "caballo"}
    player = arrive(link=link_to_words(("", "es"), words), script=voices(online=["ko-KR"]))
    page, card = player.page, cards_of(player)
    player.wait(1100)
    assert player.text("#notice-text") == "This device has no voice for Spanish."
    player.tap(card["gato"])
    player.reload()
    player.wait(1100)
    assert page.locator("#notice").is_hidden()

    player.press("Tables", "Deck", "Edit")
    page.get_by_label("Pair 4, first side").fill("소")
    expect(player.button("Languages")).to_have_text("Korean · Spanish Online voice?")
    expect(page.get_by_label("Pair 1, first side")).to_have_attribute("lang", "ko")
    player.press("Languages")
    assert "go to the maker of your browser" in player.text("#voice-note")
    page.get_by_label("Second side", exact=True).select_option(label="Not set")
    expect(page.locator("#rows [lang]")).to_have_count(4)
    player.press("Close", "Close", "Close")
    player.tap(card["개"])
    assert (heard(player), languages_on_board(player)) == ([], ["ko", "ko"])

    player.press("Tables", "Deck", "Edit")  # It is as it was left.
    page.get_by_role("switch", name="Use online voices").check()
    player.press("Close", "Close", "Progress")
    assert "online" not in download(player, "Save backup").path().read_text("utf-8")
    player.press("Close", "Close")
    player.reload()
    player.tap(card["새"])
    assert heard(player) == ["ko-KR 새"]
    player.press("Pause", "Settings")
    page.get_by_role("switch", name="Use online voices").uncheck()
    player.press("Close", "Resume")
    player.tap(card["고양이"])
    assert heard(player) == ["cut"]

    player.press("Tables", "Deck", "Paste a list")
    page.locator("#paste-text").fill("Deutsch,en\nHund,dog\nKatze,cat\nEule,owl")
    player.press("Make the deck")
    expect(page.locator("#languages-line")).to_have_text("German · English")
