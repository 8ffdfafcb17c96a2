"""What a build contains."""

import gzip
import json
import lzma
import re
import shutil
import struct

import pytest

from tools.build import BuildError
from tools.build.bytecode import compile_archives
from tools.build.interpreter import cut_interpreter
from tools.build.names import content_hash
from tools.build.node import PACKAGES, run_script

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


def test_the_first_frame_and_the_single_file_keep_to_their_sizes(site):
    assert len(gzip.compress((site / "index.html").read_bytes(), 6)) <= 75_000
    assert (site / "picnic-pairs.html").stat().st_size <= 4_500_000


def test_a_host_that_compresses_nothing_sends_no_more_than_the_limit(site):
    assert sum(p.stat().st_size for p in [site / "index.html", *site.glob("*.bin")]) <= 3_300_000


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "pyodide.asm.js"])
def test_another_version_of_the_interpreter_stops_the_build(tmp_path, name):
    shutil.copytree(PACKAGES / "pyodide", tmp_path, dirs_exist_ok=True)
    with (tmp_path / name).open("ab") as file:
        file.write(b" ")
    with pytest.raises(BuildError, match=f"{name} is not the file"):
        run_script("interpreter/cut.js", {"pyodide": tmp_path})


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
    texts = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"]
    texts += ["Apache License", "SIL OPEN FONT LICENSE", '"libbzip2"', "polyscript"]
    holders = ["Emscripten authors", "Rich Felker", "Red Hat", "Clark Cooper", "Krah", "INRIA"]
    assert [wanted for wanted in texts + holders if wanted not in text] == []


def cut_for(source, files, **parts):
    """The archives of a game that is only these files."""
    for path, text in ({"main.py": "", "game/__init__.py": ""} | files).items():
        (source / path).parent.mkdir(exist_ok=True)
        (source / path).write_text(text)
    cut_modules = cut_interpreter().cut_modules
    return compile_archives(source, parts=parts, cut_modules=cut_modules, cut=True)


@pytest.mark.slow
def test_a_module_imported_inside_a_function_is_in_the_cut(site, tmp_path):
    archives = cut_for(tmp_path, {"game/late.py": "def later():\n    import colorsys\n"})
    assert b"rgb_to_hls" in archives["stdlib"]
    assert b"rgb_to_hls" not in lzma.decompress(next(site.glob("stdlib-*")).read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "module"),
    [("game/wrong.py", "no_such_module"), ("game/wrong.py", "unicodedata"), ("main.py", "tools")],
)
def test_importing_what_does_not_ship_fails_the_build(tmp_path, path, module):
    place = 'game/wrong.py", line 2' if "wrong" in path else ""
    with pytest.raises(BuildError, match=f"(?s){place}.*ModuleNotFoundError.*{module}"):
        cut_for(tmp_path, {path: f"\nimport {module}\n"})


@pytest.mark.slow
def test_a_late_module_that_is_imported_at_the_start_fails_the_build(tmp_path):
    files = {"game/late.py": "", "game/eager.py": "import game.late"}
    with pytest.raises(BuildError, match=r"game\.late is in a late part"):
        cut_for(tmp_path, files, hints=["game.late"])
