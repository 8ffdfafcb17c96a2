"""What a deck's pairs add up to, kept up pair by pair, so that an edit never recounts them all."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from game.decks.dealing import MOST_ON_A_TABLE, ends_of, looks_of, sounding_alike
from game.decks.deck import Pair, content_of, is_playable, media_keys
from game.decks.faces import Sound, filled_in
from game.decks.matching import matching

Item = TypeVar("Item")


class Census:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        self.media: Counter[str] = Counter()
        self._contents: Counter[str] = Counter()
        self._edges: Counter[tuple[str, ...]] = Counter()
        self._partners: Counter[str] = Counter()  # How many looks each look is paired with.
        self._sounds: Counter[Sound] = Counter()
        for pair in pairs:
            self.count(pair, 1)

    @property
    def pairs(self) -> int:
        return len(self._contents)

    @property
    def fills(self) -> int:
        """As `most_pairs`. A look with this many partners always finds a free one."""
        if alike := sounding_alike(self._sounds):
            joined = (("", *ends_of(a, b, alike)) for a, b in self._edges)
            return len(matching(joined, MOST_ON_A_TABLE))
        sure = {look for look, n in self._partners.items() if n >= 2 * MOST_ON_A_TABLE}
        others = (("", a, b) for a, b in self._edges if a not in sure and b not in sure)
        return min(MOST_ON_A_TABLE, len(sure) + len(matching(others, MOST_ON_A_TABLE - len(sure))))

    def count(self, pair: Pair, step: int) -> None:
        """`step` is 1 for a pair that comes, and -1 for one that goes."""
        for key in media_keys([pair]):
            _comes_or_goes(self.media, key, step)
        if is_playable(faces := filled_in(pair.faces)):
            _comes_or_goes(self._contents, content_of(faces), step)
            edge = tuple(sorted(looks_of(faces)))
            for look in edge if _comes_or_goes(self._edges, edge, step) else ():
                _comes_or_goes(self._partners, look, step)
            for face in faces:
                if isinstance(face, Sound):
                    _comes_or_goes(self._sounds, face, step)


def _comes_or_goes(counter: Counter[Item], item: Item, step: int) -> bool:
    """True if it was the first of its kind to come, or the last to go."""
    before = counter.get(item, 0)
    if before + step:
        counter[item] = before + step
    else:
        del counter[item]
    return not (before and before + step)
