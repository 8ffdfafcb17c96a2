"""The run on the cut would fail if the game needed more than what ships."""

import re
import subprocess
import sys

import pytest

from tests.cut.run import run_on_the_cut

# The build sees no import in any of these. Each works in CPython.
FAULTS = {
    "strptime": ("datetime.strptime('2026', '%Y')", "No module named '_strptime'"),
    "idna": ("'ü'.encode('idna')", "unknown encoding: idna"),
    "codec_in_c": ("'猫'.encode('shift_jis')", "unknown encoding: shift_jis"),
    "names_in_c": ("'ü'.encode('ascii', 'namereplace')", 'import module "unicodedata"'),
    "names_in_re": (r"re.compile(r'\N{EM DASH}')", "No module named 'unicodedata'"),
    "cut_module": ("import_module('cmath')", "No module named 'cmath'"),
    "module_of_pytest": ("import_module('argparse')", "No module named 'argparse'"),
    "module_of_a_late_part": ("__import__('csv')", "No module named 'csv'"),
    "submodule": ("from importlib import metadata", "No module named 'importlib.metadata'"),
    "attribute": ("importlib.metadata", "has no attribute 'metadata'"),
}
SOUND = "import colorsys; datetime.fromisoformat('2026-06-15'); 'ü'.encode('utf-16')"
GAME = "import importlib, re\nfrom datetime import datetime\nfrom importlib import import_module\n"
# What a test has already loaded must not help the game.
TESTS = """import argparse, csv, importlib.metadata, time, unicodedata
from game import planted
time.strptime("2026", "%Y")
"""


@pytest.mark.slow
def test_what_the_cut_lacks_fails_there_and_only_there(copy_checkout):
    source = copy_checkout("pyproject.toml")
    lines = {"sound": SOUND} | {name: line for name, (line, _) in FAULTS.items()}
    game = GAME + "".join(f"def {name}(): {line}\n" for name, line in lines.items())
    (source / "game/planted.py").write_text(game, "utf-8")
    (source / "tests/unit").mkdir(parents=True)
    tests = TESTS + "".join(f"def test_{name}(): planted.{name}()\n" for name in lines)
    (source / "tests/unit/test_planted.py").write_text(tests)

    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=source, check=True)

    done = run_on_the_cut("tests/unit", "-vv", "--tb=no", source=source)
    assert done.returncode == 1
    assert "test_sound PASSED" in done.stdout
    failures = dict(re.findall(r"^FAILED \S+::test_(\w+) - (.*)", done.stdout, re.MULTILINE))
    assert failures.keys() == FAULTS.keys(), done.stdout
    for name, (_, complaint) in FAULTS.items():
        assert complaint in failures[name]
