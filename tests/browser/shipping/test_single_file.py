"""picnic-pairs.html, alone in a folder and opened from file://."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player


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


def test_a_copy_that_is_cut_short_says_so(page, guard, saved_copy):
    guard.expect("cut short")
    page.goto(saved_copy(lambda content: content[: len(content) // 2]))
    expect(page.get_by_role("alertdialog")).to_contain_text("Download it again")


def test_a_later_python_error_is_noticed_on_file_addresses_too(page, guard, saved_copy):
    guard.expect("division by zero")
    python = b"import js, pyodide; js.setTimeout(pyodide.ffi.create_proxy(lambda: 1 / 0))"
    page.goto(
        saved_copy(lambda page: page.replace(b"</script></div>", python + b"</script></div>"))
    )
    expect(page.get_by_role("alertdialog")).to_contain_text("Python code", timeout=20_000)
