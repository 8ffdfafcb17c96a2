"""The virtual environment of pinned tools that the tests and the benchmark run in."""

import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT
from tools.build import python_packages
from tools.build.node import install_packages
from tools.chromium import install_chromium

FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
REQUIREMENTS = ROOT / "tests" / "requirements.txt"


def prepare_environment(*, browser: bool = True) -> Path:
    """Install whatever is missing (tools, npm packages, Chromium) and return its Python."""
    with ThreadPoolExecutor() as pool:
        npm = pool.submit(install_packages, dev=True)
        _install_tools()
        if browser:
            install_chromium(PYTHON)
        npm.result()
    return PYTHON


def _install_tools() -> None:
    receipt = FOLDER / "installed-requirements.txt"
    wanted = REQUIREMENTS.read_bytes() + python_packages.REQUIREMENTS.read_bytes()
    if not (PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted):
        print(f"Installing the pinned tools into {FOLDER}", flush=True)
        if not PYTHON.exists():
            venv.create(FOLDER, with_pip=True, symlinks=sys.platform != "win32")
        # Most of it is never imported, so compiling it all would be wasted.
        options = ["--quiet", "--no-compile", "-r", str(REQUIREMENTS)]
        subprocess.run([PYTHON, "-m", "pip", "install", *options], check=True)
        receipt.write_bytes(wanted)


def run_in_environment(module: str) -> None:
    """Run a module there, with this process's arguments, and exit as it does."""
    command = [str(prepare_environment()), "-m", module, *sys.argv[1:]]
    sys.exit(subprocess.run(command, cwd=ROOT, check=False).returncode)
