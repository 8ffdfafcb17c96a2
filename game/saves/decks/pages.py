"""A deck's rows as they are stored: a line each, fifty slots to a page.

So an edit rewrites one page, and damage costs only the lines that it touches.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import count

from game.decks.deck import Pair
from game.decks.formats.pair_json import read_pair, write_pair
from game.json_text import from_json, to_json
from game.saves.disk.keys import ROWS
from game.saves.formats.format3 import if_sound, of_type, whole

SLOTS_A_PAGE = 50


def keys_of(deck: str) -> tuple[str, str]:
    """Format 2's one key for all of its rows, and the prefix of its pages."""
    return ROWS + deck, f"{ROWS}{deck}/"


def deck_with(key: str) -> str:
    return key.removeprefix(ROWS).partition("/")[0]


def write_pages(
    deck: str, rows: Mapping[int, Pair], around: Iterable[int]
) -> dict[str, str | None]:
    """The pages that those slots are on. None for one that is now empty."""
    pages = {}
    for page in {slot // SLOTS_A_PAGE for slot in around}:
        slots = range(page * SLOTS_A_PAGE, (page + 1) * SLOTS_A_PAGE)
        lines = (to_json([s, *write_pair(rows[s], with_key=True)]) for s in slots if s in rows)
        pages[f"{ROWS}{deck}/{page}"] = "\n".join(lines) or None
    return pages


def read_pages(pages: Mapping[str, str]) -> tuple[dict[int, Pair], list[str]]:
    """The rows by slot, in order, and the lines that could not be read."""
    rows: dict[int, Pair] = {}
    damaged = []
    for key, text in pages.items():
        is_page = "/" in key
        for line in text.split("\n") if is_page else _format_2_lines(text):
            try:
                data = of_type(list, from_json(line))
                slot, *row = data if is_page else (len(rows), *data)
                pair = read_pair(row)
                rows[next(free for free in count(whole(slot)) if free not in rows)] = pair
            except ValueError:
                damaged.append(line)
    return dict(sorted(rows.items())), damaged


def _format_2_lines(text: str) -> list[str]:
    if (rows := if_sound(lambda text: of_type(list, from_json(text)["rows"]), text)) is not None:
        return list(map(to_json, rows))
    # Cut short, or broken somewhere. The rows on either side may be whole.
    return re.split(r"(?<=\]),(?=\[)", text.removeprefix('{"rows":[').removesuffix("]}"))
