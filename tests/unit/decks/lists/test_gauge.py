import json

import pytest

from game.decks.limits import DeckError
from game.decks.lists.gauge import Gauge
from game.decks.lists.reading import read_list

SHAPES = {
    "a row a line": lambda rows: "".join(f"{a}\t{b}\r\n" for a, b in rows),
    "padded by a spreadsheet": lambda rows: "".join(f"{a},{b}\n" for a, b in rows) + ",\n" * 50_000,
    "notes of several lines further down": lambda rows: "".join(
        f'{a},{b},"one' + "\nand, too" * (n // 2000) + '"\n' for n, (a, b) in enumerate(rows)
    ),
    "remarks further down": lambda rows: "".join(
        f"{a} = {b}\n" + "a remark\n" * (n > 2000) for n, (a, b) in enumerate(rows)
    ),
    "words with no meaning at the end": lambda rows: (
        "".join(f"{a},{b}\n" for a, b in rows) + "".join(f"v{n}z,\n" for n in range(200))
    ),
    "JSON with examples further down": lambda rows: json.dumps(
        [{"word": a, "meaning": b, "uses": [a] * (n // 2000)} for n, (a, b) in enumerate(rows)]
    ),
    "all on one line": lambda rows: ";".join(f"{a},{b}" for a, b in rows),
    "JSON in lessons": lambda rows: json.dumps(
        {
            f"lesson {n}": [{"word": a, "meaning": f'{b}, "[x'} for a, b in rows[n : n + 20]]
            for n in range(0, len(rows), 20)
        },
        indent=1,
    ),
}


def gauge(text):
    measure = Gauge(text[:3000], str)
    for start in range(0, len(text), 65_536):
        measure.add(text[start : start + 65_536])


@pytest.mark.parametrize("shape", SHAPES)
def test_a_list_is_refused_by_its_marks_only_if_it_has_too_many_pairs(shape):
    rows = [(f"w{n}x", f"m{n}y" + " and more" * (n // 4000)) for n in range(12_000)]
    gauge(SHAPES[shape](rows[:10_000]))
    with pytest.raises(DeckError, match="TOO_MANY_PAIRS"):
        gauge(SHAPES[shape](rows))


def test_a_list_with_no_mark_of_its_own_is_refused_only_far_past_the_limit():
    rows = [f"w{n}x\nm{n}y\n" + "and more\n" * (n > 2000) for n in range(50_000)]
    gauge("\n".join(rows[:10_000]))
    with pytest.raises(DeckError, match="TOO_MANY_PAIRS"):
        gauge("\n".join(rows))


def test_a_beginning_that_cannot_be_read_leaves_the_verdict_to_the_whole():
    text = "\0" + "a,b\n" * 50_000
    gauge(text)
    with pytest.raises(DeckError, match="UNREADABLE_TEXT"):
        read_list(text)
