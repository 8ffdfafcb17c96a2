"""The language that a column's name gives its side: "German", "Deutsch", "de", "word_de"."""

import re
from collections.abc import Callable

from game.decks.languages import base_of
from game.decks.lists.meaning.column_names import (
    BETWEEN_WORDS,
    LANGUAGE_OF,
    PLAIN,
    SPELLED_OUT,
    Role,
    familiarity,
    name_words,
    role_of,
)

# Where the reader's key for a language is not its tag, as when that is a common word.
MENDED = {
    **{"afrikaans": "af", "basque": "eu", "estonian": "et", "georgian": "ka", "icelandic": "is"},
    **{"ind": "id", "malay": "ms", "malayalam": "ml", "marathi": "mr", "nb": "no", "nepali": "ne"},
    **{"sanskrit": "sa", "telugu": "te", "tl": "fil"},
}
TAGS = {
    name.translate(spelling): MENDED.get(code, code)
    for spelling in (PLAIN, SPELLED_OUT, {})
    for name, code in (LANGUAGE_OF | {"cantonese": "yue"}).items()
}
REGIONS = {
    **dict.fromkeys(("american", "us", "usa"), "US"),
    **dict.fromkeys(("british", "uk", "gb"), "GB"),
    **dict.fromkeys(("brazilian", "brazil", "brasil", "br"), "BR"),
    **dict.fromkeys(("european", "portugal"), "PT"),
    **dict.fromkeys(("mexican", "mexico", "mx"), "MX"),
    **dict.fromkeys(("traditional", "taiwan", "tw"), "TW"),
}
REGIONAL = ("en-US", "en-GB", "pt-BR", "pt-PT", "es-MX", "zh-TW")
TAG_WITH_REGION = re.compile("([a-z]{2,3})[-_]([A-Z]{2}|Han[st])")
# Such a column is about a language, but not written in it.
NOT_IN_IT = (Role.BOOKS, Role.GRAMMAR, Role.READING)


def language_named(column: str, name_of: Callable[[str], str]) -> str:
    """Empty unless it names just one. `name_of` gives a tag's name in the player's language."""
    column = column.strip()
    if (spelled := TAG_WITH_REGION.fullmatch(column)) and spelled[1] in TAGS:
        return f"{TAGS[spelled[1]]}-{spelled[2]}"
    if not column or role_of(column) in NOT_IN_IT:
        return ""
    words = name_words(column)
    if not any(word in TAGS for word in words):
        tags = dict.fromkeys(TAGS.values()) if not familiarity(column) else ()
        return next((tag for tag in tags if name_of(tag).casefold() == column.casefold()), "")
    if not all(word in TAGS or word in REGIONS or familiarity(word) for word in words):
        return ""  # As in "French king".
    named = {TAGS[word] for word in words if word in TAGS and not _is_code(word)}
    named = named or {TAGS[word] for word in _codes_set_apart(column) if word in TAGS}
    if len({*map(base_of, named)}) != 1:
        return ""
    tag = named.pop()
    regional = (f"{tag}-{REGIONS[word]}" for word in words if word in REGIONS)
    return next((each for each in regional if each in REGIONAL), tag)


def _is_code(word: str) -> bool:
    return word.isascii() and len(word) <= 3


def _codes_set_apart(column: str) -> list[str]:
    """In "La question" or "Nombre de pays", what looks like a code is a word."""
    is_phrase = re.search(r"\w\s+\w", column)
    return [w.lower() for w in BETWEEN_WORDS.split(column) if w.isupper() or not is_phrase]
