"""Runs every check, installing what it needs first. Extra arguments go to pytest.

With --quick, it runs what needs no browser and no new build: see docs/testing.md.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.side_checks import SideCheck
from tools import ROOT
from tools.build import BuildError
from tools.build.node import PACKAGES, find_program
from tools.environment import prepare_environment

# On two cores a third worker costs more than the waits that it fills. Each takes a whole file, so
# that the builds which its tests share are made once, in the order that tests/conftest.py gives.
WHOLE = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
# In one process, since the run on the cut takes the other core.
QUICK = [
    *("--ignore=tests/browser", "--ignore=tests/cut", "-m", "not slow"),
    *("-p", "no:playwright", "-p", "tests.cut.inside.few_examples"),
]
ESLINT_OPTIONS = [
    *("--max-warnings=0", "--cache", "--cache-strategy=content", "--cache-location=.cache/eslint")
]
FEW_COLLECTIONS = ["-p", "tests.cut.inside.few_collections"]


def main() -> None:
    quick = "--quick" in sys.argv
    arguments = [*(QUICK if quick else WHOLE), *(a for a in sys.argv[1:] if a != "--quick")]
    try:
        python = str(prepare_environment(browser=not quick))
        node = find_program("node")
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))

    # Without cached bytecode, each worker would compile the game and every test again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    checks = {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "eslint": [node, str(PACKAGES / "eslint/bin/eslint.js"), *ESLINT_OPTIONS],
        "import direction": [str(Path(python).with_name("lint-imports")), "--no-cache"],
    }
    with ExitStack() as running:
        started = {name: running.enter_context(SideCheck(each)) for name, each in checks.items()}
        if quick or not sys.argv[1:]:
            on_the_cut = [python, "-m", "tests.cut.run", "tests/unit", "-q"]
            # A quick run has to give it a whole core.
            cut = SideCheck(on_the_cut, is_hurried=quick, is_apart=not quick)
            started["on the cut"] = running.enter_context(cut)
        print("== pytest", flush=True)
        pytest = [python, "-m", "pytest", *FEW_COLLECTIONS, *arguments]
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT, check=False).returncode else []
        for name, check in started.items():
            has_passed, said = check.result()
            sys.stdout.buffer.write(f"== {name}\n".encode() + said)
            if not has_passed:
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: pytest, {', '.join(started)}")


if __name__ == "__main__":
    main()
