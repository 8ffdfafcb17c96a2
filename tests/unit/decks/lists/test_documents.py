"""A list inside a document or a crowded sheet, and that no pair vanishes unlisted."""

import pytest

from game.decks.lists.reading import Sheet, read_list
from tests.unit.decks.lists.test_untidy_lists import IN_RUSSIAN, TREES, read, written

PROSE = "These are my notes from the evening class.\nTell me if you find a mistake.\n"
QUERIES = "".join(
    f"# Task {task}\nselect name\nfrom trees\njoin woods on id = {task}\nwhere age > 9\n\n"
    for task in "abcd"
)
HOURS = "| Week | Hours |\n|--|--|\n" + "".join(f"| {n} | {n % 3 + 2} |\n" for n in range(1, 9))
HTML_HOURS = "<table>\n" + "<tr><td>12</td><td>40</td><td>7</td></tr>\n" * 8 + "</table>\n"
DOCUMENTS = {
    "before code": written("{} - {}", "\n\n") + "\n\n" + QUERIES,
    "after another table": f"# Plan\n{PROSE}\n{HOURS}\n# Trees\n" + written("- {} - {}"),
    "after an HTML table": HTML_HOURS + "\n" + written("{} => {}"),
    "two layouts": "# Trees\n"
    + written("{} - {}", pairs=TREES[:5])
    + "\n\n# Parts\n\n"
    + written("**{}**\n\n{}", "\n\n", TREES[5:]),
}


def left_out(material):
    return [row.text for row in read_list(material).chosen.left_out]


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_the_blocks_that_are_lists_are_taken_with_a_doubt(kind):
    pairs, doubt = read(DOCUMENTS[kind])
    assert pairs == TREES
    assert doubt


def test_a_block_that_is_left_is_listed():
    assert "join woods on id = a" in left_out(DOCUMENTS["before code"])


def test_a_pair_beside_an_html_table_is_taken_or_listed():
    text = "<table>\n" + written("<tr><td>{}</td><td>{}</td></tr>") + "\n</table>\n\nyew - Eibe"
    assert ("yew", "Eibe") in read(text)[0] or "yew - Eibe" in left_out(text)


def test_an_html_cell_is_unescaped_once():
    text = "<table>\n<tr><td>&lt;b&gt;a|b&lt;/b&gt;</td><td>fett</td></tr>\n"
    text += written("<tr><td>{}</td><td>{}</td></tr>")
    assert read(text)[0] == [("<b>a|b</b>", "fett"), *TREES]


def test_a_list_about_tags_holds_no_table():
    pairs = [("<table>", "a grid"), ("<tr>", "a row"), ("<td>", "a cell"), ("<p>", "a paragraph")]
    assert read(written("{} - {}", pairs=pairs))[0] == pairs


@pytest.mark.parametrize("title", ["Trees", "Trees:"])
def test_an_indented_pair_right_under_a_title_is_kept(title):
    pairs = written("  {}: {}", "\n\n").replace("Eiche", "Eiche\n    It bears acorns.")
    assert read(f"{title}\n{pairs}")[0] == TREES


def test_lines_that_a_note_has_no_room_for_are_listed():
    below = "\n  " + "See how it grows. " * 20 + "\n  yew - Eibe\n"
    text = written("- {} - {}").replace("Zweig\n", "Zweig" + below)
    assert ("yew", "Eibe") in read(text)[0] or "yew - Eibe" in left_out(text)


def test_lists_side_by_side_with_no_header_are_one_list_with_a_doubt():
    rows = [[*one, *other] for one, other in zip(IN_RUSSIAN[:5], IN_RUSSIAN[5:], strict=True)]
    pairs, doubt = read([Sheet("", rows)])
    assert pairs == IN_RUSSIAN
    assert doubt


def test_examples_and_their_translations_are_no_second_list():
    rows = [[a, b, f"Look at the {a}.", f"Вот это {b}, смотри."] for a, b in IN_RUSSIAN]
    assert read([Sheet("", rows)])[0] == IN_RUSSIAN
