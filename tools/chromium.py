"""Finds or installs the Chromium that the tests and the benchmark drive."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

SETTING = "PICNIC_PAIRS_CHROMIUM"
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
SHELL = "chromium-headless-shell"


def find_chromium() -> str | None:
    """The setting, then PATH. None leaves the choice to Playwright, which has its own copy."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def launch_options() -> dict[str, Any]:
    """For Playwright's `chromium.launch(**launch_options())`."""
    path = find_chromium()
    # The channel picks Playwright's full browser: its default shell has no profile or settings.
    browser = {"executable_path": path} if path else {"channel": "chromium"}
    return {**browser, "args": ["--disable-background-networking"]}


def find_shell() -> str | None:
    """The same engine without a window around each page. The setting overrules it."""
    return None if os.environ.get(SETTING) else shutil.which(SHELL)


def install_chromium(python: Path) -> None:
    """Unless there is one already. `python` is an interpreter that has Playwright."""
    if find_chromium() or _install_from_debian():
        return
    subprocess.run([python, "-m", "playwright", "install", "--no-shell", "chromium"], check=True)


def _install_from_debian() -> bool:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    # Ubuntu's package of this name only installs a snap.
    if platform.freedesktop_os_release()["ID"] != "debian":
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return False
    print("Installing Debian's chromium", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    steps = (["update"], ["install", "--yes", "--no-install-recommends", "chromium", SHELL])
    return all(subprocess.run([*apt, *step], check=False).returncode == 0 for step in steps)
