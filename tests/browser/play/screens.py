"""A walk through every screen and panel, for checks that apply to them all."""

import re

from playwright.sync_api import expect

from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.rules.ways import GENTLE
from tests.browser.decks import answer_lesson, choose, clear_board, lesson, play_photos, unlock
from tests.browser.player import REFUSE_WRITES
from tests.samples import CODE, FRIEND, almost_won, history_rows, known_round, saved
from tests.sounds import wav_file

FAMILY = (Person("Christabella"), Guest.STEADY, Person("W" * 12), Person())
DAILIES = {"dailies:2026": {"2026-06-14": 12, "2026-05-01": 20}}
LIST = "Front,Back,Note\n" + "cat,Katze,\n" * 2 + f"dog,{'Hund ' * 50},\nowl,Eule,\n"
PLAYERS_OWN_WORDS = {"Christabella", "W" * 12, *re.findall(r"\w+", LIST)}
NO_CLIPBOARD = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
UNFOLD = "all => all.forEach(details => { details.open = true })"


def every_screen(player):
    """Yields a name at each one, with the widest figures that a player is likely to see."""
    yield "opening"
    for table in Table:
        player.adopt(saved(known_round(table, [0, 1, 2], seconds=3723, number=128)))
        yield table.key
    player.adopt(saved(almost_won(Table.MEADOW, 95, seconds=3723), **DAILIES) | history_rows(14))
    player.press("Pause")
    yield "pause"
    for button in ("How to play", "Guide"):
        player.press(button)
        yield player.panel()
        player.page.locator(".layer.open details").evaluate_all(UNFOLD)
        yield f"{player.panel()}, unfolded"
    player.press("Close")
    for buttons in (
        ["Close", "Settings"],
        ["Close", "Tables"],
        ["Open a code"],
        ["Close", "Players"],
        ["Close", "Progress"],
    ):
        player.press(*buttons)
        yield player.panel()
    player.press("Close", "Close", "Resume")
    player.win()
    yield "win"
    player.page.locator("#sum summary").click()
    yield "win with its sum"
    for buttons in (["Review", "Next move"], ["Close", "Share"]):
        player.press(*buttons)
        yield player.panel()
    player.follow(f"#deal={CODE}")
    player.follow("#deal=G123")
    yield "link with a notice"
    player.press("OK", "Pause")
    yield "pause on a link"
    player.press("Resume")
    player.find_pairs(range(0, 14, 2))
    player.win()
    yield "win on a link"
    for rival in (FRIEND, Guest.STEADY):
        player.adopt(saved(almost_won(Table.MEADOW, rival=rival)))
        yield f"against {rival}"
    player.win()
    yield "shared win"

    player.adopt(saved(almost_won(Table.FESTIVAL, seats=FAMILY, way=GENTLE)))
    yield "four gentle players"
    player.press("Reshuffle")
    yield "undo, peek and a turn"
    player.press("Undo", "Tables", "Players")
    yield "four seats"
    player.press("Close", "Today's picnic")
    player.tap(0)
    player.press("Tables", "Bedside", "Tables")
    yield "tables with rounds to carry on"
    player.press("More")
    yield "carry on"
    player.press("Festival with")
    player.win()
    yield "win among four"

    player.adopt(saved(almost_won(Table.FESTIVAL, 3), has_won=True))
    player.press("Reshuffle")
    yield "undo and the dot"
    player.press("Undo")
    player.win()
    player.press("Review")
    yield "the largest review"
    player.adopt(saved(almost_won(Table.BEDSIDE, way=GENTLE)))
    yield "gentle"
    player.press("Pause", "Lock")
    yield "lock"
    player.press("Lock")
    yield "locked"
    unlock(player)
    player.win()
    yield "gentle win"
    yield from photo_screens(player)
    yield from learn_screens(player)
    yield from deck_screens(player)
    player.page.evaluate("new BroadcastChannel('picnic-pairs').postMessage(1e9)")
    player.page.locator("#elsewhere[open]").wait_for()
    player.settle()
    yield "elsewhere"


def photo_screens(player):
    play_photos(player, [(30, 20)] * 6, "porch")
    yield "photos"
    player.adopt(saved(almost_won(Table.BEDSIDE, way=GENTLE)))
    player.win()


def learn_screens(player):
    player.press("Tables")
    player.page.locator("#way-learn").click()
    expect(player.page.locator("#offered-decks")).to_be_visible()
    yield "tables, where Learn offers decks"
    player.press("Picnic words")
    yield "new pairs"
    player.press("Start")
    _first, (_question, wrong), *_rest = lesson(player)
    player.tap_slowly(0, wrong, wrong)
    player.settle()
    yield "lesson"
    answer_lesson(player)
    player.press("Tables", "Progress")
    yield "progress in Learn"
    player.adopt(saved(almost_won(Table.BEDSIDE, way=GENTLE)))
    player.win()


def deck_screens(player):
    player.press("Tables", "Deck", "Paste a list")
    yield "paste"
    player.page.locator("#paste-text").fill(LIST)
    player.press("Make the deck")
    expect(player.page.locator("#editor[open]")).to_be_visible()
    player.page.locator(".deck-row .pick").first.focus()  # It shows only then.
    player.settle()
    yield "editor"
    player.page.locator("#how-read").evaluate("details => { details.open = true }")
    player.press("Notes")
    yield "how it was read, and notes"
    player.press("Languages")
    yield "languages"
    player.press("Languages", "Picture or sound for the first side")
    yield "picture picker"
    player.page.locator("#emoji-search").fill("a")
    expect(player.page.locator("#emoji-result")).not_to_be_empty()
    yield "emoji that were searched for"
    player.page.locator("#emoji-search").fill("")
    choose(player, "Choose a sound", {"cat.wav": wav_file(0.1)})
    expect(player.page.locator("#sound-tools")).to_be_visible()
    yield "a side with a sound"
    player.press("Remove sound", "Share")
    yield "share a deck"
    player.press("Save as a game")
    yield "save as a game"
    player.press("Close", "Print")
    yield "print"
    player.press("Close", "Close", "Close")
    yield "decks"
    player.page.locator("#deck-list").get_by_text("cat, dog").click()
    expect(player.page.locator("#sub-line")).to_contain_text("cat, dog")
    player.settle()
    clear_board(player)
    player.press("Share")
    yield "a result to hand in"
    player.press("Close", "Play again")
    player.tap(*range(4))
    player.settle()
    yield "words"
    player.press("Tables")
    yield "tables too large for the deck"
    player.press("Deck", "Edit", "Make a copy", "Delete")
    yield "recently deleted"
    player.page.evaluate(REFUSE_WRITES)
    player.press("Remove", "Edit", "Remove pair 2")
    expect(player.page.locator("#editor-warning")).to_be_visible()
    yield "an edit that is not stored"
    player.press("Close")
    yield "a deck that is not stored"
