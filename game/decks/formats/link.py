"""A deck of text as what follows "#deck=" in an address.

That is a version digit, four digits of length, then a checksum and deflated JSON. It is all
letters and digits, because chat apps drop punctuation or take it for emphasis.
"""

import binascii
import json
import re
import zlib

from game.decks.deck import media_keys, photo_keys
from game.decks.formats.deck_file import DeckFile, from_fields, write_briefly
from game.decks.limits import LARGEST_UNPACKED_LINK_BYTES, LONGEST_LINK, DeckError, DeckProblem
from game.json_text import from_json

VERSION = 2
PREFIX_LENGTH = 5
CHECKSUM_BYTES = 4
RAW_DEFLATE = -15
ESCAPES = (("Z", "Z0"), ("+", "Z1"), ("/", "Z2"))  # Of base64's punctuation.

MARKER = re.compile("(?:#|%23|&|^)deck(?:=|%3D)", re.IGNORECASE)
BARE_PAYLOAD = re.compile(r"\s*[0-9]{5}")
# What mail and chat put into a long address: line breaks, quoting marks and invisible breaks.
WRAPPING = re.compile("[\\s>\xad\u200b]+|%0[AD]|%20", re.IGNORECASE)
PAYLOAD = re.compile("[0-9A-Za-z]*")


def write_link(deck: DeckFile) -> str:
    """Raises DeckError for media. It is for the caller to hold the address to LONGEST_LINK."""
    if media_keys(deck.pairs):
        has_photos = photo_keys(deck.pairs)
        raise DeckError(DeckProblem.HAS_PHOTOS if has_photos else DeckProblem.HAS_SOUNDS)
    rows = [write_briefly(pair) for pair in deck.pairs]
    # A side at a time, since words of one language pack better together.
    sides = [[row[side] for row in rows] for side in (0, 1)]
    rest = {place: row[2] for place, row in enumerate(rows) if row[2:]}
    fields: list[object] = [deck.name, deck.table and deck.table.key, deck.way.key, *sides]
    fields += [*deck.version, rest, *deck.languages]
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    content = text.encode("utf-8", "surrogatepass")
    packed = zlib.compress(content, 9, RAW_DEFLATE)
    body = binascii.b2a_base64(_checksum(packed) + packed).decode().rstrip("=\n")
    for character, escape in ESCAPES:
        body = body.replace(character, escape)
    if len(body) <= LONGEST_LINK and len(content) > LARGEST_UNPACKED_LINK_BYTES:
        raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)
    return f"{VERSION}{min(len(body), 9999):04}{body}"


def holds_link(text: str) -> bool:
    """Whether pasted text is a link rather than a list."""
    marker = MARKER.search(text)
    return bool(marker and BARE_PAYLOAD.match(text, marker.end()))


def read_link(text: str) -> DeckFile:
    """From the payload, an address or a message that holds one. Raises DeckError."""
    text = _from_payload_on(text)
    packed = _packed(_body(text))
    if packed is None:
        # The words after a link that was cut short can make up its length.
        unbroken = text.partition(" ")[0]
        if "\n" not in unbroken:
            _body(unbroken)
        raise DeckError(DeckProblem.LINK_DAMAGED)
    return _deck(_unpacked(packed))


def address_part(text: str) -> str:
    """The link in a message, from its # on, even if this release cannot read it."""
    return f"#deck={_payload(_from_payload_on(text))}"


def _from_payload_on(text: str) -> str:
    if marker := MARKER.search(text):
        text = text[marker.end() :]
    elif not BARE_PAYLOAD.match(text):
        raise DeckError(DeckProblem.NO_LINK)
    return text[: 4 * LONGEST_LINK].lstrip()


def _payload(text: str) -> str:
    return str(PAYLOAD.findall(WRAPPING.sub("", text))[0])


def _body(text: str) -> str:
    payload = _payload(text)
    prefix, body = payload[:PREFIX_LENGTH], payload[PREFIX_LENGTH:]
    if prefix and not prefix.isdigit():
        raise DeckError(DeckProblem.LINK_DAMAGED)
    if len(prefix) < PREFIX_LENGTH:
        raise DeckError(DeckProblem.LINK_CUT_SHORT)
    version, length = int(prefix[0]), int(prefix[1:])
    if not 1 <= version <= VERSION:
        raise DeckError(DeckProblem.NEWER if version > VERSION else DeckProblem.LINK_DAMAGED)
    if PREFIX_LENGTH + length > LONGEST_LINK:
        raise DeckError(DeckProblem.LINK_TOO_LONG)
    if len(body) < length:
        raise DeckError(DeckProblem.LINK_CUT_SHORT)
    return body[:length]


def _packed(body: str) -> bytes | None:
    """None where the checksum fails."""
    for character, escape in reversed(ESCAPES):
        body = body.replace(escape, character)
    try:
        content = binascii.a2b_base64(body + "==")
    except binascii.Error:
        return None
    checksum, packed = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
    return packed if checksum == _checksum(packed) else None


def _checksum(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(CHECKSUM_BYTES)


def _unpacked(packed: bytes) -> object:
    try:
        content = zlib.decompressobj(RAW_DEFLATE).decompress(
            packed, LARGEST_UNPACKED_LINK_BYTES + 1
        )
        if len(content) <= LARGEST_UNPACKED_LINK_BYTES:
            return from_json(content.decode("utf-8", "surrogatepass"))
    except (zlib.error, ValueError):
        raise DeckError(DeckProblem.LINK_DAMAGED) from None
    raise DeckError(DeckProblem.UNPACKS_TOO_LARGE)


def _deck(fields: object) -> DeckFile:
    match fields:
        case [name, table, way, list(fronts), list(backs), *more] if len(fronts) == len(backs):
            rows = [list(faces) for faces in zip(fronts, backs, strict=True)]
            deck = {"name": name, "table": table, "pairs": rows}
            match more:
                case []:
                    return from_fields(deck | {"gentle": way})
                case [identity, number, dict(rest), *languages]:
                    for place, row in enumerate(rows):
                        row += [rest[str(place)]] if str(place) in rest else []
                    version = {"identity": identity, "version": number}
                    return from_fields(deck | version | {"way": way, "languages": languages})
    raise DeckError(DeckProblem.LINK_DAMAGED)
