"""Sets of drawings beyond the picnic's. Each is a built-in deck, and its art a late part."""

from collections.abc import Mapping
from typing import NamedTuple

from game.decks.faces import Drawing
from game.translatable import N_


class MotifSet(NamedTuple):
    name: str
    motifs: tuple[Drawing, ...]


def drawings(*names: str, part: str = "") -> tuple[Drawing, ...]:
    """Each has a file that is named as it is, with hyphens for spaces."""
    return tuple(Drawing(name.replace(" ", "-"), name, part) for name in names)


def _set(key: str, name: str, *motif_names: str) -> dict[str, MotifSet]:
    return {key: MotifSet(name, drawings(*motif_names, part=f"motifs-{key}"))}


# Each is drawn in assets/motifs/KEY/.
LATE_SETS: Mapping[str, MotifSet] = {
    **_set(
        "farm",
        N_("Farm"),
        N_("cow"),
        N_("pig"),
        N_("sheep"),
        N_("horse"),
        N_("rooster"),
        N_("duck"),
        N_("rabbit"),
        N_("cat"),
        N_("tractor"),
        N_("barn"),
        N_("windmill"),
        N_("scarecrow"),
        N_("wheelbarrow"),
        N_("boot"),
        N_("carrot"),
        N_("corn"),
        N_("pumpkin"),
        N_("sunflower"),
    ),
    **_set(
        "seaside",
        N_("Seaside"),
        N_("crab"),
        N_("fish"),
        N_("whale"),
        N_("dolphin"),
        N_("octopus"),
        N_("starfish"),
        N_("seahorse"),
        N_("turtle"),
        N_("seagull"),
        N_("shell"),
        N_("lighthouse"),
        N_("sailing boat"),
        N_("anchor"),
        N_("sandcastle"),
        N_("bucket"),
        N_("parasol"),
        N_("beach ball"),
        N_("palm tree"),
    ),
}
