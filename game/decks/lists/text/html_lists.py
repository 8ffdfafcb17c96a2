"""Markdown may hold its list as HTML: items, terms, or cards that fold open."""

import re
from collections.abc import Sequence

ITEM = re.compile(r" *+<(?:li|dt|summary|details|h\d)>[^\t]*+$")
END_OF_TERM = re.compile(r"</(?:summary|dt)> *+(?=(?:<\w++>)?[^<\s])")  # With its answer after it.
HEADING = re.compile(r"<(?:summary|dt|h\d)> *+")
BLOCK = re.compile(r"</?(?:details|summary|[uod]l|li|d[td]|h\d|p|div)\b[^<>]*+>")


def is_html(lines: Sequence[str]) -> bool:
    """Rather than a list about HTML, whose tags are all different and never closed."""
    return sum(1 for line in lines if ITEM.match(line) and "</" in line) > 2


def as_markdown(line: str) -> str:
    if "<" not in line:
        return line
    line = END_OF_TERM.sub("\t", line)
    line = line if "\t" in line else HEADING.sub("# ", line, 1)
    return BLOCK.sub("", line.replace("<li>", "- ")).strip()
