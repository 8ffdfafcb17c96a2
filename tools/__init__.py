"""Everything that builds, serves and measures the game. None of it reaches the browser."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
