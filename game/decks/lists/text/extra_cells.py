"""What to make of a row that has more cells than the others."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise

from game.decks.lists.meaning.columns import DIGITS, HAN, KANA, PHONETIC, is_example, script_of
from game.decks.lists.meaning.likeness import Habits
from game.decks.lists.tables import GUESSED, Kind, Row, filled

MOST_SPARE = 2  # Signs. More could be cut in too many ways.
MARGIN = 1.4  # In likeness, over every other cut.
LATE_MARGIN = 4.6  # A spare sign is likelier to part two meanings than to be in the word.


def recut(sign: str, width: int, habits: Habits, rows: Iterable[Row]) -> Iterator[Row]:
    """A row is cut again where its cells come out most like those of the other rows."""
    for row in rows:
        has_prose = filled(row.cells[width:]) and f"{sign} " in row.text
        is_open = has_prose or len(row.cells) < width or row.sureness <= GUESSED
        if is_open and row.kind is Kind.CELLS and row.cells[1:] and '"' not in row.text:
            cuts = [(habits.likeness(cut), cut) for cut in _cuts(row.text, sign, width)]
            best, cells = max(cuts, default=(0, [""]))
            least = best - (LATE_MARGIN if sign != " " and sign in cells[0] else MARGIN)
            if sum(score >= least for score, _ in cuts) == 1:
                row = row._replace(cells=cells, sureness=min(row.sureness, GUESSED))
        yield row


def _cuts(text: str, sign: str, width: int) -> Iterator[list[str]]:
    text = text.rstrip(f"{sign} ") if width == 2 else text
    if text.count(sign) < width + MOST_SPARE:
        for spans in combinations(
            map(re.Match.span, re.finditer(re.escape(sign), text)), width - 1
        ):
            yield [text[a[1] : b[0]] for a, b in pairwise([(0, 0), *spans, (len(text), 0)])]


def narrowed(sign: str, has_further_meanings: bool, rows: Iterable[Row]) -> Iterator[Row]:
    """In a list of two columns. Further meanings are as in "dom;house;home"."""
    for row in rows:
        if len(row.cells) > 2 and (cells := filled(row.cells))[2:]:
            scripts = list(map(script_of, cells))
            end = next((n for n, script in enumerate(scripts) if script != scripts[0]), 0)
            end = (DIGITS not in scripts and end) or int(has_further_meanings)
            sureness = GUESSED * row.sureness
            if end == 1 and not cells[3:] and _is_note(cells[2], cells[0]):
                row = row._replace(cells=cells, kind=Kind.PAIR, sureness=sureness)
            elif end:
                sides = [f"{sign} ".join(part) for part in (cells[:end], cells[end:])]
                row = row._replace(cells=sides, sureness=sureness)
            else:
                row = row._replace(cells=row.cells[:2], kind=Kind.UNCLEAR)
        yield row


def _is_note(cell: str, word: str) -> bool:
    return bool(PHONETIC.search(cell)) or is_example(cell, word)


def with_readings(rows: Iterable[Row]) -> Iterator[Row]:
    """Only the words that need one have a reading before their meaning."""
    for row in rows:
        if row.kind is Kind.CELLS and len(cells := filled(row.cells)) == 3:
            word, reading, meaning = cells
            if KANA.search(reading) and not (HAN.search(reading) or KANA.search(meaning)):
                row = row._replace(cells=[word, meaning, reading], kind=Kind.PAIR)
        yield row
