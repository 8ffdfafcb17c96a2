"""Runs every check, installing what it needs first. Extra arguments go to pytest.

With --quick, it runs what needs no browser and no new build: see docs/testing.md.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.side_checks import SideCheck, tidy_up_when_ended
from tools import ROOT
from tools.build import BuildError
from tools.build.node import PACKAGES, find_program
from tools.environment import prepare_environment

# On two cores a third worker costs more than the waits that it fills. Each takes a whole file, so
# that the builds which its tests share are made once, in the order that tests/conftest.py gives.
WHOLE = ["--numprocesses=2", "--dist=loadfile", "--no-loadscope-reorder"]
QUICK = [
    *("--ignore=tests/browser", "--ignore=tests/cut", "-m", "not slow"),
    *("-p", "no:playwright", "-p", "tests.cut.inside.few_examples"),
]
NOT_ON_THE_CUT = ["-m", "not slow and (cpython or not unit)"]
ESLINT_CACHE = ["--cache", "--cache-strategy=content", "--cache-location=.cache/eslint"]
FEW_COLLECTIONS = ["-p", "tests.cut.inside.few_collections"]


def runs_on_the_cut(python: str, *, quick: bool) -> dict[str, SideCheck]:
    """One for each core, or one that fills the gaps between the browser tests."""
    command = [python, "-m", "tests.cut.run", "tests/unit", "-q"]
    if quick:
        return {f"on the cut, half {n}": SideCheck([*command, f"--half={n}"]) for n in (1, 2)}
    return {"on the cut": SideCheck(command, is_apart=True)}


def main() -> None:
    quick = "--quick" in sys.argv
    extra = [argument for argument in sys.argv[1:] if argument != "--quick"]
    # A quick run takes each unit test once, on the interpreter that ships.
    arguments = [*QUICK, *(extra or NOT_ON_THE_CUT)] if quick else [*WHOLE, *extra]
    try:
        python = str(prepare_environment(browser=not quick))
        node = find_program("node")
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))

    # Without cached bytecode, each worker would compile the game and every test again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    commands = {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "eslint": [node, str(PACKAGES / "eslint/bin/eslint.js"), "--max-warnings=0", *ESLINT_CACHE],
        "import direction": [str(Path(python).with_name("lint-imports")), "--no-cache"],
    }
    checks = {name: SideCheck(command) for name, command in commands.items()}
    if not extra:
        checks |= runs_on_the_cut(python, quick=quick)
    tidy_up_when_ended()
    with ExitStack() as running:
        for check in checks.values():
            running.enter_context(check)
        print("== pytest", flush=True)
        pytest = [python, "-m", "pytest", *FEW_COLLECTIONS, *arguments]
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT, check=False).returncode else []
        for name, check in checks.items():
            has_passed, said = check.result()
            sys.stdout.buffer.write(f"== {name}\n".encode() + said)
            if not has_passed:
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: pytest, {', '.join(checks)}")


if __name__ == "__main__":
    main()
