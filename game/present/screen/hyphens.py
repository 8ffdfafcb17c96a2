"""Where a word may break if it must, with no dictionary and no language to go by."""

import re
from functools import lru_cache

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
FITS_ANY_CARD = 6  # Letters, however wide.
SHORTEST_PIECE, LONGEST_PIECE = 2, 8
# Latin, Greek, Cyrillic, Armenian and Georgian. Other scripts break without a hyphen.
LETTER = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02af\u0386-\u0587\u10a0-\u10ff\u1e00-\u1fff"
LONG_WORD = f"[{LETTER}]{{{FITS_ANY_CARD + 1},}}"
RIGHT_TO_LEFT = "[\u0590-\u08ff]"
VOWELS = "aeiouyàáâãäåæèéêëìíîïòóôõöøùúûüýāăąēėęěīıōőœūůűαεηιουωάέήίόύώаеёиоуыэюяіїє"  # noqa: RUF001
# What a syllable can begin with.
ONSET = "(?:sch[lmnrw]?|[cpst]h|ck|[bcfp][lr]|[dgt]r|.)$"


@lru_cache(maxsize=256)
def pieces(text: str) -> list[str]:
    """In order. A long word is a piece by itself, with its punctuation and with soft hyphens."""
    if not re.search(LONG_WORD, text) or re.search(RIGHT_TO_LEFT, text):
        return [text]  # Pieces would upset the order of words that run both ways.
    found = [""]
    for unit in re.findall(r"[^\s\u3000-\u9fff-]+-*|.", text, re.DOTALL):
        if (broken := re.sub(LONG_WORD, lambda word: _broken(word[0]), unit)) == unit:
            found[-1] += unit
        else:
            found += [broken, ""]
    return [piece for piece in found if piece]


def _broken(word: str) -> str:
    """Before each syllable, as near as spelling alone tells, and anywhere in a run without one."""
    is_vowel = [letter.lower() in VOWELS for letter in word]
    starts = [0]
    for at in range(1, len(word)):
        if is_vowel[at] and not is_vowel[at - 1]:
            onset = re.search(ONSET, word[max(0, at - 4) : at], re.IGNORECASE)
            start = at - len(onset[0] if onset else "")
            if any(is_vowel[starts[-1] : start]) and start - starts[-1] >= SHORTEST_PIECE:
                starts.append(start)
    syllables = (word[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return SOFT_HYPHEN.join(map(_halved, syllables))


def _halved(syllable: str) -> str:
    if len(syllable) <= LONGEST_PIECE:
        return syllable
    half = len(syllable) // 2
    return _halved(syllable[:half]) + SOFT_HYPHEN + _halved(syllable[half:])
