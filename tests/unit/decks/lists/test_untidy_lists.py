"""Lists with more in them than pairs, and the doubt that a row unlike the rest raises."""

import json

import pytest

from game.decks.lists.reading import Sheet, read_list

WORDS = ["oak", "birch", "willow", "maple", "leaf", "root", "twig", "bark", "seed", "wood"]
GERMAN = ["Eiche", "Birke", "Weide", "Ahorn", "Blatt", "Wurzel", "Zweig", "Rinde", "Samen", "Holz"]
RUSSIAN = ["дуб", "берёза", "ива", "клён", "лист", "корень", "ветка", "дубрава", "семя", "дерево"]
TREES = list(zip(WORDS, GERMAN, strict=True))
IN_RUSSIAN = list(zip(WORDS, RUSSIAN, strict=True))
LONG = "".join(f"w{n}x - m{n}y\n" for n in range(0, 390, 3))  # Longer than what is scored.


def written(line, between="\n", pairs=TREES):
    return between.join(line.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


def around(middle, line, between="\n", pairs=TREES):
    return between.join(
        [written(line, between, pairs[:5]), middle, written(line, between, pairs[5:])]
    )


def read(material):
    readings = read_list(material)
    pairs = [(first.text, second.text) for _, (first, second), _ in readings.chosen.pairs]
    return pairs, readings.doubt


SPREAD = [[word, *[""] * (n % 3), meaning] for n, (word, meaning) in enumerate(TREES)]
SIDE_BY_SIDE = [[*one, "", *other] for one, other in zip(TREES[:5], TREES[5:], strict=True)]
CLEAR = {
    "word classes": [Sheet("", [["Word", "Noun", "Verb", "Adjective"], *SPREAD])],
    "side by side": [Sheet("", [["English", "German", "", "English", "German"], *SIDE_BY_SIDE])],
    "HTML in Markdown": "# Trees\n<table>\n<tr><th>One</th><th>Two</th></tr>\n"
    + written("<tr>\n<td><b>{}</b></td><td>{}</td></tr>"),
    "front matter": "---\ntitle: Trees\nweek: three\n---\n" + written("{}: {}"),
    "comment": around("% More trees", "{}: {};"),
    "named title": around("Unit 2 - Parts", "{} - {}"),
    "numbers with no space": written("{n}{} - {}"),
    "numbers before tabs": written("{n}\t{} - {}"),
    "dots": written("{}......{}"),
    "quoted": written("'{}' => '{}',"),
    "labels under headings": written("## {0}\nMeaning: {1}\nExample: See the {0}.", "\n\n"),
    "senses": json.dumps([{"word": a, "senses": [{"pos": "n", "gloss": b}]} for a, b in TREES]),
    "plain names": "englishword;Zz;Uebersetzung\n" + written("{0};z{n}q{n};{1}"),
}


@pytest.mark.parametrize("kind", CLEAR)
def test_the_pairs_are_found_with_no_doubt(kind):
    assert read(CLEAR[kind]) == (TREES, None)


def test_a_word_that_could_be_a_label_is_a_pair():
    pairs = [*TREES, ("example", "Beispiel")]
    assert read(written("{}: {}", pairs=pairs)) == (pairs, None)


@pytest.mark.parametrize(
    "text",
    [
        "English,,German\nword,class,meaning\n" + written("{},n,{}"),
        "Qa,Qb,Qc\n" + written("low,{},{}", pairs=TREES * 2),
        "Deutsch Sinn;Zz;Deutsch Laut\n" + written("{0};{1};q{n}z"),
        written("{n}) {0} — {1}\n   Meaning: a {0}\n   Example: See the {0}.", "\n\n"),
        written("START\nQ: {}\nA: {}\nEND").replace("START\nQ: twig", "START\nBoth ways\nQ: twig"),
        "|oak|Eiche|\n|-|-|\n" + written("|{}|{}|", pairs=TREES[1:]),
        around("PARTS", "{0}\n\n/{0}/\n\n{1}", "\n\n"),
        written('EN: "{}". DE: "{}". Date: {n} May'),
        written("{} - {}").replace("twig - ", "twig-"),
        written("{} - {}").replace("twig - ", "twig: "),
    ],
)
def test_the_likelier_of_two_readings_is_the_right_one(text):
    assert read(text)[0] == TREES


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("- {0}: {1}\n  - See the {0}.", "See the oak."),
        ("{0} - {1}\nExample: See the {0}.", "Example: See the oak."),
        ("{0} - {1}\nSee the {0}.\n", "See the oak."),
        ("{0} [ə{0}] {1}", "[əoak]"),
    ],
)
def test_what_comes_with_each_pair_is_its_note(line, note):
    assert read(written(line))[0] == TREES
    chosen = read_list(written(line)).chosen
    assert (chosen.pairs[0].note, chosen.columns[0] != chosen.columns[1]) == (note, True)


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("橡树 xiàngshù oak tree\n根 gēn root\n森林 sēn lín wood", ("橡树", "oak tree")),
        ("Zweig, - – twig\n" + written("{1} – {0}"), ("Zweig, -", "twig")),
        (
            written("{0} (See the {0} now.)\t{1} (Da ist {1}.)\t{0}s"),
            ("oak (See the oak now.)", "Eiche (Da ist Eiche.)"),
        ),
        ("English,French,IPA\n,au,o\noak,chêne,ʃɛn\nyew,if,if", ("oak", "chêne")),
        ("oak   n. 橡树\nroot n. 根\ngrow vi. 生长", ("oak", "n. 橡树")),
        ("yew, tree,тис\n" + written("{},{}", pairs=IN_RUSSIAN), ("yew, tree", "тис")),
        (f"yew: {'very ' * 12}\nold\n" + written("{}: {}"), ("yew", "very " * 12 + "old")),
        (written("{1}\t{0}, as in {1}\tnew", pairs=IN_RUSSIAN), ("дуб", "oak, as in дуб")),
    ],
)
def test_a_side_ends_where_its_writer_meant(text, pair):
    assert read(text)[0][0] == pair


@pytest.mark.parametrize(
    "text",
    [
        "Tiere,Animals\n" + written("{1},{0}"),
        LONG + "oak-Eiche",
        LONG + "\noak = Eiche\n" + LONG.replace("w", "v"),
        LONG + "oak - Eiche - a tree",
        around("yew;", "{};{}"),
        around("#yew;Eibe", "{};{}"),
        around("ясень\tтис", "{1}\t{0}", pairs=IN_RUSSIAN),
        "Word,Meaning,Level\n" + around("yew, dark,Eibe,1", "{},{},1"),
        "const words = " + json.dumps([{"en": a, "de": b} for a, b in TREES]),
        LONG + written("{0} - {n} + {n} = 2 × {n}"),
    ],
    ids=range(10),
)
def test_one_row_unlike_the_rest_is_a_doubt(text):
    assert read(text)[1] is not None


def test_columns_that_are_named_apart_leave_no_header_to_choose():
    assert read_list([Sheet("", TREES, ["Front", "Back"], is_anki=True)]).chosen.header is None
    assert read_list([Sheet("", TREES)]).chosen.header is False


@pytest.mark.parametrize("mark", ["?", "???", "N/A", "#N/A", "#REF!"])
def test_what_may_be_a_placeholder_is_kept_with_a_doubt(mark):
    pairs, doubt = read(f"unknown\t{mark}\n" + written("{}\t{}"))
    assert pairs == [("unknown", mark), *TREES]
    assert doubt is not None


@pytest.mark.parametrize(("title", "row"), [("# Trees", "{} - {}"), ("Lesson:", "{}\n    {}")])
def test_fences_may_hold_the_list(title, row):
    sections = (written(row, pairs=TREES[n : n + 3]) for n in range(0, 10, 3))
    assert read("".join(f"{title}\n\n```\n{section}\n```\n\n" for section in sections))[0] == TREES
