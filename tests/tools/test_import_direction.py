"""The contracts in pyproject.toml really reject what they are meant to."""

import subprocess
import sys
from pathlib import Path

LINT_IMPORTS = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]

# A module, its one line, and the import that must be reported.
OUTWARD = [
    ("rules/a", "import game.play.b", "game.rules.a -> game.play.b"),
    ("rules/b", "from game import web", "game.rules.b -> game.web"),
    ("rules/c", "import js", "game.rules.c -> js"),
    ("play/a", "from ..web.screen import b", "game.play.a -> game.web.screen.b"),
    ("play/b", "if True: from pyodide.ffi import to_js", "game.play.b -> pyodide"),
    ("saves/a", "import game.play.b", "game.saves.a -> game.play.b"),
    ("play/c", "import game.saves.disk.mirror", "game.play.c -> game.saves.disk.mirror"),
    ("present/a", "import game.saves.store", "game.present.a -> game.saves.store"),
    ("web/platform/a", "import game.rules.a", "game.web.platform.a -> game.rules.a"),
    ("web/platform/b", "import game.web.screen.a", "game.web.platform.b -> game.web.screen.a"),
    ("web/screen/c", "import game.web.panels.view", "game.web.screen.c -> game.web.panels.view"),
    ("__init__", "from pyscript import window", "game -> pyscript"),
    ("web/screen/a", "from tools import ROOT", "game.web.screen.a -> tools"),
    ("web/screen/b", "import serve", "game.web.screen.b -> serve"),
]


def lint(source, modules):
    for name, line in modules.items():
        (source / "game" / f"{name}.py").write_text(line)
    return subprocess.run(LINT_IMPORTS, cwd=source, capture_output=True, encoding="utf-8")


def test_every_outward_import_is_reported(copy_checkout):
    done = lint(copy_checkout("pyproject.toml"), {name: line for name, line, _ in OUTWARD})
    assert done.returncode == 1
    assert [report for *_, report in OUTWARD if f"{report} (l.1)" not in done.stdout] == []


def test_inward_imports_are_allowed(copy_checkout):
    inward = {"play/a": "from .. import rules", "web/screen/a": "import game.play, game.rules, js"}
    done = lint(copy_checkout("pyproject.toml"), inward)
    assert done.returncode == 0, done.stdout
