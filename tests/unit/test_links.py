from random import Random

import pytest

from game.play.links import LinkError, link_to, public_site, read_link
from game.play.saves.formats import Record
from game.play.words import notices, results, share
from game.rules.codes import ALPHABET, Challenge, decode, encode
from game.rules.deal import fresh_deal
from game.rules.tables import Table
from tests.samples import CODE, clear_board, in_order, known_round, run, saved, start

CHALLENGE = Challenge(Table.GARDEN, in_order(Table.GARDEN), 12)
LINK = f"https://example.org/pairs/#deal={CODE}"


@pytest.mark.parametrize(
    ("table", "code"),
    [
        (Table.PORCH, "P7BYK633K5WYH98"),
        (Table.GARDEN, CODE),
        (Table.MEADOW, "M55YWNTYDFEYDRR4FQ1A"),
    ],
)
def test_a_code_means_the_same_in_every_release(table, code):
    assert decode(code) == (table, in_order(table), 12)


@pytest.mark.parametrize("table", Table)
def test_any_deal_survives_its_code(table):
    for seed in range(200):
        challenge = Challenge(table, fresh_deal(table, Random(seed).random), table.pairs + seed)
        assert decode(encode(challenge)) == challenge


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"#deal={CODE}",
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
    assert read_link(text) is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", notices.CODE_MISSING),
        ("#deal=", notices.CODE_MISSING),
        ("https://example.org/pairs/", notices.CODE_MISSING),
        (LINK[:-1], notices.CODE_TOO_SHORT),
        (LINK + "7", notices.CODE_TOO_LONG),
        (LINK + "." * 1_000_000, notices.CODE_TOO_LONG),
        ("#deal=<img src=x>", notices.CODE_DAMAGED),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_names_its_fault(text, message):
    with pytest.raises(LinkError) as error:
        read_link(text)
    assert str(error.value) == message


def test_no_single_wrong_letter_opens_another_deal():
    for place, right in enumerate(CODE):
        for wrong in ALPHABET.replace(right, ""):
            with pytest.raises(LinkError):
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
    text = share.share_text(round_, "https://example.org/pairs/")
    assert text.splitlines() == [
        "Picnic Pairs · The garden table",
        "★★★ 12 moves · 0:41 · 3 slips",
        "□▲▲▲●●●●●●●●",
        "Can you beat it?",
        LINK,
    ]
    assert link_to(round_, "") == f"#deal={CODE}"


def test_a_link_keeps_the_round_in_play_resumes_and_sets_no_record():
    session = start(saved(known_round(Table.PORCH, [3])))
    session.follow(LINK)
    session.tap(0)
    session.go_home()
    assert (session.round.setup.table, session.round.turned) == (Table.PORCH, [3])
    session.follow(CODE)
    session.tap(1)
    assert session.round.turned == [0, 1]
    run(session, 420)
    clear_board(session)
    assert results.copy(session) == "8 moves. You beat your friend's 12!"
    assert (session.records[Table.GARDEN], session.saves.finishes()) == (Record(), {})
