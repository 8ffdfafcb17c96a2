from datetime import timedelta

from playwright.sync_api import expect

from game.decks.deck import pair_of
from game.decks.faces import Text
from game.decks.formats.link import write_link
from game.rules.ways import LEARN
from tests.browser.decks import answer_lesson, clear_board, lesson
from tests.browser.player import TREMOR_MS
from tests.own_decks import words
from tests.samples import NOON

CLIPPED = """cards => cards.filter(card => {
  const box = card.getBoundingClientRect();
  const { left, right, top, bottom } = card.querySelector(".words > span").getBoundingClientRect();
  return left < box.left || right > box.right || top < box.top || bottom > box.bottom;
}).length"""


def link(file):
    return f"#deck={write_link(file._replace(way=LEARN))}"


def test_a_day_of_learn_by_keys_and_taps_and_the_next(arrive):
    file = words(6)
    file.pairs[0] = file.pairs[0]._replace(note="<b>a note</b>")
    player = arrive(link=link(file))
    page = player.page
    assert (player.panel(), player.stats()) == (None, ["6", "0", "0"])
    assert player.text(".pair-list li >> nth=0") == "q0 a0 <b>a note</b>"
    player.press("Start")

    (_, answer), (_, other), *_rest = lesson(player)
    faces = [label.split(", ")[1] for label in player.labels()]
    player.keys("ArrowDown", "ArrowRight")
    assert player.focused() == f"Card 7, {faces[6]}"
    player.keys("Home", "Enter")
    player.wait(TREMOR_MS)
    player.keys("Enter")
    expect(page.get_by_role("button", pressed=True)).to_have_count(0)
    player.wait(TREMOR_MS)
    player.keys("Enter", "Enter")  # A tremor does not let it go again.
    assert player.said() == f"Card 1, {faces[0]}."
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name(f"Card 1, {faces[0]}")
    player.tap(other, other)
    assert not page.locator(".given-away").count()
    assert player.said() == f"No match: {faces[0]} and {faces[other]}."
    assert page.locator(".shake").count() == 2
    player.tap_slowly(other, 0)
    player.reload()
    expect(page.locator(".given-away")).to_have_accessible_name(
        f"Card {answer + 1}, {faces[answer]}"
    )
    player.tap(answer)
    assert player.labels()[0] == f"Card 1, {faces[0]}, matched"
    for card in (card for cards in lesson(player)[1:] for card in cards):
        player.cards.nth(card).press("Enter")
    for _ in range(4):  # Drumming on does not leave the lesson's end.
        player.wait(400)
        player.keys("Enter")
    assert (player.said(), player.focused()) == ("4 of 5 at the first try.", "Next")
    note = " <b>a note</b>" if faces[0] == "q0" else ""
    assert player.text(".marked") == f"{faces[0]} {faces[answer]}{note} Missed"

    while player.button("Next").count():
        player.press("Next")
        if player.button("Start").count():
            player.press("Start")
        answer_lesson(player)
    assert player.said() == "Done for today. 1 pair is due tomorrow."
    player.press("Classic round")
    clear_board(player)
    assert page.locator("#won-pairs li").count() == 6

    page.clock.set_system_time(NOON + timedelta(2))
    player.reload()
    assert (player.stats(), player.cards.count()) == (["0", "6", "6"], 11)
    player.press("Tables", "Deck")
    assert player.text("#deck-list .row >> nth=0") == "Words 6 pairs · 6 due"
    player.press("Close", "Progress", "Turn the direction")
    assert player.focused() == "Turn the direction round"
    assert {label.split(", ")[1][0] for label in player.labels()[:5]} == {"a"}


def test_long_text_stays_whole_and_doubles_on_a_small_phone(sit_down):
    texts = ["Donaudampfschifffahrtsgesellschaft", "كتاب جميل جدا " * 11, "a long answer " * 12]
    pairs = [pair_of(Text(f"{n} {texts[n % 2]}"), Text(f"{texts[2]}{n}")) for n in range(6)]
    player = sit_down(size=(360, 640))
    player.follow(link(words(2)._replace(pairs=pairs)))
    player.press("Start")
    for scale, least_px in (("100%", 13), ("200%", 26)):
        player.page.evaluate("scale => document.documentElement.style.fontSize = scale", scale)
        assert player.cards.evaluate_all(CLIPPED) == 0
        assert float(player.style(".side-1 .words > span", "font-size")[:-2]) >= least_px
    for card in (card for cards in lesson(player) for card in cards):
        player.cards.nth(card).click()
    player.wait(750)
    assert player.said() == "3 of 3 at the first try."
