"""How large a text can be on a card, without cutting a word."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

LINE_HEIGHT = 1.15
SLACK = 1.04  # The page's own layout rounds, and may kern differently.
SHORT_SUM = r"[\d\W]{1,9}"
# Chinese and Japanese break between any two letters, but not before a closing mark.
IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
CLOSING = "\u3001\u3002\u30fc\uff01\uff09\uff0c\uff1f"
# Not compiled here, as that would slow every start for the sake of word decks.
UNIT = rf"(?:[{IDEOGRAPH}][{CLOSING}]*|[^\s{IDEOGRAPH}-]+-*|-+) ?"


class Block(NamedTuple):
    """One way to wrap a text, measured in its own font size."""

    width: float
    height: float


def stays_on_one_line(text: str) -> bool:
    return bool(re.fullmatch(SHORT_SUM, text))


def blocks(text: str, measure: Callable[[str], float]) -> list[Block]:
    """From the narrowest to the one with a single line."""
    units = [text] if stays_on_one_line(text) else re.findall(UNIT, text) or [text]
    widths = [(measure(unit.rstrip()), measure(unit)) for unit in units]
    found: dict[int, Block] = {}
    room = max(0.5, *(bare for bare, _spaced in widths))
    while 1 not in found:
        lines, widest = _wrap(widths, room)
        found.setdefault(lines, Block(max(widest, 0.5) * SLACK, lines * LINE_HEIGHT))
        room *= 1.12
    return list(found.values())


def font_size(wraps: Sequence[Block], width: float, height: float) -> float:
    return max(min(width / wrap.width, height / wrap.height) for wrap in wraps)


def css_font_size(wraps: Sequence[Block]) -> str:
    """The same, for CSS to work out from the card's size, whatever that becomes."""
    sizes = (f"min({100 / wrap.width:.2f}cqw,{100 / wrap.height:.2f}cqh)" for wrap in wraps[-14:])
    return f"max({','.join(sizes)})"


def _wrap(widths: Sequence[tuple[float, float]], room: float) -> tuple[int, float]:
    lines, used, widest = 1, 0.0, 0.0
    for bare, spaced in widths:
        if used and used + bare > room:
            lines, used = lines + 1, 0
        widest = max(widest, used + bare)
        used += spaced
    return lines, widest
