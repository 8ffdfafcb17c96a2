"""The `picnic-pairs` command."""

import argparse
from importlib import resources

from .command import add_server_options, serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="picnic-pairs", description="Play Picnic Pairs.")
    add_server_options(parser)
    options = parser.parse_args()
    folder = resources.files("picnic_pairs") / "site"
    site = {file.name: file.read_bytes() for file in folder.iterdir()}
    serve(lambda: site, options)


if __name__ == "__main__":
    main()
