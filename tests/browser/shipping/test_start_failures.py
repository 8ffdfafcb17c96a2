"""Whatever stops the game, the player is told the cause in plain words."""

import lzma

import pytest
from playwright.sync_api import expect

from tests.browser.aim import ask
from tests.browser.player import Player

WASM, STDLIB, GAME = "interpreter-*", "stdlib-*", "game-*"
PYODIDE, RUNTIME, UNPACKER = "pyodide-*", "runtime-*", "xz-*"
NONSENSE = lzma.compress(b"not what it should be", check=lzma.CHECK_CRC32)
HALF_WAY = "loading.ariaValueNow >= 55"


@pytest.fixture
def page(page):
    """Laid out but not painted, as after `Player.arrive`."""
    Player(page).lay_out_at(page.viewport_size.values())
    return page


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


def one_byte_wrong(handler, content):
    middle = len(content) // 2
    handler.send_file(content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :])


def login_page(handler, content):
    handler.answer(b"<h1>Log in</h1>", headers={"Content-Type": "text/html"})


def expect_failure(page, cause, *, can_retry=True, state="failed"):
    """The state stays "loading" while the start may yet go on."""
    panel = page.get_by_role("alertdialog")
    expect(panel).to_contain_text(cause, timeout=20_000)
    expect(panel).not_to_contain_text("Traceback")
    expect(page.locator("html")).to_have_attribute("data-state", state)
    retry = panel.get_by_role("button", name="Try again")
    expect(retry).to_have_count(int(can_retry))
    expect(retry if can_retry else panel).to_be_focused()
    assert ask(panel, "panel => panel.matches(':modal')")


def expect_recovery(page):
    Player(page).wait_until_ready()
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    page.locator(".card").nth(1).click()
    assert 1 in Player(page).face_up()


def wait_for_a_stall(page):
    page.wait_for_function(HALF_WAY)
    # A last piece of another file may still arrive, and start the wait again.
    for _ in range(100):
        if page.get_by_role("alertdialog").count():
            break
        page.clock.fast_forward(15_000)
    expect_failure(page, "stalled", state="loading")


@pytest.mark.parametrize(
    ("file", "fault", "cause", "state"),
    [
        *((file, missing, "is missing", "failed") for file in (WASM, RUNTIME, UNPACKER)),
        (STDLIB, login_page, "sign in", "failed"),
        *((file, half_a_file, "cut short", "loading") for file in (WASM, RUNTIME, UNPACKER)),
        (WASM, broken_off, "cut short", "loading"),
        *((file, one_byte_wrong, "damaged", "loading") for file in (WASM, GAME, UNPACKER)),
        (PYODIDE, server_error, "could not send", "loading"),
        (WASM, no_answer, "could not be reached", "loading"),
    ],
)
def test_a_bad_download_is_named(page, host, guard, file, fault, cause, state):
    guard.expect(cause, "Failed to load resource")
    host.on(file, fault)
    page.goto(host.url)
    expect_failure(page, cause, state=state)


@pytest.mark.parametrize("file", [WASM, STDLIB, PYODIDE])
def test_a_file_that_arrives_whole_but_cannot_run_does_not_hang(page, host, guard, file):
    guard.expect(".")
    host.on(file, lambda handler, packed: handler.send_file(NONSENSE.ljust(len(packed), b"\0")))
    page.goto(host.url)
    expect_failure(page, "could not start Python")


def test_a_stalled_download_is_named_and_carries_on_when_bytes_come_back(page, host, guard):
    guard.expect("stalled")
    host.stall(WASM)
    page.clock.install()
    page.goto(host.url)
    wait_for_a_stall(page)
    page.keyboard.press("Escape")
    expect_failure(page, "stalled", state="loading")

    host.released.set()
    expect_recovery(page)
    assert [sent.name for sent in host.sent].count(host.name(WASM)) == 1


@pytest.mark.parametrize(("file", "first_answer"), [(UNPACKER, None), (GAME, one_byte_wrong)])
def test_a_stall_is_named_when_every_other_byte_is_here(page, host, guard, file, first_answer):
    guard.expect("stalled")

    def answer_once(handler, content):
        host.hold(file)
        first_answer(handler, content)

    host.on(file, answer_once) if first_answer else host.hold(file)
    page.clock.install()
    page.goto(host.url)
    page.wait_for_function("loading.ariaValueNow >= 90")
    wait_for_a_stall(page)
    host.released.set()
    expect_recovery(page)


def test_try_again_after_a_stall_asks_only_for_the_rest(page, host, guard):
    guard.expect("stalled")
    host.stall(WASM)
    page.clock.install()
    page.goto(host.url)
    wait_for_a_stall(page)

    host.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect_recovery(page)
    for file in (WASM, STDLIB):
        assert host.bytes_of(file) == (host.folder / host.name(file)).stat().st_size


@pytest.mark.parametrize("ranges", [True, False])
def test_a_broken_connection_is_taken_up_again_unaided(page, host, guard, ranges):
    guard.expect("could not be reached", "Failed to load resource")
    host.stall(WASM, then_hang_up=True)
    page.clock.install()
    page.goto(host.url)
    page.wait_for_function(HALF_WAY)
    host.released.set()
    expect_failure(page, "could not be reached", state="loading")

    host.faults.clear()
    if not ranges:
        host.on(WASM, lambda handler, content: handler.answer(content))
    page.clock.fast_forward(5000)
    expect_recovery(page)
    assert [sent.status for sent in host.sent if sent.name == host.name(WASM)] == [
        200,
        206 if ranges else 200,
    ]


@pytest.mark.parametrize(("fault", "cause"), [(half_a_file, "cut short"), (missing, "is missing")])
def test_try_again_gets_past_a_bad_copy_in_the_http_cache(page, host, guard, fault, cause):
    guard.expect(cause, "Failed to load resource")
    host.on(GAME, fault)
    page.goto(host.url)
    expect(page.get_by_role("alertdialog")).to_contain_text(cause)

    host.faults.clear()
    page.keyboard.press("Enter")
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=20_000)


def test_a_start_that_never_ends_says_so_and_a_late_one_takes_it_back(page, host, guard):
    guard.expect("too long")
    page.add_init_script("""
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = (module, imports) => imports?.env
        ? new Promise(go => (window.go = () => go(instantiate(module, imports))))
        : instantiate(module, imports);""")
    page.clock.install()
    page.goto(host.url)
    page.wait_for_function("Boolean(window.go)")
    page.clock.fast_forward(30_000)
    expect_failure(page, "too long", state="loading")
    page.evaluate("go()")
    expect_recovery(page)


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


@pytest.mark.parametrize(
    "python",
    [
        "js.Promise.resolve().then(lambda _: 1 / 0)",
        "js.Promise.reject(js.Error.new()).catch(lambda _: 1 / 0)",
        "js.Promise.resolve().finally_(lambda: 1 / 0)",
        "js.document.fonts.ready.then(lambda _: 1 / 0)",
        "js.Promise.resolve().then(lambda _: js.eval('throw Error(`division by zero`)'))",
    ],
)
def test_an_error_in_a_promise_callback_stops_the_game(page, host, guard, python):
    guard.expect("division by zero", "Traceback", "in <lambda>", "In a promise")
    host.add_python(f"import js\n{python}")
    page.goto(host.url)
    expect_failure(page, "error in its Python code")


def test_a_rejection_that_python_handles_is_no_error(page, host):
    host.add_python("""
import js
refused = js.Promise.reject(js.Error.new("no")).then(lambda _: 1 / 0)
refused.then(None, onrejected=lambda error: setattr(js, "heard", error.message))
""")
    page.goto(host.url)
    assert page.wait_for_function("window.heard").json_value() == "no"
    Player(page).wait_until_ready()
