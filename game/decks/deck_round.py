"""A round together with the faces of its cards."""

from collections.abc import Iterable

from game.decks.built_in import PICNIC
from game.decks.deck import Deck, Pair, has_words
from game.decks.faces import Face
from game.decks.languages import languages_of
from game.rules.round import Round
from game.rules.setup import Setup


class DeckRound(Round):
    """It keeps its own copy of the pairs dealt, so no change to their deck can harm it."""

    def __init__(
        self, setup: Setup, turned: Iterable[int] = (), elapsed_ms: float = 0, deck: Deck = PICNIC
    ) -> None:
        super().__init__(setup, turned, elapsed_ms)
        self.deck = deck._replace(pairs={card.pair: deck.pairs[card.pair] for card in setup.deal})
        self.has_words = has_words(self.deck.pairs.values())
        self.intact = True  # False if cards may have been turned that are not in `turned`.

    @property
    def has_code(self) -> bool:
        """A deal code can only spell out motifs on a table."""
        return self.setup.deck == PICNIC.key and self.setup.way.has_table

    def pair(self, card: int) -> Pair:
        return self.deck.pairs[self.on_show[card].pair]

    def face(self, card: int) -> Face:
        return self.deck.face(self.on_show[card])

    def language(self, card: int) -> str:
        """Empty unless its face is in a known language of the deck's."""
        if not any(self.deck.languages):
            return ""
        pair, side = self.on_show[card]
        return languages_of(self.deck.pairs[pair].faces, self.deck.languages)[side]
