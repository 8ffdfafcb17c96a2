"""The ways to play. Each is a value that answers what the rest of the game asks of it."""

from typing import NamedTuple

from game.translatable import N_


class Way(NamedTuple):
    key: str  # Saves, links and files hold it, so it never changes.
    label: str
    summary: str  # One line, for Tables.
    round_name: str = ""  # How a list of rounds marks one that is played this way.
    has_clock: bool = True
    counts: bool = True  # It has stars to earn, a score, and Bests of its own.
    miss_waits: bool = False  # For the next tap.
    miss_swaps: bool = False  # Its two cards change places.
    has_peek: bool = False
    enlarges_photos: bool = False  # A matched one, for a moment.
    is_plain: bool = False  # For those who cannot read: pictures for words, and no daily's dot.
    has_table: bool = True  # Without one, its rounds are lessons.
    allows_company: bool = True


CLASSIC = Way("classic", N_("Classic"), N_("Find the pairs in as few moves as you can."))
BREEZY = Way(
    "breezy",
    N_("Breezy"),
    N_("After a miss, the two cards change places."),
    N_("{round} (breezy)"),
    miss_swaps=True,
)
GENTLE = Way(
    "gentle",
    N_("Gentle"),
    N_("No clock and no score, and you may peek."),
    N_("{round} (gentle)"),
    has_clock=False,
    counts=False,
    miss_waits=True,
    has_peek=True,
    enlarges_photos=True,
    is_plain=True,
)
LEARN = Way(
    "learn",
    N_("Learn"),
    N_("Words come back before you forget them."),
    N_("{round} (learn)"),
    has_clock=False,
    counts=False,
    has_table=False,
    allows_company=False,
)
WAYS = {way.key: way for way in (CLASSIC, BREEZY, GENTLE, LEARN)}
LOCKED_WAY = GENTLE
LINKED_WAY = CLASSIC  # Whatever the player chose, for a deal that others play too.


def way_of(stored: object) -> Way:
    """From its key or, as formats 1 and 2 had it, whether it is gentle. Raises KeyError."""
    return (GENTLE if stored else CLASSIC) if type(stored) is bool else WAYS[str(stored)]
