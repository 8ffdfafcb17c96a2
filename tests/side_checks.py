"""A check that runs beside pytest, and keeps what it says until it is asked."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

from tools import ROOT

LOWEST_PRIORITY = "19"


def tidy_up_when_ended() -> None:
    """On a kill or a closed terminal, `with` blocks end as they do on Ctrl+C."""
    for name in {"SIGTERM", "SIGHUP"} & vars(signal).keys():
        if signal.getsignal(number := signal.Signals[name]) != signal.SIG_IGN:  # As by nohup.
            signal.signal(number, lambda *_: sys.exit("Stopped."))


class SideCheck:
    """It gives way to pytest.

    Linux shares the cores out by session first, and each Chromium has one. So a check that is to
    give way to those too needs a session of its own.
    """

    def __init__(self, command: list[str], *, is_apart: bool = False) -> None:
        self._command = (
            ["nice", "-n", LOWEST_PRIORITY, *command] if shutil.which("nice") else command
        )
        self._is_apart = is_apart and sys.platform == "linux"

    def __enter__(self) -> Self:
        self._said = tempfile.TemporaryFile()
        self._process = subprocess.Popen(
            self._command,
            cwd=ROOT,
            stdout=self._said,
            stderr=subprocess.STDOUT,
            start_new_session=self._is_apart,
        )
        if self._is_apart:
            with suppress(OSError):  # A kernel without this file goes by `nice` alone.
                Path(f"/proc/{self._process.pid}/autogroup").write_text(LOWEST_PRIORITY)
        return self

    def __exit__(self, *exception: object) -> None:
        # Ctrl+C does not reach its session.
        if sys.platform == "linux" and self._is_apart and self._process.poll() is None:
            os.killpg(self._process.pid, signal.SIGTERM)
        self._process.wait()
        self._said.close()

    def result(self) -> tuple[bool, bytes]:
        """Whether it passed, and what it said."""
        has_passed = self._process.wait() == 0
        self._said.seek(0)
        return has_passed, self._said.read()
