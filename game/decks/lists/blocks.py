"""A list inside a document: each block is ranked on its own, and then taken or left."""

from collections.abc import Iterator

from game.decks.lists.meaning.columns import note_for
from game.decks.lists.meaning.headers import with_titles
from game.decks.lists.ranking import POOR, Candidate, cut_score, ranked
from game.decks.lists.tables import How, Kind, ListTable, Row, Shape, cell_at, filled
from game.decks.lists.text.layouts import layouts
from game.decks.lists.text.lines import Line, Markup, title_row

LONGEST_DOCUMENT = 400  # Lines. Every block costs a ranking.
GOOD = 0.8  # A score.


def by_blocks(lines: list[Line], wholes: list[ListTable]) -> Iterator[ListTable]:
    """One more reading, where none of these fits the whole text."""
    blocks = [] if lines[LONGEST_DOCUMENT:] else _blocks(lines)
    if not blocks[1:] or any(cut_score(table) > GOOD for table in wholes):
        return
    bests = ((n, best) for n, block in enumerate(blocks) for best in ranked(layouts(block))[:1])
    fair = {n: best for n, best in bests if best.score >= POOR and _has_sides(best)}
    # A line or two may share a sign by chance, so a longer block must vouch for their layout.
    sure = [best for best in fair.values() if best.score > GOOD and best.columns[0].cells[2:]]
    hows = {How(*best.table.how[:2]) for best in sure}
    rows: list[Row] = []
    for n, block in enumerate(blocks):
        is_taken = n in fair and How(*fair[n].table.how[:2]) in hows
        rows += _as_pairs(fair[n]) if is_taken else map(title_row, block)
    if sure:
        names = [cell_at(sure[0].names, place) for place in sure[0].sides]
        how = hows.pop() if len(hows) == 1 else How(Shape.UNEVEN)
        yield ListTable(how, 0.95, rows, lambda: rows, names, is_pieced=True)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """One opens at a heading, at a table's edge, and at a gap where bullets begin or end."""
    blocks = [lines[:1]]
    for line in lines[1:]:
        block = blocks[-1]
        is_item = line.mark is Markup.ITEM or line.text[:1].isspace()
        turns = line.gap and is_item != any(each.mark is Markup.ITEM for each in block)
        is_edge = line.text.startswith("|") != block[-1].text.startswith("|")
        if turns or is_edge or line.mark is Markup.HEADING:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _has_sides(best: Candidate) -> bool:
    return sum(column.worth > 0.5 for column in best.columns if column.place in best.sides) == 2


def _as_pairs(best: Candidate) -> Iterator[Row]:
    places = (*best.sides, note_for(best.columns, best.sides))
    for place, row in enumerate(with_titles(best.table, list(best.table.rows()))):
        cells = row.cells if row.kind is Kind.PAIR else [cell_at(row.cells, n) for n in places]
        if place < best.start + best.header or row.kind in (Kind.TITLE, Kind.HEADER):
            yield row._replace(kind=Kind.TITLE, text="")
        elif row.kind is Kind.UNCLEAR or not filled(cells[:2])[1:]:
            yield row._replace(cells=[row.text or " ".join(row.cells)])
        else:
            yield Row(row.line, cells, False, Kind.PAIR, row.sureness * best.table.trust, row.text)
