"""The whole build, from sources to a mapping of file names to bytes."""

from pathlib import Path

from game.decks.formats.edition import edition_mark, with_deck
from tools import ROOT
from tools.build.bundles import ASSETS, bundle_script
from tools.build.edition import Edition
from tools.build.facts import read_facts
from tools.build.font import other_subsets
from tools.build.installable import build_installable, favicon_link
from tools.build.languages import build_languages
from tools.build.licences import collect_licences
from tools.build.locks import one_at_a_time
from tools.build.names import content_hash
from tools.build.node import PACKAGES, install_packages
from tools.build.offline import build_service_worker
from tools.build.page import build_page
from tools.build.runtime import UNPACKER, build_runtime, describe
from tools.build.single_file import build_single_file

SOURCES = ("index.html", "main.py", "game", "styles", "assets", "docs/guide")
# The page names its release, which is a hash of the page. This stands there until it is known.
RELEASE_TO_COME = "release-to-come"


def build_site(
    source: Path = ROOT, edition: Edition | None = None, *, cut: bool = True
) -> dict[str, bytes]:
    with one_at_a_time(PACKAGES):
        install_packages()
    read_facts.cache_clear()
    languages, subsets = build_languages(source), other_subsets()
    runtime = build_runtime(source, (edition.parts if edition else {}) | languages.parts, cut=cut)
    head, licences = favicon_link(source), collect_licences()
    the_game = {key: file for key, file in runtime.items() if not key.startswith("edition/")}
    single_file = build_single_file(
        source, head=head + languages.single_file_head, runtime=the_game, licences=licences
    )
    head += languages.hosted_head
    if edition:
        single_file = b"".join(with_deck(single_file, edition.file, locked=edition.locked))
        head = edition_mark(edition.file, locked=edition.locked) + head
    extras, app_links = build_installable(source)
    # With a byte order mark, since few hosts say how a text file is encoded.
    extras["licences.txt"] = licences.encode("utf-8-sig")

    extras |= {subset.name: subset.content for subset in subsets} | languages.early_scripts

    constants = {"FILES": describe(runtime), "RELEASE": RELEASE_TO_COME}
    start_script = bundle_script(ASSETS / "start" / "hosted.js", **constants)
    index = build_page(source, hosted=True, head=head + app_links, start_script=start_script)
    release = content_hash(b"".join([index.encode(), *extras.values()]))
    kept_offline = [file for key, file in runtime.items() if key != UNPACKER]
    # In the order of writing: nothing is named by a page before it is there.
    return {
        **{file.name: file.packed for file in runtime.values()},
        **extras,
        ".nojekyll": b"",
        "picnic-pairs.html": single_file,
        "index.html": index.replace(RELEASE_TO_COME, release).encode(),
        "service-worker.js": build_service_worker(release, kept_offline, extras),
    }
