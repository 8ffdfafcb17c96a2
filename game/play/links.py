"""Reading and writing `#deal=CODE` and `#daily`, as people really paste them."""

import re

from game.play.words import notices
from game.rules.codes import TABLE_BY_INITIAL, Challenge, code_length, decode, encode
from game.rules.round import Round

MAX_TEXT = 5000  # Room for a whole shared message.
DEAL = r"deal(?:=|%3d)"
DAILY = r"#daily(?![a-z0-9])"
LOOPBACK = r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]"


class LinkError(ValueError):
    """Its message is for the player."""


def is_link(address_hash: str) -> bool:
    return bool(re.match(f"#{DEAL}|{DAILY}", address_hash, re.IGNORECASE))


def read_link(text: str) -> Challenge | None:
    """The challenge in a code, link or whole message, or None for today's picnic."""
    if len(text) > MAX_TEXT:
        raise LinkError(notices.CODE_TOO_LONG)
    if re.search(DAILY, text, re.IGNORECASE):
        return None
    *before_key, rest = re.split(DEAL, text, maxsplit=1, flags=re.IGNORECASE)
    code, *more = re.findall("[0-9A-Z]+", rest.upper()) or [""]
    if not code or ("://" in text and not before_key):
        raise LinkError(notices.CODE_MISSING)
    table = TABLE_BY_INITIAL.get(code[0])
    if table is None:
        raise LinkError(notices.CODE_DAMAGED)
    # Spaces, hyphens or a line break may split a code. What follows a whole one is not part of it.
    while more and len(code) < code_length(table):
        code += more.pop(0)
    if len(code) > code_length(table):
        raise LinkError(notices.CODE_TOO_LONG)
    if len(code) < code_length(table):
        raise LinkError(notices.CODE_TOO_SHORT)
    try:
        return decode(code)
    except ValueError:
        raise LinkError(notices.CODE_DAMAGED) from None


def link_to(round_: Round, site: str) -> str:
    setup = round_.setup
    if setup.day:
        return f"{site}#daily"
    return f"{site}#deal={encode(Challenge(setup.table, setup.deal, len(round_.moves)))}"


def public_site(protocol: str, hostname: str, address: str) -> str:
    """The page's address, or nothing where a friend could not open it."""
    if protocol not in ("http:", "https:") or re.fullmatch(LOOPBACK, hostname):
        return ""
    return address
