import contextlib
import json
import threading

import pytest

from tests.browser.repeatable import SOON_IS_AT_ONCE
from tests.browser.unpacked_host import answering_unpacked
from tools.chromium import launch_options
from tools.static_host import StaticHost


class FaultyHost(StaticHost):
    """A static host that a test can make misbehave."""

    def __init__(self, folder):
        super().__init__(folder, gzipped=False)
        self.released = threading.Event()

    def name(self, pattern):
        [path] = self.folder.glob(pattern)
        return path.name

    def on(self, pattern, fault):
        self.faults[self.name(pattern)] = fault

    def hold(self, pattern):
        """Answer nothing for this file until `released` is set."""

        def wait(handler, content):
            self.released.wait()
            handler.send_file(content)

        self.on(pattern, wait)

    def stall(self, pattern, *, then_hang_up=False):
        """Send half of this file, and the rest when `released` is set. Later requests fail."""

        def half(handler, content):
            middle = len(content) // 2
            handler.answer(content[:middle], headers={"Content-Length": str(len(content))})
            self.on(pattern, lambda handler, _: handler.connection.close())
            self.released.wait()
            handler.wfile.write(b"" if then_hang_up else content[middle:])

        self.on(pattern, half)

    def bytes_of(self, pattern):
        return sum(sent.size for sent in self.sent if sent.name == self.name(pattern))

    def add_python(self, code, *, unpacked=True):
        """Run this at the end of main.py."""

        def extend(handler, page):
            end = page.index(b"</script>", page.index(b'<script type="py"'))
            handler.send_file(page[:end] + code.encode() + page[end:])

        if unpacked:
            answering_unpacked(self)
        self.on("index.html", extend)


@pytest.fixture
def host(site, guard):
    with FaultyHost(site) as host:
        guard.allow(host.url)
        yield host
        host.released.set()


@pytest.fixture
def new_profile(browser_type, guard, tmp_path):
    """Opens a browser with a profile on disk, which has settings and a full-sized HTTP cache."""
    with contextlib.ExitStack() as browsers:

        def launch(preferences=None):
            (tmp_path / "Default").mkdir()
            (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences or {}))
            context = browser_type.launch_persistent_context(tmp_path, **launch_options())
            context.add_init_script(SOON_IS_AT_ONCE)
            return guard.watch(browsers.enter_context(context))

        yield launch
