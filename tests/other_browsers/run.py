"""Plays whole games in real WebKit and Firefox. docs/testing.md says what to install first."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent))

from tools import ROOT  # noqa: E402
from tools.environment import prepare_environment  # noqa: E402

PACKAGES = "webkit2gtk-driver firefox-esr xvfb xauth"

if not all(map(shutil.which, ("WebKitWebDriver", "firefox-esr", "xvfb-run"))):
    sys.exit(f"Install the browsers first: sudo apt-get install {PACKAGES}")
python = prepare_environment()
subprocess.run([python, "-m", "pip", "install", "-q", "-r", HERE / "requirements.txt"], check=True)
pytest = [python, "-m", "pytest", "-s", HERE / "whole_game.py", *sys.argv[1:]]
screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24"]
sys.exit(subprocess.run([*screen, *pytest], cwd=ROOT, check=False).returncode)
