"""What every source is cut into: tables of rows, each with how it was cut."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from game.decks.limits import MOST_COLUMNS, MOST_ROWS, DeckError, DeckProblem
from game.decks.lists.plain_text import tidy

SAMPLE_ROWS = 120
MOST_TITLE_ROWS = 8
NO_COLUMN = -1
DASHES = ("-", "–", "—")


class Shape(Enum):
    GRID = auto()  # Its cells were given.
    SEPARATED = auto()
    UNEVEN = auto()  # No one separator: a change of script or type, or each line's own.
    STACKED = auto()  # The answer is below.
    WORDS = auto()
    GAPS = auto()


class How(NamedTuple):
    shape: Shape
    separator: str = ""
    between_pairs: str = ""  # Where that is not a new line.
    runs_on: bool = False
    keeps_tags: bool = False
    header: bool = False
    # The sides' and any note's, where there was a choice: each a name, or else a place from 0.
    columns: tuple[str | int, ...] = ()
    into_note: bool = False  # Where a line that runs on goes, rather than into the second side.


class Kind(Enum):
    CELLS = auto()
    TITLE = auto()
    HEADER = auto()  # Marked as one by its source.
    PAIR = auto()  # Two sides and a note, whichever columns are chosen.
    UNCLEAR = auto()  # It has a separator too many.


class Row(NamedTuple):
    line: int  # Its first, from 1.
    cells: Sequence[str]
    gap: bool = False  # Whether there is room above it.
    kind: Kind = Kind.CELLS
    sureness: float = 1  # That it was cut in the right places.
    text: str = ""  # As it was written, where the cells do not tell.


Mend = Callable[[Iterable[Row]], Iterable[Row]]


class Field(NamedTuple):
    text: str
    reading: str = ""  # From ruby.
    picture: str = ""  # The first that can be found.
    alt: str = ""
    missing_pictures: int = 0
    has_sound: bool = False
    sound: str = ""  # The first that can be found.


def plain_field(cell: str) -> Field:
    return Field(tidy(cell))


class ListTable(NamedTuple):
    how: How
    trust: float  # How likely a list is to be written so, from 0 to 1.
    sample: list[Row]  # Its first rows, which are all that is scored.
    rows: Callable[[], Iterable[Row]]
    names: Sequence[str] = ()  # Its columns', where they are known apart from the rows.
    title: str = ""
    field: Callable[[str], Field] = plain_field
    is_bare: bool = False  # Known to hold no titles, and no header that is not marked.
    is_pieced: bool = False  # From the blocks of a document.


def grid(rows: list[Row], names: Sequence[str] = (), trust: float = 1) -> ListTable:
    return ListTable(How(Shape.GRID), trust, rows[:SAMPLE_ROWS], lambda: rows, names)


def grid_rows(rows: Iterable[Sequence[str]]) -> Iterator[Row]:
    gap = False
    for line, cells in enumerate(rows, 1):
        kept = cells[:MOST_COLUMNS]
        if has_content := bool("".join(kept).strip()):
            yield Row(line, kept, gap)
        gap = not has_content


def through(change: Mend, table: ListTable) -> ListTable:
    sample = list(islice(change(table.sample), SAMPLE_ROWS))
    return table._replace(sample=sample, rows=lambda: change(table.rows()))


def within_limit(rows: Iterable[Row]) -> list[Row]:
    taken = list(islice(rows, MOST_ROWS + 1))
    if len(taken) > MOST_ROWS:
        raise DeckError(DeckProblem.TOO_MANY_PAIRS)
    return taken


def filled(cells: Sequence[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def cell_at(cells: Sequence[str], place: int) -> str:
    return cells[place] if 0 <= place < len(cells) else ""


def share(tests: Iterable[object]) -> float:
    """Of those that hold."""
    results = list(map(bool, tests))
    return results.count(True) / len(results) if results else 0
