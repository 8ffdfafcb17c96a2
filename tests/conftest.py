import shutil
from pathlib import Path

import pytest

from tools import ROOT
from tools.build.output import write_site
from tools.build.site import SOURCES, build_site

BYTECODE = shutil.ignore_patterns("__pycache__")  # The other worker may be writing it.


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The longest walk goes first, and builds the site while the other workers need none.

    The browser's other tests go last, so that no state machine keeps one worker after the rest.
    """
    items.sort(key=lambda item: "browser_name" in item.fixturenames)
    items.sort(key=lambda item: not item.name.startswith("test_every_screen_"))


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
