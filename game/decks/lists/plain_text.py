"""What a card shows of text from elsewhere."""

import html
import re

from game.decks.limits import LONGEST_NAME

# Controls, stray byte-order marks and halves of characters. Joiners and direction marks stay.
INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff]")
ENDLESS_ENTITY = re.compile(r"&#\d{10,}")  # html.unescape raises on thousands of digits.
LEVEL = "0123456789+-−=()n"
RAISED = str.maketrans(LEVEL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
LOWERED = str.maketrans(LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ")
ORDINALS = {"st", "nd", "rd", "th", "e", "er", "re", "ème", "o", "a"}


def tidy(text: str) -> str:
    """On one line, with single spaces."""
    return " ".join((text if text.isprintable() else INVISIBLE.sub("", text)).split())


def tidy_name(text: str) -> str:
    return tidy(text)[:LONGEST_NAME].rstrip()


def cut_to(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def shifted(text: str, *, is_raised: bool) -> str:
    """10² is not 102, nor xᵏ xk. Where no character will do, it is written as x^k or x_(ij)."""
    sign, characters = ("^", RAISED) if is_raised else ("_", LOWERED)
    if all(letter in LEVEL for letter in text.strip()):
        return text.translate(characters)
    if (is_raised and text.strip() in ORDINALS) or not any(map(str.isalnum, text)):
        return text
    return f"{sign}({text})" if text[1:] else sign + text


def unescaped(text: str) -> str:
    return html.unescape(ENDLESS_ENTITY.sub("", text)) if "&" in text else text
