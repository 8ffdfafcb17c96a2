"""A deck of text as CSV."""

import csv
import io
import re
from collections.abc import Sequence

from game.decks.deck import Pair
from game.decks.faces import Drawing, Emoji, Face, Photo, Sound, Text, Voiced, Word
from game.decks.limits import LONGEST_EMOJI, LONGEST_FACE, DeckError, DeckProblem
from game.decks.lists.plain_text import tidy

# So that the first pair is never taken for a header or a title. The last is there if it is used.
HEADER = ("Front", "Back", "Note")
FIRST_LINES = ('"Front","Back"', '"Front","Back","Note"')
BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel reads the Windows code page.
# Where the decimal sign is a comma, Excel starts a cell after any semicolon, even in quotes.
CELL_START = "(?:^|(?<=;))"
FORMULA = "(?=['\" ]*+[-=+@\uff0d\uff1d\uff0b\uff20])"  # The last four are the full-width forms.
UNGUARDED_FORMULA = re.compile(CELL_START + FORMULA)
GUARD = re.compile(f"{CELL_START}'{FORMULA}")
PICTOGRAPH = "(?:[\u231a-\u2b55\U0001f000-\U0001faff]|.(?=\ufe0f))\ufe0f?"
EMOJI_CELL = re.compile(rf"({PICTOGRAPH}(?:\u200d?{PICTOGRAPH})*+) \[(.*)\]")


def write_csv(pairs: Sequence[Pair]) -> str:
    """To be saved as UTF-8. A motif is written as its name. Raises DeckError for media."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    width = 3 if any(pair.note for pair in pairs) else 2
    writer.writerow(HEADER[:width])
    writer.writerows(map(_cell, (*pair.faces, Text(pair.note))[:width]) for pair in pairs)
    return BYTE_ORDER_MARK + file.getvalue()


def unguarded(cell: str) -> str:
    """A cell that write_csv wrote, as it was on its card."""
    return GUARD.sub("", cell)


def face_in(cell: str) -> Face:
    """An emoji with its name in square brackets is that picture. Anything else is text."""
    found = cell.endswith("]") and EMOJI_CELL.fullmatch(cell)
    return Emoji(*found.groups()) if found and len(found[1]) <= LONGEST_EMOJI else Text(cell)


def _cell(face: Face) -> str:
    match face:
        case Text():
            return UNGUARDED_FORMULA.sub("'", tidy(face.text))
        case Emoji():
            return _cell(Text(f"{face.symbol} [{face.name}"[: LONGEST_FACE - 1] + "]"))
        case Drawing() | Word():
            return face.name
        case Photo():
            raise DeckError(DeckProblem.HAS_PHOTOS)
        case Sound() | Voiced():
            raise DeckError(DeckProblem.HAS_SOUNDS)
