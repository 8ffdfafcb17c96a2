"""What a chosen file is, by its first bytes and only then by its name."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from game.decks.formats.foreign.archive import Archive
from game.decks.limits import (
    DeckError,
    DeckProblem,
)
from game.decks.lists.plain_text import tidy_name


class FileKind(Enum):
    LIST = auto()
    PHOTO = auto()
    SOUND = auto()
    ZIP = auto()
    DECK_FILE = auto()
    XLS = auto()
    WEB_PAGE = auto()


class Zipped(Enum):
    H5P = auto()
    WORKBOOK = auto()
    ANKI_PACKAGE = auto()


LIMITS = {
    FileKind.LIST: DeckProblem.LIST_TOO_LARGE,
    FileKind.PHOTO: DeckProblem.PHOTO_TOO_LARGE,
    FileKind.SOUND: DeckProblem.SOUND_TOO_LARGE,
    FileKind.ZIP: DeckProblem.ZIP_TOO_LARGE,
    FileKind.DECK_FILE: DeckProblem.FILE_TOO_LARGE,
    FileKind.XLS: DeckProblem.LIST_TOO_LARGE,
    FileKind.WEB_PAGE: DeckProblem.LIST_TOO_LARGE,
}
HEIC = rb"\0...ftyp(?:hei[cxms]|hev[cx]|m[is]f1)"
SVG = rb"(?><\?.*?\?>\s*|<!--.*?-->\s*)*+<(?:!DOCTYPE svg|svg:svg|svg)\s"
# Wherever they stand, since an editor may have put the fields in another order.
DECK_FILE_MARK = r'"format"\s*:\s*"picnic-pairs-deck"'
BACKUP_MARK = r'"game"\s*:\s*"picnic-pairs"'
SIGNATURES: tuple[tuple[bytes, FileKind | DeckProblem], ...] = (
    (rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", FileKind.PHOTO),
    (rb"\0...ftyp(?:....){0,8}avi[fs]", FileKind.PHOTO),
    (HEIC, FileKind.PHOTO),
    (rb"II\*\0|MM\0\*|\0\0\x01\0[^\0]\0", FileKind.PHOTO),  # TIFF and ICO.
    (rb"\0\0\0\x0cJXL |\xff\x0a[^\0]*\0", FileKind.PHOTO),
    (rb"RIFF....WAVE|OggS\0|fLaC[\0\x80]|FORM....AIF[FC]|caff\0|#!AMR", FileKind.SOUND),
    (rb"ID3[\2-\4]|\xff[\xe2\xe3\xf0-\xf3\xf8-\xfb][^\0]", FileKind.SOUND),  # MP3 and AAC.
    (rb"\0...ftyp(?:M4[AB] |mp4|iso|3gp|dash)|\x1a\x45\xdf\xa3", FileKind.SOUND),  # MP4 and WebM.
    (rb"\xd0\xcf\x11\xe0", FileKind.XLS),  # Or any other of Microsoft's, or one with a password.
    (rb"PK(?:\x03\x04|\x05\x06)", FileKind.ZIP),
    (rb"%PDF-|\{\\rtf", DeckProblem.DOCUMENT),
)
# Matched against text with its byte-order mark and UTF-16's zeros taken out.
TEXT_SIGNATURES: tuple[tuple[bytes, FileKind | DeckProblem], ...] = (
    (rb"\{.*" + DECK_FILE_MARK.encode(), FileKind.DECK_FILE),
    (rb"\{.*" + BACKUP_MARK.encode(), DeckProblem.BACKUP),
    (rb"(?i)(?:<\?xml[^>]*>\s*)?(?:<!doctype html|<html)[^>]*>\s*<", FileKind.WEB_PAGE),
    (rb"(?i)<table[^>]*>\s*<(?:t[rhb]|c[ao])", FileKind.WEB_PAGE),  # Some sites call it .xls.
    (SVG, FileKind.PHOTO),
    (rb"<\?xml.*office:spreadsheet", DeckProblem.SPREADSHEET),
    (rb"<\?xml\s", DeckProblem.DOCUMENT),
)
ZIP_ENTRIES: tuple[tuple[str, Zipped | DeckProblem], ...] = (
    (r"h5p\.json$", Zipped.H5P),
    (r"collection\.anki2", Zipped.ANKI_PACKAGE),
    (r"xl/workbook\.bin|Index/Tables/", DeckProblem.SPREADSHEET),
    (r"xl/|mimetype.*opendocument\.spreadsheet", Zipped.WORKBOOK),
    (r"word/|ppt/|mimetype.*opendocument", DeckProblem.DOCUMENT),
    (r"encrypted-package$", DeckProblem.PASSWORD),
)
EXTENSIONS = {
    DeckProblem.SPREADSHEET: ("xlsb", "numbers"),
    DeckProblem.DOCUMENT: ("pdf", "doc", "docx", "odt", "pages", "ppt", "pptx", "odp"),
    DeckProblem.HEIC: ("heic", "heif"),
    DeckProblem.OTHER_SOUND: ("mp3", "m4a", "aac", "wav", "ogg", "opus", "flac", "wma", "mid"),
    DeckProblem.DAMAGED: (
        *("jpg", "jpeg", "png", "gif", "webp", "h5p"),
        *("xlsx", "xlsm", "xls", "ods", "apkg", "colpkg"),
    ),
}
BYTE_ORDER_MARKS = {b"\xff\xfe": "UTF-16LE", b"\xfe\xff": "UTF-16BE", b"\xef\xbb\xbf": "UTF-8"}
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
# The same of a sound. Anki's add-ons name theirs with a long number or a hash.
MACHINE_SOUND_NAME = re.compile(
    r"(?:(?:new|neue) )?(?:audio|aud|ptt|sound|rec|recording|aufnahme|voice(?: memo)?|track)[ \d-]*"
    r"|.*(?:\d{5}|(?=[a-f]*\d)[0-9a-f]{8}).*|whatsapp (?:audio|ptt)\b.*",
    re.IGNORECASE,
)
COPY_MARK = re.compile(r"(?: ?\(\d{1,2}\)| - copy| copy)+$", re.IGNORECASE)


def kind_of(file_name: str, head: bytes, size: int) -> FileKind:
    """`head` is the file's first 4 KB. Raises DeckError for a file that cannot be imported."""
    kind = _by_content(head, size)
    if kind in (FileKind.ZIP, FileKind.XLS) and _by_name(file_name) is DeckProblem.DOCUMENT:
        kind = None
    kind = kind or _by_name(file_name) or DeckProblem.UNKNOWN_FILE
    if isinstance(kind, DeckProblem):
        raise DeckError(kind)
    LIMITS[kind].check_size(size)
    return kind


async def kind_of_zip(file_name: str, archive: Archive) -> Zipped:
    """Raises DeckError for one that cannot be imported."""
    names = list(archive.sizes)
    if "mimetype" in archive.sizes and "encrypted-package" not in archive.sizes:
        # An OpenDocument file says there what it is.
        said = await archive.unpack("mimetype", DeckProblem.OTHER_ZIP, 1000)
        names.append(f"mimetype{said.decode(errors='replace')}")
    kinds = (kind for start, kind in ZIP_ENTRIES if any(map(re.compile(start).match, names)))
    kind = next(kinds, None) or _by_name(file_name) or DeckProblem.OTHER_ZIP
    if isinstance(kind, DeckProblem):
        raise DeckError(kind)
    return kind


def is_our_json(text: str) -> bool:
    """For a deck file or a backup whose first 4 KB did not say so."""
    is_likely = re.match(r"\s*\{", text) and '"picnic-pairs' in text
    return bool(is_likely and re.search(f"{DECK_FILE_MARK}|{BACKUP_MARK}", text))


def is_svg(head: bytes) -> bool:
    return bool(re.match(SVG, _as_text(head), re.DOTALL))


def why_not_drawn(head: bytes) -> DeckProblem:
    return DeckProblem.HEIC if re.match(HEIC, head, re.DOTALL) else DeckProblem.OTHER_PICTURE


def marked_encoding(head: bytes) -> str:
    """Empty unless it begins with a byte-order mark."""
    return next((name for mark, name in BYTE_ORDER_MARKS.items() if head.startswith(mark)), "")


def photo_name(file_name: str) -> str:
    """Empty where the file's name means nothing."""
    stem = re.sub(
        r"(?i)(?:\.(?:jpe?g|jfif|png|gif|webp|avif|bmp|hei[cf]|svg|tiff?|ico|jxl))+$", "", file_name
    )
    name = COPY_MARK.sub("", tidy_name(stem.replace("_", " ").replace("%20", " ")))
    if MACHINE_NAME.fullmatch(name):
        return ""
    # Hyphens stand for spaces in "red-panda", but not in "Anne-Marie".
    return name.replace("-", " ").strip() if name.islower() and " " not in name else name


def sound_name(file_name: str) -> str:
    """Empty where the file's name means nothing."""
    name = photo_name(re.sub(r"\.[A-Za-z0-9]{3,4}$", "", file_name))
    return "" if MACHINE_SOUND_NAME.fullmatch(name) else name


def _by_content(head: bytes, size: int) -> FileKind | DeckProblem | None:
    if found := _first_match(SIGNATURES, head):
        return found
    if not head.startswith(WIDE_MARKS) and 100 * len(CONTROL.findall(head)) > max(len(head), 100):
        return None
    text = _as_text(head)
    if not text and size <= len(head):
        return DeckProblem.EMPTY
    return _first_match(TEXT_SIGNATURES, text) or FileKind.LIST


def _as_text(head: bytes) -> bytes:
    return head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").lstrip()


def _first_match(
    signatures: Iterable[tuple[bytes, FileKind | DeckProblem]], head: bytes
) -> FileKind | DeckProblem | None:
    return next((kind for start, kind in signatures if re.match(start, head, re.DOTALL)), None)


def _by_name(file_name: str) -> DeckProblem | None:
    extension = file_name.rpartition(".")[2].lower()
    return next((problem for problem, known in EXTENSIONS.items() if extension in known), None)
