"""A round of Learn: questions, then their answers and one more, all face up.

A move is a question and an answer, chosen in either order. A lesson with no cards stands for
having nothing to ask.
"""

from game.decks.deck_round import DeckRound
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

    def misses(self, question: int) -> int:
        return sum(not move.matched and min(move.cards) == question for move in self.moves)

    def shown_answer(self, question: int) -> int | None:
        if question in self.standing.finders or self.misses(question) < MISSES_UNTIL_SHOWN:
            return None
        pair, side = self.setup.deal[question]
        return self.setup.deal.index(Card(pair, 1 - side))

    def turn(self, card: int) -> Move | None:
        """A second card of the same column is a change of mind."""
        first = self.first_card if self.can_turn(card) else None
        if first is not None and self.is_question(first) == self.is_question(card):
            self.put_back()
        return super().turn(card)

    def put_back(self) -> None:
        """The card that is chosen, if there is one."""
        del self.turned[2 * len(self.moves) :]

    def _is_well_dealt(self) -> bool:
        deal = self.setup.deal
        answers = {Card(pair, 1 - side) for pair, side in deal[: self.pairs]}
        return not deal or (
            1 <= self.pairs <= MOST_QUESTIONS
            and len(set(deal)) == 2 * self.pairs + 1 == len(deal)
            and answers <= set(deal[self.pairs :])
        )
