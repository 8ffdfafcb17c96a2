"""`--no-cut`, which shows whether a failure is the cut's fault."""

import subprocess
import sys

from tests.browser.player import Player
from tools import ROOT

# A built-in module, one in Python, and one of those that the cut takes out of a module that stays.
TRY_IMPORTS = """
import importlib, js

def can_import(name, member):
    try:
        return hasattr(importlib.import_module(name), member)
    except ImportError:
        return False

wanted = {"unicodedata": "name", "colorsys": "rgb_to_hls", "asyncio": "Queue"}
js.imported = " ".join(name for name in wanted if can_import(name, wanted[name]))
"""


def test_an_uncut_build_plays_and_imports_what_the_cut_one_cannot(host, new_context, tmp_path):
    def arrive():
        host.add_python(TRY_IMPORTS, unpacked=False)
        return Player.arrive(new_context(), host.url)

    assert arrive().page.evaluate("imported") == ""

    build = [sys.executable, ROOT / "serve.py", "build", "--no-cut", "--out", tmp_path]
    subprocess.run(build, check=True)
    host.folder = tmp_path
    player = arrive()
    assert player.page.evaluate("imported") == "unicodedata colorsys asyncio"
    player.play_to_the_end()
    assert player.panel() == "win"
