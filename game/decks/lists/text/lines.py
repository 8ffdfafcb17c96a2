"""A text's lines, apart from their bullets, numbers and Markdown."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from game.decks.limits import LONGEST_FACE, MOST_ROWS, DeckError, DeckProblem
from game.decks.lists.meaning.column_names import Role, familiarity, role_of
from game.decks.lists.plain_text import unescaped
from game.decks.lists.tables import SAMPLE_ROWS, How, Kind, ListTable, Row, filled, share
from game.decks.lists.text import html_lists

MOST_LINES = 5 * MOST_ROWS  # A row can take several.
LONGEST_SAMPLE_LINE = 2000
LINE = re.compile(r"^(?:[^\S\n]|[,;])*+[^\n]++", re.MULTILINE)  # With more than padding.
TABLE_RULE = re.compile(r"(?=.*\|)\|?(?: *+:?-++:? *+(?:\||$))++")
RULE = re.compile(r"```\w*+|--|([-=_*~#])\1{2,}+|-{3,}+(?: ++-{3,}+)++")
BORDER = re.compile(r"[+|][-=]{2}[-=+|]++|[\u2500-\u257f]{3,}+")  # Of a table that was drawn.
# In Markdown: an entry in the table of contents, a footnote, a link's address, a comment.
APPARATUS = re.compile(
    r"(?:[-*+] |\d++\. )?\[[^][]++\]\(#[^()]*+\)|\[(?:\^\w++\]:|[^][]++\]: (?:http|#)).*"
    r"|<!--[^>]++>"
)
SECTION_ROW = re.compile(r"\|[ |]*+(?=\*\*[^*|]++\*\*[ |]++$)")
# Not where the "#" is itself a side, or has its name after it in brackets.
HEADING = re.compile(r"(?!# ++(?:[:→–—]|\(\D[^()]*+\) *+\S))#{1,6} ++(?![,;|\t=-])")
DOT = r"(?:[-*+–—→⇒][ \t]|(?:[-=]>|[:=]) |[•·▪◦●○■□◆★☆►▶➡➢➤✓✔☐\u30fb]\ufe0f?)[ \t]*+(?:\[[ x]\] )?"
BULLET = re.compile(DOT + r"(?=<?[^\W\d]|[*_`¿¡(\[\"“«])")
# Among many bullets, one before a number or a sign is a bullet too.
ANY_BULLET = re.compile(rf"\t*+{DOT}(?=[^-–=:,;|\s]|-\w)")
TIGHT_BULLET = re.compile(r"(?:[-–+]|\*(?!.*\*))(?=[^\W\d])")
SUFFIX = re.compile(r"-[^\W\dA-Z]{1,5}+(?! ?\w)")  # Whose hyphen is no bullet.
# A comment, or a heading that its writer decorated. It holds nothing that might part two sides.
REMARK = re.compile(r"(?:#++|%++|//++|[-=~]{2,}+ ) *+(?=[^\W\d](?:[^\t;,|:=–-]|[-=]{2,}+$)*+$)")
DECORATION = re.compile(r" [-=~]{2,}+$|(?<=\*\*)[ |]++$")
NUMBER = re.compile(
    r"[#([]?(\d{1,5})(?:(?:\.?\)|[].\u3001\uff09\uff0e])[ \t]*+|(?=[^\W\d]{3})"
    r"|\t(?=[^\t]*+$)(?=.* [-–=] )"
    # These could as well part a number from its name, so the rest of the line must have two sides.
    r"|(?:[:,]| ?[-–—])? ++(?!.*\b\1 )"
    r"(?=.*(?: [-–—] |[\t=;|→]|: |->|[a-z.] ?[\u0370-\u1cff\u3040-\ud7af])))"
    r"(?=[*`¿¡]*+([^\W\d][\w ]*+))"
)
NEXT_NUMBER = re.compile(
    r"[#([]?(\d{1,5})(?:[].)\u3001\uff0e](?!\d)[ \t]*+|(?:[:,]| ?[-–—])? ++|(?=[^\W\d]))(?=\S)"
)
QUOTE = re.compile(r">(?: ++(?=[^-=])|(?=[^\W\d]|$))")
STYLE = "(?:[abiu]|em|strong|pre|span|font|mark|kbd|small)"  # Of HTML, within Markdown.
EMPHASIS = re.compile(
    r"`([^`]++)`|\*\*(?=\S)((?:[^*]|\*(?!\*))++)\*\*|(?<!\w)__([^_]++)__(?!\w)"
    r"|(?<![\w*])\*(?=\S)([^*]++)(?<! )\*(?![\w*])|(?<!\w)_(?=\S)([^_]++)_(?!\w)"
    r"|!?\[([^][]*+)\]\([^()\s./#]*+[./#][^()\s]*+\)|\[\[(?:[^][|]*+\|)?([^][]++)\]\]|\[\^\w++\]"
    rf"|<{STYLE}(?: [^<>]*+)?>([^<>]*+)</{STYLE}>"
    r"|(?<!\S)==(?=\S)([^=]++)==(?!\w)|(\\[([][^\\]*?(?:[=^_{]|\\\w).*)|\\([]!#()*+.<>[_`~-])"
)
MARKUP = re.compile(r"[*_`[\\=<&]")  # Far faster to rule out than what it may open.
ENTITY = re.compile(r"&#?\w++;")
BOLD = re.compile(r"(?<!\w)\*\*[^*\s][^*]*+\*\*")
# A sign that opens a line but marks nothing, in Markdown or by hand.
LEADING_SIGN = re.compile(r"([!$%&/<?@\\^~])[ \t]")
FRONT_MATTER = re.compile(
    r"---\n(?=(?:.*\n)*?(?:title|tags|layout):)(?:(?:[\w-]++:| |- ).*+\n)++---\n"
)
LONGEST_FRONT_MATTER = 15  # Lines.
BREAK = re.compile(r"<br ?/?>")


class Markup(Enum):
    NONE = auto()
    HEADING = auto()
    ITEM = auto()  # It had a bullet or a number.
    QUOTE = auto()
    TABLE_HEADER = auto()


class Line(NamedTuple):
    number: int  # From 1.
    text: str
    gap: int = 0  # How many empty lines or rules are above it.
    mark: Markup = Markup.NONE
    styled: str = ""  # With its emphasis, if it had any.
    opening: str = ""  # Its bullet or number.


Cutter = Callable[[Sequence[Line]], Iterable[Row]]


def sample_of(lines: list[Line]) -> list[Line]:
    most = LONGEST_SAMPLE_LINE
    return [
        line._replace(text=line.text[:most], styled=line.styled[:most])
        if line.text[most:] or line.styled[most:]
        else line
        for line in lines[:SAMPLE_ROWS]
    ]


def cut_table(how: How, trust: float, lines: list[Line], cut: Cutter) -> ListTable:
    return ListTable(how, trust, list(cut(sample_of(lines))), partial(cut, lines))


def title_row(line: Line) -> Row:
    return Row(line.number, [line.text], True, Kind.TITLE)


def beyond_a_note(lines: Sequence[Line]) -> Iterator[Row]:
    """Those that a note has no room for are listed, rather than lost in it."""
    for line, end in zip(lines, accumulate(len(line.text) + 1 for line in lines), strict=True):
        if end > LONGEST_FACE and line is not lines[0]:
            yield title_row(line)._replace(text=line.text)


def read_lines(text: str) -> list[Line]:
    """Those that are not empty, as they were written."""
    lines = []
    number, place = 1, 0
    for found in islice(LINE.finditer(text), MOST_LINES + 1):
        below = text.count("\n", place, found.start())
        number, place = number + below, found.start()
        lines.append(Line(number, found[0], below and below - 1))
    if len(lines) > MOST_LINES:
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    return lines


def unmarked(lines: list[Line]) -> list[Line]:
    lines = _without_rules(_without_html(_without_front_matter(lines)))
    starts = [line.text.lstrip(" ") for line in lines]
    signed = [start for start in starts if not start[:1].isalpha()]  # Only these can have a mark.
    has_marks = not _is_about_signs(signed)
    marks = [(HEADING, Markup.HEADING)] if has_marks else []
    bullets = sum(1 for start in signed if BULLET.match(start.lstrip("\t")))
    if has_marks and bullets > 1:
        marks.append((ANY_BULLET if 2 * bullets > len(starts) else BULLET, Markup.ITEM))
    tight = list(filter(TIGHT_BULLET.match, signed))
    is_habit = 3 * len(tight) > len(starts) > 2 and share(map(SUFFIX.match, tight)) < 0.7
    if is_habit or 2 * bullets > len(starts) > 2:
        marks.append((TIGHT_BULLET, Markup.ITEM))
    if has_marks and 0 < 3 * len(list(filter(REMARK.match, signed))) <= len(starts):
        marks.append((REMARK, Markup.HEADING))
    restart = 1 if _counts_blocks(starts) else None
    if restart or _is_numbered([start.lstrip("# ") for start in signed], len(starts)):
        marks.append((NUMBER, Markup.ITEM))
    bold = sum(1 for start in starts if "**" in start and BOLD.search(start))
    is_markdown = (
        bold > min(2, len(starts) / 5)
        or (has_marks and any(map(HEADING.match, signed)))
        or Markup.TABLE_HEADER in [line.mark for line in lines]
        or (starts[3:] and share(map(EMPHASIS.search, starts[:SAMPLE_ROWS])) > 0.8)
    )
    if is_markdown:
        marks.append((SECTION_ROW, Markup.HEADING))
    if has_marks and (is_markdown or len(list(filter(QUOTE.match, signed))) > 3):
        marks.append((QUOTE, Markup.QUOTE))

    count = 0
    top = min(map(_depth, filter(_is_item, lines[:SAMPLE_ROWS])), default=0)

    def bare(line: Line, text: str) -> Line:
        nonlocal count
        mark, whole = line.mark, text
        for pattern, meaning in marks:
            is_second = pattern is TIGHT_BULLET and mark is not Markup.NONE  # As in "- -ing".
            found = None if is_second else pattern.match(text)
            if pattern is NUMBER:  # Whatever follows it, the next number is a number.
                loose = NEXT_NUMBER.match(text)
                found = found or (
                    loose if loose and int(loose[1]) in (count + 1, restart) else None
                )
                count = int(found[1]) if found else count
            if found:
                text, mark = text[found.end() :], meaning if mark is Markup.NONE else mark
        opening = whole.removesuffix(text) if mark is Markup.ITEM else ""
        if mark is Markup.HEADING:
            text = DECORATION.sub("", text)
        if mark is Markup.ITEM and _depth(line) > top + 1:  # It belongs to the item above.
            text, mark = " " + text, Markup.NONE
        if is_markdown and (plain := without_emphasis(text)) != text:
            return Line(line.number, plain, line.gap, mark, text, opening)
        return line if text == whole else Line(line.number, text, line.gap, mark, "", opening)

    return [
        line if start[:1].isalpha() and not is_markdown else bare(line, start)
        for line, start in zip(lines, starts, strict=True)
    ]


def _is_item(line: Line) -> bool:
    start = line.text.lstrip()
    return bool(ANY_BULLET.match(start) or NUMBER.match(start))


def _depth(line: Line) -> int:
    """Of a bullet. Numbers may be indented only to line up."""
    text = line.text.expandtabs(4)
    return 0 if text.lstrip()[:1].isdigit() else len(text) - len(text.lstrip())


def without_emphasis(text: str) -> str:
    if not MARKUP.search(text):
        return text

    def inside(found: re.Match[str]) -> str:
        words = "".join(found.groups(""))
        return EMPHASIS.sub(inside, words) if found[2] else words

    plain = BREAK.sub(" ", EMPHASIS.sub(inside, text))
    if "&" not in text or "`&" in text:  # As code, an entity is on show.
        return plain
    return ENTITY.sub(lambda found: unescaped(found[0]).replace("|", r"\|"), plain)


def _without_front_matter(lines: list[Line]) -> list[Line]:
    top = "".join(line.text + "\n" for line in lines[:LONGEST_FRONT_MATTER])
    found = FRONT_MATTER.match(top)
    return (found and lines[found[0].count("\n") :]) or lines


def _without_rules(lines: list[Line]) -> list[Line]:
    kept: list[Line] = []
    gap = 0
    for line in lines:
        text = line.text.strip()
        if text[:1].isalnum() and not gap and "](#" not in text:
            kept.append(line)
        elif kept and "|" in kept[-1].text and "-" in text[:4] and TABLE_RULE.fullmatch(text):
            if _opens_a_table(kept):
                kept[-1] = kept[-1]._replace(mark=Markup.TABLE_HEADER)
        elif BORDER.fullmatch(text):
            continue
        elif RULE.fullmatch(text) or APPARATUS.fullmatch(text):
            if kept and text[0] == "=" and not line.gap and (kept[-1].gap or not kept[1:2]):
                kept[-1] = kept[-1]._replace(mark=Markup.HEADING)
            gap += line.gap + 1
        else:
            kept.append(line._replace(gap=line.gap + gap) if gap else line)
            gap = 0
    return kept


def _opens_a_table(lines: list[Line]) -> bool:
    """Whether the last of these does. Some writers also rule a table between its rows."""
    last = lines[-1]
    if last.gap or not lines[1:2] or "|" not in lines[-2].text or lines[-2].text.startswith("#"):
        return True
    return all(map(familiarity, filled(last.text.split("|"))))


def _without_html(lines: list[Line]) -> list[Line]:
    if not html_lists.is_html([line.text for line in lines[:SAMPLE_ROWS]]):
        return lines
    changed = (line._replace(text=html_lists.as_markdown(line.text)) for line in lines)
    return [line for line in changed if line.text.strip()]


def _is_about_signs(texts: list[str]) -> bool:
    """Where lines open with all sorts of signs, "#" and "*" are two more, rather than marks."""
    others = Counter(found[1] for text in texts if (found := LEADING_SIGN.match(text)))
    if len(others) < 2:
        return False
    # A mark is used again and again, and a sign is explained once or twice.
    others.update(text[0] for text in texts if HEADING.match(text) or BULLET.match(text))
    return max(others.values()) <= 2


def _is_numbered(texts: list[str], lines: int) -> bool:
    """Whether lines count, even with slips, unless their numbers tell them apart: "1. Mai"."""
    found = [number for text in texts if (number := NUMBER.match(text))]
    steps = pairwise(int(number[1]) for number in found)
    usual = (1, 2, -1) if found[5:] else (1,)
    words = {number[2] for number in found}
    return (
        5 * len(found) > lines
        and share(after == 1 or after - before in usual for before, after in steps) >= 0.75
        and (len(words) > min(len(found) / 2, 2) or role_of(found[0][2]) is Role.FRONT)
    )


def _counts_blocks(texts: list[str]) -> bool:
    """A bare number is no side where it counts up, and each has lines of its own below it."""
    texts = texts[:SAMPLE_ROWS]
    found = [(n, each) for n, text in enumerate(texts) if (each := NEXT_NUMBER.match(text))]
    words = {texts[place][each.end() :] for place, each in found}
    return (
        min(len(words), 2 * len(found) - len(texts) // 3) > 4
        and all(int(b[1]) in (1, int(a[1]) + 1) for (_, a), (_, b) in pairwise(found))
        and all(below - above > 1 for (above, _), (below, _) in pairwise(found))
    )
