import argparse
import queue
import threading
import webbrowser
from http.client import HTTPConnection

import pytest

from tools.picnic_pairs.command import add_server_options, serve
from tools.picnic_pairs.server import SiteServer

SITE = {"index.html": b"page", "a.js": b"", "a.wasm": b"", "service-worker.js": b"keeps offline"}


@pytest.fixture(scope="module")
def get():
    def get(path):
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path)
        return connection.getresponse()

    with SiteServer("127.0.0.1", 0, lambda: SITE) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield get
        server.shutdown()


@pytest.mark.parametrize(
    ("path", "content_type"),
    [("/?a=b", "text/html"), ("/a.js", "text/javascript"), ("/a.wasm", "application/wasm")],
)
def test_files_have_stated_types_and_are_never_stale(get, path, content_type):
    with get(path) as answer:
        assert answer.status == 200
        assert answer.headers.get_content_type() == content_type
        assert answer.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/serve.py", "/.git/config", "/../serve.py", "/game/"])
def test_nothing_else_of_the_checkout_is_served(get, path):
    with get(path) as answer:
        assert answer.status == 404


def test_the_service_worker_is_one_that_retires(get):
    with get("/service-worker.js") as answer:
        assert b"unregister()" in answer.read()


def test_by_default_it_listens_on_loopback_and_opens_the_browser(monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: None)
    parser = argparse.ArgumentParser()
    add_server_options(parser)
    serve(lambda: SITE, parser.parse_args(["--port=0"]))
    address = opened.get(timeout=5)
    assert address.startswith("http://127.0.0.1:")
    assert address in capsys.readouterr().out
