"""Markdown may hold its tables as HTML. Within a row of a list, one is only part of a side."""

import re
from itertools import islice

from game.decks.limits import MOST_COLUMNS, MOST_ROWS
from game.decks.lists.anki import read_field
from game.decks.lists.tables import share
from game.decks.lists.text.html_lists import as_markdown
from game.decks.lists.text.lines import Line, Markup, read_lines, unmarked

TABLE = re.compile(r"^ *+<table\b[^<>]*+>\s*+<", re.IGNORECASE | re.MULTILINE)
ROW = re.compile(r"<tr\b(?:[^<]++|<(?!/?t(?:r|able)\b))*+", re.IGNORECASE)
CELL = re.compile(r"<t([dh])\b[^<>]*+>((?:[^<]++|<(?!/?t[dh]\b))*+)", re.IGNORECASE)
TAG = re.compile(r"</?[A-Za-z][^<>]*+>")


def with_html_tables(text: str) -> list[Line]:
    """The text's lines, with each row between bars. Empty where it has no such table."""
    if not (TABLE.search(text) and CELL.search(text)):
        return []
    around = read_lines(ROW.sub(lambda row: "\n" * row[0].count("\n"), text))
    if share("\t" in line.text.strip() for line in around) > 0.5:
        return []
    lines = [line._replace(text=TAG.sub("", as_markdown(line.text))) for line in around]
    lines = unmarked([line for line in lines if line.text.strip()])
    number, place = 1, 0
    for row in islice(ROW.finditer(text), MOST_ROWS + 1):
        number, place = number + text.count("\n", place, row.start()), row.start()
        cells = CELL.findall(row[0])[:MOST_COLUMNS]
        is_header = cells[1:] and all(tag in "hH" for tag, _ in cells)
        barred = "|".join(read_field(cell, html=True).text.replace("|", r"\|") for _, cell in cells)
        lines.append(
            Line(number, f"|{barred}|", 0, Markup.TABLE_HEADER if is_header else Markup.NONE)
        )
    return sorted((line for line in lines if line.text.strip("| \t")), key=lambda line: line.number)
