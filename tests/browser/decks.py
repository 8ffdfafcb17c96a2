"""What a player does with decks, in the browser."""

import base64
import json
from mimetypes import guess_type

from playwright.sync_api import expect

from tests.browser.player import WIN_SEQUENCE_MS

DRAW = """([width, height, type, seed]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = `hsl(${seed * 40} 90% 40%)`;
  pen.fillRect(0, 0, width / 2, height);
  return canvas.toDataURL(type).split(",")[1]; // A blob would wait a second for the page to idle.
}"""
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, type, bytes] of files)
    dataTransfer.items.add(new File([Uint8Array.fromBase64(bytes)], name, { type }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
PASTE = """(target, [text, html]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  clipboardData.setData("text/html", html);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  if (target.dispatchEvent(event) && target.matches("textarea")) target.value = text;
}"""


def picture(player, width, height, kind="image/png", seed=0):
    return base64.b64decode(player.page.evaluate(DRAW, [width, height, kind, seed]))


def play_photos(player, sizes, table):
    """A pair of each size, in Gentle, from a board with no panel open."""
    keys = [f"a{n}" for n in range(len(sizes))]
    deck = {"format": "picnic-pairs-deck", "v": 2, "name": "W", "table": table, "way": "gentle"}
    deck["pairs"] = [[*[{"photo": key, "name": key}] * 2, {"note": "1974"}] for key in keys]
    drawn = (player.page.evaluate(DRAW, [*size, "image/png", n]) for n, size in enumerate(sizes))
    deck["photos"] = {k: f"data:image/png;base64,{d}" for k, d in zip(keys, drawn, strict=True)}
    player.press("Tables", "Deck")
    choose(player, "Import", {"w.json": json.dumps(deck).encode()})
    expect(player.page.locator("#editor[open]")).to_be_visible()
    player.press("Play")
    expect(player.page.locator("html[data-photos]")).to_be_attached()


def choose(player, button, files):
    with player.page.expect_file_chooser() as chooser:
        player.press(button)
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )


def drop(player, files):
    typed = [[name, guess_type(name)[0], base64.b64encode(b).decode()] for name, b in files.items()]
    player.page.evaluate(DROP, typed)


def paste(player, rows):
    player.press("Tables", "Deck", "Paste a list")
    player.page.locator("#paste-text").fill("\n".join("\t".join(row) for row in rows))
    player.press("Make the deck")
    expect(player.page.locator("#deck-size")).to_have_text(f"{len(rows)} pairs")


def fields(player):
    return player.page.locator("#rows input").evaluate_all("all => all.map(field => field.value)")


def dealt(player):
    round_ = player.saved_round()
    return [round_["pairs"][pair][side] for pair, side in round_["deal"]]


def clear_board(player):
    pairs = [pair for pair, _side in player.saved_round()["deal"]]
    with player.css_held():
        for pair in dict.fromkeys(pairs):
            player.tap(*(card for card, other in enumerate(pairs) if other == pair))
            player.wait(460)
        player.wait(WIN_SEQUENCE_MS)


def download(player, button):
    with player.page.expect_download() as saved:
        player.press(button)
    return saved.value


def unlock(player):
    if player.page.locator("#keypad").is_hidden():
        player.button("Unlock").press("Enter")
    for number in sorted(player.page.locator("#keypad button").all_inner_texts(), reverse=True):
        player.page.locator(f'#keypad [value="{number}"]').press("Enter")


def lesson(player):
    """Each question's card, with its answer's."""
    pairs = [pair for pair, _side in player.saved_round()["deal"]]
    return [(card, pairs.index(pairs[card], card + 1)) for card in range(len(pairs) // 2)]


def answer_lesson(player):
    matched = player.matched()
    player.tap(*(card for cards in lesson(player) for card in cards if card not in matched))
    player.wait(750)
