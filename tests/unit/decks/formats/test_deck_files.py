"""Telling files apart, deck files, and H5P."""

import io
import json
import zipfile

import pytest

from game.decks.built_in import MOTIFS
from game.decks.deck import media_key
from game.decks.faces import Photo, Text
from game.decks.formats.deck_file import read_deck_file, write_deck_file
from game.decks.formats.foreign.file_kinds import FileKind, kind_of, photo_name, sound_name
from game.decks.formats.foreign.h5p import H5P, Side
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.left_out import LeftOut, Reason
from game.json_text import from_json
from game.rules.tables import Table
from game.rules.ways import GENTLE
from tests.containers import finished, opened
from tests.own_decks import deck_file
from tests.sounds import wav_file
from tools import ROOT

JPEG = "data:image/jpeg;base64,/9j/4AAQ"
KEY = media_key(JPEG)
PAIRS = [(Photo(KEY, "Rose"), Text("Großmutter")), (MOTIFS[0], Text(""))]
DECK = deck_file("Family", PAIRS, {KEY: JPEG})._replace(table=Table.WINDOW, way=GENTLE)
DECK_TEXT = b"".join(write_deck_file(DECK)).decode()
BACKUP = (ROOT / "tests/fixtures/backup-v2.json").read_bytes()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, json.dumps(data) if isinstance(data, dict) else data)
    return content.getvalue()


def h5p(cards, pictures=("a.jpg", "bär.jpg"), library="H5P.MemoryGame"):
    return zipped(
        {
            "h5p.json": {"title": "Cats &amp; dogs", "mainLibrary": library},
            "content/content.json": {"cards": cards},
            **{f"content/{path}": f"picture {path}" for path in pictures},
        }
    )


def game_in(content):
    return finished(H5P.open(opened(content)))


def problem_of(read, *arguments):
    with pytest.raises(DeckError) as refusal:
        read(*arguments)
    return refusal.value.problem


def short_id(value):
    return value.name if isinstance(value, FileKind | DeckProblem) else ""


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("really-text.xls", b"cat,Katze", FileKind.LIST),
        ("unicode.txt", "кот\tcat".encode("utf-16"), FileKind.LIST),
        ("cars.csv", b"BMW,Germany\nGIF,picture", FileKind.LIST),
        ("tags.txt", b"<html>\tthe root", FileKind.LIST),
        ("converted.heic", b"\xff\xd8\xff\xe1", FileKind.PHOTO),
        ("a", b"RIFF\n\0\0\0WEBPVP8 ", FileKind.PHOTO),
        ("a.avif", b"\0\0\0\x1cftypmif1\0\0\0\0mif1avif", FileKind.PHOTO),
        ("a.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", FileKind.PHOTO),
        ("a", b'<?xml version="1.0"?>\n<!-- Drawn -->\n<svg xmlns="">', FileKind.PHOTO),
        ("a.md", b'<!-- Words -->\n# Shapes\n<svg width="9">', FileKind.LIST),
        ("a.json", b'{"cat": "Katze", "game": "Spiel", "format": "Format"}', FileKind.LIST),
        ("a.json", b'[["cat", "Katze"]]', FileKind.LIST),
        ("a.XLS", b"\xd0\xcf\x11\xe0" + bytes(99), FileKind.XLS),
        ("export.xls", b"<table border=1>\n<tr>", FileKind.WEB_PAGE),
        ("game.h5p", h5p([]), FileKind.ZIP),
        ("a", wav_file(0.01), FileKind.SOUND),
        ("a", b"ID3\4\0", FileKind.SOUND),
        ("a", b"\xff\xfb\x90\x64", FileKind.SOUND),
        ("a", b"OggS\0\2", FileKind.SOUND),
        ("a", b"\0\0\0\x1cftypM4A \0", FileKind.SOUND),
        ("a.txt", b"ID3,tag", FileKind.LIST),
        ("deck.txt", DECK_TEXT.encode("utf-8-sig"), FileKind.DECK_FILE),
    ],
    ids=short_id,
)
def test_a_file_is_known_by_its_content(name, content, kind):
    assert kind_of(name, content[:4096], len(content)) is kind


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.csv", b"", DeckProblem.EMPTY),
        ("a.csv", b"\xef\xbb\xbf\r\n", DeckProblem.EMPTY),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(99), DeckProblem.DOCUMENT),
        ("a.xlsx", bytes(500), DeckProblem.DAMAGED),
        ("a.json", BACKUP, DeckProblem.BACKUP),
        ("a", b"%PDF-1.7", DeckProblem.DOCUMENT),
        ("a.txt", b"{\\rtf1 cat", DeckProblem.DOCUMENT),
        ("a.exe", bytes(range(256)), DeckProblem.UNKNOWN_FILE),
        ("a.mp3", bytes(range(256)), DeckProblem.OTHER_SOUND),
        ("a.jpg", bytes(500), DeckProblem.DAMAGED),
    ],
    ids=short_id,
)
def test_what_cannot_be_read_is_named(name, content, problem):
    assert problem_of(kind_of, name, content[:4096], len(content)) is problem


def test_each_kind_has_its_limit():
    assert kind_of("a", b"\x89PNG", 50_000_000) is FileKind.PHOTO
    assert problem_of(kind_of, "a", b"\x89PNG", 50_000_001) is DeckProblem.PHOTO_TOO_LARGE
    assert problem_of(kind_of, "a", b"a,b", 10**8) is DeckProblem.LIST_TOO_LARGE
    assert problem_of(kind_of, "a", h5p([]), 10**9 + 1) is DeckProblem.ZIP_TOO_LARGE


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("Grandma_Rose.jpg", "Grandma Rose"),
        ("Anne-Marie (2).JPEG", "Anne-Marie"),
        ("red-panda.png", "red panda"),
        ("Dr. Sam 1962.jpg", "Dr. Sam 1962"),
        ("Sam.jpg", "Sam"),
        ("P.png", "P"),
        ("night.png", "night"),
        ("Imogen.jpg", "Imogen"),
        ("бабушка.jpg", "бабушка"),
        ("IMG_2041.JPG", ""),
        ("IMG_E2041.HEIC.jpg", ""),
        ("IMG-20260102-WA0003.jpg", ""),
        ("PXL_20260102_101112345.MP.jpg", ""),
        ("DSC0001.jpg", ""),
        ("_DSC0001.jpg", ""),
        ("P1010032.jpg", ""),
        ("Screenshot 2026-01-02 at 10.11.12.png", ""),
        ("WhatsApp Image 2026-01-02 at 10.11.12.jpeg", ""),
        ("3F2504E0-4F89-11D3-9A0C-0305E82C3301.jpeg", ""),
        ("3F2504E0-4F89-11D3-9A0C-0305E82C3301_1_105_c.jpeg", ""),
        ("20260102_101112.jpg", ""),
        ("image (3).png", ""),
    ],
)
def test_a_photo_is_named_from_its_file_where_that_means_something(file_name, name):
    assert photo_name(file_name) == name


def test_a_sound_is_named_from_its_file_where_that_means_something():
    named = ["great-tit.mp3", "Oma Rose (2).m4a", "café.opus", "facade.wav"]
    assert list(map(sound_name, named)) == ["great tit", "Oma Rose", "café", "facade"]
    unnamed = ["New Recording 12.m4a", "PTT-20260102-WA0003.opus", "rec1699999999.mp3", "007.wav"]
    assert not any(map(sound_name, [*unnamed, "google-3f2504e0-4f8911d3.mp3"]))


def test_a_deck_file_reads_back():
    assert read_deck_file(from_json(DECK_TEXT)) == DECK


def test_a_deck_file_leaves_out_photos_that_no_pair_shows():
    pieces = write_deck_file(DECK._replace(media={KEY: JPEG, "old": JPEG}))
    assert b"".join(pieces).decode() == DECK_TEXT


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"v": 3}, DeckProblem.NEWER),
        ({"identity": "<b>"}, DeckProblem.DAMAGED),
        ({"version": -1}, DeckProblem.DAMAGED),
        ({"pairs": [["a", "b", 7]]}, DeckProblem.DAMAGED),
        ({"format": "other"}, DeckProblem.UNKNOWN_FILE),
        ({"name": "x" * 61}, DeckProblem.NAME_TOO_LONG),
        ({"gentle": "yes"}, DeckProblem.DAMAGED),
        ({"pairs": ["ab"]}, DeckProblem.DAMAGED),
        ({"pairs": [["a", "x" * 301]]}, DeckProblem.FACE_TOO_LONG),
        ({"pairs": [["a", "b"]] * 10_001}, DeckProblem.TOO_MANY_PAIRS),
        (
            {"pairs": [["a", {"photo": str(n), "name": ""}] for n in range(301)]},
            DeckProblem.TOO_MANY_PHOTOS,
        ),
        ({"photos": {}}, DeckProblem.DAMAGED),
        ({"photos": {KEY: "https://example.org/a.jpg"}}, DeckProblem.DAMAGED),
        ({"photos": {KEY: "data:image/svg+xml;base64,PHN2Zz4="}}, DeckProblem.DAMAGED),
        ({"photos": {KEY: "data:image/png;base64,PHN2Zz4="}}, DeckProblem.DAMAGED),
        ({"photos": {KEY: JPEG + '"),url(a'}}, DeckProblem.DAMAGED),
        ({"photos": {KEY: JPEG + "A" * 3_000_000}}, DeckProblem.UNPACKS_TOO_LARGE),
    ],
    ids=short_id,
)
def test_a_bad_deck_file_is_refused(change, problem):
    assert problem_of(read_deck_file, json.loads(DECK_TEXT) | change) is problem


def test_other_json_is_not_a_deck_file():
    assert problem_of(read_deck_file, from_json(BACKUP)) is DeckProblem.BACKUP
    assert problem_of(read_deck_file, [1]) is DeckProblem.UNKNOWN_FILE


def test_an_h5p_memory_game():
    a, bear = {"path": "a.jpg"}, {"path": "bär.jpg"}
    game = game_in(
        h5p(
            [
                {"image": a, "imageAlt": "Tom&#039;s cat", "matchAlt": "unused"},
                {"image": a, "match": bear, "matchAlt": "Bear"},
                {"image": {"path": "https://example.org/c.jpg"}, "imageAlt": "Far"},
                {"image": a},
                None,
            ]
        )
    )
    cat = Side("a.jpg", "Tom's cat")
    assert game.name == "Cats & dogs"
    assert game.cards == [(cat, cat), (Side("a.jpg", ""), Side("bär.jpg", "Bear"))]
    assert game.left_out == [
        LeftOut(3, Reason.MISSING_PICTURE, "Far"),
        LeftOut(4, Reason.REPEAT, ""),
        LeftOut(5, Reason.MISSING_PICTURE, ""),
    ]
    assert finished(game.file("bär.jpg")) == "picture bär.jpg".encode()
    assert problem_of(finished, game.file("content.json")) is DeckProblem.DAMAGED


def test_an_h5p_game_brings_its_sounds_and_not_a_picture_that_stands_in_for_them():
    a, icon = {"path": "a.jpg"}, {"path": "icon.png"}
    one, two, lost = ([{"path": path}] for path in ("1.mp3", "2.mp3", "lost.mp3"))
    cards = [
        {"image": a, "imageAlt": "Cat", "audio": one},
        {"image": a, "matchAudio": two},
        {"image": icon, "imageAlt": "Listen", "audio": one},
        {"image": icon, "imageAlt": "Listen", "audio": two, "match": a, "matchAudio": lost},
        {"audio": lost},
    ]
    game = game_in(h5p(cards, ["a.jpg", "icon.png", "1.mp3", "2.mp3"]))
    cat, first, second = Side("a.jpg", "Cat", "1.mp3"), Side("", "", "1.mp3"), Side("", "", "2.mp3")
    picture = Side("a.jpg", "")
    assert game.cards == [(cat, cat), (picture, second), (first, first), (second, picture)]
    assert game.left_out == [LeftOut(5, Reason.MISSING_SOUND, "")]
    assert finished(game.file("2.mp3")) == b"picture 2.mp3"


MANY = [f"{n}.jpg" for n in range(301)]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (h5p([]), DeckProblem.EMPTY),
        (h5p([], library="H5P.Flashcards"), DeckProblem.OTHER_H5P),
        (h5p("cards"), DeckProblem.DAMAGED),
        (h5p([])[:-30], DeckProblem.DAMAGED),
        (h5p([{"image": {"path": path}} for path in MANY], MANY), DeckProblem.TOO_MANY_PHOTOS),
        (zipped({"h5p.json": " " * 3_000_000}), DeckProblem.UNPACKS_TOO_LARGE),
    ],
    ids=short_id,
)
def test_an_h5p_file_that_cannot_be_used_is_named(content, problem):
    assert problem_of(game_in, content) is problem


def test_a_damaged_picture_leaves_the_others_readable():
    content = bytearray(h5p([{"image": {"path": "a.jpg"}, "match": {"path": "bär.jpg"}}]))
    content[content.index(b"content/a.jpg") + 16] ^= 0xFF
    game = game_in(bytes(content))
    assert problem_of(finished, game.file("a.jpg")) is DeckProblem.DAMAGED
    assert finished(game.file("bär.jpg")) == "picture bär.jpg".encode()


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_picture_is_found_under_a_name_that_the_zip_does_not_flag(encoding):
    name = "bär.jpg".encode(encoding)
    stand_in = "Q" * len(name)
    content = h5p([{"image": {"path": "bär.jpg"}}], [stand_in])
    game = game_in(content.replace(f"content/{stand_in}".encode(), b"content/" + name))
    assert finished(game.file("bär.jpg")) == f"picture {stand_in}".encode()
