"""What stays the same when a deck changes: its identity, and those of its pairs."""

import re
from collections.abc import Collection
from typing import NamedTuple

from game.decks.deck import Pair, content_of, pair_of
from game.decks.faces import Face, Faces, Text, filled_in, identity, without_sound


class Version(NamedTuple):
    """Release 2.0 gave decks none. There the identity is the fingerprint, and the number is 0."""

    identity: str
    number: int = 0  # The Unix time of the last change, so it rises even after a restore.

    def is_same_deck(self, other: "Version") -> bool:
        mine, theirs = self.identity, other.identity
        return mine in (theirs, theirs.partition("-")[0]) or theirs == mine.partition("-")[0]

    def edited(self, now: int, chance_id: str, received: bool) -> "Version":
        """Nothing tells a 2.0 deck's author from those who were sent it. So whoever edits one
        begins a branch, which succeeds that deck, but never someone else's branch of it.
        """
        if received:
            return Version(chance_id, now)
        if not self.number:
            return Version(f"{self.identity.partition('-')[0]}-{chance_id}", now)
        return Version(self.identity, max(now, self.number + 1))


def is_version(identity: str, number: int) -> bool:
    return bool(re.fullmatch("[0-9a-z]{1,40}(-[0-9a-z]{1,40})?", identity)) and 0 <= number < 10**11


def most_remain(old: Collection[Pair], new: Collection[Pair]) -> bool:
    keys, contents = {pair.key for pair in new}, {content_of(pair.faces) for pair in new}
    return 2 * sum(p.key in keys or content_of(p.faces) in contents for p in old) > len(old)


def corrected(original: Pair, faces: Faces) -> Pair:
    """It is still the same pair if it keeps a face, or if both of its words are only mended."""
    (one, other), (first, second) = filled_in(original.faces), filled_in(faces)
    keeps_a_face = {identity(one), identity(other)} & {identity(first), identity(second)}
    mended = any(_alike(one, a) and _alike(other, b) for a, b in ((first, second), (second, first)))
    return original._replace(faces=faces) if keeps_a_face or mended else pair_of(*faces)


def _alike(old: Face, new: Face) -> bool:
    """Half of their pairs of neighbouring letters are shared (Dice's coefficient)."""
    old, new = without_sound(old), without_sound(new)
    if not (isinstance(old, Text) and isinstance(new, Text) and old.text):
        return False
    one, other = (
        set(zip(f" {text}", f"{text} ", strict=True))
        for text in (old.text.casefold(), new.text.casefold())
    )
    return 4 * len(one & other) >= len(one) + len(other)
