"""What the editor says about an import."""

from collections.abc import Sequence

from game.decks.deck import Pair
from game.decks.limits import LONGEST_SOUND_SECONDS, MOST_SOUND_MINUTES, MOST_SOUNDS
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import cut_to
from game.decks.lists.tables import How, Shape
from game.present.names import face_name
from game.present.text import _, dotted, ngettext, said, sentences
from game.translatable import N_

EXCERPT = 40
NAMED_AFTER, SHORT_NAME = 3, 20  # Pairs, and the characters that fit beside a table's name.
TAB = "⇥"


def left_out_rows(rows: Sequence[LeftOut], *, of_cards: bool = False) -> list[str]:
    place = N_("Card {line}: “{text}”.") if of_cards else N_("Line {line}: “{text}”.")
    return [
        sentences(_(place, line=line, text=excerpt(text)), said(reason))
        for line, reason, text in rows
    ]


def how_line(how: How) -> str:
    names = [_column_name(name) for name in how.columns]
    runs_on = _("A line with no separator goes on from the line above.") if how.runs_on else ""
    return sentences(
        _shape_line(how),
        _("What stands below a pair is its note.") if how.into_note else runs_on,
        _("Tags are kept as typed.") if how.keeps_tags else "",
        _("The first row names the columns.") if how.header else "",
        _("“{first}” is matched with “{second}”.", first=names[0], second=names[1])
        if names
        else "",
        _("“{column}” is the note.", column=names[2]) if names[2:] else "",
    )


def _shape_line(how: How) -> str:
    match how.shape:
        case Shape.GRID:
            return ""
        case Shape.SEPARATED if how.between_pairs:
            return _(
                "“{between}” stands between the pairs, and “{separator}” between the sides.",
                between=how.between_pairs.replace("\t", TAB),
                separator=how.separator.replace("\t", TAB),
            )
        case Shape.SEPARATED if how.separator == "\t":
            return _("One pair a line, with a tab between the sides.")
        case Shape.SEPARATED if how.separator.isspace():
            return _("One pair a line, with spaces between the sides.")
        case Shape.SEPARATED:
            return _(
                "One pair a line, with “{separator}” between the sides.", separator=how.separator
            )
        case Shape.UNEVEN:
            return _("One pair a line, split where its sides seem to meet.")
        case Shape.STACKED:
            return _("Each line is matched with what stands below it.")
        case Shape.WORDS:
            return _("Each line is matched with itself.")
        case Shape.GAPS:
            return _("Each gap is matched with its answer.")


def _column_name(name: str | int) -> str:
    return excerpt(name) if isinstance(name, str) else _("Column {number}", number=name + 1)


def missing_pictures(count: int) -> str:
    if not count:
        return ""
    return ngettext(
        "{count} picture is missing from the file. Any description stands in.",
        "{count} pictures are missing from the file. Any descriptions stand in.",
        count,
    )


def column_names(names: Sequence[str]) -> list[str]:
    return [_column_name(name or place) for place, name in enumerate(names)]


def name_from(pairs: Sequence[Pair]) -> str:
    """For a list that has no title, so that it can be told from the next."""
    firsts = [face_name(pair.faces[0]) for pair in pairs[:NAMED_AFTER]]
    while len(firsts) > 1 and len(", ".join(firsts)) > SHORT_NAME:
        firsts.pop()
    return cut_to(", ".join(firsts) + "…" * (len(firsts) < len(pairs)), EXCERPT)


def numbered_photo(number: int) -> str:
    return _("Photo {number}", number=number)


def sounds_cut() -> str:
    return _(
        "A sound can last up to {limit} seconds, so the rest was cut off.",
        limit=LONGEST_SOUND_SECONDS,
    )


def sounds_left_out(count: int) -> str:
    return ngettext(
        "{count} sound was left out. A deck holds up to {limit}, and {minutes} minutes in all.",
        "{count} sounds were left out. A deck holds up to {limit}, and {minutes} minutes in all.",
        count,
        limit=MOST_SOUNDS,
        minutes=MOST_SOUND_MINUTES,
    )


def pair_without_sound(pair: Pair) -> str:
    names = dotted(*dict.fromkeys(excerpt(face_name(face)) for face in pair.faces))
    return _("{file}: {problem}", file=names, problem=said(Reason.MISSING_SOUND))


def sounds_not_opened() -> str:
    return _("Some sounds could not be opened, and were left out.")


def excerpt(text: str) -> str:
    return cut_to(text, EXCERPT)
