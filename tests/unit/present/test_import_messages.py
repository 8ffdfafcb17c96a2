"""The line that says how a list was read."""

import pytest

from game.decks.lists.reading import read_list
from game.present import text
from game.present.import_messages import how_line
from tests.samples import PlainEnglish


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("oak = Eiche\nash = Esche", "One pair a line, with “=” between the sides."),
        (
            "oak\tEiche;ash\tEsche;yew\tEibe",
            "“;” stands between the pairs, and “⇥” between the sides.",
        ),
        ("oak\nash\nyew", "Each line is matched with itself."),
        ('[["oak", "Eiche"]]', "“Column 1” is matched with “Column 2”."),
        (
            "word\treading\tmeaning\n木\tき\ttree",
            "One pair a line, with a tab or spaces between the sides. The first row names the"
            " columns. “word” is matched with “meaning”. “reading” is the note.",
        ),
    ],
)
def test_how_it_was_read(typed, line):
    text.use(PlainEnglish(), text.English())
    assert how_line(read_list(typed).chosen.how) == line
