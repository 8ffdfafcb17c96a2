"""Build Picnic Pairs and play it on this computer, or write it out as a static site."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Picnic Pairs needs Python 3.11 or newer.")

from tools import ROOT
from tools.build import BuildError
from tools.build.python_packages import provide_python_packages
from tools.picnic_pairs.command import add_server_options, serve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_server_options(parser)
    commands = parser.add_subparsers(dest="command")
    build = commands.add_parser("build", help="write the static site instead of serving it")
    build.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default dist"
    )
    build.add_argument(
        "--deck", type=Path, metavar="FILE", help="build an edition that opens on this deck file"
    )
    build.add_argument("--locked", action="store_true", help="with --deck: it opens locked")
    for command in (parser, build):
        command.add_argument(
            "--no-cut",
            dest="cut",
            action="store_false",
            default=argparse.SUPPRESS,  # Or `build` would undo a switch that came before it.
            help="use Pyodide's whole interpreter and standard library, to see what the cut breaks",
        )
    options = parser.parse_args(namespace=argparse.Namespace(cut=True))
    if options.command == "build" and options.locked and not options.deck:
        build.error("--locked needs --deck")

    try:
        provide_python_packages()
        run(options)
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


def run(options: argparse.Namespace) -> None:
    # Imported here, because they need the packages that have just been provided.
    from game.decks.deck import photo_keys
    from tools.build.edition import read_edition
    from tools.build.live import LiveSite
    from tools.build.output import write_site
    from tools.build.site import build_site

    if options.command == "build":
        edition = read_edition(options.deck, locked=options.locked) if options.deck else None
        write_site(build_site(ROOT, edition, cut=options.cut), options.out)
        print(f"The site is in {options.out}")
        if edition:
            photos = len(photo_keys(edition.file.pairs))
            media = f"its {photos} photos" + " and its sounds" * (len(edition.file.media) > photos)
            what = media if photos > 1 else "all that is in the deck"
            print(
                f"Hosting it publishes {what}. To keep them private, send picnic-pairs.html alone."
            )
    else:
        serve(LiveSite(ROOT, cut=options.cut), options)


if __name__ == "__main__":
    main()
