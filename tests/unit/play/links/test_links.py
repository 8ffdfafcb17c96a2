from datetime import date
from random import Random

import pytest

from game.decks.built_in import PICNIC
from game.play.intents import ChooseSeats, ChooseWay, Command, Follow, OpenDeck
from game.play.links.codes import ALPHABET, DealLink, decode, encode
from game.play.links.deal_links import DailyLink, link_to, public_site, read_link
from game.present.panels import win
from game.present.screen import dashboard
from game.present.share import shared
from game.problems import Problem, RefusedError
from game.rules.deal import fresh_deal, laid_out, layout
from game.rules.seats import Guest, Person
from game.rules.tables import Table
from game.rules.ways import GENTLE
from game.saves.formats.format3 import Record
from tests.own_decks import close_all, playing, type_in, words
from tests.samples import CODE, FRIEND, EditDeck, Game, in_order, known_round, saved

CHALLENGE = DealLink(Table.GARDEN, in_order(Table.GARDEN), 12)
LINK = f"https://example.org/pairs/#deal={CODE}"


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (Table.PORCH, "P7BYK633K5WYH98"),
        (Table.GARDEN, CODE),
        (Table.MEADOW, "M55YWNTYDFEYDRR4FQ1A"),
        (Table.BEDSIDE, "B7HC1J1807P"),
        (Table.ORCHARD, "RS83TN966HDBZZVBYTV1W0GMK0Q1B7S"),
    ],
)
def test_a_code_means_the_same_in_every_release(table, code):
    assert decode(code) == (table, in_order(table), 12)


@pytest.mark.parametrize("table", Table)
def test_any_deal_survives_its_code(table):
    for seed in range(200):
        deal = fresh_deal(table, PICNIC.pairs_for(table), Random(seed).random)
        challenge = DealLink(table, laid_out(layout(deal)), table.pairs + seed)
        assert decode(encode(challenge)) == challenge


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"#deal={CODE}",
        f"Code: {CODE}",
        f"Good game! My code is {CODE.lower()}, go on",
        f"{LINK}.",
        f"({LINK})",
        f"{LINK}%29",
        f"<{LINK}>, have a go",
        LINK.lower(),
        LINK.upper(),
        LINK.replace("#deal=", "%23deal%3D"),
        f" \ufeff{CODE}\u200b\r\n",
        f"{CODE[:6]}-{CODE[6:12]} {CODE[12:]}",
        f"{LINK[:-5]}\n{LINK[-5:]}",
        CODE.replace("0", "o").replace("1", "l"),
        f"Picnic Pairs · The garden table\n★★★ 12 moves\n{LINK}",
    ],
)
def test_a_link_as_people_paste_it(text):
    assert read_link(text) == CHALLENGE


@pytest.mark.parametrize("text", ["#daily", "#Daily.", "(https://example.org/#daily)"])
def test_the_daily_link(text):
    assert read_link(text) == DailyLink()


@pytest.mark.parametrize(
    "text",
    [
        "#daily=2027-02-10&moves=12",
        "(https://example.org/#DAILY=2027-02-10&amp;MOVES=12).",
        "https://example.org/%23daily%3D2027-02-10%26moves%3D12",
    ],
)
def test_a_shared_daily_as_people_paste_it(text):
    assert read_link(text) == DailyLink(date(2027, 2, 10), 12)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", Problem.CODE_MISSING),
        ("hello", Problem.CODE_MISSING),
        ("#deal=", Problem.CODE_MISSING),
        ("https://example.org/pairs/", Problem.CODE_MISSING),
        (LINK[:-1], Problem.CODE_TOO_SHORT),
        (f"Code: {CODE[:-1]}", Problem.CODE_TOO_SHORT),
        ("#daily=2027-02", Problem.CODE_TOO_SHORT),
        ("#daily=2027-02-30", Problem.CODE_DAMAGED),
        ("#daily=2027-02-10&moves=1", Problem.CODE_DAMAGED),
        (LINK + "7", Problem.CODE_TOO_LONG),
        (LINK + "." * 1_000_000, Problem.CODE_TOO_LONG),
        ("#deal=<img src=x>", Problem.CODE_DAMAGED),
    ],
    ids=lambda text: str(text)[:30],
)
def test_a_bad_link_names_its_fault(text, message):
    with pytest.raises(RefusedError) as error:
        read_link(text)
    assert error.value.problem is message


def test_no_single_wrong_letter_opens_another_deal():
    for place, right in enumerate(CODE):
        for wrong in ALPHABET.replace(right, ""):
            with pytest.raises(RefusedError):
                read_link(CODE[:place] + wrong + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("protocol", "host", "useful"),
    [
        ("file:", "", False),
        ("content:", "downloads", False),
        ("http:", "localhost", False),
        ("http:", "game.localhost", False),
        ("http:", "127.0.0.1", False),
        ("http:", "[::1]", False),
        ("https:", "127.example.org", True),
    ],
)
def test_an_address_is_shared_only_if_a_friend_can_open_it(protocol, host, useful):
    assert public_site(protocol, host, "address") == ("address" if useful else "")


def test_a_shared_result_names_no_motif_and_opens_the_same_deal():
    round_ = known_round(turned=[0, 2, 0, 4, 0, 2, 0, 2, *range(16)], seconds=41)
    text = shared(round_, "https://example.org/pairs/").text
    assert text.splitlines() == [
        "Picnic Pairs · The garden table",
        "★★★ 12 moves · 0:41 · 3 slips",
        "□▲▲▲●●●●●●●●",
        "Can you beat it?",
        LINK,
    ]
    assert link_to(round_) == f"#deal={CODE}"


def copy(game):
    return win.model(game.scene, game.saves).copy


def test_a_link_keeps_the_round_in_play_resumes_and_sets_no_record():
    game = Game(saved(known_round(Table.PORCH, [3])))
    game.do(Follow(LINK))
    game.tap(0)
    game.do(Command.GO_HOME)
    assert (game.round.setup.table, game.round.turned) == (Table.PORCH, [3])
    game.do(Follow(CODE))
    game.tap(1)
    assert game.round.turned == [0, 1]
    game.run(420)
    game.clear_board()
    assert copy(game) == "8 moves. You beat your friend's 12!"
    assert (game.record()[:2], game.rows()) == (Record()[:2], {})
    assert read_link(link_to(game.round)).moves_to_beat == 8


@pytest.mark.parametrize("again", [Command.DEAL_AGAIN, Follow(LINK)])
def test_a_replayed_challenge_says_so_and_sets_no_mark(again):
    game = Game()
    for intent in (Follow(LINK), again):
        game.do(intent)
        game.clear_board()
    text = shared(game.round, "").text
    assert (text.splitlines()[0], read_link(text).moves_to_beat) == (
        "Picnic Pairs · The garden table · replay",
        0,
    )
    assert copy(game) == "8 moves. Your first try is the one that counts."


def test_the_opening_round_sets_no_mark():
    game = Game()
    game.clear_board()
    text = shared(game.round, "").text
    assert (read_link(text).moves_to_beat, "beat" in text) == (0, False)


def test_an_unfinished_deal_is_shared_bare():
    text = shared(known_round(turned=[0, 2]), "https://example.org/").text
    assert text.splitlines()[:2] == ["Picnic Pairs · The garden table", "Try this deal!"]
    assert read_link(text) == CHALLENGE._replace(moves_to_beat=0)


@pytest.mark.parametrize("turned", [[], [0, 2]])
def test_a_players_own_link_is_no_way_to_peek(turned):
    game = Game(saved(known_round(turned=turned)))
    game.do(Follow(link_to(game.round)))
    assert game.round.setup.id == "known"


def test_a_link_to_a_round_that_undo_could_bring_back_is_no_way_to_peek():
    game = Game(saved(known_round(turned=[0, 2])))
    game.do(Command.DEAL_AGAIN, Follow(LINK))
    assert (game.round.setup.id, game.saves.rounds.count()) == ("known", 1)


def test_the_opening_round_cannot_be_peeked_at_by_its_link():
    game = Game()
    opening = game.round.setup.id
    game.do(Follow(link_to(game.round)))
    assert game.round.setup.id == opening


@pytest.mark.parametrize("storage", [None, saved(known_round(turned=[0, 2, 0, 1]))])
def test_a_friends_result_for_the_round_in_play_is_shown_and_judged(storage):
    game = Game(storage)
    setup = game.round.setup
    game.do(Follow(encode(DealLink(setup.table, setup.deal, 12))))
    assert game.said.endswith("12 moves to beat.")
    game = game.again()
    assert dashboard.best_tile(game.scene)[:2] == ("To beat", "12")
    game.clear_board()
    moves = len(game.round.moves)
    assert copy(game) == f"New best. {moves} moves. You beat your friend's 12!"
    game.do(Command.DEAL_AGAIN)
    assert dashboard.best_tile(game.scene)[:2] == ("Best", str(moves))


@pytest.mark.parametrize("options", [{"way": GENTLE}, {"rival": FRIEND}])
def test_a_round_without_a_score_takes_no_moves_to_beat(options):
    game = Game(saved(known_round(turned=[0], **options)))
    game.do(Follow(LINK))
    assert (game.round.setup.id, game.round.setup.moves_to_beat) == ("known", 0)


@pytest.mark.parametrize("link", [LINK, "#daily", "#daily=2026-06-15&moves=9", "#daily=2026-01-01"])
@pytest.mark.parametrize("then", [Game.miss, Game.clear_board])
@pytest.mark.parametrize(
    "home",
    [
        Command.SUM_UP,
        ChooseSeats((Person("Ann"), Guest.SHARP)),
        ChooseWay(GENTLE),
        Follow("#deck=sums.porch"),
        Follow("#deck=words.garden.learn"),
        OpenDeck(words(3)),
    ],
)
def test_back_to_my_round_after_any_links_and_a_reload(home, link, then):
    game = Game()
    game.do(home, Command.START)
    game.tap(1)
    before = (game.round.setup, game.round.turned[:], game.saves.player.place().shrunk_from)
    game.do(Follow("P7BYK633K5WYH98"), Follow(link))
    then(game)
    assert dashboard.model(game.scene).way_out.action is Command.GO_HOME
    game = game.again()
    game.do(Command.GO_HOME)
    assert (game.round.setup, game.round.turned, game.saves.player.place().shrunk_from) == before


def test_back_to_my_round_keeps_a_deal_that_was_not_begun_and_whose_turn_it_is():
    game = Game(saved(known_round(Table.PORCH, rival=FRIEND, starter=1)))
    before = game.round.setup
    game.do(Follow(LINK), Command.GO_HOME)
    assert game.round.setup == before


def test_back_to_my_round_finds_a_round_whose_deck_was_edited_since():
    game, _key = playing(words(4))
    game.tap(1)
    before = game.round.setup
    game.do(EditDeck(before.deck))
    type_in(game, 0, 0, "corrected")
    close_all(game)
    game.do(Follow(LINK), Command.GO_HOME)
    assert (game.round.setup, game.round.turned) == (before, [1])
