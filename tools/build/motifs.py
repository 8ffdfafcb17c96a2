"""Gathers the motifs' drawings into sprites: the page's own, and one for each late set."""

from collections.abc import Collection
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from tools.build import BuildError
from tools.build.facts import read_facts

FOLDER = "assets/motifs"
PAGES_NAMES = "MOTIF_NAMES in game/decks/built_in.py"
LATE_NAMES = "LATE_SETS in game/decks/motif_sets.py"


def page_sprite(source: Path) -> str:
    named = [s for each in _sets(source).values() if not each["part"] for s in each["symbols"]]
    return _sprite(source, FOLDER, named, PAGES_NAMES)


def late_sprites(source: Path) -> dict[str, str]:
    """By the name of the part that brings each."""
    late = {key: each for key, each in _sets(source).items() if each["part"]}
    for path in (source / FOLDER).glob("*/*.svg"):
        if path.parent.name not in late:
            raise BuildError(f"{FOLDER}/{path.parent.name}/ has no set: add it to {LATE_NAMES}")
    return {
        each["part"]: _sprite(source, f"{FOLDER}/{key}", each["symbols"], LATE_NAMES)
        for key, each in late.items()
    }


def _sets(source: Path) -> dict[str, Any]:
    return dict(read_facts(source)["motif_sets"])


def _sprite(source: Path, folder: str, named: Collection[str], names_at: str) -> str:
    drawings = {path.stem: path for path in sorted((source / folder).glob("*.svg"))}
    faults = [
        f"The motif {n} has no drawing: add {folder}/{n}.svg" for n in named if n not in drawings
    ]
    faults += [
        f"{folder}/{n}.svg has no name: add it to {names_at}" for n in drawings if n not in named
    ]
    if faults:
        raise BuildError("\n".join(faults))
    sprite = ElementTree.Element("svg", {"class": "sprite", "aria-hidden": "true"})
    sprite.extend(_symbol(path, folder) for path in drawings.values())
    return ElementTree.tostring(sprite, "unicode")


def _symbol(path: Path, folder: str) -> ElementTree.Element:
    try:
        symbol = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise BuildError(f"{folder}/{path.name} is not an SVG file: {error}") from error
    if "viewBox" not in symbol.attrib:
        raise BuildError(f"{folder}/{path.name} needs a viewBox, to be scaled to its card")
    for shape in symbol.iter():
        shape.tag = shape.tag.rpartition("}")[2]  # Inside HTML, SVG needs no namespace.
    symbol.tag = "symbol"
    symbol.set("id", path.stem)
    for size in ("width", "height"):
        symbol.attrib.pop(size, None)
    return symbol
