"""Reads the guide's Markdown for its panel, so that GitHub and the game show the same text."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from tools.build import BuildError

FOLDER = "docs/guide"
PAGE = f"{FOLDER}/README.md"
QUOTED = re.compile("(?<=“)[^”]+(?=”)")


class Passage(NamedTuple):
    """A label in quotes is a field, so each language names a control as that control reads."""

    message: str
    labels: dict[str, str]


@dataclass
class Section:
    heading: str
    picture: Markup = field(default_factory=Markup)
    steps: list[Passage] = field(default_factory=list)
    notes: list[Passage] = field(default_factory=list)


def read_guide(source: Path) -> list[Section]:
    """The title with its introduction, and then each task."""
    sections: list[Section] = []
    for block in SyntaxTreeNode(MarkdownIt().parse((source / PAGE).read_text("utf-8"))).children:
        if block.type == "heading":
            sections.append(Section(_plain_text(block)))
        elif not sections:
            raise _misfit(block)
        elif block.type == "ordered_list" and not (sections[-1].steps or sections[-1].notes):
            sections[-1].steps = [_passage(step) for step in block.children]
        elif block.type != "paragraph":
            raise _misfit(block)
        elif [node.type for node in block.children[0].children] == ["image"]:
            sections[-1].picture = _picture(source, str(block.children[0].children[0].attrs["src"]))
        else:
            sections[-1].notes.append(_passage(block))
    return sections


def _passage(block: SyntaxTreeNode) -> Passage:
    text = _plain_text(block)
    message = QUOTED.sub(lambda label: f"{{{_field_name(label[0])}}}", text)
    return Passage(message, {_field_name(label): label for label in QUOTED.findall(text)})


def _field_name(label: str) -> str:
    return re.sub(r"\W+", "_", label.lower())


def _plain_text(block: SyntaxTreeNode) -> str:
    """Markup would cut a sentence into several messages, which nobody could translate."""
    inside = list(block.walk(include_self=False))
    if any(node.type not in ("paragraph", "inline", "text", "softbreak") for node in inside):
        raise _misfit(block)
    return " ".join(node.content for node in inside if node.type == "text")


def _picture(source: Path, name: str) -> Markup:
    path = source / FOLDER / name
    if path.suffix != ".svg" or not path.is_file():
        raise BuildError(f"{PAGE} shows {name}, which is not an SVG file beside it")
    return Markup(path.read_text("utf-8"))


def _misfit(block: SyntaxTreeNode) -> BuildError:
    line = block.map[0] + 1 if block.map else 1
    return BuildError(
        f"{PAGE}, line {line}: a task is a heading, a picture, numbered steps and then paragraphs,"
        " all in plain text"
    )
