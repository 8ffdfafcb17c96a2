"""The way out of the lock: four numbers, to be pressed from the largest to the smallest."""

from game.rules.deal import Chance, shuffled

KEYS = 4


class Keypad:
    def __init__(self, chance: Chance) -> None:
        # In no order that a sweep of the hand, or Tab and Enter, would follow.
        largest, second, third, smallest = sorted(shuffled(range(1, 10), chance)[:KEYS])[::-1]
        self.numbers = (second, smallest, largest, third)
        self._left = [smallest, third, second, largest]

    def press(self, number: int) -> bool | None:
        """True once it opens, False at a wrong number, and None on the way."""
        if number != self._left.pop():
            return False
        return None if self._left else True
