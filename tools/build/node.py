"""Installs the pinned npm packages and runs the build steps that need Node."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build import BuildError

PACKAGES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"


def find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(f"{name} was not found: install Node.js with npm from https://nodejs.org")
    return path


def install_packages(*, dev: bool = False) -> None:
    """Run `npm ci`, unless the packages of this very lock file are already there."""
    receipts = [PACKAGES / ".installed", *([PACKAGES / ".installed-dev"] if dev else [])]
    lock = LOCK.read_bytes()
    if all(receipt.exists() and receipt.read_bytes() == lock for receipt in receipts):
        return
    npm = find_program("npm")
    print("Installing the pinned runtime, font and tools (npm ci)", flush=True)
    scope = "--include=dev" if dev else "--omit=dev"
    command = [npm, "ci", scope, "--no-audit", "--no-fund", "--loglevel=error"]
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError("npm ci failed. The first run needs a network connection.")
    for receipt in receipts:
        receipt.write_bytes(lock)


def run_script(name: str, request: Mapping[str, object]) -> bytes:
    """Give a script of this folder its request as JSON, and return what it prints."""
    done = subprocess.run(
        [find_program("node"), Path(__file__).with_name(name)],
        input=json.dumps(request, default=str).encode(),
        capture_output=True,
        cwd=ROOT,
        check=False,
    )
    if done.returncode:
        raise BuildError(done.stderr.decode(errors="replace").strip())
    return done.stdout
