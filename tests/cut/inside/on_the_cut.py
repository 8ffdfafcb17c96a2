"""Runs inside the cut interpreter. Only what ships can be imported at the top of this file."""

import marshal
import os
import sys

from fence import Fence
from sitecustomize import CompiledModules

OPTIONS = [
    "--confcutdir=tests/unit",  # The one above it builds the site.
    "--capture=sys",
    "--tb=short",
    *("-m", "not cpython and not slow"),
    "-pfew_examples",
    "-pfew_collections",
    "-phalves",
    "-pno:faulthandler",
    "-ocache_dir=/cache/pytest",
]


def run(arguments: list[str]) -> int:
    at_start = {name for finder in sys.meta_path for name in getattr(finder, "_modules", ())}
    parts = [_read(name) for name in os.listdir("/given") if name.endswith(".modules")]
    fence = Fence(at_start | set(sys.modules), [set(marshal.loads(part)) for part in parts])
    sys.meta_path[:0] = map(CompiledModules, parts)  # Before any copy among the installed packages.
    sys.meta_path.append(CompiledModules(_read("spare")))
    sys.path.append("/given")
    fence.put_up()

    import stand_ins

    stand_ins.install()
    os.chdir("/checkout")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/cache/hypothesis"

    import pytest

    return int(pytest.main([*OPTIONS, *arguments]))


def _read(name: str) -> bytes:
    with open(f"/given/{name}", "rb") as file:
        return file.read()
