"""Which pairs of a deck come up next.

Pairs are the edges of a graph of faces, so those that can share a table are a matching.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple

from game.decks.deck import Deck
from game.decks.faces import Drawing, Emoji, Face, Faces, Photo, Sound, Text, Voiced, Word, identity
from game.decks.matching import Edge, matching
from game.rules.deal import Chance

MOST_ON_A_TABLE = 32


class Rotation(NamedTuple):
    met: frozenset[str] = frozenset()  # Ever dealt and played.
    lap: frozenset[str] = frozenset()  # Dealt in this pass through the deck.
    slips: Mapping[str, int] = MappingProxyType({})
    again: tuple[str, ...] = ()  # Slipped on in the last round.

    def merged(self, other: "Rotation") -> "Rotation":
        """With a backup's. The lap is whichever has met more."""
        ahead = other if len(other.met) > len(self.met) else self
        slips = Counter(self.slips) | Counter(other.slips)
        return ahead._replace(met=self.met | other.met, slips=dict(slips))


def most_pairs(deck: Deck) -> int:
    """How many of its pairs can be on a table together."""
    return len(matching(_edges(deck, deck.pairs), MOST_ON_A_TABLE))


def choose_pairs(deck: Deck, count: int, rotation: Rotation, chance: Chance) -> list[str]:
    """Pairs that share no face: those slipped on, then those not yet in this lap, then any.

    Slipped pairs take at most half of the table while others wait.
    """
    again = dict.fromkeys(key for key in rotation.again if key in deck.pairs)
    others = [key for key in deck.pairs if key not in again]
    waiting = list(_edges(deck, (key for key in others if key not in rotation.lap)))
    waiting = _most_pressing_first(waiting, count, chance)
    repeats = [*sorted((k for k in others if k in rotation.lap), key=lambda _: chance()), *again]

    chosen = matching(_edges(deck, again), count // 2)
    for edges in (waiting, _edges(deck, repeats)):
        chosen += matching(_clear_of(chosen, edges), count - len(chosen))
    if len(chosen) < count:  # A preferred pair is in the way of two others.
        chosen = matching(chain(chosen, waiting, _edges(deck, repeats)), count)
    return [key for key, _, _ in chosen]


def after_round(
    deck: Deck, rotation: Rotation, dealt: Sequence[str], slipped: Sequence[str]
) -> Rotation:
    keys = frozenset(deck.pairs)
    lap = keys & rotation.lap.union(dealt)
    if lap == keys:  # The repeats that filled this table have had their turn in the new lap.
        lap = keys & rotation.lap.intersection(dealt)
    slips = Counter(rotation.slips) + Counter(slipped)
    return Rotation(
        met=keys & rotation.met.union(dealt),
        lap=lap,
        slips={key: count for key, count in slips.items() if key in keys},
        again=tuple(key for key in dict.fromkeys(slipped) if key in keys),
    )


def _edges(deck: Deck, keys: Iterable[str]) -> Iterator[Edge]:
    alike = sounding_alike(face for pair in deck.pairs.values() for face in pair.faces)
    for key in keys:
        yield key, *looks_of(deck.pairs[key].faces, alike)


def sounding_alike(faces: Iterable[Face]) -> dict[str, str]:
    """One sound under several names joins their looks. Gives the one that stands for each."""
    groups: dict[str, set[str]] = {}
    first_looks: dict[str, str] = {}
    for sound in {face for face in faces if isinstance(face, Sound)}:
        look = _look(sound)
        if (first := first_looks.setdefault(sound.key, look)) != look:
            group = groups.get(first, {first}) | groups.get(look, {look})
            groups |= dict.fromkeys(group, group)
    return {look: min(group) for look, group in groups.items()}


def looks_of(faces: Faces, alike: Mapping[str, str] = MappingProxyType({})) -> tuple[str, str]:
    return ends_of(_look(faces[0]), _look(faces[1]), alike)


def ends_of(one: str, other: str, alike: Mapping[str, str]) -> tuple[str, str]:
    if alike:
        one, other = alike.get(one, one), alike.get(other, other)
    return one, (other if other != one else f"twin {one}")


def _look(face: Face) -> str:
    """The same for faces that a player would take for each other.

    Case counts: where a deck has both CO and Co, its writer means two things.
    """
    match face:
        case Text():
            return "".join(face.text.split())
        case Word() | Sound():  # A name is all there is of a sound when the game is muted.
            return "".join(face.name.split())
        case Drawing() | Emoji() | Photo():
            return f"picture {identity(face)}"  # The space keeps it apart from any text.
        case Voiced():
            return _look(face.seen)


def _clear_of(chosen: list[Edge], edges: Iterable[Edge]) -> Iterator[Edge]:
    taken = {look for _, *looks in chosen for look in looks}
    return (edge for edge in edges if edge[1] not in taken and edge[2] not in taken)


def _most_pressing_first(waiting: list[Edge], count: int, chance: Chance) -> list[Edge]:
    """Shuffled, but led by faces that have a pair waiting for each round left in the lap.

    Only one of those fits in a deal, so putting them off would force repeats later.
    """
    rounds_left = len(waiting) // max(count, 1)
    sharing = Counter([edge[1] for edge in waiting] + [edge[2] for edge in waiting])
    pressing = {look: pairs for look, pairs in sharing.items() if pairs >= rounds_left}.get
    return sorted(waiting, key=lambda e: chance() - max(pressing(e[1], 0), pressing(e[2], 0)))
