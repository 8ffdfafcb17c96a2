"""What a build contains."""

import gzip
import json
import re
import struct

import pytest

from tools.build import BuildError, cache
from tools.build.names import content_hash
from tools.build.site import build_site

FIXED_NAMES = {
    ".build-record.json",
    ".nojekyll",
    "index.html",
    "licences.txt",
    "manifest.webmanifest",
    "picnic-pairs.html",
    "service-worker.js",
}


def test_every_other_name_carries_the_hash_of_its_content(site):
    names = {path.name for path in site.iterdir()}
    assert names > FIXED_NAMES
    for name in names - FIXED_NAMES:
        assert f"-{content_hash((site / name).read_bytes())}." in name


def test_a_second_build_elsewhere_and_from_nothing_is_identical(
    site, copy_checkout, tmp_path, monkeypatch
):
    monkeypatch.setattr(cache, "FOLDER", tmp_path)
    again = build_site(copy_checkout())
    assert [name for name in again if again[name] != (site / name).read_bytes()] == []


def test_the_first_frame_and_the_single_file_keep_to_their_sizes(site):
    assert len(gzip.compress((site / "index.html").read_bytes(), 6)) <= 70_000
    assert (site / "picnic-pairs.html").stat().st_size <= 6_500_000


def test_the_icons_are_there_at_the_sizes_declared(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    assert {(icon["purpose"], icon["sizes"]) for icon in icons} == {
        (purpose, sizes) for purpose in ("any", "maskable") for sizes in ("192x192", "512x512")
    }
    apple = re.search(r'apple-touch-icon" href="(.*?)"', (site / "index.html").read_text("utf-8"))
    for icon in [*icons, {"src": apple[1], "sizes": "180x180"}]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize("name", ["licences.txt", "picnic-pairs.html"])
def test_the_licences_travel_with_the_game(site, name):
    text = (site / name).read_text("utf-8")
    for licence in ("MPL-2.0", "PSF-2.0", "Apache License", "SIL OPEN FONT LICENSE", "polyscript"):
        assert licence in text


def test_a_module_imported_inside_a_function_is_in_the_cut(site, copy_checkout):
    source = copy_checkout()
    (source / "game" / "late.py").write_text("def later():\n    import colorsys\n")
    [stdlib] = [content for name, content in build_site(source).items() if "stdlib" in name]
    assert b"rgb_to_hls" in stdlib
    assert b"rgb_to_hls" not in next(site.glob("stdlib-*")).read_bytes()


def test_a_mistake_in_the_game_fails_the_build_with_its_place(copy_checkout):
    source = copy_checkout()
    (source / "game" / "wrong.py").write_text("\nimport no_such_module\n")
    with pytest.raises(BuildError, match=r'(?s)game/wrong.py", line 2.*no_such_module'):
        build_site(source)
