"""`python serve.py` and the installed `picnic-pairs`, run as a person runs them."""

import contextlib
import lzma
import os
import re
import shutil
import socket
import subprocess
import sys
import venv
import zipfile
from urllib.request import urlopen

import pytest

from tools import ROOT
from tools.build.live import LiveSite
from tools.build.names import content_hash
from tools.build.node import PACKAGES, find_program

SERVE = [sys.executable, ROOT / "serve.py"]
WITHOUT_NODE = os.environ | {"PATH": ""}


@contextlib.contextmanager
def serving(command, **options):
    """Yields the address that the command prints."""
    with subprocess.Popen([*command, "--port=0"], stdout=subprocess.PIPE, **options) as server:
        try:
            yield re.search(rb"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0].decode()
        finally:
            server.terminate()


def complaint(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, **options)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def test_serve_prints_its_address_and_serves_the_build_from_any_folder(site, tmp_path):
    with serving([*SERVE, "--no-browser"], cwd=tmp_path) as address, urlopen(address) as page:
        assert page.read() == (site / "index.html").read_bytes()


@pytest.mark.slow
def test_serve_can_skip_the_cut():
    stock = (PACKAGES / "pyodide" / "pyodide.asm.wasm").read_bytes()
    with serving([*SERVE, "--no-browser", "--no-cut"]) as address, urlopen(address) as page:
        name = re.search(r"interpreter-\w+\.bin", page.read().decode())[0]
        with urlopen(address + name) as interpreter:
            assert content_hash(lzma.decompress(interpreter.read())) == content_hash(stock)


def test_build_writes_the_site_where_it_is_told(site, tmp_path):
    subprocess.run([*SERVE, "build", "--out", "a/b"], cwd=tmp_path, check=True)
    assert sorted(os.listdir(tmp_path / "a/b")) == sorted(os.listdir(site))


@pytest.mark.slow
def test_a_fresh_clone_with_an_odd_name_builds_the_same_site_on_a_bare_python(site, copy_checkout):
    pins = (".npmrc", "package.json", "package-lock.json")
    clone = copy_checkout("serve.py", "tools", "NOTICE.md", *pins)
    clone = clone.rename(clone.with_name("Spiele für Zoë (2)"))
    # -S hides every installed package from serve.py itself, but not from the pip that it runs.
    build = [sys.executable, "-S", "serve.py", "build"]
    subprocess.run(build, cwd=clone, check=True)
    built = [clone / "dist" / path.name for path in site.iterdir()]
    assert [p.name for p in built if p.read_bytes() != (site / p.name).read_bytes()] == []

    shutil.rmtree(clone / "node_modules" / "xz-decompress")
    subprocess.run(build, cwd=clone, check=True)
    assert (clone / "node_modules" / "xz-decompress").exists()


@pytest.mark.usefixtures("site")
def test_a_file_for_a_folder_gets_one_line():
    line = complaint([*SERVE, "build", "--out", "README.md"], cwd=ROOT)
    assert line == "README.md is a file: --out takes a folder"


def test_on_windows_npm_is_the_batch_file_and_not_the_shell_script(tmp_path, monkeypatch):
    for name in ("npm", "npm.cmd"):
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_program("npm", "win32") == str(tmp_path / "npm.cmd")


@pytest.mark.usefixtures("site")
def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = complaint([*SERVE, "--no-browser", f"--port={port}"])
    assert line == f"Port {port} is busy: choose another with --port."


def test_a_missing_npm_gets_one_line(copy_checkout):
    clone = copy_checkout("serve.py", "tools", "package-lock.json")
    line = complaint([sys.executable, clone / "serve.py"], env=WITHOUT_NODE)
    assert line.startswith("npm was not found")


@pytest.mark.slow
def test_edits_are_picked_up_and_a_broken_one_is_shown(copy_checkout):
    source = copy_checkout()
    current_site = LiveSite(source)
    assert current_site() is current_site()

    styles = source / "styles" / "tokens.css"
    original = styles.read_bytes()
    styles.unlink()
    assert b"tokens.css" in current_site()["index.html"].partition(b"The build failed.")[2]
    styles.write_bytes(original + b".edited { color: red }")
    assert b".edited{color:red}" in current_site()["index.html"]


@pytest.mark.slow
def test_the_wheel_installs_one_name_and_serves_the_game_without_node(site, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist()}
    assert {name for name in top_level if not name.endswith(".dist-info")} == {"picnic_pairs"}

    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", scripts.parent]
    subprocess.run([*pip, "install", "--no-index", wheel], check=True)

    command = [shutil.which("picnic-pairs", path=scripts), "--no-browser"]
    with serving(command, cwd=tmp_path, env=WITHOUT_NODE) as address:
        for path in [site / "index.html", *site.glob("*.bin")]:
            with urlopen(address + path.name) as answer:
                assert answer.read() == path.read_bytes()
