"""Deal codes: a deal and the moves to beat, spelled out so that they never change meaning.

A code is the table's initial, then one number in Crockford's base 32. That number is the deal's
digits, the moves and a checksum, multiplied by a constant so that no pattern shows.
"""

from binascii import crc32
from typing import NamedTuple

from game.rules.deal import Deal, from_digits, is_deal, to_digits
from game.rules.tables import Table

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
TABLE_BY_INITIAL = {table.name[0]: table for table in Table}
MOVES_LIMIT = 2**12
CHECK_LIMIT = 2**16
SCRAMBLER = 0x5DEECE66D9E3779B97F4A7C15  # Odd, so that multiplying by it can be undone.


class Challenge(NamedTuple):
    table: Table
    deal: Deal
    moves_to_beat: int  # 0 is none.


def code_length(table: Table) -> int:
    bits: int = (10**table.cards * MOVES_LIMIT * CHECK_LIMIT).bit_length()
    return 1 + (bits + 4) // 5


def encode(challenge: Challenge) -> str:
    table, deal, moves = challenge
    payload = int(to_digits(deal)) * MOVES_LIMIT + (moves if moves < MOVES_LIMIT else 0)
    width = code_length(table) - 1
    number = (payload * CHECK_LIMIT + _checksum(payload)) * SCRAMBLER
    letters = (ALPHABET[number // 32**place % 32] for place in reversed(range(width)))
    return table.name[0] + "".join(letters)


def decode(code: str) -> Challenge:
    """Raises ValueError unless `code`, in capitals, is whole."""
    table = TABLE_BY_INITIAL.get(code[:1])
    if table is None or len(code) != code_length(table):
        raise ValueError("wrong initial or length")
    number = 0
    for letter in code[1:].translate(LOOKALIKES):
        number = number * 32 + ALPHABET.index(letter)
    modulus = 32 ** (len(code) - 1)
    payload, check = divmod(number * pow(SCRAMBLER, -1, modulus) % modulus, CHECK_LIMIT)
    digits, moves = divmod(payload, MOVES_LIMIT)
    deal = from_digits(str(digits).zfill(table.cards))
    if check != _checksum(payload) or not is_deal(table, deal) or 0 < moves < table.pairs:
        raise ValueError("damaged")
    return Challenge(table, deal, moves)


def _checksum(payload: int) -> int:
    return crc32(str(payload).encode()) % CHECK_LIMIT
