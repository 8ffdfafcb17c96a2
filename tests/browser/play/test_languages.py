import json
import re

import pytest
from babel.messages import pofile
from playwright.sync_api import expect

from tests.browser.aim import MIDDLES, box_of
from tests.browser.play.layout import FIND_FAULTS
from tests.browser.play.screens import DAILIES, NO_CLIPBOARD, PLAYERS_OWN_WORDS, every_screen
from tests.browser.player import Player, seed_once
from tests.browser.unpacked_host import unpacked_host
from tests.samples import almost_won, history_rows, known_round, result_rows, saved
from tools import ROOT
from tools.build.catalogues import extract, update
from tools.build.languages import FOLDER, read_catalogue
from tools.build.output import write_site
from tools.build.site import build_site

MARK = "ï"
EVERY_TEXT = """() => {
  const root = document.querySelector(".layer.open") ?? document.querySelector(".app");
  const translated = ":not(svg *, textarea, [translate=no], #language *, #languages option + *)";
  return [...root.querySelectorAll(translated)].flatMap((element) => [
    ...["aria-label", "placeholder", "alt"].map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].map((node) => node.nodeValue ?? ""),
  ]).concat(document.getElementById("live").textContent);
}"""
PREFER_LANGUAGE = """(tag) => {
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  dispatchEvent(new Event("languagechange"));
}"""
# As Chrome's does it, into a language in which every text ends in a star.
TRANSLATE_PAGE = """() => {
  for (const element of document.querySelectorAll("body :not(script, style, svg *, font)")) {
    for (const node of element.translate ? [...element.childNodes] : []) {
      if (!node.data?.trim()) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).append(`${node.data}*`);
      node.replaceWith(outer);
    }
  }
}"""


def said_in(language, english):
    return read_catalogue(ROOT / FOLDER / f"{language}.po")[english].string


def stretched(english):
    """Every word is marked, and the whole is about a third longer."""

    def stretch(word):
        return word[0] if word[0][0] == "{" else word[0] + MARK * (1 + len(word[0]) // 4)

    return re.sub(r"\{\w+\}|[A-Za-z]{2,}", stretch, english)


def test_a_language_is_one_file_and_a_stretched_one_leaves_nothing_english_or_clipped(
    copy_checkout, new_lasting_context, guard, tmp_path
):
    source = copy_checkout()
    update(path := source / FOLDER / "nl.po", extract(source))
    catalogue = read_catalogue(path)
    for message in filter(lambda message: message.id, catalogue):
        plural = message.pluralizable
        message.string = tuple(map(stretched, message.id)) if plural else stretched(message.id)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue)
    write_site(build_site(source), tmp_path)

    with unpacked_host(tmp_path) as host:
        guard.allow(host.url)
        context = new_lasting_context(locale="nl-BE", timezone_id="UTC")
        context.add_init_script(NO_CLIPBOARD)
        player = Player.arrive(context, host.url, size=(360, 780))
        player.words = stretched
        from_intl = "ma di wo do vr za zo jun juni mei en"
        allowed = {*from_intl.split(), *PLAYERS_OWN_WORDS}
        faults = {}
        for screen in every_screen(player):
            text = " ".join(player.page.evaluate(EVERY_TEXT)).replace("\N{SOFT HYPHEN}", "")
            words = re.findall(r"[^\W\d]{2,}", text)
            found = sorted({word for word in words if MARK not in word} - allowed)
            if found := found + player.page.evaluate(FIND_FAULTS, {}):
                faults[screen] = found
    assert faults == {}


@pytest.mark.parametrize(
    ("languages", "setting", "tag", "direction"),
    [
        (["de-AT"], "", "de", "ltr"),
        (["ko", "pt-PT", "fr"], "", "pt-BR", "ltr"),
        (["en-US", "de"], "ar", "ar", "rtl"),
    ],
)
def test_the_first_frame_and_a_failure_are_in_the_players_language_without_python(
    page, site_url, guard, languages, setting, tag, direction
):
    guard.expect("WebAssembly")
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {languages} }})")
    page.add_init_script(seed_once({"picnic-pairs:first-frame": f'{{"language":"{setting}"}}'}))
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    player, language = Player(page), tag.replace("-", "_")
    assert page.evaluate("[document.documentElement.lang, document.dir]") == [tag, direction]
    assert player.text("#foot-label") == said_in(language, "Reshuffle")
    assert player.text("#sub-line").startswith(said_in(language, "Round {number}").format(number=3))
    assert said_in(language, "bee") in player.labels()[0]
    expect(page.locator("#failure-title")).to_have_text(
        said_in(language, "This browser can’t play")
    )


def test_the_language_changes_at_once_keeps_the_round_and_loads_only_what_it_needs(arrive):
    player = arrive(saved(known_round(turned=[0, 1, 2], seconds=30)), locale="en-GB")
    page, requested = player.page, []
    page.on("request", lambda request: requested.append(request.url.rpartition("/")[2]))
    assert page.evaluate("[...document.fonts].filter(f => f.status !== 'unloaded').length") == 1
    english = (player.text(".app"), player.labels())

    def card_places():
        """Across the screen, on a phone that is on its side and then upright."""
        found = []
        for size in ((844, 390), (390, 844)):
            player.resize(size)
            found.append([x for x, _y in page.locator(".cell").evaluate_all(MIDDLES)])
        return found

    places = card_places()
    player.press("Pause", "Settings")
    assert {"Deutsch", "日本語", "Português (Brasil)"} < set(
        page.locator("#language option").all_text_contents()
    )
    page.locator("#language").select_option("Русский")
    expect(page.locator("#settings-title")).to_have_text(said_in("ru", "Settings"))
    assert (said_in("ru", "pear") in player.labels()[2], player.stats()[1]) == (True, "0:30")
    assert {name.split("-")[1] for name in requested if "-" in name} == {"ru", "cyrillic"}

    player.reload()
    player.words = lambda english: said_in("ru", english)
    player.press("Pause", "Tables")
    assert player.text("#daily-note").startswith("15 июн")
    player.press("Close", "Settings")
    page.locator("#language").select_option("ar")
    expect(page.locator("#settings-title")).to_have_text(said_in("ar", "Settings"))
    assert card_places() == places
    page.locator("#language").select_option("")
    expect(page.locator("#settings-title")).to_have_text("Settings")
    player.keys("Escape", "Escape")
    assert (player.text(".app"), player.labels()) == english


def test_progress_is_whole_in_every_language_with_text_at_twice_its_size(arrive):
    against_owl = result_rows(1)["garden0"] | {"guest": "sharp", "lead": 2}
    history = history_rows(12) | {"history:owl": json.dumps({"owl": against_owl})}
    player = arrive(saved(almost_won(), **DAILIES) | history, size=(360, 640))
    page = player.page
    player.press("Tables", "Progress")
    page.add_style_tag(content="html { font-size: 200% }")
    for tag in page.evaluate("Object.keys(pageLanguage.all)"):
        page.evaluate(PREFER_LANGUAGE, tag)
        expect(page.locator("html")).to_have_attribute("lang", tag)
        assert page.evaluate(FIND_FAULTS, {"mayScroll": True}) == [], tag
        assert max(map(len, page.locator("#weekdays th").all_text_contents())) <= 4, tag


def test_a_language_that_cannot_be_loaded_is_named_and_comes_when_it_can(
    new_context, site_url, guard
):
    guard.expect("could not be reached", "Failed to load resource")
    context = new_context(locale="de-AT")
    context.route("**/language-*", lambda route: route.abort())
    player = Player.arrive(context, site_url)
    page = player.page
    assert player.text("#notice-text").startswith("That language could not be loaded.")
    context.unroute("**/language-*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#foot-label")).to_have_text(said_in("de", "Reshuffle"))
    expect(page.locator("#notice")).to_be_hidden()

    player.words = lambda english: said_in("de", english)
    player.press("Pause", "Settings")
    context.set_offline(True)
    page.locator("#language").select_option("fr")
    expect(page.locator("#settings-status")).to_contain_text("Sprache")
    context.set_offline(False)
    expect(page.locator("#settings-title")).to_have_text(said_in("fr", "Settings"))
    expect(page.locator("#settings-status")).to_be_empty()


def test_every_text_follows_play_and_the_language_after_a_page_translator_or_copied(arrive):
    round_ = known_round(turned=range(12), seconds=30)
    player = arrive(saved(round_), permissions=["clipboard-write"])
    player.page.evaluate(TRANSLATE_PAGE)
    player.move(12, 14)
    player.wait(100)
    assert (player.stats()[:2], player.text("#foot-label")) == (["7", "0:31"], "Reshuffle*")
    player.find_pairs([12])
    player.page.evaluate(TRANSLATE_PAGE)
    player.win()
    assert (player.stats()[::2], player.text("#strip-pairs")) == (["9", "9 moves"], "8/8")
    player.press("Share")
    expect(button := player.page.locator("#share-button")).to_have_text("Copied!")
    player.press("Play again", "Pause", "Settings")
    player.page.evaluate(TRANSLATE_PAGE)
    player.page.locator("#language").select_option("de")
    expect(button).to_have_text(said_in("de", "Share"))
    assert player.text("#settings-title") == said_in("de", "Settings")

    player.follow("#deck=words.porch")
    player.tap(0)
    word = player.text(".up .f")
    player.page.evaluate(TRANSLATE_PAGE)
    assert (player.text(".up .f"), player.text("#foot-label")[-1]) == (word, "*")


def test_a_deck_loads_the_font_of_its_own_letters(arrive):
    player = arrive()
    player.press("Tables", "Deck", "Paste a list")
    with player.page.expect_request(re.compile("-cyrillic-")):
        player.page.locator("#paste-text").fill("кот,cat\nсова,owl")


def test_a_whole_game_in_arabic_by_arrow_keys_from_the_single_file(new_context, site, guard):
    guard.allow(address := (site / "picnic-pairs.html").as_uri())
    player = Player.arrive(new_context(locale="ar-EG", offline=True), address)
    player.words = lambda english: said_in("ar", english)
    player.press("Tables", "Deck", "Sums", "Tables", "Kitchen")

    def x(locator):
        return box_of(locator)["x"]

    assert x(player.cards.first) < x(player.cards.nth(1))
    assert x(player.page.locator("#header-button")) < 50
    pairs = [pair for pair, _side in player.saved_round()["deal"]]
    for card in sorted(range(8), key=pairs.__getitem__):
        player.keys("Home", *["ArrowDown"] * (card // 4), *["ArrowRight"] * (card % 4), "Enter")
        player.wait(460)
    player.wait(3100)
    assert player.text("#win-title") == said_in("ar", "Board cleared!")
    assert player.page.locator(".card .words > :dir(rtl)").count() == 0
    stored = str([json.loads(text) for text in player.storage().values()])
    assert {letter for letter in stored if not letter.isascii()} <= {"−"}
    assert "\\u" not in stored  # As a mark of direction would be written.
    assert re.search("\u2068\\d+ [+−] \\d+\u2069", " ".join(player.labels()))
