"""Whether lines that take turns are of two kinds, or all words of one list."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from game.decks.lists.meaning.columns import script_of

BEYOND_CHANCE = 3.4  # Standard deviations.
SEPARATED = re.compile(r"[\t=|;]| - |: |,\S")


def contrast(rows: Sequence[Sequence[str]]) -> float:
    """How steadily the first cells differ from the second, as lines of one kind would not."""

    def traits(one: str, other: str) -> tuple[bool, ...]:
        return (
            script_of(one) > script_of(other),
            len(one) > 1.5 * len(other) + 2,
            one.endswith("?") > other.endswith("?"),
            one[:1].isupper() > other[:1].isupper(),
        )

    leanings = (map(int.__sub__, traits(a, b), traits(b, a)) for a, b in rows)
    steadiest = max((abs(sum(trait)) for trait in zip(*leanings, strict=True)), default=0)
    # Lines that have separators are not worth the time.
    is_cut = all(SEPARATED.search(first) for first, _ in rows[2:5])
    if not is_cut and (spelled := _spelling_contrast(rows)) > BEYOND_CHANCE * len(rows) ** 0.5:
        steadiest = max(steadiest, spelled)
    return max(0, 2 * steadiest / (len(rows) + 1) - 1)


def _spelling_contrast(rows: Sequence[Sequence[str]]) -> int:
    """How many more rows than not are spelled as the others are, first cell and second.

    Two languages favour different letters, and pairs of letters.
    """

    def parts(cell: str) -> set[str]:
        text = f" {cell[:40].lower()} "
        return {*text, *map("".join, pairwise(text))}

    every = [(parts(one), parts(other)) for one, other in rows]
    leaning: Counter[str] = Counter()
    for first, second in every:
        leaning.update(first)
        leaning.subtract(second)
    counts = Counter(part for first, second in every for part in first ^ second)
    total = 0
    for first, second in every:  # Each is judged without its own vote.
        votes = sum((leaning[part] - 1) / counts[part] for part in first - second)
        votes -= sum((leaning[part] + 1) / counts[part] for part in second - first)
        total += (votes > 0) - (votes < 0)
    return total
