import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from tests.browser.guard import Guard
from tests.browser.player import Player
from tests.browser.repeatable import make_repeatable
from tools.chromium import find_shell, launch_options
from tools.static_host import StaticHost

# Background work that no test gains from.
SPARE_THE_CORES = [
    # Waking a hundred times a second to play to no speaker.
    "--audio-buffer-size=8192",
    # Passing each frame and each file between two more processes.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    # Processes that each window starts, for its address bar, for sound and in reserve.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AudioServiceOutOfProcess,"
    "SpareRendererForSitePerProcess",
]
# Optimising WebAssembly and scripts pays only in a page that lasts for many seconds.
# With spaces for commas, V8 would drop all that follows a flag which it does not know.
NO_OPTIMISING = "--js-flags=--liftoff-only,--no-maglev,--no-turbofan,--min-semi-space-size=32"
FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
# A name that the game takes for a public one, for the tests' own server.
PUBLIC_NAME = "--host-resolver-rules=MAP school.example 127.0.0.1"


@pytest.fixture(scope="session", autouse=True)
def _paint_for_a_person(pytestconfig):
    Player.is_painted = pytestconfig.getoption("headed")


@pytest.fixture(scope="session")
def site_url(site) -> Iterator[str]:
    """The build, served under a sub-path."""
    with StaticHost(site, gzipped=False) as host:
        yield host.url


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, pytestconfig):
    options = browser_type_launch_args | launch_options()
    if (shell := find_shell()) and not pytestconfig.getoption("headed"):
        options |= {"executable_path": shell, "channel": None}
        # The shell's own hinting would make text wider than in the full browser.
        options["args"].append("--font-render-hinting=none")
    # Playwright has Chromium share memory through files on disk, in case /dev/shm is small.
    if Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31:
        options["ignore_default_args"] = ["--disable-dev-shm-usage"]
    return options | {"args": [*options["args"], *SPARE_THE_CORES, *FAKE_MICROPHONE, PUBLIC_NAME]}


@pytest.fixture(scope="session")
def browser(launch_browser, browser_type_launch_args):
    with launch_browser(args=[*browser_type_launch_args["args"], NO_OPTIMISING]) as browser:
        yield browser


@pytest.fixture(scope="session")
def lasting_browser(launch_browser):
    """For a page that is played for ten seconds or more."""
    with launch_browser() as browser:
        yield browser


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """A phone. The mark `browser_context_args(...)` overrides any of this for a test."""
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
    return browser_context_args | phone | {"service_workers": "block"}


@pytest.fixture
def guard(site_url) -> Iterator[Guard]:
    guard = Guard(site_url)
    yield guard
    guard.check()


@pytest.fixture
def new_context(guard, new_context):
    """Every context of a test is guarded, `context` and `page` included."""
    seeds = count(1)
    return lambda **options: make_repeatable(guard.watch(new_context(**options)), next(seeds))


@pytest.fixture
def new_lasting_context(guard, lasting_browser, browser_context_args):
    """Its options are arguments, not marks. `--tracing` and `--screenshot` do not reach it."""
    with ExitStack() as contexts:

        def new(**options):
            context = lasting_browser.new_context(**browser_context_args | options)
            return make_repeatable(guard.watch(contexts.enter_context(context)), seed=1)

        yield new
