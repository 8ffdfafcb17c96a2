"""What an import is made of. The page reads each file; play decides what becomes of it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from game.decks.deck import NO_LANGUAGES, Languages, Pair, pair_of
from game.decks.faces import BLANK, Sound
from game.decks.formats.deck_file import DeckFile
from game.translatable import Sentence

if TYPE_CHECKING:
    from game.decks.formats.wav import Wav
    from game.decks.lists.reading import Readings, Wish


class Listing(NamedTuple):
    """How a list was read, so that it can be read otherwise."""

    readings: "Readings"
    wish: "Wish"
    encoding: str  # Empty unless it was a file of text.
    otherwise: Callable[["Wish", str], "Source"]  # By that wish, and in that encoding.
    is_marked: bool = False  # By a byte-order mark, which overrules any other encoding.
    is_swapped: bool = False  # Since it was read.
    clash: tuple[Languages, ...] = ()  # Its header's languages and the deck's, if they differ.


class Found(NamedTuple):
    pairs: Sequence[Pair] = ()
    media: Mapping[str, str] = MappingProxyType({})
    name: str = ""
    left_out: Sequence[str] = ()
    remark: str = ""
    listing: Listing | None = None
    more: Sequence["Source"] = ()  # The cards of a game, which are each read in turn.
    languages: Languages = NO_LANGUAGES  # Those that a header names.


def sound_found(wav: "Wav", name: str) -> Found:
    """Its match is left blank, to be typed."""
    return Found([pair_of(Sound(wav.key, name), BLANK)], {wav.key: wav.address})


class Source(NamedTuple):
    name: str
    # It is given the number that its first pair will have. Raises DeckError or RefusedError.
    read: Callable[[int], Awaitable[Found | DeckFile]]
    on_used: Callable[[], None] = lambda: None


class Fault(NamedTuple):
    source: str
    problem: Sentence
    line: int = 0
