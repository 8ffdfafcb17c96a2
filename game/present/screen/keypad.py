"""The way out of the lock: four numbers, to be pressed from the largest to the smallest."""

from game.rules.deal import Chance, shuffled

KEYS = 4


class Keypad:
    def __init__(self, chance: Chance) -> None:
        self.numbers = list(shuffled(range(1, 10), chance)[:KEYS])
        self._left = sorted(self.numbers)
        if self._left in (self.numbers, self.numbers[::-1]):  # A sweep of the hand would follow it.
            self.numbers[1:3] = self.numbers[2], self.numbers[1]

    def press(self, number: int) -> bool | None:
        """True once it opens, False at a wrong number, and None on the way."""
        if number != self._left.pop():
            return False
        return None if self._left else True
