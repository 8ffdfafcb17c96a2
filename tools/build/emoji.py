"""CLDR's emoji as late parts: one of the symbols, and one of their words for each language.

game/decks/editing/emoji.py reads them. They have a line for each emoji, in the same order.
"""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from tools.build.cache import cached
from tools.build.node import PACKAGES, run_script
from tools.build.parts import Part

ANNOTATIONS = PACKAGES / "cldr-annotations-full" / "annotations"


def build_emoji(tags: Iterable[str]) -> dict[str, Part]:
    symbols: dict[str, str] = json.loads(cached("emoji", [], _symbols))
    parts = {"emoji": Part(files={"lines": "\n".join(symbols.values()).encode()})}
    for base in sorted({tag.partition("-")[0] for tag in tags}):
        if _file(base).exists():
            words = cached("emoji-words", [base.encode()], partial(_words, base, symbols))
            parts[f"emoji-{base}"] = Part(files={"lines": words})
    return parts


def _file(language: str) -> Path:
    return ANNOTATIONS / language / "annotations.json"


def _annotations(language: str) -> dict[str, dict[str, list[str]]]:
    return dict(json.loads(_file(language).read_bytes())["annotations"].get("annotations", {}))


def _symbols() -> bytes:
    return run_script("emoji.js", {"characters": list(_annotations("en"))})


def _words(language: str, characters: Iterable[str]) -> bytes:
    annotations = _annotations(language)
    return "\n".join(_line(annotations.get(each, {})) for each in characters).encode()


def _line(annotation: Mapping[str, list[str]]) -> str:
    """Its name, a tab, and those words of its keywords that a search would not find anyway."""
    name = annotation.get("tts", [""])[0]
    words = {word for keyword in annotation.get("default", ()) for word in keyword.lower().split()}
    named = name.lower().split()
    new = (word for word in words - {*named} if not any(n.startswith(word) for n in named))
    return f"{name}\t{' '.join(sorted(new))}"
