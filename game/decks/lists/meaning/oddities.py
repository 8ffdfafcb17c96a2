"""Whether a few pairs are unlike the rest, as those of a line that was misread would be.

It looks at every pair, so each side is searched as one text, with a line for each.
"""

import re
from collections import Counter
from collections.abc import Sequence

from game.decks.lists.meaning.columns import LATIN, NUMBER, SCRIPT_RANGES, script_of
from game.decks.lists.tables import SAMPLE_ROWS, share

FEW = 0.2  # A share of the pairs.
# Each opens with plain text, which is searched for far faster than a choice of patterns.
MARKUP = (r"\*\*", "</", "<br", r"&#?\w++;", r"\]\(", r"\[[\[^]", r"\{\{", "https?://")
# What a misread line leaves in a side: a mark that opened it, a placeholder, or CSV's quoting.
LEFTOVERS = (r"\n(?:[#%>=|;:,•`]|//|[-*–—] |(?:\?++|N/A)(?=\n))", " `", '""')
# In a first side: a line's number, or a bracket or a likelier separator that the cut passed.
MISCUTS = (r"\n\d++[.)] ?[^\W\d]", r"\([^()\n]*+\n", " (?:[-–—=|] |[-=]>|→|(?<!, )[-=_]++\n)")
OPENING = re.compile(r"\n(?:[-#*>+~]|\d++\W++[^\W\d])")  # On most, a bullet or number that stayed.
TWO_WORDS = re.compile(r"[^\W\d] [-–—=] [^\W\d]")  # On both sides, two pairs share a line.
SUM = re.compile(r"[=\uff1d] ?\d.*+\n")
SUMS = re.compile(rf"{SUM.pattern}(?:.*?{SUM.pattern}){{3}}")
CODE = re.compile(r'"(?:, ?"|: ?["[{])')


def has_odd_pairs(pairs: Sequence[tuple[str, ...]], *, were_cut: bool, are_named: bool) -> bool:
    sides = list(zip(*pairs, strict=True))
    if len(pairs) < 4 or sides[0] == sides[1]:
        return False
    first, second = ("\n".join(["", *side, ""]) for side in sides)
    counts = [_count(LEFTOVERS, first), _count(LEFTOVERS, second)]
    if were_cut:
        counts.append(_count(MISCUTS, first))
    one, other = (_usual_script(side[:SAMPLE_ROWS]) for side in sides)
    if one != other and not are_named:
        counts += (_in_script(other, one, first), _in_script(one, other, second))
    few = FEW * len(pairs)
    if any(0 < count <= max(1, few) for count in counts) or CODE.search(first + second):
        return True
    if _count(MARKUP, first + second):
        return True
    if were_cut and max(len(OPENING.findall(side)) for side in (first, second)) > len(pairs) - few:
        return True
    if all(share(map(TWO_WORDS.search, side[:SAMPLE_ROWS])) > 1 - FEW for side in sides):
        return True
    if any(_ends_in_number(side) for side in sides) or any(map(_has_run_of_sums, (first, second))):
        return True
    return max(Counter(sides[0]).values()) > max(4, few)  # A label, such as "Example".


def _has_run_of_sums(side: str) -> bool:
    """Among words, they are a table of their own, whose columns may mean other things."""
    run = SUMS.search(side)
    return bool(run) and len(SUM.findall(side)) < FEW * side.count("\n")


def _ends_in_number(side: Sequence[str]) -> bool:
    """At one end of the list and nowhere near it, as a total or a date does."""
    ends = (side[:SAMPLE_ROWS], side[: -SAMPLE_ROWS - 1 : -1])
    return any(NUMBER.fullmatch(end) and not any(map(NUMBER.match, rest)) for end, *rest in ends)


def _count(patterns: Sequence[str], text: str) -> int:
    return sum(len(re.findall(pattern, text)) for pattern in patterns)


def _usual_script(side: Sequence[str]) -> int:
    return max(LATIN, Counter(map(script_of, side)).most_common(1)[0][0])


def _in_script(script: int, usual: int, text: str) -> int:
    """How many lines have the other side's script, and none of their own."""
    if script == LATIN:  # Words such as "CD" are at home in any script.
        return len(re.findall(r"\n(?=[ -~]*+$).*?[a-z]{3}", text, re.MULTILINE))
    own, theirs = SCRIPT_RANGES[usual], SCRIPT_RANGES[script]
    return len(re.findall(f"\n[^\n{own}{theirs}]*+[{theirs}][^\n{own}]*+$", text, re.MULTILINE))
