"""Anki's note types often keep a word's sound in a field of its own. This gives it to the word."""

import re
from collections.abc import Sequence

from game.decks.lists.anki import SOUND, read_field
from game.decks.lists.meaning.column_names import Role, role_of
from game.decks.lists.tables import SAMPLE_ROWS, cell_at, filled, share

ABOUT_SOUND = re.compile(r"audio|sound|voice|mp3|pronunciation|recording|tts|音声|\W|_")


def is_side(place: int, names: Sequence[str]) -> bool:
    """Whether a field of sounds is meant to be asked or answered."""
    return len(names) <= 2 or role_of(cell_at(names, place)) in (Role.FRONT, Role.BACK)


def with_their_sounds(rows: list[list[str]], names: Sequence[str]) -> list[list[str]]:
    """The fields of sounds stay, so that the player can still choose one as a side."""
    sample = rows[:SAMPLE_ROWS]
    if not any("[sound:" in cell for row in sample for cell in row):
        return rows
    cells = [[cell_at(row, place) for row in sample] for place in range(len(names))]
    texts = [[read_field(cell, True).text for cell in column] for column in cells]
    heard = [n for n in range(len(names)) if any(map(SOUND.search, cells[n])) and not any(texts[n])]
    seen = [n for n, column in enumerate(cells) if n not in heard and _is_content(column)]
    owners: dict[int, int] = {}
    for place in heard if seen[1:] else ():
        if not is_side(place, names):
            owner = _named_after(place, seen, names)
            if owner is None:
                owner = max(seen, key=lambda n: _in_file_names(texts[n], cells[place]))
            owners.setdefault(owner, place)
    return [
        [f"{cell}{cell_at(row, owners[n])}" if n in owners else cell for n, cell in enumerate(row)]
        for row in rows
    ]


def _is_content(cells: list[str]) -> bool:
    """Rather than empty, or a numbering."""
    return bool(filled(cells)) and share(map(str.isdigit, filled(cells))) < 0.5


def _named_after(place: int, seen: list[int], names: Sequence[str]) -> int | None:
    """As "Sentence-Audio" is after "Sentence", or else after "Sentence-Kana"."""
    own, *others = (ABOUT_SOUND.sub("", names[n].casefold()) for n in (place, *seen))
    alike = [(name != own, n) for n, name in zip(seen, others, strict=True) if own and own in name]
    return min(alike)[1] if alike else None


def _in_file_names(texts: list[str], sounds: list[str]) -> bool:
    both = zip(texts, sounds, strict=True)
    return share(text[1:] and text.casefold() in sound.casefold() for text, sound in both) > 0.3
