"""Deal codes: a deal and the moves to beat, spelled out so that they never change meaning.

A code is the table's letter, then one number in Crockford's base 32. That number is the deal's
digits, the moves and a checksum, multiplied by a constant so that no pattern shows.
"""

from binascii import crc32
from typing import NamedTuple

from game.decks.built_in import PICNIC
from game.rules.deal import Deal, is_deal, laid_out
from game.rules.tables import Table
from game.saves.formats import format1

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
TABLE_BY_LETTER = {table.letter: table for table in Table}
NUMBERED_PAIRS = tuple(dict.fromkeys((*format1.MOTIFS, *PICNIC.pairs)))
MOST_MOTIFS = 32
MOVES_LIMIT = 2**12
CHECK_LIMIT = 2**16
SCRAMBLER = 0x5DEECE66D9E3779B97F4A7C15  # Odd, so that multiplying by it can be undone.


class DealLink(NamedTuple):
    table: Table
    deal: Deal
    moves_to_beat: int  # 0 is none.


def code_length(table: Table) -> int:
    bits: int = (_base(table) ** table.cards * MOVES_LIMIT * CHECK_LIMIT).bit_length()
    return 1 + (bits + 4) // 5


def encode(link: DealLink) -> str:
    table, deal, moves = link
    digits = _from_digits([NUMBERED_PAIRS.index(card.pair) for card in deal], _base(table))
    payload = digits * MOVES_LIMIT + (moves if moves < MOVES_LIMIT else 0)
    number = (payload * CHECK_LIMIT + _checksum(payload)) * SCRAMBLER
    letters = (ALPHABET[digit] for digit in _to_digits(number, 32, code_length(table) - 1))
    return table.letter + "".join(letters)


def decode(code: str) -> DealLink:
    """Raises ValueError unless `code`, in capitals, is whole."""
    table = TABLE_BY_LETTER.get(code[:1])
    if table is None or len(code) != code_length(table):
        raise ValueError("wrong letter or length")
    number = _from_digits([ALPHABET.index(c) for c in code[1:].translate(LOOKALIKES)], 32)
    modulus = 32 ** (len(code) - 1)
    payload, check = divmod(number * pow(SCRAMBLER, -1, modulus) % modulus, CHECK_LIMIT)
    digits, moves = divmod(payload, MOVES_LIMIT)
    numbers = _to_digits(digits, _base(table), table.cards)
    deal = laid_out([NUMBERED_PAIRS[n] for n in numbers if n < len(NUMBERED_PAIRS)])
    if check != _checksum(payload) or not is_deal(table, deal) or 0 < moves < table.pairs:
        raise ValueError("damaged")
    return DealLink(table, deal, moves)


def _base(table: Table) -> int:
    return len(format1.MOTIFS) if table.key in format1.TABLES else MOST_MOTIFS


def _from_digits(digits: list[int], base: int) -> int:
    return sum(digit * base**place for place, digit in enumerate(reversed(digits)))


def _to_digits(number: int, base: int, width: int) -> list[int]:
    return [number // base**place % base for place in reversed(range(width))]


def _checksum(payload: int) -> int:
    return crc32(str(payload).encode()) % CHECK_LIMIT
