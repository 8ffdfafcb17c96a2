"""A deck is pairs, and a pair is an identity and two faces, alike or different."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.deal import Card
from game.rules.tables import Table

# Content is hashed as its remainder by a prime, since the browser's Python has no hashlib.
# Saves hold the results, so these never change.
KEY_PRIME = 0x9E3779B97F51
FINGERPRINT_PRIME = 0xB7E151628AED2A6ABF7B


class Drawing(NamedTuple):
    symbol: str  # assets/motifs/SYMBOL.svg
    name: str  # In English, marked for translation.


class Word(NamedTuple):
    name: str  # In English, marked for translation.


class Text(NamedTuple):
    text: str


class Photo(NamedTuple):
    key: str  # Names the picture among the media.
    name: str  # May be empty.


Face = Drawing | Word | Text | Photo
Faces = tuple[Face, Face]
BLANK = Text("")


class Pair(NamedTuple):
    key: str  # Its identity in its deck. It is made from its faces, and outlasts a correction.
    faces: Faces


class Deck(NamedTuple):
    key: str
    name: str
    pairs: Mapping[str, Pair]
    # A table draws from the first so many pairs: the smallest of these that fills it, or all.
    tiers: tuple[int, ...] = ()

    def face(self, card: Card) -> Face:
        return self.pairs[card.pair].faces[card.side]

    def pairs_for(self, table: Table) -> list[str]:
        return list(self.pairs)[: next((n for n in self.tiers if n >= table.pairs), None)]


def pair_of(first: Face, second: Face) -> Pair:
    return Pair(_hashed(content_of((first, second)), KEY_PRIME), (first, second))


def filled_in(faces: Faces) -> Faces:
    """A pair with one face is that face matched with itself."""
    first, second = faces
    return second if first == BLANK else first, first if second == BLANK else second


def is_playable(faces: Faces) -> bool:
    return all(not isinstance(face, Text) or face.text.strip() for face in filled_in(faces))


def deck_of(key: str, name: str, pairs: Iterable[Pair]) -> Deck:
    """Skips blank pairs and repeats."""
    keyed: dict[str, Pair] = {}
    seen: set[str] = set()
    for pair in pairs:
        if is_playable(pair.faces) and (content := content_of(pair.faces)) not in seen:
            seen.add(content)
            own_key = pair.key
            if own_key in keyed:  # An earlier pair was once what this one is now.
                own_key = _hashed(f"{content}\0{own_key}", KEY_PRIME)
            keyed.setdefault(own_key, Pair(own_key, filled_in(pair.faces)))
    return Deck(key, name, keyed)


def content_of(faces: Faces) -> str:
    """What a pair shows, which a photo's name is no part of."""
    first, second = filled_in(faces)
    return f"{identity(first)}\0{identity(second)}"


def fingerprint(pairs: Iterable[Pair]) -> str:
    """The same for pairs that play the same, in the same order."""
    faces = (face for pair in deck_of("", "", pairs).pairs.values() for face in pair.faces)
    return _hashed("\0".join(identity(f) + "\1".join(f[1:]) for f in faces), FINGERPRINT_PRIME)


def has_words(pairs: Iterable[Pair]) -> bool:
    return any(isinstance(face, Text | Word) for pair in pairs for face in pair.faces)


def media_keys(pairs: Iterable[Pair]) -> set[str]:
    return {face.key for pair in pairs for face in pair.faces if isinstance(face, Photo)}


def media_key(address: str) -> str:
    """From its `data:` address."""
    return _hashed(address, FINGERPRINT_PRIME)


def identity(face: Face) -> str:
    """Its kind and what it shows. As mere tuples, faces of two kinds can be equal."""
    return _KIND_LETTERS[type(face)] + face[0]


_KIND_LETTERS = {Drawing: "d", Word: "w", Text: "t", Photo: "p"}


def _hashed(content: str, prime: int) -> str:
    return f"{int.from_bytes(content.encode('utf-8', 'surrogatepass')) % prime:x}"
