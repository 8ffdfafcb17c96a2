"""What each column holds, by its name and its cells, and so which two make the best sides."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.decks.limits import LONGEST_FACE
from game.decks.lists.meaning.column_names import GRAMMAR, Role, language_of, role_of
from game.decks.lists.tables import NO_COLUMN, cell_at, filled, share

NUMBER = re.compile(r"[-−+]?\d[\d.,/: -]*%?")
SCRIPT_RANGES = (
    *("A-Za-z", "\u3040-\u30ff\u3400-\u9fff", "\uac00-\ud7af\u1100-\u11ff", "\u0400-\u052f"),
    *("\u0370-\u03ff\u1f00-\u1fff", "\u0590-\u08ff", "\u0900-\u1cff"),
)
SCRIPTS = re.compile("|".join(f"([{letters}])" for letters in SCRIPT_RANGES[1:]))
LATIN, DIGITS = 0, -1
PICTURE = "\0"  # Starts a cell that is only a picture, or a side's sound.
LOST = "\1"  # Starts one that is any other sound, or a picture that is missing.
MOST_CONSIDERED = 7
STEP = 0.93  # What it costs to pass over a column that would do. Alone, it leaves a doubt.
ALONE = 0.09  # A column matched with itself is about as good as one matched with its numbering.
WORTH = {
    Role.BOOKS: 0.05,
    Role.GRAMMAR: 0.1,
    Role.EXAMPLE: 0.4,
    Role.READING: 0.45,
    Role.NOTE: 0.3,
    Role.FORM: 0.6,
    Role.MISNAMED: 0.35,
    Role.BACK: 1.3,
    Role.LANGUAGE: 1.25,
    Role.FRONT: 1.3,
}
CLERICAL = (Role.BOOKS, Role.GRAMMAR)
NOTES = (Role.READING, Role.EXAMPLE, Role.NOTE)
ADDRESS = re.compile(r"https?://|\S+\.(?:mp3|ogg|wav|jpe?g|png|gif|svg|webp)$|\[sound:|<img", re.I)
# What a program keeps beside a pair: an identifier, a time, a flag.
RECORD = re.compile(r"(?=.*\d)(?=.*[a-f])[\da-f-]{8,}+$|\d{4}-\d\d-\d\d|(?:true|false)$", re.I)
SERIAL = re.compile(r"(?=.*\d\d)(?=.*[A-Za-z])[!-~]{4,}+")
CODE = re.compile(r"[\d_]|::|[a-z][A-Z]|^\W++$")
HAN = re.compile("[\u3400-\u9fff]")
KANA = re.compile("[\u3040-\u30ff]")
IPA = re.compile("[\u0250-\u02a8\u02c8\u02cc\u02d0]")
PHONETIC = re.compile(rf"^/.+/$|^\[.+\]$|{IPA.pattern}")
TONE = re.compile("[āēīōūǎěǐǒǔǖǘǚǜ\u3105-\u3129]|[a-z][1-5]\\b")
SYLLABLES = re.compile(  # Of Japanese or Chinese, in Latin letters.
    r"(?:(?:[kstp]?(?:[sczt]h|ts|[b-df-hj-np-tw-z])y?)?[aeiouüāēīōūáéíóúàèìòùǎěǐǒǔ]++"
    r"(?:ng?(?![aeiou]))?|[\W\d])++"
)


class Column(NamedTuple):
    place: int
    cells: list[str]
    role: Role | None
    worth: float  # As a side.
    language: str  # Where its name says.


class SideColumns(NamedTuple):
    fit: float  # The best has 1.
    sides: tuple[int, int]


def read_columns(rows: Sequence[Sequence[str]], names: Sequence[str]) -> list[Column]:
    """Those that are not empty."""
    width = max(map(len, rows), default=0)
    every = {place: [cell_at(row, place) for row in rows] for place in range(width)}
    used = {place: cells for place, cells in every.items() if any(cells)}
    is_word_named = Role.FRONT in map(role_of, names)
    columns: list[Column] = []
    for place, cells in used.items():
        others = [other for other in used.values() if other is not cells][:MOST_CONSIDERED]
        name = cell_at(names, place)
        role = _role(name, cells, others)
        role = _role_after(columns, cells, role) if columns and others[1:] else role
        is_first = not any(column.worth > 0.5 for column in columns)
        if is_first and role is Role.EXAMPLE and role_of(cell_at(names, place + 1)) is Role.BACK:
            role = Role.FRONT  # A list of sentences.
        may_be_word = is_first and role is Role.BACK and not is_word_named
        may_be_word = may_be_word and role_of(name, but=[Role.BACK]) is Role.FRONT
        if may_be_word and Role.BACK in map(role_of, names[place + 1 :]):
            role = Role.FRONT  # As "Target word" is, before "Meaning".
        worth = _worth(cells, role, len(used))
        if is_first and worth > 0.5 and role in (None, Role.OTHER) and not is_word_named:
            worth *= WORTH[Role.LANGUAGE]  # Most lists open with the word.
        columns.append(Column(place, cells, role, worth, language_of(name)))
    return columns


def choices(columns: Sequence[Column]) -> list[SideColumns]:
    """The best first."""
    worthiest = sorted(columns, key=lambda column: -column.worth)[:MOST_CONSIDERED]
    worthiest.sort(key=lambda column: column.place)
    found = []
    for one, other in combinations(worthiest, 2):
        rivals = [c for c in worthiest if c.worth > 0.5 and c not in (one, other)]
        passed = sum((c.place < one.place) + (c.place < other.place) for c in rivals)
        fit = one.worth * other.worth * _unlikeness(one, other)
        if one.role is other.role and one.role in (Role.FRONT, Role.BACK):
            fit *= 0.6  # The other side is in a third column.
        if one.language == other.language != "":
            fit *= 0.7
        fit *= (STEP * 0.99**passed if passed else 1) * 0.998 ** (one.place + other.place)
        is_reversed = one.role is Role.BACK and other.role is Role.FRONT
        found.append(
            SideColumns(fit, (other.place, one.place) if is_reversed else (one.place, other.place))
        )
    if worthiest:
        best = max(worthiest, key=lambda column: column.worth)
        if all(c.role in CLERICAL for c in columns if c is not best):
            found.append(SideColumns(best.worth * ALONE, (best.place, best.place)))
    found.sort(key=lambda choice: -choice.fit)
    return [SideColumns(fit / found[0].fit, sides) for fit, sides in found] or [
        SideColumns(1, (0, 0))
    ]


def note_for(columns: Sequence[Column], sides: tuple[int, int]) -> int:
    spare = [column for column in columns if column.place not in sides]
    return next((c.place for role in NOTES for c in spare if c.role is role), NO_COLUMN)


def script_of(text: str) -> int:
    if not text.isascii() and (found := SCRIPTS.search(text)):
        return found.lastindex or LATIN
    return DIGITS if NUMBER.fullmatch(text) else LATIN


def _role(name: str, cells: list[str], others: list[list[str]]) -> Role | None:
    """By its name, unless its cells say otherwise."""
    role = role_of(name)
    if any(cell.startswith(PICTURE) for cell in cells):
        return role if role in (Role.FRONT, Role.BACK) else None  # Whatever "Image" suggests.
    if share(cell.startswith(LOST) for cell in cells if cell) > 0.5:
        return Role.BOOKS
    if role in CLERICAL and _are_words(cells):  # As under "Topic", or "Noun (with article)".
        return role_of(name, but=CLERICAL) or Role.MISNAMED
    if role not in (None, Role.OTHER, Role.LANGUAGE):
        return role
    seen = _role_by_shape(cells, others)
    if role is Role.LANGUAGE and seen is not Role.BOOKS:
        is_spelled_out = share(KANA.search(c) or IPA.search(c) for c in filled(cells[:50])) > 0.7
        return seen if seen is Role.READING and is_spelled_out else role
    return seen or role


def _are_words(cells: list[str]) -> bool:
    """Rather than numbers, codes, addresses or a few labels."""
    some = cells[:50]
    words = {cell for cell in some if cell and not (CODE.search(cell) or ADDRESS.match(cell))}
    return len(words) > max(5, 0.8 * len(some))


def _worth(cells: list[str], role: Role | None, count: int) -> float:
    full = list(filter(None, cells))
    worth = WORTH.get(role, 1) if role else 1
    if role is Role.BOOKS and count == 2 and not ADDRESS.match(full[0]):
        return 0.1  # "1, one" is a pair, though "1, cat" is not.
    if role in CLERICAL:
        return 0.1 if full[0].startswith(LOST) else worth
    if role is Role.READING and share(map(PHONETIC.search, full[:50])) > 0.5:
        worth *= 0.6  # Unlike kana or pinyin, nobody learns it as a side.
    if role not in (Role.FRONT, Role.BACK) and share(map(_has_no_words, full)) > 0.8:
        worth *= 0.6 if count < 3 else 0.4
    worth *= min(1, 0.3 + share(len(cell) <= LONGEST_FACE for cell in full))
    different = len(set(full)) / len(full)
    return worth * min(1, 0.15 + len(full) / len(cells)) ** 3 * min(1, 0.1 + 1.2 * different)


def _has_no_words(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell)) or not any(map(str.isalnum, cell))


def _counts_up(cells: list[str], label: str = r"(?:\D{0,6}|[A-Za-z]\S{0,11}[._-])") -> bool:
    numbers = [re.fullmatch(label + r"(\d{1,9})\.?", cell) for cell in cells]
    steps = (a and b and int(b[1]) - int(a[1]) == 1 for a, b in pairwise(numbers))
    return share(steps) > 0.7


def _role_by_shape(cells: list[str], others: list[list[str]]) -> Role | None:
    full = list(filter(None, cells))[:50]
    # Where every column counts up, as in "Room 1, Zimmer 1", none is the numbering.
    is_numbering = _counts_up(full) and not all(_counts_up(o[:50], r"\D*") for o in others)
    if is_numbering or share(map(ADDRESS.match, full)) > 0.6:
        return Role.BOOKS
    if len(others) < 2:
        return None
    is_code = len(set(map(len, full))) < 3 and share(map(SERIAL.fullmatch, full)) > 0.9
    if (is_code and full[5:]) or share(map(RECORD.match, full)) > 0.8:
        return Role.BOOKS
    if share(cell.lower().rstrip(".") in GRAMMAR for cell in full) > 0.7:
        return Role.GRAMMAR
    if _is_reading(full, others):
        return Role.READING
    if share(map(_is_sentence, full)) > 0.5 and any(_quotes(cells, other) for other in others):
        return Role.EXAMPLE
    return None


def _role_after(before: list[Column], cells: list[str], role: Role | None) -> Role | None:
    """A column may only go on from an earlier one: an example translated, a word spelled anew."""
    if before[-1].role is Role.EXAMPLE and role in (None, Role.BACK, Role.LANGUAGE):
        has_sides = sum(column.worth > 0.5 for column in before) > 1
        if has_sides and share(map(_is_sentence, filled(cells[:50]))) > 0.5:
            return Role.EXAMPLE
    words = [column for column in before if column.worth > 0.5 and role in (None, Role.LANGUAGE)]
    for column in words[-2:]:
        both = [(a, b) for a, b in zip(column.cells[:60], cells, strict=False) if a and b]
        if _echoes(both):
            is_respelled = share(script_of(a) != script_of(b) for a, b in both) > 0.5
            return Role.READING if is_respelled else role or Role.FORM  # Languages may be kin.
    return role


def _echoes(pairs: list[tuple[str, str]]) -> bool:
    """Words that open alike have forms and transcriptions that do so too, but not meanings."""
    initials: dict[str, list[str]] = {}
    for one, other in dict.fromkeys(pairs):
        initials.setdefault(_initial(one), []).append(_initial(other))
    tests = [a == b for group in initials.values() for a, b in pairwise(group)]
    is_varied = 2 * len({group[0] for group in initials.values()}) > len(initials)
    return len(tests) > 5 and is_varied and share(tests) > 0.7


def _initial(words: str) -> str:
    """Past any article."""
    return words.rpartition(" ")[2][:1].lower()


def _is_reading(cells: list[str], others: list[list[str]]) -> bool:
    if share(map(PHONETIC.search, cells)) > 0.5:
        return True
    if not any(
        share(HAN.search(c) or KANA.search(c) for c in other[:50]) > 0.4 for other in others
    ):
        return False
    if share(KANA.search(cell) and not HAN.search(cell) for cell in cells) > 0.85:
        return any(share(map(HAN.search, other)) > 0.2 for other in others)
    own = _syllabic(cells)  # Beside a column that is plainly none, a few slips do not matter.
    rivals = (_syllabic(other[:50]) for other in others if share(map(str.isascii, other)) > 0.8)
    return share(map(TONE.search, cells)) > 0.4 or own > min(0.85, 0.45 + max(rivals, default=1))


def _syllabic(cells: list[str]) -> float:
    return share(SYLLABLES.fullmatch(cell.lower()) and cell[0].isalpha() for cell in cells if cell)


def _is_sentence(cell: str) -> bool:
    """Not a word with a sentence after it in brackets."""
    text = cell.partition(" (")[0]
    return text.count(" ") > 1 or text.endswith((".", "!", "?", "\u3002"))


def _quotes(cells: list[str], words: list[str]) -> bool:
    """Whether these use those words, however they are inflected."""
    both = [(cell, word) for cell, word in zip(cells[:50], words, strict=False) if cell and word]
    using = sum(
        len(c) > len(word) + 2 and _uses(c, word) and not word.isdigit() for c, word in both
    )
    are_labels = 4 * len({word for _, word in both}) < len(both)  # Such as a card's suit.
    return not are_labels and 2 * using > max(len(both), len(filled(cells[:50])) / 2)


def is_example(text: str, word: str) -> bool:
    text, word = text.strip(), word.strip()
    return word.count(" ") < min(3, text.count(" ") - 1) and _uses(text, word)


def _uses(text: str, word: str) -> bool:
    """A text that opens in another script gives the word's meaning first."""
    return _stem(word) in text.lower() and script_of(text[:4]) == script_of(word[:4])


def _stem(words: str) -> str:
    longest = max(words.lower().split()[::-1], key=len, default="")
    return longest[: max(3, len(longest) - 2)]


def _unlikeness(one: Column, other: Column) -> float:
    """A meaning is seldom its word over again, as a plural is, and often in another script."""
    both = [(a, b) for a, b in zip(one.cells[:50], other.cells, strict=False) if a and b]
    if not both:
        return 0.1
    alike = 0 if other.role is Role.EXAMPLE else share(_uses(b, a) or b in a for a, b in both)
    same_script = share(script_of(a) == script_of(b) for a, b in both)
    return (1 - 0.7 * max(0, alike - 0.3)) * (1 - 0.05 * same_script)
