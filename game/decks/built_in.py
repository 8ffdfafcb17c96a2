"""The decks that come with the game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import product, starmap

from game.decks.deck import Deck, Pair, deck_of, pair_of
from game.decks.faces import Faces, Text, Word
from game.decks.motif_sets import LATE_SETS, MotifSet, drawings
from game.translatable import N_

# Each is drawn in assets/motifs/, in a file named as it is, with hyphens for spaces.
# Deal codes number the motifs in this order, so add at the end.
MOTIF_NAMES = (
    N_("bee"),
    N_("pear"),
    N_("tulip"),
    N_("snail"),
    N_("strawberry"),
    N_("teapot"),
    N_("watering can"),
    N_("mushroom"),
    N_("kite"),
    N_("butterfly"),
    N_("cherries"),
    N_("ladybird"),
    N_("sun hat"),
    N_("basket"),
    N_("watermelon"),
    N_("acorn"),
    N_("frog"),
    N_("ice cream"),
)
MOTIFS = drawings(*MOTIF_NAMES)
MOTIF_SETS = {"picnic": MotifSet(N_("Picnic pictures"), MOTIFS), **LATE_SETS}
DRAWINGS = {motif.symbol: motif for each in MOTIF_SETS.values() for motif in each.motifs}

BUILT_IN: Mapping[str, str] = {
    **{key: each.name for key, each in MOTIF_SETS.items()},
    "words": N_("Picnic words"),
    "sums": N_("Sums"),
    "times": N_("Times tables"),
}
PICNIC = Deck(
    "picnic",
    BUILT_IN["picnic"],
    {motif.symbol: Pair(motif.symbol, (motif, motif)) for motif in MOTIFS},
    tiers=(8, 10),
)


@cache
def built_in(key: str) -> Deck:
    """Made on first use, to keep it out of start-up."""
    if key == PICNIC.key:
        return PICNIC
    faces = _twins(key) if key in MOTIF_SETS else _PAIRS[key]()
    return deck_of(key, BUILT_IN[key], starmap(pair_of, faces))


def _twins(key: str) -> Iterator[Faces]:
    return ((motif, motif) for motif in MOTIF_SETS[key].motifs)


def _words() -> Iterator[Faces]:
    return ((motif, Word(motif.name)) for motif in MOTIFS)


def _sums() -> Iterator[Faces]:
    for a, b in product(range(1, 11), repeat=2):
        yield Text(f"{a} + {b}"), Text(str(a + b))
        yield Text(f"{a + b} − {b}"), Text(str(a))


def _times_tables() -> Iterator[Faces]:
    return ((Text(f"{a} × {b}"), Text(str(a * b))) for a, b in product(range(2, 13), repeat=2))


_PAIRS: Mapping[str, Callable[[], Iterable[Faces]]] = {
    "words": _words,
    "sums": _sums,
    "times": _times_tables,
}
