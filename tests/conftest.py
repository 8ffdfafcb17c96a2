import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tools import ROOT
from tools.build.output import write_site
from tools.build.site import SOURCES, build_site

BYTECODE = shutil.ignore_patterns("__pycache__")  # The other worker may be writing it.
# One worker builds the site for the first, while the other needs none.
FIRST = ("test_every_screen", "test_decks_state_machine", "test_state_machine", "test_slips")
# These wait the most, and early on the run on the cut is there to use that time.
FIRST += ("test_offline", "test_saving", "test_sound_faces", "test_late_parts", "test_commands")
FIRST += ("test_site",)


def pytest_configure(config):
    """A worker and its browsers run as a batch job, in which a thread that wakes waits its turn.

    Otherwise each message between Chromium's threads interrupts whatever is running.
    """
    if sys.platform == "linux" and hasattr(config, "workerinput"):
        with suppress(OSError):  # Some sandboxes have no such policy.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Long files go first and the unit tests last, so that all workers end together."""
    places = {name: place for place, name in enumerate(FIRST)}
    items.sort(key=lambda item: places.get(item.path.stem, len(places)))


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """A real build of the checkout. Tests must not change it."""
    folder = tmp_path_factory.mktemp("site")
    write_site(build_site(), folder)
    return folder


@pytest.fixture(scope="session")
def copy_checkout(tmp_path_factory):
    """Copies the game's sources, and whatever else is named, to a folder that a test may edit."""

    def copy(*extra: str) -> Path:
        folder = tmp_path_factory.mktemp("checkout")
        # package.json tells the bundler that scripts are modules.
        for name in {*SOURCES, "package.json", *extra}:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, folder / name, ignore=BYTECODE)
            else:
                shutil.copy(ROOT / name, folder / name)
        return folder

    return copy
