"""Refuses a long list without holding it, which would take seconds and ten times its size.

Its beginning is read, to learn how many pairs go with a mark that every row has. The marks of the
whole are then only counted.
"""

import re
from collections.abc import Callable, Sequence

from game.decks.limits import MOST_PAIRS, DeckError, DeckProblem
from game.decks.lists.json_lists import SURELY_JSON
from game.decks.lists.reading import ALL_SHEETS, Sheet, Wish, read_list
from game.json_text import BETWEEN_BRACKETS

GAUGED_FROM_BYTES = 2_000_000
BEGINNING_BYTES = 200_000
MARGIN = 1.05  # Nearer to the limit than this, a list is read whole.
FILLED_LINE = r"[\r\n](?=[^\r\n]*?[^\s,;])"
UP_TO_LAST_COMMA = r'(?s)\A(?:(?:"(?:[^"\\]++|\\.)*+"|[^",]++)*+,)*+'


class Gauge:
    def __init__(self, beginning: str, material: Callable[[str], str | Sequence[Sheet]]) -> None:
        """Raises DeckError if the beginning alone has too many pairs."""
        mark, pairs = FILLED_LINE, 0
        try:
            if SURELY_JSON.match(beginning):
                mark, beginning = '"', _closed(beginning)
            content = material(beginning)
            chosen = read_list(content, Wish(sheet=ALL_SHEETS)).chosen
            pairs = len(chosen.pairs)
            if not isinstance(content, str):
                mark = "<(?:tr|TR)"
            elif chosen.how.between_pairs:
                mark = re.escape(chosen.how.between_pairs)
        except DeckError as error:
            if error.problem is DeckProblem.TOO_MANY_PAIRS:  # Any other may come of the cut.
                raise
        self._mark = re.compile(mark)
        self._pairs_a_mark = pairs / (len(self._mark.findall(beginning)) + 1)
        self._marks = 0

    def add(self, piece: str) -> None:
        """Raises DeckError once the pieces are past the limit."""
        self._marks += len(self._mark.findall(piece))
        if self._marks * self._pairs_a_mark > MARGIN * MOST_PAIRS:
            raise DeckError(DeckProblem.TOO_MANY_PAIRS)


def _closed(json_text: str) -> str:
    """JSON that was cut off, up to its last comma and with its brackets closed."""
    whole = "".join(re.findall(UP_TO_LAST_COMMA, json_text)).removesuffix(",")
    closers: list[str] = []
    for bracket in re.sub(BETWEEN_BRACKETS, "", whole):
        closers = [*closers, "]" if bracket == "[" else "}"] if bracket in "[{" else closers[:-1]
    return whole + "".join(reversed(closers))
