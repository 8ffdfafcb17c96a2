"""What tests/run.py shares out is all run, and all reported."""

import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.side_checks import SideCheck
from tools import ROOT


def test_the_halves_hold_every_chosen_test_once(tmp_path):
    (tmp_path / "test_some.py").write_text("".join(f"def test_{n}(): ...\n" for n in range(6)))
    alone = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    alone["PYTHONPATH"] = str(ROOT / "tests/cut/inside")

    def half(number):
        command = [sys.executable, "-m", "pytest", "-phalves", f"--half={number}", "-vknot _1"]
        said = subprocess.check_output(command, cwd=tmp_path, env=os.environ | alone, text=True)
        return re.findall(r"test_(\d) PASSED", said)

    assert (half(1), half(2)) == (["0", "3", "5"], ["2", "4"])


@pytest.mark.parametrize("is_apart", [False, True])
@pytest.mark.parametrize(("script", "has_passed"), [("print('so')", True), ("exit('so')", False)])
def test_a_side_check_tells_how_it_ended_and_what_it_said(script, has_passed, is_apart):
    with SideCheck([sys.executable, "-c", script], is_apart=is_apart) as check:
        assert check.result() == (has_passed, f"so{os.linesep}".encode())


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a check set apart")
def test_an_interrupted_run_ends_the_check_that_is_apart(tmp_path):
    late = tmp_path / "late"
    with suppress(KeyboardInterrupt), SideCheck(["sh", "-c", f"sleep 5; :>{late}"], is_apart=True):
        raise KeyboardInterrupt
    assert not late.exists()
