"""What a card shows of text from elsewhere."""

import html
import re

from game.decks.limits import LONGEST_NAME

# Controls, stray byte-order marks and halves of characters. Joiners and direction marks stay.
INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff]")
ENDLESS_ENTITY = re.compile(r"&#\d{10,}")  # html.unescape raises on thousands of digits.


def tidy(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join((text if text.isprintable() else INVISIBLE.sub("", text)).split())


def tidy_name(text: str) -> str:
    return tidy(text)[:LONGEST_NAME].rstrip()


def unescaped(text: str) -> str:
    return html.unescape(ENDLESS_ENTITY.sub("", text)) if "&" in text else text
