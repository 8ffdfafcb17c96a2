"""Which of a deck's pairs can be asked, and which can be asked together."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

from game.decks.dealing import looks_of
from game.decks.deck import Deck
from game.decks.faces import identity, photo_of, words_of
from game.decks.lesson import MOST_QUESTIONS
from game.rules.deal import Card, Chance, Deal, shuffled

MOST_TRIED = 300  # Where pairs keep clashing, as in a deck of der, die and das.
# Longer texts need taller cards: so many questions, up to so many characters on any card.
QUESTIONS_BY_LENGTH = ((MOST_QUESTIONS, 70), (4, 100), (3, 170))
FEWEST_QUESTIONS = 2
PHOTO_LENGTH = 170  # It wants as much room as that many characters.


class Syllabus:
    def __init__(self, deck: Deck, side: int) -> None:
        """`side` is that of the questions."""
        self.deck, self.side = deck, side
        sides = ((key, pair.faces[side], pair.faces[1 - side]) for key, pair in deck.pairs.items())
        both = ((key, identity(question), identity(answer)) for key, question, answer in sides)
        self._sides = {key: (one, other) for key, one, other in both if one != other}
        self._right = set(self._sides.values())
        answers = {answer: key for key, (_question, answer) in self._sides.items()}
        partners = Counter(chain.from_iterable(self._right))
        # In the deck's order. A question needs a wrong answer beside it, which most plainly have.
        self.keys = [
            key
            for key, (question, _answer) in self._sides.items()
            if partners[question] + 2 < len(answers) or self._extra([key], answers.values())
        ]

    def deal(self, wanted: Iterable[Iterable[str]], spare: Iterable[str], chance: Chance) -> Deal:
        """Questions from each of `wanted` in turn, and one more answer, from `spare` if it can."""
        asked: list[str] = []
        for key in chain.from_iterable(islice(keys, MOST_TRIED) for keys in wanted):
            if len(asked) == MOST_QUESTIONS:
                break
            if self._fits(key, asked):
                if len(asked) >= self._room([*asked, key]):
                    break
                asked.append(key)
        extra = self._extra(asked, islice(chain(spare, self._sides), MOST_TRIED))
        extra = extra or (asked.pop() if asked[1:] else self._extra(asked, self._sides))
        if not (asked and extra):
            return ()
        questions = shuffled((Card(key, self.side) for key in asked), chance)
        return (*questions, *shuffled((Card(k, 1 - self.side) for k in (*asked, extra)), chance))

    def _extra(self, asked: list[str], keys: Iterable[str]) -> str | None:
        fitting = (key for key in keys if self._is_apart(key, 1, asked))
        return next((key for key in fitting if self._room([*asked, key]) >= len(asked)), None)

    def _fits(self, key: str, asked: list[str]) -> bool:
        return self._is_apart(key, 0, asked) and self._is_apart(key, 1, asked)

    def _is_apart(self, key: str, column: int, asked: list[str]) -> bool:
        """That card looks like none of theirs, and the deck pairs it with none of theirs."""
        mine = self._sides[key][column]
        look = looks_of(self.deck.pairs[key].faces)[column ^ self.side]
        return not any(
            look in looks_of(self.deck.pairs[other].faces)
            or mine in self._sides[other]  # One sound may have two names.
            or (mine, self._sides[other][1 - column]) in self._right
            or (self._sides[other][1 - column], mine) in self._right
            for other in asked
        )

    def _room(self, keys: list[str]) -> int:
        faces = (face for key in keys for face in self.deck.pairs[key].faces)
        longest = max(PHOTO_LENGTH if photo_of(f) else len(words_of(f) or "") for f in faces)
        return next((n for n, most in QUESTIONS_BY_LENGTH if longest <= most), FEWEST_QUESTIONS)
