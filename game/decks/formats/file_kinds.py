"""What a chosen file is, by its first bytes and only then by its name."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from game.decks.limits import (
    LARGEST_FILE_BYTES,
    LARGEST_LIST_BYTES,
    LARGEST_PHOTO_BYTES,
    DeckError,
    DeckProblem,
)
from game.decks.lists.plain_text import tidy_name


class Kind(Enum):
    LIST = auto()
    PHOTO = auto()
    ZIP = auto()
    DECK_FILE = auto()


LIMITS = {
    Kind.LIST: (LARGEST_LIST_BYTES, DeckProblem.LIST_TOO_LARGE),
    Kind.PHOTO: (LARGEST_PHOTO_BYTES, DeckProblem.PHOTO_TOO_LARGE),
    Kind.ZIP: (LARGEST_FILE_BYTES, DeckProblem.FILE_TOO_LARGE),
    Kind.DECK_FILE: (LARGEST_FILE_BYTES, DeckProblem.FILE_TOO_LARGE),
}
SIGNATURES: tuple[tuple[bytes, Kind | DeckProblem], ...] = (
    (rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", Kind.PHOTO),
    (rb"\0...ftyp(?:....){0,8}avi[fs]", Kind.PHOTO),
    (rb"\0...ftyp(?:hei[cxms]|hev[cx]|m[is]f1)", DeckProblem.HEIC),
    (rb"II\*\0|MM\0\*", DeckProblem.OTHER_PICTURE),
    (rb"PK(?:\x03\x04|\x05\x06)", Kind.ZIP),
    (rb"%PDF-|\{\\rtf", DeckProblem.DOCUMENT),
)
# Matched against text with its byte-order mark and UTF-16's zeros taken out.
TEXT_SIGNATURES: tuple[tuple[bytes, Kind | DeckProblem], ...] = (
    (rb'\{\s*"game"\s*:\s*"picnic-pairs"', DeckProblem.BACKUP),
    (rb'\{\s*"[^"]*"\s*:', Kind.DECK_FILE),
    (rb'\[\s*(?:\{\s*"|\[\s*")', DeckProblem.UNKNOWN_FILE),
    (rb"(?:<\?xml.*)?<svg\s", DeckProblem.OTHER_PICTURE),
    (rb"<\?xml.*office:spreadsheet", DeckProblem.SPREADSHEET),
    (rb"(?i)<\?xml\s|<!doctype html[^>]*>\s*<|<html[^>]*>\s*<", DeckProblem.DOCUMENT),
)
ZIP_ENTRIES = (
    (r"xl/", DeckProblem.SPREADSHEET),
    (r"word/|ppt/", DeckProblem.DOCUMENT),
    (r"collection\.anki2", DeckProblem.ANKI_PACKAGE),
    (r"Index/Tables/|mimetype.*opendocument\.spreadsheet", DeckProblem.SPREADSHEET),
    (r"mimetype.*opendocument", DeckProblem.DOCUMENT),
)
EXTENSIONS = {
    DeckProblem.SPREADSHEET: ("xlsx", "xlsm", "xlsb", "xls", "ods", "numbers"),
    DeckProblem.ANKI_PACKAGE: ("apkg", "colpkg", "anki2"),
    DeckProblem.DOCUMENT: ("pdf", "doc", "docx", "odt", "pages", "ppt", "pptx", "odp"),
    DeckProblem.HEIC: ("heic", "heif"),
    DeckProblem.DAMAGED: ("jpg", "jpeg", "png", "gif", "webp", "h5p"),
}
ZIP_ENTRY = re.compile(rb"PK\x03\x04.{26}([ -~]*)", re.DOTALL)
WIDE_MARKS = (b"\xff\xfe", b"\xfe\xff")
CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]|\0\0\0\0")

# What cameras, phones and apps call a picture when nobody has named it.
UNNAMED = "img|images?|pic(?:ture)?|photo|foto|bild|scan|download|untitled|unnamed|fullsizerender"
BEFORE_A_SERIAL = "mvimg|pxl|dsc[fn]?|dji|gopr|pict|p|wp|imgp|cimg|fb img|img e|received|signal"
MACHINE_NAME = re.compile(
    rf"(?:{UNNAMED})|(?:{UNNAMED}|{BEFORE_A_SERIAL})[ -]*\d.*|\d[\d .,~()-]*(?:[no]|hdr)?"
    r"|(?:screen ?shot|bildschirmfoto|capture d.écran|captura de pantalla)\b.*"
    r"|(?:whatsapp image|photo on|snapchat-)\b.*|[0-9a-f]{8}-[0-9a-f-]{27}.*|[0-9a-f]{16,}",
    re.IGNORECASE,
)
COPY_MARK = re.compile(r"(?: ?\(\d{1,2}\)| - copy| copy)+$", re.IGNORECASE)


def kind_of(file_name: str, head: bytes, size: int) -> Kind:
    """`head` is the file's first 4 KB. Raises DeckError for a file that cannot be imported."""
    kind = _by_content(head, size)
    if kind is Kind.ZIP:
        entries = (name.decode() for name in ZIP_ENTRY.findall(head))
        named = _by_name(file_name)
        kind = foreign_zip(entries) or (kind if named in (None, DeckProblem.DAMAGED) else named)
    kind = kind or _by_name(file_name) or DeckProblem.UNKNOWN_FILE
    if isinstance(kind, DeckProblem):
        raise DeckError(kind)
    largest, problem = LIMITS[kind]
    if size > largest:
        raise DeckError(problem)
    return kind


def foreign_zip(entries: Iterable[str]) -> DeckProblem | None:
    """The other program's file that a ZIP with these entries is, if it is one."""
    names = list(entries)
    for pattern, problem in ZIP_ENTRIES:
        if any(map(re.compile(pattern).match, names)):
            return problem
    return None


def photo_name(file_name: str) -> str:
    """Empty where the file's name means nothing."""
    stem = re.sub(r"(?i)(?:\.(?:jpe?g|jfif|png|gif|webp|avif|bmp|hei[cf]))+$", "", file_name)
    name = COPY_MARK.sub("", tidy_name(stem.replace("_", " ").replace("%20", " ")))
    if MACHINE_NAME.fullmatch(name):
        return ""
    # Hyphens stand for spaces in "red-panda", but not in "Anne-Marie".
    return name.replace("-", " ").strip() if name.islower() and " " not in name else name


def _by_content(head: bytes, size: int) -> Kind | DeckProblem | None:
    if found := _first_match(SIGNATURES, head):
        return found
    if not head.startswith(WIDE_MARKS) and 100 * len(CONTROL.findall(head)) > max(len(head), 100):
        return None
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").lstrip()
    if not text and size <= len(head):
        return DeckProblem.EMPTY
    return _first_match(TEXT_SIGNATURES, text) or Kind.LIST


def _first_match(
    signatures: Iterable[tuple[bytes, Kind | DeckProblem]], head: bytes
) -> Kind | DeckProblem | None:
    return next((kind for start, kind in signatures if re.match(start, head, re.DOTALL)), None)


def _by_name(file_name: str) -> DeckProblem | None:
    extension = file_name.rpartition(".")[2].lower()
    return next((problem for problem, known in EXTENSIONS.items() if extension in known), None)
