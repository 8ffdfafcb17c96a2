"""The motifs, and the three tables that they are dealt on."""

from enum import Enum, StrEnum


class Motif(StrEnum):
    """Deal codes and saves number the motifs in this order, so only add at the end."""

    BEE = "bee"
    PEAR = "pear"
    TULIP = "tulip"
    SNAIL = "snail"
    STRAWBERRY = "strawberry"
    TEAPOT = "teapot"
    WATERING_CAN = "watering can"
    MUSHROOM = "mushroom"
    KITE = "kite"
    BUTTERFLY = "butterfly"


MOTIFS = tuple(Motif)


class Table(Enum):
    # Columns, rows, motifs to draw from, most moves for three and for two stars,
    # and the moves that a perfect memory averages.
    PORCH = (4, 3, 8, 11, 15, 9.16)
    GARDEN = (4, 4, 8, 14, 20, 12.39)
    MEADOW = (5, 4, 10, 18, 25, 15.62)

    def __init__(
        self, columns: int, rows: int, motifs: int, three: int, two: int, average: float
    ) -> None:
        self.key = self.name.lower()
        self.columns = columns
        self.rows = rows
        self.cards: int = columns * rows
        self.pairs = self.cards // 2
        self.motifs = MOTIFS[:motifs]
        self.three_star_moves = three
        self.two_star_moves = two
        self.perfect_average = average

    def neighbour(self, card: int, across: int, down: int) -> int:
        """The card one step away, or the same card at the table's edge."""
        row, column = divmod(card, self.columns)
        if 0 <= column + across < self.columns and 0 <= row + down < self.rows:
            return card + across + down * self.columns
        return card


TABLES = {table.key: table for table in Table}
