"""Recording, importing and playing the sounds of faces. The microphone is Chromium's fake one."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.decks import choose, dealt, download, fields, paste, picture
from tests.browser.player import WITH_DATABASE
from tests.containers import apkg, zipped
from tests.sounds import wav_file

pytestmark = pytest.mark.browser_context_args(permissions=["microphone"])

SPIES = """
window.tracks = [], window.heard = [], window.decoded = 0;
const spy = (kind, name, wrap) => {
  const real = kind.prototype[name];
  kind.prototype[name] = function (...all) { return wrap(() => real.apply(this, all), this) };
};
if (isSecureContext) spy(MediaDevices, "getUserMedia", async (ask) => {
  await window.asking;
  if (window.refusal) throw new DOMException("", refusal);
  const stream = await ask();
  tracks.push(...stream.getTracks());
  return stream;
});
spy(BaseAudioContext, "decodeAudioData", (decode) => decode().finally(() => decoded++));
spy(AudioBufferSourceNode, "start", (go, { buffer }) => go(heard.push(buffer.duration.toFixed(1))));
spy(AudioScheduledSourceNode, "stop", (stop, node) => stop(node.buffer && heard.push("cut")));
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_MEDIA = f"""({WITH_DATABASE})((state, history, decks) =>
  void decks.delete(IDBKeyRange.bound("media:", "media;")))"""
FIRST, SECOND = (f"Picture or sound for the {side} side" for side in ("first", "second"))


def until(player, condition):
    """Playwright's own waiting would need the page's clock."""
    deadline = time.monotonic() + 15
    while not player.page.evaluate(condition):
        assert time.monotonic() < deadline, condition
        time.sleep(0.05)


def heard(player):
    return player.page.evaluate("heard.splice(0)")


def test_the_microphone_is_let_go_on_every_way_out(arrive):
    player = arrive(script=SPIES)
    page = player.page

    def record(seconds=0.0):
        player.press("Record")
        expect(page.locator("#record")).to_have_text("Stop")
        expect(page.get_by_text("Recording…")).to_be_visible()
        assert is_held()
        time.sleep(seconds)

    def is_held():
        return page.evaluate("tracks.some((track) => track.readyState === 'live')")

    paste(player, [("cat", "Katze"), ("dog", "Hund")])
    player.press(FIRST)
    for end in (
        lambda: player.press("Stop"),
        lambda: player.wait(10_000),
        lambda: page.evaluate(HIDE, True),
    ):
        record(1.2)  # It beeps once a second.
        end()
        assert not is_held()
        page.evaluate(HIDE, False)
        expect(page.locator("#preview-0 .sound-mark")).to_be_visible()
        player.press("Listen")
        until(player, "heard.length")
        player.press("Remove sound")
        assert heard(player)[-1] == "cut"
    for leave, back in (([SECOND], []), (["Close"], ["Edit", FIRST])):
        record()
        player.press(*leave)
        assert not is_held()
        player.press(*back)

    page.evaluate("void (window.asking = new Promise((done) => window.answer = done))")
    player.press("Record", FIRST, FIRST)
    page.evaluate("answer()")
    until(player, "tracks[5]?.readyState === 'ended'")  # Python hears the answer a task later.
    page.evaluate("MediaRecorder.prototype.start = () => { throw new DOMException('') }; 0")
    player.press("Record")
    expect(page.locator("#sound-note")).to_contain_text("The microphone did not work.")
    assert not is_held()
    page.evaluate("window.refusal = 'NotAllowedError'")
    player.press("Record")
    expect(page.locator("#sound-note")).to_contain_text("The microphone is blocked.")
    assert page.locator("#editor .sound-mark").count() == 0


def test_sounds_are_imported_and_played_and_give_nothing_away(arrive):
    player = arrive(script=SPIES)
    page = player.page
    player.press("Tables", "Deck")
    robin, wren = wav_file(0.2, 500, silence=1), wav_file(0.7, 600)
    choose(player, "Import", {"robin.wav": robin, "rec123456.wav": wren, "x.mp3": b"ID3\4" * 9})
    expect(page.locator("#left-out-rows")).to_contain_text("x.mp3: That sound could not be opened")
    page.get_by_label("Pair 2, second side").fill("wren")
    player.press(SECOND)
    choose(player, "Choose a sound", {"long.wav": wav_file(11)})
    expect(page.locator("#pictures-note")).to_contain_text("10 seconds, so the rest was cut off")
    choose(player, "Choose a sound", {"hush.wav": wav_file(0, silence=0.1)})
    expect(page.locator("#sound-note")).to_have_text("hush.wav: Nothing could be heard in that.")
    player.press("Done")
    assert fields(player) == ["robin", "", "Sound 2", "wren"]
    player.press("Play")
    player.reload()
    until(player, "decoded === 3")
    assert page.locator("#board .f > *").count() == 0

    names = [face.get("name") or face["on"] for face in dealt(player)]
    robin, other, wren = map(names.index, ("robin", "Sound 2", "wren"))
    player.tap_slowly(robin, robin, wren)
    player.wait(3000)
    player.tap(robin)
    assert heard(player) == ["0.5", "cut", "0.5", "cut", "10.0", "cut", "0.5"]
    assert player.labels()[robin] == f"Card {robin + 1}, robin"
    name = player.cards.nth(robin).get_by_text("robin")
    expect(name).to_be_hidden()
    expect(player.cards.nth(wren).get_by_text("wren")).to_be_visible()
    page.keyboard.press("m")
    expect(name).to_be_visible()
    player.tap(other)
    assert (heard(player), page.evaluate("decoded")) == (["cut"], 3)

    page.keyboard.press("m")
    page.evaluate(LOSE_MEDIA)
    player.reload()
    expect(player.cards.nth(other).get_by_text("Sound 2")).to_be_visible()


def test_anki_packages_and_h5p_games_bring_their_sounds(sit_down):
    player = sit_down()
    page, high, low = player.page, wav_file(0.1, 900), wav_file(0.1, 300)
    notes = {
        ("Basic", "Front", "Back"): [
            ("Hund [sound:a.wav]", "dog"),
            ("[sound:rec123456.wav]", "owl"),
            ("Maus [sound:bad.wav]", "mouse"),
        ],
        ("Words", "Word", "Meaning", "Audio"): [("Katze", "cat", "[sound:a.wav]")],
    }
    package = apkg(notes, {"a.wav": high, "rec123456.wav": low, "bad.wav": b"?"}, current=True)
    card = {"image": {"path": "a.png"}, "imageAlt": "Rose", "matchAudio": [{"path": "1.wav"}]}
    game = {
        "h5p.json": json.dumps({"mainLibrary": "H5P.MemoryGame"}),
        "content/content.json": json.dumps({"cards": [card | {"audio": [{"path": "2.wav"}]}]}),
        "content/a.png": picture(player, 8, 8),
        "content/1.wav": low,
        "content/2.wav": high,
    }
    player.press("Tables", "Deck")
    choose(player, "Import", {"a.apkg": package, "b.h5p": zipped(game)})
    expect(page.locator("#deck-size")).to_have_text("5 pairs")
    player.press("Share")
    file = json.loads(download(player, "Save as a file").path().read_text())
    (photo,), high, low = file["photos"], *(file["pairs"][n][0]["sound"] for n in (0, 1))
    assert file["sounds"].keys() == {high, low}
    assert file["pairs"] == [
        [{"sound": high, "on": "Hund"}, "dog"],
        [{"sound": low, "name": "owl"}, "owl"],
        ["Maus", "mouse"],
        [{"sound": high, "on": "Katze"}, "cat"],
        [{"sound": high, "on": {"photo": photo, "name": "Rose"}}, {"sound": low, "name": "Rose"}],
    ]
