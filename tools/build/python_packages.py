"""Makes the build's pinned Python packages importable, leaving the person's Python as it is."""

import contextlib
import importlib.metadata
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import ROOT
from tools.build import BuildError
from tools.build.names import content_hash

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
PINS = [line for line in REQUIREMENTS.read_text("utf-8").splitlines() if not line.startswith("#")]


def provide_python_packages() -> None:
    if all(map(_is_installed, PINS)):
        return
    key = f"{sys.implementation.cache_tag}-{content_hash(REQUIREMENTS.read_bytes())}"
    folder = ROOT / ".cache" / "python" / key
    if not folder.exists():
        _install(folder)
    sys.path.insert(0, str(folder))


def _is_installed(pin: str) -> bool:
    name, version = pin.split("==")
    return [found.version for found in importlib.metadata.distributions(name=name)][:1] == [version]


def _install(folder: Path) -> None:
    print("Installing the build's pinned Python packages (pip)", flush=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "packages")
        # Most of it is never imported, so compiling it all would be wasted.
        options = ["--no-user", "--no-compile", f"--target={draft}"]
        pip = [sys.executable, "-m", "pip", "install", *options, *PINS]
        done = subprocess.run(pip, capture_output=True, check=False)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip()
            raise BuildError(f"{said}\npip failed. The first run needs pip and a network.")
        with contextlib.suppress(OSError):  # A build beside this one was first.
            draft.rename(folder)
