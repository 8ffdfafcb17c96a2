"""A round of Learn: questions, then their answers and one more, all face up.

A move is a question and an answer, chosen in either order. A lesson with no cards stands for
having nothing to ask.
"""

from game.decks.deck_round import DeckRound
from game.decks.faces import Sound, words_of
from game.rules.deal import Card
from game.rules.round import Move

MOST_QUESTIONS = 5
MISSES_UNTIL_SHOWN = 2


class Lesson(DeckRound):
    to_meet: tuple[str, ...] = ()  # New pairs, which are shown together until Start.

    @property
    def asked(self) -> list[str]:
        return [card.pair for card in self.setup.deal[: self.pairs]]

    def is_question(self, card: int) -> bool:
        return card < self.pairs

    def would_move(self, card: int) -> bool:
        first = self.first_card
        return first is not None and self.is_question(first) != self.is_question(card)

    def is_only_heard(self, card: int) -> bool:
        return isinstance(self.face(card), Sound)

    def needs_ears(self, question: int) -> bool:
        """A sound that is named after its match would give that away if the game were muted."""
        faces = self.deck.pairs[self.setup.deal[question].pair].faces
        names = [face.name if isinstance(face, Sound) else words_of(face) for face in faces]
        return any(isinstance(face, Sound) for face in faces) and names[0] == names[1]

    def misses(self, question: int) -> int:
        return sum(not move.matched and min(move.cards) == question for move in self.moves)

    def shown_answer(self, question: int) -> int | None:
        if question in self.standing.finders or self.misses(question) < MISSES_UNTIL_SHOWN:
            return None
        pair, side = self.setup.deal[question]
        return self.setup.deal.index(Card(pair, 1 - side))

    def turn(self, card: int) -> Move | None:
        """A second card of the same column is a change of mind."""
        if self.first_card is not None and self.can_turn(card) and not self.would_move(card):
            del self.turned[-1]
        return super().turn(card)

    def _is_well_dealt(self) -> bool:
        deal = self.setup.deal
        answers = {Card(pair, 1 - side) for pair, side in deal[: self.pairs]}
        return not deal or (
            1 <= self.pairs <= MOST_QUESTIONS
            and len(set(deal)) == 2 * self.pairs + 1 == len(deal)
            and answers <= set(deal[self.pairs :])
        )
