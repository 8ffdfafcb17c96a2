"""What builds of the released commits wrote opens as they showed it. make_released.py made it."""

import json

import pytest

from game.decks.formats.deck_file import read_deck_file
from game.play import intents
from game.play.intents import Command, Follow, Open, Restore
from game.play.panels import Panel
from game.present import names
from game.present.panels import carry_on, progress, tables
from game.present.screen import board, dashboard
from game.problems import Problem
from game.rules.tables import TABLES, Table
from game.rules.ways import way_of
from tests.fake_browser import Blob, Browser
from tests.own_decks import faces_of, importing, link_to, listed, own, type_in
from tests.samples import ChooseDeck, EditDeck, Game
from tools import ROOT


def made_by(release, name):
    return json.loads((ROOT / f"tests/fixtures/release-{release}/{name}.json").read_bytes())


def from_save(release):
    return Game(made_by(release, "save"))


def from_backup(release):
    game = Game()
    game.do(Restore({"": Blob(json.dumps(made_by(release, "backup")).encode())}))
    return game.again()


def key_of(game, name):
    return next(deck.key for deck in own(game) if deck.name == name)


def texts(game, key):
    """A row with one face is that face twice."""
    rows = ([names.face_name(face) for face in faces] for faces in faces_of(game, key))
    return [[first or second, second or first] for first, second in rows]


def texts_seen(name):
    rows = made_by(2, "seen")["own_decks"][name]["pairs"]
    return [[first or second, second or first] for first, second in rows]


@pytest.mark.parametrize("release", [1, 2])
def test_a_save_opens_on_its_round(release):
    game, seen = from_save(release), made_by(release, "seen")["in_play"]
    up = board.model(game.scene).up
    assert [board.card_label(card, up[card]) for card in sorted(up)] == seen["face_up"]
    # Those releases showed the round's number with any deck.
    number, table = seen["title"].split(" · ")
    named = {1: number, 2: "Family"}[release]
    assert f"Round {game.round.setup.origin.number}" == number
    assert (dashboard.sub_line(game.scene), game.notices) == (f"{named} · {table}", [])


@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.parametrize("opened", [from_save, from_backup])
def test_bests_rounds_the_daily_and_settings_are_whole(release, opened):
    game, seen = opened(release), made_by(release, "seen")
    assert f"Best {game.record().best}" in seen["bests"]["garden"]
    assert tables.model(game.scene, game.saves).picnic_status.endswith(
        f"{seen['daily']['moves']} moves"
    )
    assert game.scene.settings.pace.value == "relaxed"
    game.open(Panel.PROGRESS)
    figures = {h.title: dict(h.figures) for h in progress.model(game.scene, game.saves).charts}
    for title, shown in seen["progress"].items():
        assert all(figures[title][name] == shown[name] for name in ("Rounds", "Best") if shown)


@pytest.mark.parametrize("release", [1, 2])
@pytest.mark.parametrize("link", ["deal", "daily"])
def test_a_link_deals_the_same_cards(release, link):
    game = Game()
    game.do(Follow(made_by(release, "links")[link]))
    faces = [names.face_name(game.round.face(card)) for card in range(len(game.round.setup.deal))]
    assert faces == made_by(release, "seen")[link]["faces"]


@pytest.mark.parametrize("opened", [from_save, from_backup])
def test_decks_are_whole_with_their_photos_and_bests(opened):
    game = opened(2)
    for name in ("Animals", "Family"):
        assert texts(game, key_of(game, name)) == texts_seen(name)
    family = game.wait_for(game.saves.library.as_file(key_of(game, "Family")))
    assert family.media == made_by(2, "photos.pairs")["photos"]
    best = game.saves.records.get(key_of(game, "Animals"), Table.GARDEN).best
    assert f"Best {best}" in made_by(2, "seen")["own_decks"]["Animals"]["bests"]["garden"]


def test_progress_slips_begun_rounds_and_a_deletion_outlast_the_first_edit():
    game, seen = from_save(2), made_by(2, "seen")
    assert [row.text for row in carry_on.model(game.scene, game.saves)] == seen["carry_on"]
    key = key_of(game, "Animals")
    game.do(Open(Panel.DECKS), EditDeck(key), intents.Edit(lambda draft: draft.rename("Tiere")))
    game.do(ChooseDeck(key))
    game = game.again()
    met, animals = progress.model(game.scene, game.saves).deck, seen["own_decks"]["Animals"]
    assert (met.met, list(map(list, met.most_slipped))) == (animals["met"], animals["most_slipped"])
    assert [(row.name, row.details[-12:]) for row in listed(game).deleted] == [
        ("Colours", "30 days left")
    ]
    assert (texts(game, key), len(game.browser.keys("photo:"))) == (texts_seen("Animals"), 4)


@pytest.mark.parametrize("name", ["words", "photos"])
def test_a_deck_file_opens_whole_and_is_the_deck_that_a_save_holds(name):
    fields = made_by(2, f"{name}.pairs")
    for game, decks in ((Game(), 1), (from_save(2), 2)):
        game.do(importing(read_deck_file(fields)))
        key = game.scene.in_editor
        game.do(ChooseDeck(key))
        assert (texts(game, key), len(own(game))) == (texts_seen(fields["name"]), decks)
        assert game.round.setup.choice[::3] == (TABLES[fields["table"]], way_of(fields["gentle"]))


def test_deck_links_open():
    game, links = Game(), made_by(2, "links")
    game.do(Follow(links["words"]))
    assert texts(game, game.round.setup.deck) == texts_seen("Animals")
    game.do(Follow(links["built_in"]))
    assert game.round.setup.choice[:2] == (Table.GARDEN, "sums")


def mending(game):
    key = key_of(game, "Animals")
    game.do(EditDeck(key))
    type_in(game, 0, 0, f"mended by {game.seed}")
    return link_to(game, key)


def test_a_deck_from_format_2_takes_its_authors_next_version_but_not_over_an_edit():
    teacher, pupil, tinkerer = (Game(made_by(2, "save"), seed) for seed in (1, 2, 3))
    link, key = mending(teacher), key_of(pupil, "Animals")
    best, tinkered = pupil.saves.records.get(key, Table.GARDEN).best, mending(tinkerer)
    for game in (pupil, tinkerer):
        game.do(Follow(link))
    assert (len(own(pupil)), pupil.round.setup.deck) == (2, key)
    assert pupil.saves.records.get(key, Table.GARDEN).best == best
    for game in (teacher, pupil):
        game.do(Follow(tinkered))
    assert [texts(game, key)[0][0] for game in (teacher, pupil, tinkerer)] == [
        "mended by 1",
        "mended by 1",
        "mended by 3",
    ]
    pupil.do(Follow(made_by(2, "links")["words"]))
    assert len(own(pupil)) == 3


@pytest.mark.parametrize("harm", [lambda t: t.replace('["', '[7,"', 1), lambda t: t[:-12]])
def test_a_damaged_row_of_format_2_costs_only_itself(harm):
    game = from_save(2)
    key = key_of(game, "Animals")
    game.browser.items[f"deck:{key}"] = harm(game.browser.items[f"deck:{key}"])
    game = game.again()
    game.do(ChooseDeck(key))
    assert (len(texts(game.again(), key)), game.notices) == (19, [Problem.SET_ASIDE])


def test_format_2_opens_where_nothing_can_be_written():
    game = Game(Browser(made_by(2, "save"), full=True))
    game.do(ChooseDeck(key_of(game, "Animals")), Command.DEAL_AGAIN)
    assert game.round.deck.name == "Animals"


def test_a_restore_keeps_clear_of_format_2_rows_whose_summary_is_lost():
    game = from_save(2)
    key = key_of(game, "Animals")
    game.browser.items[f"about-deck:{key}"] = "junk"
    game = game.again()
    game.do(Restore({"": Blob(json.dumps(made_by(2, "backup")).encode())}))
    game = game.again()
    restored = game.wait_for(game.saves.library.as_file(key_of(game, "Animals")))
    assert len(restored.pairs) == len(texts_seen("Animals"))
