"""A build never harms a file that it did not write."""

import errno
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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


@pytest.mark.parametrize("writes_that_succeed", range(4))
def test_a_build_goes_on_from_one_that_ran_out_of_disk(tmp_path, monkeypatch, writes_that_succeed):
    write_site({"a.js": b"old a", "index.html": b"old page"}, tmp_path)
    write_bytes, room = Path.write_bytes, iter(range(writes_that_succeed))

    def fill_the_disk(path, content):
        if next(room, None) is None:
            write_bytes(path, content[:2])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        with pytest.raises(BuildError, match=r"Cannot write the site to .*No space left"):
            write_site({"b.js": b"new b", "index.html": b"new page"}, tmp_path)
    assert (tmp_path / "index.html").read_bytes() in (b"old page", b"new page")
    write_site({"index.html": b"third page"}, tmp_path)
    assert files(tmp_path) == {"index.html": b"third page"}


def test_builds_at_once_leave_one_whole_site(tmp_path):
    sites = [{f"{n}.js": b"", "a.js": bytes(n), "index.html": bytes(n)} for n in range(12)]
    with ThreadPoolExecutor(4) as builds:
        list(builds.map(lambda site: write_site(site, tmp_path), sites))
    assert files(tmp_path) in sites
