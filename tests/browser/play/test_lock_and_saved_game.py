"""The lock, and a deck that is saved as a game."""

import subprocess
import sys
from random import Random

from playwright.sync_api import expect

from game.decks.deck import pair_of
from game.decks.faces import Text
from game.decks.formats.deck_file import DeckFile
from game.decks.formats.edition import as_opened, with_deck
from game.decks.versions import Version
from game.rules.tables import Table
from game.rules.ways import CLASSIC, GENTLE
from tests.browser.aim import box_of
from tests.browser.decks import download, paste, unlock
from tests.browser.player import WIN_SEQUENCE_MS, Player
from tests.samples import CODE
from tools import ROOT

WAKE_LOCK = """
  window.awake = [];
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    awake.push({ released: false, release() { this.released = true } });
    return awake.at(-1);
  } } });
"""
HOSTILE = "</script><script>document.title='x'</script><!--"


def is_locked(player):
    return player.page.evaluate("document.documentElement.hasAttribute('data-locked')")


def finish_round(player):
    pairs = [pair for pair, _side in player.saved_round()["deal"]]
    for card in (*player.saved_round()["turned"][-1:], *range(len(pairs))):
        player.tap(card, *(n for n, pair in enumerate(pairs) if pair == pairs[card] and n != card))
        player.wait(460)
    player.wait(WIN_SEQUENCE_MS)
    player.settle()


def test_a_locked_game_outlasts_stray_hands_a_reload_and_a_link(arrive):
    player = arrive(link="#deck=picnic.kitchen", size=(1024, 768), script=WAKE_LOCK)
    page, chance = player.page, Random(1)
    player.press("Pause", "Lock")
    assert "To unlock" in player.text("#lock-copy")
    player.press("Lock")
    box = box_of(player.cards.first)
    assert min(box["width"], box["height"]) >= 180
    others = page.locator(".app button:visible:not(.card)")
    assert [each.get_attribute("id") for each in others.all()] == ["padlock-button", "peek"]

    player.tap(0)
    round_id = player.saved_round()["id"]
    player.keys(*"pm?1234", "Escape", "Backspace", "End", "Tab", *["Enter", "Tab"] * 8)
    for _ in range(30):  # Around the padlock.
        page.touchscreen.tap(chance.uniform(0, 330), chance.uniform(690, 768))
        player.wait(750)
    player.set_hidden(True)
    player.set_hidden(False)
    player.follow(f"#deal={CODE}")
    player.reload()
    assert (is_locked(player), player.panel(), player.saved_round()["id"]) == (True, None, round_id)
    assert page.evaluate("awake.map(lock => lock.released)") == [False]

    player.wait(4100)  # Any peek ends.
    finish_round(player)
    player.keys("Escape")
    assert page.locator("#win button:visible").all_inner_texts() == ["Play again"]
    player.press("Play again")
    assert (player.face_up(), is_locked(player)) == ([], True)

    unlock(player)
    assert (is_locked(player), player.text("#sub-line")[:9]) == (False, "Challenge")
    assert page.evaluate("awake.map(lock => lock.released)") == [True]


def test_the_button_and_the_command_make_one_file(arrive, new_context, guard, tmp_path):
    def open_file(name, content):
        (tmp_path / name).write_bytes(content)
        return Player.arrive(new_context(offline=True), (tmp_path / name).as_uri())

    guard.allow(tmp_path.as_uri())
    maker = arrive()
    paste(maker, [("a", "one"), ("b", "two"), ("c", "three")])
    maker.page.get_by_label("Pair 2, second side").fill(HOSTILE)
    maker.press("Share", "Save as a game")
    deck_file = download(maker, "Save the deck file").path()
    maker.page.get_by_role("switch", name="Locked").check()
    made = download(maker, "Save the game").path().read_bytes()
    build = [ROOT / "serve.py", "build", "--deck", deck_file, "--locked", "--out", tmp_path / "out"]
    subprocess.run([sys.executable, *build], check=True)
    assert made == (tmp_path / "out" / "picnic-pairs.html").read_bytes()

    carer = open_file("first.html", made)
    carer.press("Peek")
    assert (is_locked(carer), carer.cards.count()) == (True, 6)
    assert any(HOSTILE in label for label in carer.labels())
    carer.wait(4100)
    unlock(carer)
    paste(carer, [("x", "1"), ("y", "2")])
    carer.press("Share", "Save as a game")
    again = download(carer, "Save the game").path().read_bytes()
    marks = b'<meta id="edition"', b'<script type="application/json"'
    assert [again.count(mark) for mark in marks] == [1, 1]
    assert b"document.title='x'" not in again
    assert again.partition(b"<title>")[2].partition(marks[1])[0] in made
    child = open_file("second.html", again)
    assert (is_locked(child), child.cards.count()) == (False, 4)

    guard.expect("ERR_FAILED")
    maker.page.route("**/picnic-pairs.html", lambda route: route.abort())
    maker.press("Save the game")
    expect(maker.page.locator("#save_game-status")).to_contain_text("could not be fetched")


def test_each_of_the_files_in_one_storage_opens_as_it_was_saved(site, new_context, guard, tmp_path):
    def save(name, deck, table, way, locked=False):
        pairs = [pair_of(Text(f"{deck}{n}"), Text(str(n))) for n in range(8)]
        file = DeckFile(deck, pairs, Version(deck, 1), table=table, way=way)
        single = (site / "picnic-pairs.html").read_bytes()
        pieces = with_deck(single, as_opened(file, locked=locked), locked=locked)
        (tmp_path / name).write_bytes(b"".join(pieces))
        return (tmp_path / name).as_uri()

    def state(player):
        round_ = player.saved_round()
        return player.cards.count(), round_["way"], round_["turned"], is_locked(player)

    guard.allow(tmp_path.as_uri())
    context = new_context(offline=True)
    gran = Player.arrive(context, save("gran.html", "a", Table.KITCHEN, GENTLE, locked=True))
    gran.tap(0)
    school = Player.arrive(context, save("school.html", "b", Table.GARDEN, CLASSIC))
    assert state(school) == (16, "classic", [], False)
    assert (gran.page.title(), school.page.title()) == ("a · Picnic Pairs", "b · Picnic Pairs")
    school.page.close()
    gran.press("Play here")
    expect(gran.page.locator("#elsewhere")).to_be_hidden()
    assert state(gran) == (8, "gentle", [0], True)
    gran.page.close()
    again = Player.arrive(context, save("gran.html", "a", Table.GARDEN, CLASSIC))
    assert state(again) == (16, "classic", [], False)
