from pathlib import Path

import pytest

from tools.build.output import write_site
from tools.build.site import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """A real build of the checkout. Tests must not change it."""
    folder = tmp_path_factory.mktemp("site")
    write_site(build_site(), folder)
    return folder
