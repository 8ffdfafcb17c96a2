"""A build never harms a file that it did not write."""

import pytest

from tools.build import BuildError
from tools.build.output import RECORD, write_site


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != RECORD}


def test_a_rebuild_replaces_its_own_files_and_leaves_the_others(tmp_path):
    write_site({"index.html": b"1", "old.js": b"1", "edited.js": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "edited.js").write_bytes(b"mine")
    write_site({"index.html": b"2"}, tmp_path)
    assert files(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "edited.js": b"mine"}


@pytest.mark.parametrize("record", [None, b"", b"[1]", b'{"index.html": "another hash"}'])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, record):
    (tmp_path / "index.html").write_bytes(b"mine")
    if record is not None:
        (tmp_path / RECORD).write_bytes(record)
    with pytest.raises(BuildError, match=r"index\.html was not written by this build"):
        write_site({"a.js": b"1", "index.html": b"1"}, tmp_path)
    assert files(tmp_path) == {"index.html": b"mine"}
