"""What to make of a row that has more cells than the others."""

import re
from collections.abc import Iterable, Iterator

from game.decks.lists.meaning.columns import DIGITS, HAN, KANA, PHONETIC, is_example, script_of
from game.decks.lists.tables import Kind, Row, filled

THOUSANDS = re.compile(r"\d{3}(?!\d)")
GUESSED = 0.7  # The sureness of such a row, which leaves a doubt.


def rejoined(sign: str, width: int, rows: Iterable[Row]) -> Iterator[Row]:
    """Where no other sign has a space after it, one that has was only punctuation, as in 1,000."""
    for row in rows:
        if len(row.cells) > width:
            runs = [[row.cells[0]]]
            for cell in row.cells[1:]:
                is_thousands = runs[-1][-1][-1:].isdigit() and THOUSANDS.match(cell)
                if not (cell.startswith(" ") or is_thousands):
                    runs.append([])
                runs[-1].append(cell)
            if len(runs) == width:
                cells = list(map(sign.join, runs))
                row = row._replace(cells=cells, sureness=GUESSED * row.sureness)
        yield row


def narrowed(sign: str, has_further_meanings: bool, rows: Iterable[Row]) -> Iterator[Row]:
    """In a list of two columns. Further meanings are as in "dom;house;home"."""
    for row in rows:
        if len(row.cells) > 2 and (cells := filled(row.cells))[2:]:
            scripts = list(map(script_of, cells))
            end = next((n for n, script in enumerate(scripts) if script != scripts[0]), 0)
            end = (DIGITS not in scripts and end) or int(has_further_meanings)
            sureness = GUESSED * row.sureness
            if end < 2 and not cells[3:] and _is_note(cells[2], cells[0]):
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
