"""What stands between the sides of a list's lines."""

import re
from itertools import islice
from typing import NamedTuple

from game.decks.limits import DeckError, DeckProblem

SAMPLE_LINES = 300
NEARLY_ALL = 0.75
NEVER = "(?!)"
# A quoted cell, with any padding after it.
QUOTED = re.compile(r'(?:^|(?<=[\t;,|]))( *+"(?:[^"]|"")*+") *+(?=[\t;,|]|$)', re.MULTILINE)


class Separator(NamedTuple):
    anywhere: re.Pattern[str]
    clearly: re.Pattern[str]  # Where it does not look like punctuation or a minus sign.
    delimiter: str  # For those that make columns, with CSV's quoting. The others make two sides.

    def sides(self, line: str) -> list[str]:
        found = self.clearly.search(line) or self.anywhere.search(line)
        return [line[: found.start()], line[found.end() :]] if found else [line]


def _separator(anywhere: str, clearly: str = "", delimiter: str = "") -> Separator:
    return Separator(re.compile(anywhere), re.compile(clearly or anywhere), delimiter)


def delimited_by(character: str) -> Separator:
    return _separator(re.escape(character), delimiter=character)


# In order of trust: a semicolon file has decimal commas, and a sum has a minus before its "=".
USUAL = (
    _separator("\t", delimiter="\t"),
    _separator(";", ";(?! )", ";"),
    _separator(r"\s=(?:\s|$)"),
    _separator(",", ",(?! )", ","),
    _separator(r"\s[-–—](?:\s|$)", r"(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)"),
)
# Believed only where nearly every line has one.
UNUSUAL = (
    _separator(r"\|", NEVER, "|"),
    _separator("→|[-=]>", NEVER),
    _separator("=", NEVER),
    _separator(r":\s", NEVER),
    _separator("[\uff0c\uff1b\uff1a\u3001\u060c]", NEVER),  # From East Asian and Arabic keyboards.
)


def guess_separator(lines: list[str]) -> Separator:
    """Of those that nearly as many lines have as any, the first that is clearly a separator."""
    with_content = islice((line for line in lines if line.strip(" \t,;")), SAMPLE_LINES)
    sample = QUOTED.sub("cell", "\n".join(with_content)).split("\n")
    if sample == [""]:
        raise DeckError(DeckProblem.EMPTY)

    def lines_with(pattern: re.Pattern[str]) -> int:
        return sum(1 for line in sample if pattern.search(line))

    counts = {separator: lines_with(separator.anywhere) for separator in USUAL + UNUSUAL}
    for separator in UNUSUAL:
        if counts[separator] < NEARLY_ALL * len(sample):
            del counts[separator]
    enough = NEARLY_ALL * max(counts.values())
    likely = [separator for separator, count in counts.items() if count >= enough]
    return next((s for s in likely if 2 * lines_with(s.clearly) > counts[s]), likely[0])


def typed_sides(line: str) -> list[str]:
    """A line on its own, in a list whose other lines are separated some other way."""
    found = [separator for separator in USUAL if separator.anywhere.search(line)]
    if not found or QUOTED.match(line):
        return []
    return next((s for s in found if s.clearly.search(line)), found[0]).sides(line)
