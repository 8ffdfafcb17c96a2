import pytest

from tools.check_imports import find_violations


def violations(root, path, line):
    for name, text in {"main.py": "", path: line}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return list(find_violations(root))


@pytest.mark.parametrize(
    ("path", "line", "forbidden"),
    [
        ("game/rules/a.py", "import game.play.session", "game.play"),
        ("game/rules/a.py", "from game import web", "game.web"),
        ("game/rules/__init__.py", "from ..play import session", "game.play"),
        ("game/rules/a.py", "import js", "js"),
        ("game/play/saves/a.py", "from ...web.board import Board", "game.web"),
        ("game/play/a.py", "if True: from pyodide.ffi import to_js", "pyodide"),
        ("game/__init__.py", "from pyscript import window", "pyscript"),
        ("game/web/a.py", "from tools import ROOT", "tools"),
        ("main.py", "import tools.build", "tools"),
    ],
)
def test_an_outward_import_is_reported(tmp_path, path, line, forbidden):
    assert violations(tmp_path, path, line) == [f"{path}:1: must not import {forbidden}"]


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("game/rules/a.py", "import json"),
        ("game/play/a.py", "from ..rules import deal"),
        ("game/web/panels/a.py", "import game.play, game.rules, pyscript"),
        ("main.py", "import game.web, js"),
    ],
)
def test_an_inward_import_is_allowed(tmp_path, path, line):
    assert violations(tmp_path, path, line) == []
