"""Texts in other languages within a sentence, so that a screen reader can change voice for them."""

import re
from collections.abc import Mapping

# A letter of a script that puts spaces between words. Beside one, a text is only part of a word.
SPACED_LETTER = r"[^\W\u3040-\u9fff]"


def runs(sentence: str, languages: Mapping[str, str]) -> list[tuple[str, str]]:
    """Its pieces in order, each with its language or with none. Joined, they are the sentence."""
    found: list[tuple[str, str]] = []
    texts = sorted((text for text in languages if text and text in sentence), key=len, reverse=True)
    start = at = 0
    while texts and at < len(sentence):
        if text := next((each for each in texts if _stands_at(sentence, at, each)), ""):
            found += [(sentence[start:at], ""), (text, languages[text])]
            start = at + len(text)
        at += len(text) or 1
    return [run for run in (*found, (sentence[start:], "")) if run[0]]


def _stands_at(sentence: str, at: int, text: str) -> bool:
    end = at + len(text)
    return sentence.startswith(text, at) and not re.search(
        SPACED_LETTER, sentence[max(0, at - 1) : at] + sentence[end : end + 1]
    )
