"""Whatever stops the game, the player is told the cause in plain words."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

WASM, STDLIB, GAME = "*.wasm", "stdlib-*", "game-*"
PYODIDE, RUNTIME = "pyodide-*.js", "runtime-*"


def missing(handler, content):
    handler.answer(b"", 404)


def server_error(handler, content):
    handler.answer(b"", 503)


def no_answer(handler, content):
    handler.connection.close()


def half_a_file(handler, content):
    handler.send_file(content[: len(content) // 2])


def broken_off(handler, content):
    handler.answer(content[:1000], headers={"Content-Length": str(len(content))})


def too_long(handler, content):
    handler.send_file(content + b" ")


def zeroed(handler, content):
    handler.send_file(bytes(len(content)))


def plain_text(handler, content):
    handler.answer(content, headers={"Content-Type": "text/plain"})


def login_page(handler, content):
    handler.answer(b"<h1>Log in</h1>", headers={"Content-Type": "text/html"})


def expect_failure(page, cause, *, can_retry=True):
    panel = page.get_by_role("alertdialog")
    expect(panel).to_contain_text(cause, timeout=20_000)
    expect(panel).not_to_contain_text("Traceback")
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    retry = panel.get_by_role("button", name="Try again")
    expect(retry).to_have_count(int(can_retry))
    expect(retry if can_retry else panel).to_be_focused()
    assert page.locator("body > :not([inert])").evaluate_all("all => all.map(e => e.id)") == [
        "failure"
    ]


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        *((file, missing, "is missing") for file in (WASM, STDLIB, GAME, PYODIDE, RUNTIME)),
        *((file, half_a_file, "cut short") for file in (WASM, STDLIB, RUNTIME)),
        (WASM, broken_off, "cut short"),
        (GAME, too_long, "damaged"),
        (WASM, plain_text, "wrong type"),
        (RUNTIME, plain_text, "wrong type"),
        (STDLIB, login_page, "wrong type"),
        (PYODIDE, server_error, "could not send"),
        (WASM, no_answer, "could not be reached"),
    ],
)
def test_a_bad_download_is_named(page, host, guard, file, fault, cause):
    guard.expect(cause, "Failed to load resource")
    host.on(file, fault)
    page.goto(host.url)
    expect_failure(page, cause)


@pytest.mark.parametrize("file", [WASM, STDLIB, PYODIDE])
def test_a_file_that_arrives_whole_but_cannot_run_does_not_hang(page, host, guard, file):
    guard.expect(".")
    host.on(file, zeroed)
    page.goto(host.url)
    expect_failure(page, "could not start Python")


def test_a_stalled_download_is_named(page, host, guard):
    guard.expect("stalled")
    host.hold(GAME)
    page.clock.install()
    page.goto(host.url)
    page.wait_for_function("loading.ariaValueNow >= 80")
    # A last piece of another file may still arrive, and start the wait again.
    while page.locator("html").get_attribute("data-state") == "loading":
        page.clock.fast_forward(15_000)
    expect_failure(page, "stalled")


def test_try_again_gets_past_a_bad_copy_in_the_http_cache(page, host, guard):
    guard.expect("cut short")
    host.on(GAME, half_a_file)
    page.goto(host.url)
    expect_failure(page, "cut short")

    host.faults.clear()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    Player(page).wait_until_ready()


def test_a_browser_without_webassembly_is_told_so(page, host, guard):
    guard.expect("needs WebAssembly")
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect_failure(page, "needs WebAssembly", can_retry=False)
    assert host.name(WASM) not in [sent.name for sent in host.sent]


def test_a_browser_without_javascript_is_told_so(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site_url)
    message = page.locator("noscript p")
    assert message.is_visible()
    assert "needs JavaScript" in message.text_content()


def test_an_error_in_main_is_a_message_and_its_traceback_goes_to_the_console(page, host, guard):
    guard.expect(r"(?s)Traceback.*ZeroDivisionError")
    host.add_python("1 / 0")
    page.goto(host.url)
    expect_failure(page, "error in its Python code")


@pytest.mark.parametrize(
    "trigger", ["document.onclick = fail; document.body.click()", "requestAnimationFrame(fail)"]
)
def test_a_later_python_error_stops_the_game_and_other_errors_do_not(page, host, guard, trigger):
    guard.expect("division by zero", "an extension")
    host.add_python("import js, pyodide\njs.fail = pyodide.ffi.create_proxy(lambda _: 1 / 0)")
    page.goto(host.url)
    player = Player(page)
    player.wait_until_ready()
    with page.expect_event("pageerror"):
        page.add_script_tag(content="throw new Error('an extension')")
    assert page.locator("html").get_attribute("data-state") == "ready"

    page.evaluate(trigger)
    expect_failure(page, "error in its Python code")
    player.keys("p")
    assert page.locator(".layer.open").count() == 1
