"""A list's best reading, the others that are plausible, and any doubt about the choice."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.decks.deck import Pair
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.meaning.column_names import Role
from game.decks.lists.meaning.columns import CLERICAL, note_for
from game.decks.lists.meaning.oddities import has_odd_pairs
from game.decks.lists.pairs import LONGEST_EXCERPT, Harvest
from game.decks.lists.plain_text import tidy_name
from game.decks.lists.ranking import HOPELESS, POOR, Candidate, ranked
from game.decks.lists.sources import Sheet, sheet_tables, text_tables
from game.decks.lists.tables import (
    NO_COLUMN,
    How,
    Kind,
    Row,
    Shape,
    cell_at,
    filled,
    share,
    within_limit,
)
from game.translatable import N_, Sentence

__all__ = [
    "ALL_SHEETS",
    "NO_COLUMN",
    "Doubt",
    "Glimpse",
    "How",
    "Reading",
    "Readings",
    "Sheet",
    "Wish",
    "read_list",
]

ALL_SHEETS = -1
MOST_PLAUSIBLE = 4
MOST_TRIED = 16
GLIMPSED = 3  # Pairs.
CLOSE = 0.88  # A runner-up's share of the best score.
POOR_FOR_WORDS = 0.4
MANY_LEFT_OUT = 0.1  # A share of the rows.
SIGNS = re.compile('[ ":;,=|–—-]+')


class Doubt(Sentence):
    CLOSE = N_("This list can be read in more than one way. Check the pairs.")
    LEFT_OUT = N_("Many rows were left out. Another reading may fit better.")
    ODD = N_("Some rows are unlike the rest. Check the pairs.")
    UNSURE = N_("No reading fits this list well. Check the pairs.")


class Wish(NamedTuple):
    """The player's choices. None leaves one to the reader."""

    reading: int = 0  # A place in Readings.plausible.
    sheet: int | None = None  # A place in Readings.sheets, or ALL_SHEETS.
    columns: tuple[int, int] | None = None
    note_column: int | None = None  # Or NO_COLUMN.
    header: bool | None = None


class Reading(NamedTuple):
    pairs: list[Pair]
    left_out: list[LeftOut]
    how: How
    column_names: list[str]  # The header's cells, or else the first row's. Empty for one column.
    columns: tuple[int, int]  # Places in column_names.
    note_column: int
    header: bool | None  # None where its columns are named apart from its rows.
    title: str
    missing_pictures: int
    side_names: list[str]  # Each is empty where its column has no name.

    @property
    def harmless(self) -> int:
        """How many of the rows left out are titles or repeats."""
        return sum(row.reason in (Reason.TITLE, Reason.REPEAT) for row in self.left_out)


class Glimpse(NamedTuple):
    how: How
    pairs: list[Pair]  # A few, which tell it from the other readings.


class Readings(NamedTuple):
    chosen: Reading
    plausible: list[Glimpse]  # The best first.
    doubt: Sentence | None
    sheets: list[str]  # Those that hold pairs.
    sheet: int  # Which was read, or ALL_SHEETS.


Options = list[tuple[Candidate, Glimpse]]  # One source's plausible readings, the best first.
Keyed = dict[tuple[str, ...], Pair]  # By sides and note.
NO_WISH = Wish()


def read_list(material: str | Sequence[Sheet], wish: Wish = NO_WISH) -> Readings:
    """Raises DeckError, but not where every row is left out."""
    if isinstance(material, str):
        return _read([_plausible(ranked(text_tables(material)))], wish, [], 0)
    every = [(sheet, _plausible(ranked(sheet_tables(sheet)))) for sheet in material]
    usable = [(sheet, options) for sheet, options in every if options]
    usable = [each for each in usable if each[1][0][1].pairs] or usable[:1]
    if not usable:
        raise DeckError(DeckProblem.EMPTY)
    place = wish.sheet
    if place is None or not ALL_SHEETS <= place < len(usable):
        # A cover sheet's lines would pass for single words.
        good = (n for n, (_, options) in enumerate(usable) if _is_two_sided(options[0][0]))
        place = ALL_SHEETS if usable[1:] and usable[0][0].is_anki else next(good, 0)
    sources = [options for n, (_, options) in enumerate(usable) if place in (n, ALL_SHEETS)]
    return _read(sources, wish, [sheet.name for sheet, _ in usable], place)


def _is_two_sided(candidate: Candidate) -> bool:
    return candidate.sides[0] != candidate.sides[1] and candidate.score >= POOR


def _plausible(candidates: list[Candidate]) -> Options:
    @cache
    def pairs_of(place: int, is_whole: bool) -> Keyed:
        candidate = candidates[place]
        try:
            rows = within_limit(candidate.table.rows()) if is_whole else candidate.table.sample
            pairs = Harvest().gather(candidate, rows, _note(candidate)).pairs
        except DeckError:  # It is refused once it is chosen.
            return {}
        return {(*sides, pair.note): pair for sides, pair in pairs.items()}

    def apart(one: int, other: int) -> tuple[Keyed, Keyed]:
        """The pairs of both: all of them, where their samples are alike."""
        is_whole = pairs_of(one, False).keys() == pairs_of(other, False).keys()
        return pairs_of(one, is_whole), pairs_of(other, is_whole)

    def glimpse(place: int) -> Glimpse:
        telling: Keyed = {}
        for own, others in (apart(place, other) for other in kept if other != place):
            only = [key for key in own if key not in others]
            if only and telling.keys().isdisjoint(only):
                telling[only[0]] = own[only[0]]
        first = dict(islice(pairs_of(place, False).items(), GLIMPSED))
        spare = [key for key in first if key not in telling][: GLIMPSED - len(telling)]
        shown = [pair for key, pair in (first | telling).items() if key in (*spare, *telling)]
        return Glimpse(_how(candidates[place], _note(candidates[place])), shown)

    kept: list[int] = []
    seen: dict[tuple[str, bool], int] = {}
    for place, candidate in enumerate(candidates[:MOST_TRIED]):
        if len(kept) == MOST_PLAUSIBLE or candidate.score < HOPELESS * candidates[0].score:
            break
        pairs = pairs_of(place, False)
        text = "\n".join("\t".join(key[:2]) for key in pairs)
        result = SIGNS.sub("", text), candidate.table.how.runs_on  # It may do so beyond the sample.
        # One that only leaves more signs around the same words is no other reading.
        if not kept or (pairs and len(text) < seen.get(result, len(text) + 1)):
            seen[result] = len(text)
            rivals = (apart(place, other) for other in kept)
            if not any(own and own.keys() == others.keys() for own, others in rivals):
                kept.append(place)
    return [(candidates[place], glimpse(place)) for place in kept]


def _note(candidate: Candidate) -> int:
    return note_for(candidate.columns, candidate.sides)


def _read(sources: list[Options], wish: Wish, sheets: list[str], sheet: int) -> Readings:
    options, *others = sources
    if not options:
        raise DeckError(DeckProblem.EMPTY)
    picked = options[wish.reading if 0 <= wish.reading < len(options) else 0][0]
    rows = within_limit(picked.table.rows())
    width = _width(rows)
    chosen, note = _as_wished(picked, wish, width)
    is_one_row = len(rows) == 1 and chosen.table.how.shape is Shape.SEPARATED and not chosen.header
    if is_one_row and len(filled(rows[0].cells)) > 2 and not (chosen.table.is_bare or wish.columns):
        raise DeckError(DeckProblem.ALL_ON_ONE_LINE, rows[0].line)

    harvest = Harvest().gather(chosen, rows, note)
    for (other, _), *_ in others:
        other_rows = within_limit(other.table.rows())
        is_alike = _width(other_rows) == width and other.table.names == chosen.table.names
        own_wish = wish._replace(columns=chosen.sides) if wish.reading else wish
        other, other_note = _as_wished(other, own_wish if is_alike else NO_WISH, width)
        harvest.gather(other, other_rows, other_note)

    top = [filled(row.cells)[0] for row in rows[: min(chosen.start, 1)] if filled(row.cells)]
    titles = (title for title in top if not any(name.startswith(title) for name in chosen.names))
    reading = Reading(
        pairs=list(harvest.pairs.values()),
        left_out=harvest.left_out,
        how=_how(chosen, note),
        column_names=_column_names(chosen, rows, width),
        columns=chosen.sides,
        note_column=note,
        header=None if chosen.table.names else chosen.header,
        title=tidy_name(chosen.table.title or next(titles, "")),
        missing_pictures=harvest.missing_pictures,
        side_names=[cell_at(chosen.names, place) for place in chosen.sides],
    )
    glimpses = [glimpse for _, glimpse in options]
    return Readings(reading, glimpses, _doubt(sources, harvest), sheets, sheet)


def _as_wished(candidate: Candidate, wish: Wish, width: int) -> tuple[Candidate, int]:
    """With its note's column."""
    if wish.header not in (None, candidate.header):
        candidate = next(iter(ranked([candidate.table], wish.header)), candidate)
    if wish.columns and all(0 <= place < width for place in wish.columns):
        candidate = candidate._replace(sides=wish.columns)
    if wish.note_column is not None and NO_COLUMN <= wish.note_column < width:
        return candidate, wish.note_column
    return candidate, _note(candidate)


def _width(rows: list[Row]) -> int:
    """Not counting empty columns at the end."""
    width = 1
    for row in rows:
        if len(row.cells) > width and row.kind is not Kind.PAIR:
            width = max([width, *(n for n, cell in enumerate(row.cells, 1) if cell.strip())])
    return width


def _column_names(candidate: Candidate, rows: list[Row], width: int) -> list[str]:
    cells = candidate.names or rows[min(candidate.start, len(rows) - 1)].cells
    names = (candidate.table.field(cell_at(cells, place)).text for place in range(width))
    return [name[:LONGEST_EXCERPT] for name in names] if width > 1 else []


def _how(candidate: Candidate, note: int) -> How:
    how = candidate.table.how._replace(header=candidate.header)
    one, other = candidate.sides
    if how.separator == "|" and any(row.kind is Kind.HEADER for row in candidate.table.sample):
        how = how._replace(shape=Shape.GRID)  # Markdown's table, whose bars are only its frame.
    if how.shape is Shape.GAPS:
        return how
    if one == other and len(candidate.columns) < 2:
        return how._replace(shape=Shape.WORDS)
    if how.shape is Shape.GRID or len(candidate.columns) > 2 or one >= other:
        places = (one, other) if note == NO_COLUMN else (one, other, note)
        names = (candidate.table.field(cell_at(candidate.names, n)).text or n for n in places)
        return how._replace(columns=tuple(names))
    return how


def _doubt(sources: list[Options], harvest: Harvest) -> Doubt | None:
    reasons = [row.reason for row in harvest.left_out if row.reason is not Reason.REPEAT]
    rows = len(reasons) - harvest.blank_rows
    lost = rows - reasons.count(Reason.TITLE)
    kept = len(harvest.pairs)
    if lost > max(1, MANY_LEFT_OUT * (lost + kept)) or rows > kept / 2 + 5 or not kept:
        return Doubt.LEFT_OUT
    for (best, _), *others in sources:
        if any(_is_rival(other, best) for other, _ in others):
            return Doubt.CLOSE
        if _is_poor(best):
            return Doubt.UNSURE
    if harvest.has_unlike_tables:
        return Doubt.UNSURE
    best = sources[0][0][0]
    is_odd = (
        harvest.has_odd_rows
        or best.table.is_pieced
        or has_odd_pairs(list(harvest.pairs), were_cut=_is_typed(best), are_named=any(best.names))
    )
    return Doubt.ODD if is_odd else None


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Where a header names both sides, other columns are the player's choice, and no doubt."""
    roles = {column.role for column in best.columns if column.place in best.sides}
    is_named = roles <= {Role.FRONT, Role.BACK, Role.LANGUAGE} and any(best.names)
    is_same_table = (other.table.how, other.names) == (best.table.how, best.names)
    is_settled = is_named and is_same_table and best.columns[2:]
    return other.score >= CLOSE * best.score and not is_settled


def _is_typed(best: Candidate) -> bool:
    """Rather than kept in columns, whose edges are beyond doubt."""
    how = best.table.how
    is_quoted = share(row.text.startswith('"') for row in best.table.sample) > 0.8
    is_ruled = how.shape in (Shape.GRID, Shape.GAPS) or how.separator in ("\t", "|")
    return not (best.names or is_ruled or is_quoted)


def _is_poor(best: Candidate) -> bool:
    if best.table.is_bare and len(best.columns) <= 2:
        return False
    if best.table.how.shape is Shape.WORDS:
        words = [cell for column in best.columns for cell in column.cells]
        return best.score < POOR_FOR_WORDS or sum(map(len, words)) > 30 * len(words)
    sides = [column for column in best.columns if column.place in best.sides]
    lacks_a_side = any(column.worth < 0.5 and column.role is not Role.BACK for column in sides)
    has_choice = any(c.role not in CLERICAL for c in best.columns if c.place not in best.sides)
    has_choice |= len(best.columns) > 2 and not best.names
    return best.score < POOR or (lacks_a_side and has_choice)
