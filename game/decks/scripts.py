"""The language that a side's writing gives away. Nothing is ever guessed from words."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

HAN = "han"
# Scripts that, for all everyday purposes, one language alone uses. Latin, Cyrillic, Arabic, Hebrew,
# Devanagari, Bengali and Ethiopic are shared, and so is Han, which some of these mix in.
SCRIPTS = (
    (0x0370, 0x03FF, "el"),
    (0x0530, 0x058F, "hy"),
    (0x0780, 0x07BF, "dv"),
    (0x0A00, 0x0A7F, "pa"),
    (0x0A80, 0x0AFF, "gu"),
    (0x0B00, 0x0B7F, "or"),
    (0x0B80, 0x0BFF, "ta"),
    (0x0C00, 0x0C7F, "te"),
    (0x0C80, 0x0CFF, "kn"),
    (0x0D00, 0x0D7F, "ml"),
    (0x0D80, 0x0DFF, "si"),
    (0x0E00, 0x0E7F, "th"),
    (0x0E80, 0x0EFF, "lo"),
    (0x10A0, 0x10FF, "ka"),
    (0x1100, 0x11FF, "ko"),
    (0x1780, 0x17FF, "km"),
    (0x1F00, 0x1FFF, "el"),
    (0x3040, 0x30FF, "ja"),
    (0x3130, 0x318F, "ko"),
    (0x3400, 0x9FFF, HAN),
    (0xAC00, 0xD7AF, "ko"),
    (0xFF66, 0xFF9F, "ja"),
)
MIX_IN_HAN = ("ja", "ko")
MOST_HAN_FOR_ONE = 9  # Faces in Han alone, for each that shows kana or Hangul.


def language_by_script(texts: Iterable[str]) -> str:
    """That of most of the texts that have letters, so one π makes no deck Greek."""
    counts = Counter(script for text in texts if (script := _script_of(text)) is not None)
    for language, count in counts.items():
        if language in MIX_IN_HAN and counts[HAN] <= MOST_HAN_FOR_ONE * count:
            count += counts[HAN]
        if language not in ("", HAN) and 2 * count > counts.total():
            return language
    return ""


@lru_cache(maxsize=512)
def _script_of(text: str) -> str | None:
    """Empty for any other script, and None for no letters. A reading in brackets does not count."""
    letters = [*filter(str.isalpha, text.partition("(")[0])] or [*filter(str.isalpha, text)]
    if not letters:
        return None
    counts = Counter(map(_script_of_letter, letters))
    for language in MIX_IN_HAN:
        if counts[language]:
            counts[language] += counts.pop(HAN, 0)
    script, count = max(counts.items(), key=lambda each: each[1])
    return script if 2 * count > len(letters) else ""


@lru_cache(maxsize=1024)
def _script_of_letter(letter: str) -> str:
    return next((script for first, last, script in SCRIPTS if first <= ord(letter) <= last), "")
