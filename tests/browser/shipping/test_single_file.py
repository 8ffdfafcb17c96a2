"""picnic-pairs.html, alone in a folder and opened from file://."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

EMBED = """([srcdoc, sandbox]) => {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc });
  if (sandbox) frame.sandbox = sandbox;
  Object.assign(frame, { width: 370, height: 800 });
  document.body.append(frame);
}"""


@pytest.fixture
def saved_copy(site, tmp_path, guard):
    """Saves the file, changed by `edit`, and gives its address."""

    def save(edit=lambda content: content):
        path = tmp_path / "my game (1).html"
        path.write_bytes(edit((site / "picnic-pairs.html").read_bytes()))
        guard.allow(path.as_uri())
        return path.as_uri()

    return save


def test_a_whole_game_plays_with_no_network(new_context, saved_copy):
    player = Player.arrive(new_context(offline=True), saved_copy())
    assert player.page.locator("#download").count() == 0
    player.play_to_the_end()
    assert player.panel() == "win"


def cut_short(content):
    return content[: len(content) // 2]


def spoil(file, letter):
    def edit(content):
        at = content.index(f' id="{file}-'.encode()) + 5000
        return content[:at] + letter * 8 + content[at + 8 :]

    return edit


@pytest.mark.parametrize(
    "damage", [cut_short, spoil("xz", b"A"), spoil("interpreter", b"A"), spoil("game", b"?")]
)
def test_a_damaged_copy_says_so(page, guard, saved_copy, damage):
    guard.expect("cut short or damaged")
    page.goto(saved_copy(damage))
    expect(page.get_by_role("alertdialog")).to_contain_text("Download it again")


@pytest.mark.parametrize("sandbox", [None, "allow-scripts"])
def test_it_plays_in_a_srcdoc_frame(page, site, sandbox):
    with page.expect_event("frameattached") as attached:
        page.evaluate(EMBED, [(site / "picnic-pairs.html").read_text("utf-8"), sandbox])
    frame = attached.value
    expect(frame.locator("html")).to_have_attribute("data-state", "ready", timeout=20_000)
    frame.locator(".card").nth(1).click()
    expect(frame.locator(".card").nth(1)).to_contain_class("up")
    frame.get_by_role("button", name="Pause").click()
    expect(frame.locator("#pause")).to_be_visible()


def test_the_licences_open_from_inside_the_file(context, saved_copy):
    player = Player.arrive(context, saved_copy())
    player.press("Pause", "Settings")
    with context.expect_page() as tab:
        player.page.get_by_role("link", name="Licences").click()
    expect(tab.value.locator("body")).to_contain_text("© 2001 Python Software Foundation")


def test_a_later_python_error_is_noticed_on_file_addresses_too(page, guard, saved_copy):
    guard.expect("division by zero")
    python = b"import js, pyodide; js.setTimeout(pyodide.ffi.create_proxy(lambda: 1 / 0))"
    page.goto(
        saved_copy(lambda page: page.replace(b"</script></div>", python + b"</script></div>"))
    )
    expect(page.get_by_role("alertdialog")).to_contain_text("Python code", timeout=20_000)
