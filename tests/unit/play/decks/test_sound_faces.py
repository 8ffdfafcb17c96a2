"""Faces with a sound: in a draft, on a table, in storage and in files."""

import json
from binascii import b2a_base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks import limits
from game.decks.built_in import MOTIFS
from game.decks.dealing import most_pairs
from game.decks.deck import deck_of, fingerprint, pair_of
from game.decks.editing.census import Census
from game.decks.editing.draft import Draft
from game.decks.faces import BLANK, Photo, Sound, Text, Voiced, filled_in, without_sound
from game.decks.formats.csv_export import write_csv
from game.decks.formats.deck_file import read_deck_file, write_deck_file
from game.decks.limits import DeckError, DeckProblem
from game.decks.sounds import ADDRESS_START, BYTES_A_MS, HEADER_BYTES, sound_keys
from game.play import intents
from game.play.decks.imports import sound_found
from game.play.intents import Command, Import, Open, Restore
from game.play.panels import Panel
from game.present.messages import message
from game.present.panels import editor
from tests.own_decks import (
    JPEG,
    backed_up,
    close_all,
    deck_file,
    draft,
    faces_of,
    importing,
    listed_as,
    make,
    own,
    photo,
    playing,
    sending,
    source,
    word_faces,
)
from tests.samples import EditDeck, Game, SaveDeck
from tests.sounds import stored, wav_file

ROBIN, WREN, OWL = WAVS = [stored(hertz) for hertz in (400, 500, 600)]
(AUNT_PAIR,), AUNT_MEDIA = photo(1)[:2]
AUNT = AUNT_PAIR.faces[0]
BIRDS = deck_file(
    "Birds",
    [
        (Sound(ROBIN.key, "robin"), Text("robin")),
        (Voiced(WREN.key, AUNT), Voiced(WREN.key, MOTIFS[0])),
        (Voiced(OWL.key, Text("owl")), Text("Eule")),
    ],
    {wav.key: wav.address for wav in WAVS} | dict(AUNT_MEDIA),
)
FIELDS = json.loads(b"".join(write_deck_file(BIRDS)))


def key_of(number, ms=500):
    return f"{number:020x}{ms:04x}"


def stored_media(game):
    return {key.removeprefix("media:") for key in game.browser.keys("media:")}


def test_a_pair_outlasts_a_sound_that_comes_changes_and_goes():
    pair = pair_of(Text("cat"), Text("Katze"))
    words = Draft("", {0: pair})
    for side, wav in ((0, ROBIN), (1, WREN), (0, OWL)):
        before = fingerprint(words.pairs())
        words.lay(0, side, Sound(wav.key, "unused"))
        words.settle()
        assert fingerprint(words.pairs()) != before
    assert pair_of(*words.rows[0].faces).key == pair.key
    words.type_in(0, 0, "cats")
    words.type_in(0, 1, "Katzen")
    voiced = Voiced(OWL.key, Text("cats")), Voiced(WREN.key, Text("Katzen"))
    assert words.pairs() == [pair._replace(faces=voiced)]
    words.change_sound(0, 0, without_sound)
    assert words.pairs() == [pair._replace(faces=(Text("cats"), voiced[1]))]


def test_pictures_words_and_sounds_leave_each_other_in_place():
    rows = Draft("", {0: AUNT_PAIR})
    rows.lay(0, 0, Sound(ROBIN.key, ""))
    assert rows.rows[0].faces == (Voiced(ROBIN.key, AUNT),) * 2
    rows.lay(0, 1, Sound(WREN.key, ""))
    rows.lay(0, 0, MOTIFS[0])
    assert rows.rows[0].faces == (Voiced(ROBIN.key, MOTIFS[0]), Voiced(WREN.key, AUNT))
    alone = editor.without_picture(rows.rows[0].faces[1])
    assert alone == Sound(WREN.key, "Aunt 1")
    assert editor.with_words_toggled(alone) == Voiced(WREN.key, Text("Aunt 1"))
    assert editor.with_words_toggled(editor.with_words_toggled(alone)) == alone
    assert filled_in((BLANK, Voiced(OWL.key, BLANK))) == (Sound(OWL.key, ""),) * 2


def test_a_new_sound_is_named_like_its_match_or_like_no_other():
    rows = Draft("", {})
    rows.type_in(0, 0, "robin")
    for slot, side in ((0, 1), (1, 0), (1, 1), (2, 1)):
        rows.lay(slot, side, Sound(key_of(2 * slot + side), editor.sound_name(rows, slot, side)))
    names = [[editor.in_field(face)[0] for face in pair.faces] for pair in rows.pairs()]
    assert names == [["robin", "robin"], ["Sound 1", "Sound 1"], ["", "Sound 2"]]


@pytest.mark.parametrize(
    ("one", "other", "together"),
    [
        (Sound("1", "a"), Sound("2", "b"), 2),
        (Voiced("1", Text("a")), Voiced("1", Text("b")), 2),
        (Sound("1", "a"), Sound("1", "b"), 1),
        (Sound("1", "a"), Sound("2", "a"), 1),
        (Sound("1", ""), Sound("2", ""), 1),
        (Sound("1", "a"), Text("a"), 1),
        (Voiced("1", Text("a")), Text("a"), 1),
        (Voiced("1", AUNT), Voiced("2", AUNT), 1),
    ],
)
def test_cards_that_sound_alike_or_look_alike_when_muted_share_no_table(one, other, together):
    pairs = [pair_of(one, Text("x")), pair_of(other, Text("y"))]
    assert most_pairs(deck_of("", "", pairs)) == Census(pairs).fills == together


LETTERS = st.sampled_from("abcdef")
FACES = st.builds(Sound, LETTERS, LETTERS) | st.builds(Text, LETTERS)


@given(st.lists(st.builds(pair_of, FACES, FACES), max_size=6, unique_by=lambda pair: pair.key))
def test_a_census_counts_sounds_as_a_deal_does(pairs):
    census = Census(pairs)
    for pair in pairs[3:]:
        census.count(pair, -1)
    assert Census(pairs).fills == most_pairs(deck_of("", "", pairs))
    assert census.fills == most_pairs(deck_of("", "", pairs[:3]))


@pytest.mark.parametrize(("ms", "room"), [(500, 1000), (10_000, 120)])
def test_an_import_past_the_limits_keeps_its_words_and_says_so(ms, room):
    faces = [(Voiced(key_of(n, ms), Text(f"q{n}")), Text(f"a{n}")) for n in range(room + 2)]
    game = Game()
    make(game, "", faces[:5])
    game.do(importing(listed_as([*faces[5:], (Sound(key_of(9999), "x"), Text("y"))])))
    pairs = draft(game).pairs()
    assert (len(pairs), len(sound_keys(pairs))) == (room + 2, room)
    (line,) = editor.model(game.scene, game.saves).report.left_out
    assert editor.left_out_line(line).startswith("Some sounds were left out.")
    game.do(Import([source(sound_found(ROBIN, "robin"))], onto=(draft(game).slots[-1], 0)))
    refusal = editor.model(game.scene, game.saves).report.left_out[-1]
    assert refusal.problem is DeckProblem.TOO_MANY_SOUNDS
    assert draft(game).pairs() == pairs


def test_the_fullest_deck_leaves_room_in_its_file_for_its_words():
    sounds = limits.MOST_SOUND_MINUTES * 60_000 * BYTES_A_MS + limits.MOST_SOUNDS * 2 * HEADER_BYTES
    photos = limits.MOST_PHOTOS * 100_000
    assert limits.LARGEST_SCALED_PHOTO_BYTES < 100_000
    assert (
        sounds * 4 / 3 + photos + limits.MOST_PAIRS * 1800
        < limits.DeckProblem.FILE_TOO_LARGE.most_bytes
    )
    for problem in (DeckProblem.TOO_MANY_SOUNDS, DeckProblem.SOUNDS_LEFT_OUT):
        assert f" {limits.MOST_SOUND_MINUTES} minutes" in problem.text


def test_a_sound_is_stored_once_and_swept_when_not_even_undo_wants_it():
    game = Game()
    key = make(game, "Birds", word_faces(3))
    slots = draft(game).slots
    for slot, wav in zip([*slots[:2], slots[0]], (ROBIN, ROBIN, WREN), strict=True):
        game.do(Import([source(sound_found(wav, ""))], onto=(slot, 0)))
    game.do(intents.Edit(lambda draft: draft.remove(slots[1])))
    close_all(game)
    game.do(Open(Panel.DECKS), EditDeck(key))
    assert stored_media(game) == {ROBIN.key, WREN.key}
    game = game.again()
    game.do(Open(Panel.DECKS), Command.CLOSE)
    assert stored_media(game) == {WREN.key}


def test_sounds_travel_in_files_and_backups_and_not_in_links_or_csv():
    assert read_deck_file(FIELDS) == BIRDS
    assert (len(FIELDS["photos"]), len(FIELDS["sounds"])) == (1, 3)
    game, _key = playing(BIRDS)
    other = Game()
    other.do(Open(Panel.PROGRESS), Restore(backed_up(game)))
    other = other.again()
    assert faces_of(other, own(other)[0].key) == [pair.faces for pair in BIRDS.pairs]
    assert other.wait_for(other.saves.media.addresses(BIRDS.media)) == BIRDS.media

    no_photos = BIRDS._replace(pairs=BIRDS.pairs[::2])
    sent = sending(playing(no_photos)[0])
    assert (sent.shared, sent.as_csv) == (None, ())
    assert sent.caveat == "Sounds do not fit in a link, so this deck needs a file."
    with pytest.raises(DeckError, match="HAS_SOUNDS"):
        write_csv(no_photos.pairs)


def test_a_lost_sound_costs_a_file_only_what_was_nothing_else():
    game, key = playing(BIRDS)
    for wav in (ROBIN, OWL):
        del game.browser.items[f"media:{wav.key}"]
    game = game.again()
    game.do(Open(Panel.DECKS), SaveDeck(key))
    (file,) = game.files.values()
    faces = [pair.faces for pair in read_deck_file(json.loads(file.content)).pairs]
    assert faces == [BIRDS.pairs[1].faces, (Text("owl"), Text("Eule"))]
    assert "sounds that could not be read are missing from: Birds" in message(game.scene.report)


def with_robin(address):
    return {"sounds": FIELDS["sounds"] | {ROBIN.key: address}}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"sounds": {}}, "DAMAGED"),
        (with_robin(JPEG), "DAMAGED"),
        (with_robin("https://example.org/a.wav"), "DAMAGED"),
        (with_robin(ADDRESS_START + b2a_base64(wav_file(0.1), newline=False).decode()), "DAMAGED"),
        (with_robin(ROBIN.address[:102] + "AAAA" * 107_000), "SOUND_TOO_LONG"),
        ({"photos": {AUNT.key: ROBIN.address}}, "DAMAGED"),
        ({"pairs": [["a", {"sound": OWL.key, "on": {"sound": OWL.key, "on": "b"}}]]}, "DAMAGED"),
        ({"pairs": [["a", {"sound": str(n), "name": ""}] for n in range(1001)]}, "MANY_SOUNDS"),
    ],
    ids=range(8),
)
def test_a_file_with_a_bad_sound_is_refused(change, problem):
    with pytest.raises(DeckError, match=problem):
        read_deck_file(FIELDS | change)


def test_a_file_cannot_name_its_sounds_shorter_than_they_are():
    pairs = [[{"sound": "a", "on": {"photo": "b", "name": "Rose"}}, "x"]]
    file = FIELDS | {"pairs": pairs, "sounds": {"a": OWL.address}, "photos": {"b": JPEG}}
    face = read_deck_file(file).pairs[0].faces[0]
    assert (face.key, type(face.seen)) == (OWL.key, Photo)
