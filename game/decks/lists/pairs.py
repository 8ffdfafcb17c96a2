"""The pairs that a candidate gives, and the rows that it leaves out."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from game.decks.deck import Pair, pair_of
from game.decks.faces import Face, Photo, Sound, Voiced
from game.decks.formats.csv_export import HEADER, face_in
from game.decks.limits import LONGEST_FACE, MOST_PAIRS, DeckError, DeckProblem
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.meaning.column_names import LANGUAGE_OF, Role, familiarity
from game.decks.lists.meaning.columns import KANA, choices, note_for
from game.decks.lists.meaning.headers import with_titles
from game.decks.lists.plain_text import cut_to, tidy
from game.decks.lists.ranking import Candidate, columns_of
from game.decks.lists.sources import unguarded_field
from game.decks.lists.tables import (
    NO_COLUMN,
    SAMPLE_ROWS,
    Field,
    Kind,
    ListTable,
    Row,
    Shape,
    cell_at,
    filled,
    plain_field,
    share,
)

LONGEST_EXCERPT = 80
SLIP = 4  # Columns.
SELDOM = 0.1  # A share of a column's cells.
ASKED = re.compile(r"(?:Q|Question|Front|Term)\s?:\s*+(?=.)", re.IGNORECASE)
ANSWERED = re.compile(r"(?:A|Answer|Back|Definition)\s?:\s*+(?=.)", re.IGNORECASE)
TWO_SIDED = re.compile(r"[^\d\s]\s?(?:[\t=:;–—→]| -|- )\s*+\w")
NOTHING = Field("")

Places = tuple[int, int, int]  # Of the sides and the note.


class Usual(NamedTuple):
    sureness: float
    width: int  # 0 where a row's width says nothing.


class Harvest:
    """It can gather from several tables, and passes over repeats among them."""

    def __init__(self) -> None:
        self.pairs: dict[tuple[str, ...], Pair] = {}
        self.left_out: list[LeftOut] = []
        self.missing_pictures = 0
        self.blank_rows = 0  # Of those left out.
        self.has_unlike_tables = False
        self.has_odd_rows = False
        self._is_labelled = False  # As in "Q: … | A: …".

    def gather(self, candidate: Candidate, rows: list[Row], note: int) -> "Harvest":
        field = candidate.table.field
        if field is plain_field and tuple(candidate.names) in (HEADER, HEADER[:2]):
            field = unguarded_field  # The game's own export, saved again by a spreadsheet.
        is_reading = any(c.place == note and c.role is Role.READING for c in candidate.columns)
        usual = _usual_row(candidate.table)
        books = {column.place for column in candidate.columns if column.role is Role.BOOKS}
        chosen, stand_ins = (*candidate.sides, note), _stand_ins(candidate)
        for row, places in self._placed(candidate, with_titles(candidate.table, rows), note):
            reason = self._take(row, places, field, is_reading) if places else Reason.TITLE
            if reason and (moved := places == chosen and _moved(row, reason, stand_ins)):
                reason = self._take(row, moved, field, is_reading)
                self.has_odd_rows = True
            if reason:
                self.left_out.append(LeftOut(row.line, reason, _excerpt(row)))
                is_blank = reason is Reason.ONE_SIDE and _is_blank(row, books)
                self.blank_rows += is_blank
                self.has_odd_rows |= not is_blank and _may_be_a_pair(row, reason)
            elif row.sureness < usual.sureness or (usual.width and len(row.cells) != usual.width):
                self.has_odd_rows |= _is_unlike(row, usual, max(places or ()))
        return self

    def _placed(
        self, candidate: Candidate, rows: list[Row], note: int
    ) -> Iterator[tuple[Row, Places | None]]:
        """Each row with where its sides are, which a later header can change. A title has none."""
        chosen = places = (*candidate.sides, note)
        start = candidate.start
        header = _folded(candidate.names) if candidate.header else []
        may_repeat = header[1:] and not candidate.table.is_bare
        for place, row in enumerate(rows):
            if place == start and candidate.header:
                continue
            if place < start or row.kind is Kind.TITLE:
                self.has_odd_rows |= row.kind is Kind.CELLS and len(filled(row.cells)) > 1
                yield row, None
            elif may_repeat and _is_header(row, rows[place - 1], header):
                below = (rows[n] for n in range(place + 1, len(rows))[:SAMPLE_ROWS])
                body = list(takewhile(lambda other: other.kind is Kind.CELLS, below))
                places = self._under(row, body, candidate, chosen)
                yield row, None
            elif place > start and _names_columns(row, candidate.table):
                yield row, None
            else:
                yield row, (0, 1, 2) if row.kind is Kind.PAIR else places

    def _under(self, header: Row, body: list[Row], candidate: Candidate, chosen: Places) -> Places:
        names, old = _folded(header.cells), _folded(candidate.names)
        if names == old:
            return chosen
        wanted = [cell_at(old, place) for place in chosen]
        one, other, note = (names.index(n) if n and n in names else NO_COLUMN for n in wanted)
        if NO_COLUMN not in (one, other):
            return one, other, note
        self.has_unlike_tables |= (
            len(filled(names)) > 2 or len(filled(old)) > 2 or not any(map(familiarity, names))
        )
        columns = columns_of(candidate.table, body, list(map(tidy, header.cells)))
        sides = choices(columns)[0].sides
        if sides[0] == sides[1] and chosen[0] != chosen[1]:  # Its rows have only one side.
            return sides[0], len(header.cells), NO_COLUMN
        return *sides, note_for(columns, sides)

    def _take(
        self, row: Row, places: Places, field: Callable[[str], Field], is_reading: bool
    ) -> Reason | None:
        if row.kind is Kind.UNCLEAR:
            return Reason.EXTRA_SEPARATOR
        cells, (one, other, third) = row.cells, places
        front = field(cells[one]) if one < len(cells) else NOTHING
        back = field(cells[other]) if other < len(cells) else NOTHING
        extra = field(cells[third]) if 0 <= third < len(cells) else NOTHING
        self.missing_pictures += front.missing_pictures + back.missing_pictures
        if is_reading and front == NOTHING and KANA.search(extra.text):
            front = extra  # A word that is only ever spelled as it is read.
        if not (0 < len(front.text) <= LONGEST_FACE and 0 < len(back.text) <= LONGEST_FACE):
            reason = _why_no_face(front) or _why_no_face(back)
            if reason:
                return reason
        asked = ":" in front.text and field is not unguarded_field and ASKED.match(front.text)
        if asked and (answered := ANSWERED.match(back.text)):
            back, self._is_labelled = back._replace(text=back.text[answered.end() :]), True
        if asked and self._is_labelled:
            front = front._replace(text=front.text[asked.end() :])
        key = front.text or _file_of(front), back.text or _file_of(back)
        if key in self.pairs:
            return Reason.REPEAT
        if len(self.pairs) == MOST_PAIRS:
            raise DeckError(DeckProblem.TOO_MANY_PAIRS, row.line)
        note = ""
        if extra is not NOTHING or front.reading or back.reading:
            said = (is_reading and extra.reading) or extra.text
            notes = (front.reading, back.reading, "" if is_reading and said == front.text else said)
            note = cut_to(" · ".join(dict.fromkeys(filter(None, notes))), LONGEST_FACE)
        self.pairs[key] = pair_of(_face(front), _face(back), note)
        return None


def _usual_row(table: ListTable) -> Usual:
    rows = [row for row in table.sample if row.cells[1:]]
    if not rows:
        return Usual(0, 0)
    sureness = sorted(row.sureness for row in rows)[len(rows) // 2]
    sureness = 1 if table.how.shape is Shape.STACKED else sureness  # Most may be joined wrongly.
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    return Usual(sureness, 0 if table.how.shape is Shape.GRID else width)


def _is_unlike(row: Row, usual: Usual, last_used: int) -> bool:
    """Whether it was cut less surely than the rest, or its cells may have shifted."""
    if row.sureness < 0.75 * usual.sureness:
        return True
    if not usual.width or row.kind is Kind.PAIR:
        return False
    return bool(filled(row.cells[usual.width :])) or len(row.cells) <= last_used < usual.width


def _stand_ins(candidate: Candidate) -> list[Places]:
    """Where else a row may have its sides: a word that is only plural, or cells that slipped."""
    one, other = candidate.sides
    if one >= other:
        return []
    spare = [column for column in candidate.columns if column.place not in candidate.sides]
    forms = [c.place for c in spare if c.role is Role.FORM and one < c.place < other]
    taken = {column.place for column in spare if share(column.cells) > SELDOM}
    taken |= {n for n, name in enumerate(candidate.names) if name and n not in candidate.sides}
    near = sorted({one, *range(one, other + SLIP)[-2 * SLIP :]} - taken)
    slips = [] if candidate.table.is_bare else combinations(near, 2)
    return [(*sides, NO_COLUMN) for sides in (*((form, other) for form in forms), *slips)]


def _moved(row: Row, reason: Reason, stand_ins: list[Places]) -> Places | None:
    used = {place for place, cell in enumerate(row.cells) if cell.strip()}
    if reason is not Reason.ONE_SIDE or row.kind is not Kind.CELLS:
        return None
    return next((each for each in stand_ins if used.issuperset(each[:2])), None)


def _is_blank(row: Row, books: set[int]) -> bool:
    """It has its number, and was never filled in."""
    cells = enumerate(map(str.strip, row.cells))
    return all(place in books and cell.isdigit() for place, cell in cells if cell)


def _may_be_a_pair(row: Row, reason: Reason) -> bool:
    is_remark = reason is Reason.ONE_SIDE and row.gap and not row.cells[1:]
    if is_remark or (reason is Reason.TITLE and row.kind is Kind.TITLE):
        # A marked heading has no text of its own.
        return bool(filled(row.cells)[1:] or TWO_SIDED.search(row.text))
    return reason in (Reason.ONE_SIDE, Reason.EXTRA_SEPARATOR)


def _file_of(field: Field) -> str:
    return f"\0{field.picture or field.sound}"


def _face(field: Field) -> Face:
    """A picture's or a sound's key is its file's name, until that has been read."""
    if field.text and not field.sound:
        return face_in(field.text)
    if not (field.text or field.picture):
        return Sound(field.sound, "")
    seen = face_in(field.text) if field.text else Photo(field.picture, field.alt[:LONGEST_FACE])
    return Voiced(field.sound, seen) if field.sound else seen


def _folded(cells: Sequence[str]) -> list[str]:
    return [tidy(cell).casefold() for cell in cells]


def _names_columns(row: Row, table: ListTable) -> bool:
    if row.kind is Kind.HEADER:
        return share(map(familiarity, filled(row.cells))) > 0.5
    return not table.is_bare and _names_languages(row)


def _names_languages(row: Row) -> bool:
    """As in "English - Deutsch". A pair would name one language twice."""
    if len(row.cells) != 2 or row.cells[0].strip().lower() not in LANGUAGE_OF:
        return False
    one, other = (LANGUAGE_OF.get(name) if name[3:] else None for name in _folded(row.cells))
    return bool(one and other and one != other)


def _is_header(row: Row, above: Row, header: list[str]) -> bool:
    if row.kind is Kind.HEADER:
        return True
    if cell_at(row.cells, 1).strip().casefold() == header[1] and _folded(row.cells) == header:
        return True
    if not (row.gap or above.kind is Kind.TITLE):
        return False
    names = filled(_folded(row.cells))
    return len(names) > 1 and not set(names).isdisjoint(header) and all(map(familiarity, names))


def _why_no_face(field: Field) -> Reason | None:
    if field.text or field.picture or field.sound:
        return Reason.TOO_LONG if len(field.text) > LONGEST_FACE else None
    if field.missing_pictures:
        return Reason.MISSING_PICTURE
    return Reason.MISSING_SOUND if field.has_sound else Reason.ONE_SIDE


def _excerpt(row: Row) -> str:
    cells = filled(row.cells)
    is_whole = len(cells) != 1 or row.kind is Kind.UNCLEAR
    return cut_to(tidy((is_whole and row.text) or " · ".join(cells)), LONGEST_EXCERPT)
