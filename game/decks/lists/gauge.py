"""Refuses a long list without holding it, which would take seconds and ten times its size.

Its beginning is read, to learn how many pairs go with a mark that every row has. The marks of the
whole are then only counted.
"""

import re
from collections.abc import Callable, Sequence
from math import inf

from game.decks.limits import MOST_PAIRS, DeckError, DeckProblem
from game.decks.lists.json_lists import SURELY_JSON
from game.decks.lists.reading import ALL_SHEETS, Sheet, Wish, read_list
from game.json_text import BETWEEN_BRACKETS

GAUGED_FROM_BYTES = 2_000_000
BEGINNING_BYTES = 200_000
MARGIN = 1.05  # Nearer to the limit than this, a list is read whole.
WIDE_MARGIN = 4  # Where a pair may have more marks further down than in the beginning.
FILLED_LINE = r"[\r\n](?=[^\r\n]*?[^\s,;])"
UP_TO_LAST_COMMA = r'(?s)\A(?:(?:"(?:[^"\\]++|\\.)*+"|[^",]++)*+,)*+'


class Gauge:
    def __init__(self, beginning: str, material: Callable[[str], str | Sequence[Sheet]]) -> None:
        """Raises DeckError if the beginning alone has too many pairs."""
        self._is_json = bool(SURELY_JSON.match(beginning))
        self._mark, self._most_marks = re.compile(FILLED_LINE), inf
        self._marks = self._quotes = 0
        try:
            self._learn_from(_closed(beginning) if self._is_json else beginning, material)
        except DeckError as error:
            if error.problem is DeckProblem.TOO_MANY_PAIRS:  # Any other may come of the cut.
                raise

    def add(self, piece: str) -> None:
        """Raises DeckError once the pieces are past the limit."""
        if not self._is_json:  # A quoted cell may hold any mark.
            runs = piece.split('"')
            piece = "_".join(runs[self._quotes % 2 :: 2])
            self._quotes += len(runs) - 1
        self._marks += len(self._mark.findall(piece))
        if self._marks > self._most_marks:
            raise DeckError(DeckProblem.TOO_MANY_PAIRS)

    def _learn_from(self, beginning: str, material: Callable[[str], str | Sequence[Sheet]]) -> None:
        content = material(beginning)
        chosen = read_list(content, Wish(sheet=ALL_SHEETS)).chosen
        how, pairs = chosen.how, len(chosen.pairs)
        if self._is_json:
            name = re.escape(chosen.side_names[0])
            own_mark = name and rf'"{name}"\s*:'
        elif not isinstance(content, str):
            own_mark = "<(?:tr|TR)"
        elif how.between_pairs:
            own_mark = re.escape(how.between_pairs)
        else:
            own_mark = how.separator and rf"{FILLED_LINE}(?=.*?{re.escape(how.separator)})"
        for mark in filter(None, (own_mark, '"' if self._is_json else FILLED_LINE)):
            self._mark = re.compile(mark)
            self.add(beginning)
            marks, self._marks, self._quotes = self._marks + 1, 0, 0
            if 0 < pairs <= marks:
                is_one_each = mark == own_mark and marks < 2 * pairs
                self._most_marks = (
                    (MARGIN if is_one_each else WIDE_MARGIN) * MOST_PAIRS * marks / pairs
                )
                return


def _closed(json_text: str) -> str:
    """JSON that was cut off, up to its last comma and with its brackets closed."""
    whole = "".join(re.findall(UP_TO_LAST_COMMA, json_text)).removesuffix(",")
    closers: list[str] = []
    for bracket in re.sub(BETWEEN_BRACKETS, "", whole):
        closers = [*closers, "]" if bracket == "[" else "}"] if bracket in "[{" else closers[:-1]
    return whole + "".join(reversed(closers))
