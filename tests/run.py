"""Runs every check, installing what it needs first. Extra arguments go to pytest.

With --quick, it runs what needs no browser and no new build: see docs/testing.md.
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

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
IN_THE_GAPS = ["nice", "-n", "19"] if shutil.which("nice") else []
FEW_COLLECTIONS = ["-p", "tests.cut.inside.few_collections"]


def check(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )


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
        "eslint": [node, str(PACKAGES / "eslint/bin/eslint.js"), "--max-warnings=0"],
        "import direction": [str(Path(python).with_name("lint-imports")), "--no-cache"],
    }
    if quick or not sys.argv[1:]:
        checks["on the cut"] = [python, "-m", "tests.cut.run", "tests/unit", "-q"]
    # The cut needs a whole core to be quick. In a whole run, all give way to pytest.
    hurried = ["on the cut"] if quick else []
    with ThreadPoolExecutor(len(checks)) as pool:
        started = {
            name: pool.submit(check, command if name in hurried else [*IN_THE_GAPS, *command])
            for name, command in checks.items()
        }
        print("== pytest", flush=True)
        pytest = [python, "-m", "pytest", *FEW_COLLECTIONS, *arguments]
        failed = ["pytest"] if subprocess.run(pytest, cwd=ROOT, check=False).returncode else []
        for name, future in started.items():
            done = future.result()
            sys.stdout.buffer.write(f"== {name}\n".encode() + done.stdout)
            if done.returncode:
                failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print(f"Passed: pytest, {', '.join(checks)}")


if __name__ == "__main__":
    main()
