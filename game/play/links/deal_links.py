"""Reading and writing `#deal=CODE` and `#daily=DATE&moves=N`, as people really paste them."""

import re
from datetime import date
from typing import NamedTuple

from game.decks.deck_round import DeckRound
from game.play.links import deck_links
from game.play.links.codes import (
    MOVES_LIMIT,
    TABLE_BY_LETTER,
    DealLink,
    code_length,
    decode,
    encode,
)
from game.play.rounds.outcomes import Counts, counts_for
from game.problems import Problem, RefusedError
from game.rules.setup import Daily
from game.rules.tables import Table

MAX_TEXT = 5000  # Room for a whole shared message.
EQUALS = r"(?:=|%3d)"
DEAL = rf"deal{EQUALS}"
DAILY = r"(?:#|%23)daily(?![a-z0-9])"
DATE_AND_MOVES = rf"{EQUALS}([\d-]*)(?:(?:&|&amp;|%26)moves{EQUALS}(\d*))?"
LOOPBACK = r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]"


class DailyLink(NamedTuple):
    day: date | None = None  # None is the reader's own today.
    moves_to_beat: int = 0


def is_link(address_hash: str) -> bool:
    return bool(re.match(f"#{DEAL}|{DAILY}|{deck_links.KEY}", address_hash, re.IGNORECASE))


def read_link(text: str) -> DealLink | DailyLink:
    """From a code, a link or a whole message. Raises RefusedError."""
    if len(text) > MAX_TEXT:
        raise RefusedError(Problem.CODE_TOO_LONG)
    if daily := re.search(f"{DAILY}(?:{DATE_AND_MOVES})?", text, re.IGNORECASE):
        return _daily(*daily.groups())
    *before_key, rest = re.split(DEAL, text, maxsplit=1, flags=re.IGNORECASE)
    words = re.findall("[0-9A-Z]+", rest.upper())
    if not words or ("://" in text and not before_key):
        raise RefusedError(Problem.CODE_MISSING)
    # A bare code may stand among other words, and its checksum tells it from them.
    problems = []
    for start in range(1 if before_key else len(words)):
        found = _deal(words, start)
        if isinstance(found, DealLink):
            return found
        problems.append((any(map(str.isdigit, words[start])), len(words[start]), -start, found))
    has_digit, *_, problem = max(problems)  # That of the word which looks most like a code.
    raise RefusedError(problem if has_digit or before_key else Problem.CODE_MISSING)


def link_to(round_: DeckRound) -> str:
    setup = round_.setup
    fair = round_.finished and Counts.TO_BEAT in counts_for(round_)
    moves = len(round_.moves) if fair and len(round_.moves) < MOVES_LIMIT else 0
    if isinstance(setup.origin, Daily):
        return f"#daily={setup.origin.day}" + (f"&moves={moves}" if moves else "")
    return f"#deal={encode(DealLink(setup.table, setup.deal, moves))}"


def public_site(protocol: str, hostname: str, address: str) -> str:
    """The page's address, or nothing where a friend could not open it."""
    if protocol not in ("http:", "https:") or re.fullmatch(LOOPBACK, hostname):
        return ""
    return address


def _daily(day: str | None, moves: str | None) -> DailyLink:
    if day is None:
        return DailyLink()
    if len(day) < len("2000-01-01") or moves == "":
        raise RefusedError(Problem.CODE_TOO_SHORT)
    try:
        link = DailyLink(date.fromisoformat(day), int(moves or 0))
    except ValueError:
        raise RefusedError(Problem.CODE_DAMAGED) from None
    if moves and not Table.GARDEN.pairs <= link.moves_to_beat < MOVES_LIMIT:
        raise RefusedError(Problem.CODE_DAMAGED)
    return link


def _deal(words: list[str], start: int) -> DealLink | Problem:
    table = TABLE_BY_LETTER.get(words[start][0])
    if table is None:
        return Problem.CODE_DAMAGED
    # Spaces, hyphens or a line break may split a code. What follows a whole one is not part of it.
    code, length = "", code_length(table)
    for word in words[start : start + length]:
        if len(code) < length:
            code += word
    if len(code) != length:
        return Problem.CODE_TOO_LONG if len(code) > length else Problem.CODE_TOO_SHORT
    try:
        return decode(code)
    except ValueError:
        return Problem.CODE_DAMAGED
