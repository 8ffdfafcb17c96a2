"""A deck is pairs, and a pair is an identity, two faces and perhaps a note."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.decks.faces import Face, Faces, filled_in, identity, in_full, photo_of, sound_of, words_of
from game.rules.deal import Card
from game.rules.tables import Table

# Content is hashed as its remainder by a prime, since the browser's Python has no hashlib.
# Saves hold the results, so these never change.
KEY_PRIME = 0x9E3779B97F51
FINGERPRINT_PRIME = 0xB7E151628AED2A6ABF7B

Languages = tuple[str, str]  # Each side's tag, such as "pt-BR", or "" where it is not known.
NO_LANGUAGES = ("", "")


class Pair(NamedTuple):
    key: str  # Its identity in its deck. It is made from its faces, and outlasts a correction.
    faces: Faces
    note: str = ""


class Deck(NamedTuple):
    key: str
    name: str
    pairs: Mapping[str, Pair]
    # A table draws from the first so many pairs: the smallest of these that fills it, or all.
    tiers: tuple[int, ...] = ()
    languages: Languages = NO_LANGUAGES

    def face(self, card: Card) -> Face:
        return self.pairs[card.pair].faces[card.side]

    def pairs_for(self, table: Table) -> list[str]:
        return list(self.pairs)[: next((n for n in self.tiers if n >= table.pairs), None)]


def pair_of(first: Face, second: Face, note: str = "") -> Pair:
    return Pair(_hashed(content_of((first, second)), KEY_PRIME), (first, second), note)


def is_playable(faces: Faces) -> bool:
    return all(words is None or words.strip() for words in map(words_of, filled_in(faces)))


def deck_of(
    key: str, name: str, pairs: Iterable[Pair], languages: Languages = NO_LANGUAGES
) -> Deck:
    """Skips blank pairs and repeats."""
    keyed: dict[str, Pair] = {}
    seen: set[str] = set()
    for pair in pairs:
        if is_playable(pair.faces) and (content := content_of(pair.faces)) not in seen:
            seen.add(content)
            own_key = pair.key
            if own_key in keyed:  # An earlier pair was once what this one is now.
                own_key = _hashed(f"{content}\0{own_key}", KEY_PRIME)
            keyed.setdefault(own_key, Pair(own_key, filled_in(pair.faces), pair.note))
    return Deck(key, name, keyed, languages=languages)


def content_of(faces: Faces) -> str:
    """What a pair shows, which neither a name nor an added sound is part of."""
    first, second = filled_in(faces)
    return f"{identity(first)}\0{identity(second)}"


def fingerprint(pairs: Iterable[Pair]) -> str:
    """The same for the same pairs in the same order, down to their notes, names and sounds."""
    shown = (
        in_full(face) + note
        for pair in deck_of("", "", pairs).pairs.values()
        for face, note in zip(pair.faces, ("", pair.note), strict=True)
    )
    return _hashed("\0".join(shown), FINGERPRINT_PRIME)


def has_words(pairs: Iterable[Pair]) -> bool:
    """To read or to hear, which takes longer than a glance."""
    return any(words_of(f) is not None or sound_of(f) for pair in pairs for f in pair.faces)


def photo_keys(pairs: Iterable[Pair]) -> set[str]:
    return {key for pair in pairs for face in pair.faces if (key := photo_of(face))}


def media_keys(pairs: Iterable[Pair]) -> set[str]:
    faces = (face for pair in pairs for face in pair.faces)
    return {key for face in faces for key in (photo_of(face), sound_of(face)) if key}


def media_key(address: str) -> str:
    """From its `data:` address."""
    return _hashed(address, FINGERPRINT_PRIME)


def _hashed(content: str, prime: int) -> str:
    return f"{int.from_bytes(content.encode('utf-8', 'surrogatepass')) % prime:x}"
