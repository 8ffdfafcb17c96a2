"""Which languages the editor looks for emoji in, and what it says of them."""

from collections.abc import Collection, Mapping

from game.decks.deck import Languages
from game.decks.editing.draft import Draft
from game.decks.editing.emoji import single_words
from game.decks.languages import base_of, known
from game.present.text import _, isolated, number, sentences

MOST_FOUND = 48
MOST_SUGGESTED = 5
MOST_NAMED = 8
FEW = 4  # A list of everyday words finds a picture for more than one in so many.
ROWS_LOOKED_AT = 50  # At each keystroke.


def search_languages(
    sides: Languages, side: int, interface: str, available: Collection[str]
) -> list[str]:
    """The first names what is found. The other side's finds a picture for the word there."""
    bases = map(base_of, (sides[side], interface, sides[1 - side]))
    return [base for base in dict.fromkeys(bases) if base in available]


def language_of_words(sides: Languages, interface: str) -> str:
    """One alone, or a German "Gift" would get a present."""
    return base_of(known(sides[0]) or known(sides[1]) or interface)


def offers_pictures(draft: Draft) -> bool:
    """One single word may just be a pair that is half typed."""
    slots = {*draft.slots[:ROWS_LOOKED_AT], *draft.slots[-ROWS_LOOKED_AT:]}
    return len(single_words(draft, slots)) > 1


def search_result(count: int) -> str:
    return _("Emoji found: {number}", number=number(count)) if count else _("No emoji found.")


def pictures_added(found: Collection[int], words: Mapping[int, str]) -> str:
    if not found:
        return _("No emoji has exactly such a name. Check the list's language.")
    added = _(
        "Pictures added: {found} of {words}.", found=number(len(found)), words=number(len(words))
    )
    if not (left := [word for slot, word in words.items() if slot not in found]):
        return added
    named = ", ".join(map(isolated, left[:MOST_NAMED])) + "…" * (len(left) > MOST_NAMED)
    hint = _("Check the list's language.") if len(found) * FEW < len(words) else ""
    return sentences(
        added, _("Choose one for these under “Picture or sound”: {words}.", words=named), hint
    )
