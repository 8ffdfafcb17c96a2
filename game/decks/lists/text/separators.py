"""What might stand between the sides of some lines, and the rows that each would cut."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.decks.limits import MOST_COLUMNS
from game.decks.lists.meaning.columns import HAN, PHONETIC
from game.decks.lists.tables import DASHES, Kind, Row, Shape, filled, share
from game.decks.lists.text.lines import Line, Markup, without_emphasis
from game.decks.lists.text.stacks import LABEL

MOST_LINES_IN_A_ROW = 200  # How far to look for a closing quote.
MOST_SIGNS = 6
DELIMITERS = "\t;,|"  # These make columns, with CSV's quoting.
# Spelled out, since the vowel marks of many scripts are no \w either.
SIGN = (
    "[!-/:-@[-`{-~¦§¬·»÷\u060c\u061b\u2010-\u2015\u2022\u2190-\u2bff\u3001\u301c\u30fb"
    "\uff0c\uff0f\uff1a-\uff1e\uff5c\uff5e\U0001f300-\U0001faff]"
)
# A word that its writer made into a sign.
TOKEN = r"<\w{1,9}>|\[[A-Z]{2,9}\]|[#@$%]{1,3}+[A-Z][A-Z_]{1,13}+[#@$%]{1,3}+"
SIGNS = re.compile(f"{TOKEN}|{SIGN}++|\t")
TAG = re.compile(r"</?\w[^<>]*+>")
OF_THE_SIDES = ".?!\"'()[]"
# In a sign with no spaces around it. Any other has 0.85, or more if it is long or an arrow.
TRUST = {"=": 0.95, ":": 0.9, "-": 0.8, "/": 0.75, "+": 0.5, "*": 0.6, "_": 0.6, "&": 0.5}
TRUST |= {">": 0.7, "<": 0.5, "{{": 0.2, "}}": 0.2}
# A writer's hand slips between these.
VARIANTS = {"-": "[-–—]{1,9}+>?+", "=": "={1,9}+>?+", "...": r"\.{3,}+", "\uff1a": "[:\uff1a]"}
VARIANTS |= dict.fromkeys(("->", "-->", "=>", "→"), "(?:[-=]{1,9}+>|→)")
AS_PROSE = {",": 0.88, ";": 0.95}  # The sureness of a cut at one with a space after it.
NOT_IN_WORDS = 0.85  # The trust in a sign that, unlike a hyphen, does not join a word's parts.
# A quoted cell, with any padding after it.
QUOTED = re.compile(r'(?:^|(?<=[\t;,|]))( *+"(?:[^"]|"")*+") *+(?=[\t;,|]|$)')
USUAL = tuple(map(re.compile, ("\t", r"\s[-–—=]\s|[-=]>|→", "[;=]", r":\s", ",")))
UNCASED = "\u0590-\u0e7f\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af"
OTHER_SCRIPT = re.compile(f"[\u0370-\u052f{UNCASED}]")
LATIN = re.compile("[A-Za-zÀ-ÖØ-öø-ɏ]")
CLASSES = "n|v[ti]?|a|ad[jv]?|prep|conj|pron|aux|int(?:erj)?|num|art|abbr|pl|phr"
WORD_CLASS = re.compile(rf"(?<=\S) ++(?:(?:{CLASSES})[.&/,;\uff0c\uff1b][ &/,;]*+)++$")
GLUED = re.compile(f"(?!(?:{CLASSES})(?![a-z]))[a-z]{{2,}}+")  # A word, unlike the "T" of "T恤".
BRACKETED = re.compile(r"([^(\uff08]++)[(\uff08](.+)[)\uff09](.*)")
IN_BRACKETS = re.compile(r"\(([^()]++)\)\s*+")
STYLED = re.compile(r"\*\*[^*]++\*\*|`[^`]++`|(?<!\w)_[^_]++_|\*[^*]++\*")
INLINE_LABEL = re.compile(r"\b([^\W\d]{1,16}+) ?:")
# A word, a transcription or pinyin, and a meaning, with only spaces between them.
PINYIN = "[a-zü']*+[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ][^\\W\\d]*+"
AROUND_READING = re.compile(
    rf"([^\t/[]{{1,60}}?) *+(/[^\s/][^/]*+/|\[[^][]++\]|(?<=[\u3400-\u9fff] )(?:{PINYIN} )++"
    rf"|(?<=[\u3400-\u9fff]) ?\([^()]++\)) *+([\w(].*)"
)

Cut = tuple[Sequence[str], float]  # Cells, and how sure it is of them.


class Separator(NamedTuple):
    shown: str
    trust: float
    cut: Callable[[Line], Cut]
    delimiter: str = ""  # Where cells can be quoted.
    shape: Shape = Shape.SEPARATED
    is_punctuation: bool = False  # So a cell too many is more likely a slip than a column.
    only_aligns: bool = False  # So several in a row are as one.
    names: Sequence[str] = ()  # Of its columns.

    def rows(self, lines: Sequence[Line]) -> Iterator[Row]:
        resume = 0
        for place, line in enumerate(lines):
            if place < resume:
                continue
            if line.mark is Markup.HEADING:
                yield Row(line.number, [line.text], True, Kind.TITLE)
                continue
            quoted = self.delimiter and '"' in line.text and _quoted(lines, place, self.delimiter)
            cells, sureness = (quoted[0], 1.0) if quoted else self.cut(line)
            resume = place + (quoted[1] if quoted else 1)
            kind = Kind.HEADER if line.mark is Markup.TABLE_HEADER else Kind.CELLS
            if self.only_aligns:
                cells = filled(cells)
            if "".join(cells).strip():
                yield Row(line.number, cells, line.gap > 0, kind, sureness, line.text)


def shared_signs(texts: Sequence[str]) -> list[str]:
    """Runs of signs that many of these have, the commonest first."""
    counts = Counter(sign for text in texts for sign in dict.fromkeys(signs_in(text)))
    return [sign for sign, count in counts.most_common(MOST_SIGNS) if 5 * count >= len(texts)]


def signs_in(text: str) -> Iterator[str]:
    for run in SIGNS.findall(TAG.sub("x", text) if "</" in text else text):
        if run[1:2].isalpha() or run.isupper():  # A token.
            yield run
            continue
        sign = run.strip(OF_THE_SIDES) or run[:3] * run.startswith("...")
        yield from (part for part in (*DELIMITERS, ":", "=") if part in sign and part != sign)
        if 0 < len(sign) < 12 and '"' not in sign:
            yield "-" if sign in DASHES else sign


def separators(lines: Sequence[Line]) -> Iterator[Separator]:
    texts = [line.text for line in lines if line.mark is not Markup.HEADING]
    for sign in shared_signs(texts):
        yield from by_sign(sign, texts)
    yield from _by_spaces(texts)
    yield from _by_labels(texts)
    uneven = ((0.85, _at_script), (0.92, _at_style), (0.72, _at_bracket), (0.98, _at_reading))
    for trust, cut in uneven:
        if share(cut(line)[0][1:] for line in lines) > 0.4:
            cut = _at_any_reading if cut is _at_reading else cut
            yield Separator("", trust, cut, shape=Shape.UNEVEN)


def delimited_by(sign: str) -> Separator:
    spaced = f"{sign} "

    def cut(line: Line) -> Cut:
        cells = line.text.split(sign, MOST_COLUMNS)
        return cells, _as_prose(sign, cells) if spaced in line.text else 1

    return Separator(sign, 1, _at_bars if sign == "|" else cut, sign, is_punctuation=sign in ",;")


def by_sign(sign: str, texts: Sequence[str]) -> Iterator[Separator]:
    is_run = sign[1:] and len(set(sign)) == 1 and sign[0] in "-=_~"
    core = VARIANTS.get(sign) or re.escape(sign[:2] if is_run else sign) + "{1,40}+" * bool(is_run)
    if sign in ("\t", "|"):
        yield delimited_by(sign)
        rows = [text.strip().split("\t") for text in texts if "\t" in text.strip()]
        is_narrow = share(len(filled(row)) < 3 for row in rows) > 0.9
        runs = {found[0] for text in texts if (found := re.search("\t+", text.strip()))}
        # A table's last column is in one place, whichever of its cells are empty.
        is_ragged = share(len(a) != len(b) for a, b in pairwise(rows)) > 0.4 and len(runs) > 2
        if len(runs) > 1 and (is_narrow or is_ragged):  # Tabs that only align.
            trust = 0.97 if any(filled(row)[2:] for row in rows) else 1.01
            yield delimited_by(sign)._replace(trust=trust, only_aligns=True)
    elif sign in (",", ";"):
        yield (plain := delimited_by(sign))
        is_tight = share(re.search(f"{core}[^ ]", text) for text in texts) > 0.5
        if is_tight and share(f"{sign} " in text for text in texts) > 0.15:
            yield plain._replace(trust=0.99, cut=partial(_at_each, _patterns(f"{core}(?! )", core)))
        yield Separator(sign, 0.9, partial(_at_first, _patterns(core), sign))
    else:
        anywhere = rf"\s{core}(?:\s|$)"
        spaced: tuple[str, ...] = (rf"(?<!\d)\s{core}\s|\s{core}\s(?!\d)", anywhere)
        if sign == "-":  # Where nearly every line has a long dash, a hyphen is part of a side.
            usual = (d for d in (" – ", " — ") if share(d in text for text in texts) > 0.8)
            spaced = (*(rf"(?<!\d){dash}|{dash}(?!\d)" for dash in usual), *spaced)
        loose = (*spaced, rf"{core}\s", rf"\s{core}", *(["[–—]"] if sign == "-" else []))
        bare = TRUST.get(sign, 0.96 if sign[1:] or sign > "~" else 0.85)
        is_spaced = share(re.search(rf"{core}\s|\s{core}", text) for text in texts) > 0.8
        if is_spaced and bare >= NOT_IN_WORDS:  # Any line of a long list may lack the space.
            loose += (rf"(?<=[^\d\s]){core}(?=[^/\s])",)
        bare *= 0.8 if sign[1:] and sign.strip(DELIMITERS) != sign else 1
        for trust, sources in ((min(bare + 0.17, 0.97), loose), (bare, (*loose, core))):
            patterns = _patterns(*sources)
            yield Separator(sign, trust, partial(_at_first, patterns, sign))
            if share(len(re.findall(core, text)) > 1 for text in texts) > 0.05:
                each = patterns[sources.index(anywhere) :]
                yield Separator(sign, trust, partial(_at_each, each), is_punctuation=True)


def at_any(line: Line) -> Cut:
    """For a list whose lines agree on nothing."""
    if line.text.startswith("|"):
        return _at_bars(line)
    return ([line.text], 1) if QUOTED.match(line.text) else _at_first(USUAL, "", line)


def _by_spaces(texts: Sequence[str]) -> Iterator[Separator]:
    wide, single = _patterns(r"(?<=\S)(?:[ \xa0]{2,}+|\u3000++)(?=\S)", r"(?<=\S) (?=\S)")
    if share(map(wide.search, texts)) > 0.5:
        yield Separator(" ", 0.88, partial(_at_each, [wide]))
    if share(" " in text.strip() for text in texts) > 0.8:
        yield Separator(" ", 0.52, partial(_at_first, [wide, single], " "))
    inner = Counter(word for text in texts for word in dict.fromkeys(text.split()[1:-1]))
    for word, count in inner.most_common(1):
        if word.isalpha() and count > max(2, 0.9 * len(texts)):
            yield Separator(word, 0.55, partial(_at_first, _patterns(f" {word} "), word))


def _by_labels(texts: Sequence[str]) -> Iterator[Separator]:
    """As in "Word: oak, Meaning: Eiche"."""
    runs = Counter(tuple(INLINE_LABEL.findall(text)) for text in texts if LABEL.match(text))
    for names, count in runs.most_common(1):
        if names[1:] and count > max(1, 0.7 * len(texts)):
            pattern = re.compile(rf"\b(?:{'|'.join(names[:MOST_COLUMNS])}) ?:")
            yield Separator("", 1, partial(_at_labels, pattern), shape=Shape.UNEVEN, names=names)


def _at_labels(pattern: re.Pattern[str], line: Line) -> Cut:
    cells = pattern.split(line.text, MOST_COLUMNS)[1:]
    return [cell.lstrip().rstrip(" \t,;|–—-") for cell in cells] or [line.text], 1


def _patterns(*sources: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, sources))


def _at_first(patterns: Sequence[re.Pattern[str]], sign: str, line: Line) -> Cut:
    """In two, by the first of these patterns that the line has."""
    for pattern in patterns:
        if found := pattern.search(line.text):
            sides = line.text[: found.start()], line.text[found.end() :]
            sureness = 0.7 if pattern.search(sides[1]) else 1
            sureness *= _as_prose(sign, sides) if sign in AS_PROSE else 1
            is_sum = sides[0].rstrip()[-1:].isdigit() and sides[1].lstrip()[:1].isdigit()
            return sides, sureness * (0.55 if is_sum and sign in ("-", "+", "*", "/", ":") else 1)
    return [line.text], 1


def _at_each(patterns: Sequence[re.Pattern[str]], line: Line) -> Cut:
    for pattern in patterns:
        if (cells := pattern.split(line.text, MOST_COLUMNS))[1:]:
            return cells, 0.88 if cells[1].startswith(" ") else 1
    return [line.text], 1


def _as_prose(sign: str, cells: Sequence[str]) -> float:
    """A comma before a space may be only punctuation."""
    return AS_PROSE.get(sign, 1) if len(cells) > 1 and cells[1][:1] == " " else 1


def _at_bars(line: Line) -> Cut:
    text = line.text.strip()
    if text.startswith("|"):  # Markdown does not need the last one.
        text = text[1:].removesuffix("|")
    if "\\" not in text:
        return text.split("|")[:MOST_COLUMNS], 1
    return [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", text)[:MOST_COLUMNS]], 1


def _at_script(line: Line) -> Cut:
    return at_script(line.text)


def at_script(text: str) -> Cut:
    latin, other = LATIN.search(text), OTHER_SCRIPT.search(text)
    if not (latin and other):
        return [text], 1
    change = max(latin.start(), other.start())
    place = text.rfind(" ", min(latin.start(), other.start()), change) + 1 or change
    if GLUED.fullmatch(text, place, change):
        place = change
    if word_class := WORD_CLASS.search(text, max(0, place - 60), place):
        place = word_class.start()
    first = text[:place].rstrip()
    sureness = 0.6 if re.search(f"{SIGN}(?<![.?!)\\]])$", first[-1:]) else 1
    second = found[1] if (found := IN_BRACKETS.fullmatch(text, place)) else text[place:]
    return (first.rstrip(" :=\uff1a") or first, second), sureness


def _at_reading(line: Line) -> Cut:
    found = AROUND_READING.match(line.text)
    if found and (PHONETIC.search(found[2]) or HAN.search(found[1])):
        word, reading, meaning = found.groups()
        is_within = word.rstrip()[-1:] in "-–—=:,;|" or "\t" in meaning
        if not (is_within or " " not in line.text):
            return (word, reading, meaning), 1
    return [line.text], 1


def _at_any_reading(line: Line) -> Cut:
    """Among words that have a reading, one may lack it."""
    if (cut := _at_reading(line))[0][1:]:
        return cut
    word, *meaning = at_script(line.text)[0]
    return ([word, "", *meaning], 0.5) if meaning else cut


def _at_bracket(line: Line) -> Cut:
    found = BRACKETED.match(line.text[:1000])
    return (found.groups()[:2], 0.5 if found[3].strip() else 1) if found else ([line.text], 1)


def _at_style(line: Line) -> Cut:
    if not (lead := STYLED.search(line.styled)):
        return [line.text], 1
    if lead.start():  # Then the meaning is what stands out.
        word = line.styled[: lead.start()]
        is_last = not line.styled[lead.end() :].strip() and word.endswith(" ")
        sides = [without_emphasis(word).rstrip(" \t:=–—-"), without_emphasis(lead[0])]
        return sides if is_last else [line.text], 1
    rest = line.styled[lead.end() :].lstrip(" \t:=–—-")
    second = STYLED.match(rest)
    parts = [second[0], rest[second.end() :]] if second and second[0][0] == "`" else [rest]
    cells = filled([without_emphasis(part) for part in (lead[0], *parts)])
    return [cell.removesuffix(":") for cell in cells], 0.8 if rest.startswith(("(", "[")) else 1


def _quoted(lines: Sequence[Line], place: int, delimiter: str) -> tuple[list[str], int] | None:
    """A row's cells, and how many lines they take. Typed quotation marks are only text."""
    text = lines[place].text
    if not re.search(f'(?:^|{re.escape(delimiter)}) *+"', text) or text.startswith("|"):
        return None
    below = (lines[n].text + "\n" for n in range(place, len(lines))[:MOST_LINES_IN_A_ROW])
    for source in (below, (QUOTED.sub(r"\1", each) for each in [text])):
        reader = csv.reader(
            source, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        try:
            return next(reader)[:MOST_COLUMNS], reader.line_num
        except csv.Error:
            continue
    return None
