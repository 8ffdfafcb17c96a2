"""Lists as people type, paste and save them, and the game's own CSV."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.built_in import MOTIFS
from game.decks.deck import pair_of
from game.decks.faces import Photo, Text, Word
from game.decks.formats.csv_export import write_csv
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.left_out import LeftOut, Reason
from game.decks.lists.plain_text import tidy
from game.decks.lists.reading import Wish, read_list
from game.decks.lists.tables import Shape

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=100)
PETS = [("cat", "Katze"), ("dog", "Hund"), ("bird", "Vogel"), ("mouse", "Maus")]
PETS += [("turtle", "Schildkröte"), ("guinea pig", "Meerschweinchen")]


def pets(line="{},{}", end="\n"):
    return "".join(line.format(*pair, n=n) + end for n, pair in enumerate(PETS, 1))


def read(text, columns=None, header=None):
    return read_list(text, Wish(columns=columns, header=header)).chosen


def sides(reading):
    return [(front.text, back.text) for _, (front, back), _ in reading.pairs]


def reasons(reading):
    return [(row.line, row.reason) for row in reading.left_out]


@pytest.mark.parametrize(
    "text",
    [
        *(
            pets(f"{{}}{s}{{}}")
            for s in ("\t", ",", ", ", ";", " - ", " – ", " = ", "=", "|", ": ")
        ),
        pets(end="\r\n"),
        pets(end="\r"),
        pets(end="\n\n,\n"),
        pets(' "{}" , "{}" '),
        pets("\xa0{} ;\u200b{};;"),
        pets(",{},,{}"),
        pets("{n},{},{}"),
        pets("{}\t\t{}"),
        pets("- {} - {}"),
        pets("{n}. {} - {}"),
        pets("{n}) {} → {}"),
        pets("{}=>{}"),
        pets("{}\u3001{}"),
        pets("{}\uff0c{}"),
        "```csv\n" + pets() + "```\n",
        "| English | German |\n|:--|---|\n" + pets("| {} | {} |"),
        "#separator:tab\n" + pets("{};{}"),
        "\n" * 400 + pets("{};{}"),
        pets("{},{},a note,,pets"),
        "\ufeff" + pets() + "\x1a",
        "sep=;\n" + pets("{};{}"),
        "English,German\n" + pets(),
        "Side A\tSide B\n" + pets("{}\t{}"),
        "id,term,definition\n" + pets("x{n},{},{}"),
        "Pets\n" + pets(),
        "# Pets, week 1\n" + pets(),
        "Pets, week 1\n" + pets("{};{}"),
        "Pets,,\n,,\nFront,Back,Notes\n" + pets("{},{},"),
        "Pets\nSaved:,3 May\n\nFront,Back\n" + pets(),
        pets() + "\nSix words in all\n",
        pets().replace("guinea pig", '"guinea\r\npig"'),
    ],
)
def test_a_list_saved_any_way_gives_the_same_deck(text):
    assert sides(read(text)) == PETS


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("cat\ndog\nsun hat", [("cat", "cat"), ("dog", "dog"), ("sun hat", "sun hat")]),
        ("cat,,\ndog,,", [("cat", "cat"), ("dog", "dog")]),
        ('"Paris, Texas"\nRome', [("Paris, Texas",) * 2, ("Rome", "Rome")]),
        ("cat - Katze\ndog, Hund\nemu", [("cat", "Katze"), ("dog", "Hund"), ("emu", "emu")]),
        ("1. Mai,May 1\n2. Mai,May 2", [("1. Mai", "May 1"), ("2. Mai", "May 2")]),
        ("1. Mai,work\n3. Oktober,unity", [("1. Mai", "work"), ("3. Oktober", "unity")]),
        ("1/2;0,5\n1/4;0,25", [("1/2", "0,5"), ("1/4", "0,25")]),
        ("7 - 5 = 2\n9 - 1 = 8", [("7 - 5", "2"), ("9 - 1", "8")]),
        ("7 - 5,2\n9 - 1,8", [("7 - 5", "2"), ("9 - 1", "8")]),
        ("7 - 5, 2\n9 - 1, 8", [("7 - 5", "2"), ("9 - 1", "8")]),
        ("1,5 + 1 = 2,5", [("1,5 + 1", "2,5")]),
        ("gehen - to go, to walk", [("gehen", "to go, to walk")]),
        ("gehen,to go; to walk", [("gehen", "to go; to walk")]),
        ('"x = 1",one\n"x = 2",two', [("x = 1", "one"), ("x = 2", "two")]),
        ('"Hi,Hallo\nbye,tschüs', [('"Hi', "Hallo"), ("bye", "tschüs")]),
        ('"Hi" he said\tsagte er', [('"Hi" he said', "sagte er")]),
        ("<b>\tbold &amp; dark", [("<b>", "bold &amp; dark")]),
        ("'+',plus", [("'+'", "plus")]),
        ("front,vorne\nback,hinten", [("front", "vorne"), ("back", "hinten")]),
        (
            "Shape,Corners\nsquare,4\nline,0\nkite,4",
            [("square", "4"), ("line", "0"), ("kite", "4")],
        ),
    ],
)
def test_separators_are_told_from_content(text, pairs):
    assert sides(read(text)) == pairs


def test_every_row_left_out_has_its_line_and_reason():
    text = f'Pets\n\n"two\nlines",zwei\n{pets()}fish,\ncat,Katze\n{"x" * 301},y\nhen, Huhn, Henne\n'
    reading = read(text)
    assert (reading.title, len(reading.pairs)) == ("Pets", 7)
    assert reading.left_out == [
        LeftOut(1, Reason.TITLE, "Pets"),
        LeftOut(11, Reason.ONE_SIDE, "fish"),
        LeftOut(12, Reason.REPEAT, "cat,Katze"),
        LeftOut(13, Reason.TOO_LONG, "x" * 79 + "…"),
        LeftOut(14, Reason.EXTRA_SEPARATOR, "hen, Huhn, Henne"),
    ]


def test_the_player_can_choose_the_columns_and_the_header():
    text = 'expression,reading,meaning\n猫,ねこ,"cat, puss"\n犬,いぬ,dog\n'
    guess = read(text)
    assert guess.column_names == ["expression", "reading", "meaning"]
    assert (guess.header, guess.columns) == (True, (0, 2))
    assert sides(read(text, (0, 1))) == [("猫", "ねこ"), ("犬", "いぬ")]
    assert sides(read(text, (2, 0), False))[0] == ("meaning", "expression")
    assert sides(read(pets(), header=True)) == PETS[1:]
    assert read(text, (0, 9)) == guess


def test_an_anki_export():
    reading = read(
        "#separator:Semicolon\n#html:true\n#deck:German::Pets\n#guid column:1\n#tags column:4\n"
        "#columns:GUID;English;German;Tags\n"
        'g1;<b>c</b>at[sound:cat.mp3];"die&nbsp;Katze<br>1 &lt; 2";pets\n'
        'g2;"<img src=""d.jpg"" alt=""a > dog"">";Hund;\n'
        'g3;"<img src=""b.jpg"">";Vogel;\n'
        "g4;[sound:mouse.mp3];Maus;\n"
        'g5;<style>p {}</style>hen;"hen\n<hr id=""answer"">\nHuhn";\n'
    )
    assert sides(reading) == [("cat", "die Katze 1 < 2"), ("a > dog", "Hund"), ("hen", "Huhn")]
    assert reasons(reading) == [(9, Reason.MISSING_PICTURE), (10, Reason.MISSING_SOUND)]
    assert (reading.title, reading.missing_pictures) == ("Pets", 2)
    assert reading.column_names == ["English", "German"]


@pytest.mark.parametrize(
    ("named", "used"), [("tab", "\t"), ("\t", "\t"), (";", ";"), ("Pipe", "|")]
)
def test_anki_names_its_separator_or_gives_it(named, used):
    text = f"#separator:{named}\n#html:false\n<i>, a - b{used}c\n"
    assert sides(read(text)) == [("<i>, a - b", "c")]


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        (" \n,,\n", DeckProblem.EMPTY, 0),
        ("#separator:tab\n", DeckProblem.EMPTY, 0),
        ("\ncat, dog, bird, fish", DeckProblem.ALL_ON_ONE_LINE, 2),
        ("c\0a\0t\0,\0x\0", DeckProblem.UNREADABLE_TEXT, 1),
        ("".join(f"a{n},b\n" for n in range(10_001)), DeckProblem.TOO_MANY_PAIRS, 10_001),
    ],
    ids=range(5),
)
def test_a_refusal_names_its_cause(text, problem, line):
    with pytest.raises(DeckError) as refusal:
        read(text)
    assert (refusal.value.problem, refusal.value.line) == (problem, line)


def test_csv_for_excel():
    pairs = [pair_of(Text("=1+1"), Text('say "ä"')), pair_of(MOTIFS[0], Word("bee"))]
    assert write_csv(pairs) == '\ufeff"Front","Back"\r\n"\'=1+1","say ""ä"""\r\n"bee","bee"\r\n'
    noted = pair_of(Text("a"), Text("b"), "-c")
    assert write_csv([noted]) == '\ufeff"Front","Back","Note"\r\n"a","b","\'-c"\r\n'
    with pytest.raises(DeckError) as refusal:
        write_csv([pair_of(Photo("a", "Rose"), Text("Gran"))])
    assert refusal.value.problem is DeckProblem.HAS_PHOTOS


AWKWARD = st.text("=+-@';,\"|#: 1aß\n\t", max_size=8) | st.text(max_size=20)
AWKWARD |= st.sampled_from(["Front", "Back", "Q: a", "A: b", "<b>a</b>", "{{c1::a}}", "1. a"])
FACES = AWKWARD.map(tidy).filter(bool).map(Text)
PAIRS = st.builds(pair_of, FACES, FACES, AWKWARD.map(tidy))


@quickly
@given(st.lists(PAIRS, min_size=1, max_size=8, unique_by=lambda pair: pair.faces))
def test_our_csv_holds_no_formula_and_reads_back(pairs):
    text = write_csv(pairs)
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    reading = read(text)
    assert (reading.pairs, reading.left_out) == (pairs, [])


@quickly
@given(st.lists(st.text("ab1 \t,;-=", max_size=8), max_size=12))
def test_every_line_is_a_pair_a_header_or_left_out(lines):
    reading = read("\n".join([*lines, "x", "y"]))
    with_content = sum(1 for line in lines if line.strip(" \t,;-=")) + 2
    accounted_for = len(reading.pairs) + len(reading.left_out) + reading.header
    how = reading.how
    if not (how.runs_on or how.between_pairs or how.shape is Shape.STACKED):
        assert with_content <= accounted_for <= len(lines) + 2
    assert all(face.text == tidy(face.text) != "" for pair in reading.pairs for face in pair.faces)
