"""What the editor says about an import."""

from collections.abc import Sequence

from game.decks.faces import Faces
from game.decks.lists.left_out import LeftOut
from game.decks.lists.reading import How
from game.present.names import face_name
from game.present.text import _, ngettext, said, sentences
from game.translatable import N_

EXCERPT = 40


def left_out_rows(rows: Sequence[LeftOut], *, of_cards: bool = False) -> list[str]:
    place = N_("Card {line}: “{text}”.") if of_cards else N_("Line {line}: “{text}”.")
    return [
        sentences(_(place, line=line, text=_excerpt(text)), said(reason))
        for line, reason, text in rows
    ]


def how_line(how: How) -> str:
    return how.between


def missing_pictures(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} picture is missing from the file. Any description stands in.",
        "{count} pictures are missing from the file. Any descriptions stand in.",
        count,
    )


def column_names(names: Sequence[str]) -> list[str]:
    return [_excerpt(name) or _("Column {number}", number=n) for n, name in enumerate(names, 1)]


def name_from(pairs: Sequence[Faces]) -> str:
    """For a list that has no title, so that it can be told from the next."""
    return face_name(pairs[0][0])[:EXCERPT] + "…" if pairs else ""


def numbered_photo(number: int) -> str:
    return _("Photo {number}", number=number)


def _excerpt(text: str) -> str:
    return text if len(text) <= EXCERPT else text[:EXCERPT] + "…"
