"""Small workbooks and Anki packages."""

import json
import struct

import pytest

from game.decks.formats.foreign.archive import Archive
from tools.benchmark.workbooks import xlsx_parts, zipped

ODS = "application/vnd.oasis.opendocument.spreadsheet"
WIDE = "utf-16-le"
DECOY = "Please update to the latest Anki version, then import the .colpkg/.apkg file again."


def xlsx(**sheets):
    return zipped(xlsx_parts(sheets))


def ods(rows, manifest=""):
    return zipped(
        {
            "mimetype": ODS,
            "META-INF/manifest.xml": "<manifest:manifest><manifest:file-entry"
            f' manifest:full-path="/" manifest:media-type="{ODS}"/>{manifest}</manifest:manifest>',
            "content.xml": "<office:document-content><office:body><office:spreadsheet>"
            f'<table:table table:name="One">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def ods_row(*texts, down=1, across=1):
    start = f'<table:table-cell table:number-columns-repeated="{across}"'
    cells = "".join(
        f"{start}><text:p>{text}</text:p></table:table-cell>" if text else f"{start}/>"
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def record(kind, content=b""):
    """Of an .xls."""
    return struct.pack("<HH", kind, len(content)) + content


def compound(name, stream, end=0xFFFFFFFE):
    """A table, a directory and one stream, whose last sector points to `end`."""
    stream = stream.ljust(4096, b"\0")
    table = [0xFFFFFFFD, 0xFFFFFFFE, *range(3, 10), end]
    header = struct.pack("<8s22xH16xI8xI4xI4xI", b"\xd0\xcf\x11\xe0", 9, 1, end, end, 0)
    title = f"{name}\0".encode(WIDE)
    entries = bytes(128) + struct.pack("<64sHB49xII4x", title, len(title), 2, 2, 4096)
    sectors = (header, struct.pack("<10I", *table), entries)
    return b"".join(sector.ljust(512, b"\xff") for sector in sectors) + stream


def xls(rows):
    def start(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def label(row, column, text):
        return record(0x204, struct.pack("<4HB", row, column, 0, len(text), 1) + text.encode(WIDE))

    book = start(5) + record(0x85, struct.pack("<I2xH3s", 39, 3, b"One")) + record(0x0A)
    cells = (label(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row))
    return compound("Workbook", book + start(16) + record(0x1B8) + b"".join(cells) + record(0x0A))


def zstd(content=b"", zeros=0, window=0x58):
    """A frame that does not state its size: `content` as it is, then so many blocks of zeros."""
    blocks = [(1 << 17 << 3 | 2).to_bytes(3, "little") + b"\0"] * zeros
    last = (len(content) << 3 | 1).to_bytes(3, "little") + content
    return b"\x28\xb5\x2f\xfd\0" + bytes([window]) + b"".join(blocks) + last


def collection(notes, *, current=False, decks=("Zoo::Big", "Zoo::Small"), then=""):
    """`notes` has each note's fields, by their type's name and its fields' names."""
    import sqlite3  # The game's own interpreter lacks it.

    database = sqlite3.connect(":memory:")
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    database.executescript(
        "PRAGMA page_size = 512; CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);"
        "CREATE TABLE cards (did); CREATE TABLE col (models, decks);"
    )

    def add(table, *values):
        database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values)

    types, named = dict(enumerate(notes)), dict(enumerate(decks, 2))
    for key, note_type in types.items():
        for fields in notes[note_type]:
            add("notes", None, key, "\x1f".join(fields))
    for key in named:
        add("cards", key)
    if current:
        database.executescript(
            "CREATE TABLE notetypes (id, name COLLATE unicase);"
            "CREATE TABLE decks (id, name COLLATE unicase);"
            "CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord))"
            " WITHOUT ROWID; CREATE UNIQUE INDEX by_name ON fields (name, ntid);"
        )
        for key, (name, *fields) in types.items():
            add("notetypes", key, name)
            for place, field in enumerate(fields):
                add("fields", key, place, field)
        for key, name in named.items():
            add("decks", key, name.replace("::", "\x1f"))
    else:
        models = {k: {"name": t[0], "flds": [{"name": f} for f in t[1:]]} for k, t in types.items()}
        add("col", json.dumps(models), json.dumps({k: {"name": n} for k, n in named.items()}))
    database.executescript(then)
    return database.serialize()


def media_list(names):
    def field(content):
        return bytes([0x0A, len(content)]) + content

    return b"".join(field(field(name.encode()) + b"\x10\x81\x01") for name in names)


def apkg(notes, media, *, current):
    files = {str(place): content for place, content in enumerate(media.values())}
    decoy = {"collection.anki2": collection({("Basic", "Front", "Back"): [(DECOY, "")]})}
    if current:
        files |= {"collection.anki21b": collection(notes, current=True), "media": media_list(media)}
        return zipped(decoy | {name: zstd(content) for name, content in files.items()})
    listed = json.dumps(dict(enumerate(media)))
    return zipped(decoy | files | {"collection.anki21": collection(notes), "media": listed})


def finished(job):
    with pytest.raises(StopIteration) as stop:
        job.send(None)
    return stop.value.value


def opened(content, asked=None):
    async def read(start, end):
        if asked is not None:
            asked.append(len(content[start:end]))
        return content[start:end]

    return finished(Archive.open(read, len(content)))
