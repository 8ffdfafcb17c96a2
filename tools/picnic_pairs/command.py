"""What `picnic-pairs` and `python serve.py` share: the options, and running the server."""

import argparse
import contextlib
import errno
import socket
import sys
import threading
import webbrowser

from .server import CurrentSite, SiteServer

ALL_ADDRESSES = "0.0.0.0"


def add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=8000, help="default 8000; 0 takes a free one")
    parser.add_argument(
        "--host", default="127.0.0.1", help=f"default 127.0.0.1; {ALL_ADDRESSES} lets a phone in"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")


def serve(current_site: CurrentSite, options: argparse.Namespace) -> None:
    """Serve until Ctrl+C."""
    try:
        server = SiteServer(options.host, options.port, current_site)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {options.port} is busy: choose another with --port.")
        sys.exit(f"Cannot listen on {options.host}, port {options.port}: {error.strerror}.")

    port = server.server_address[1]
    everywhere = options.host == ALL_ADDRESSES
    address = f"http://{'127.0.0.1' if everywhere else options.host}:{port}/"
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Picnic Pairs is at {address} (Ctrl+C stops it)", flush=True)
        if everywhere:
            name = socket.gethostname().removesuffix(".local")
            print(f"On a phone, open http://{name}.local:{port}/ or use this computer's IP address")
        if not options.no_browser:
            # In a thread, because a text browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
