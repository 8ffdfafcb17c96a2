"""Which reading wins, which others are offered, and when the reader owns to a doubt."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks.faces import Photo, Text
from game.decks.limits import DeckError, DeckProblem
from game.decks.lists.left_out import Reason
from game.decks.lists.reading import ALL_SHEETS, NO_COLUMN, Doubt, Sheet, Wish, read_list

quickly = settings(derandomize=True, database=None, deadline=None, max_examples=10)
TREES = [("oak", "Eiche"), ("birch", "Birke"), ("willow", "Weide"), ("silver fir", "Tanne")]


def said(material, **wish):
    """Each pair's sides, and its note if it has one."""
    return [
        (first.text, second.text, *filter(None, [note]))
        for _, (first, second), note in read_list(material, Wish(**wish)).chosen.pairs
    ]


def lines(line, between="\n"):
    return lambda pairs: between.join(line.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


def as_csv(pairs):
    file = io.StringIO()
    csv.writer(file).writerows([("Term", "Definition"), *pairs])
    return file.getvalue()


SHAPES = {
    **{
        s: lines(f"{{}}{s}{{}}") for s in ("\t", ";", " - ", " = ", ": ", " / ", "---", "::", " ~ ")
    },
    "own tag": lines("{}<sep>{}"),
    "numbered": lines("{n}. {} – {}"),
    "bold bullets": lines("- **{}**: {}"),
    "brackets": lines("{} ({})"),
    "two lines": lines("{}\n{}", "\n\n"),
    "labels": lines("Q: {}\nA: {}"),
    "headings": lambda pairs: "# Week 1\n\n" + lines("## {}\n{}", "\n\n")(pairs),
    "indented": lines("{}\n    {}"),
    "Quizlet, tabs": lines("{}\t{}", ";"),
    "Quizlet, its own": lines("{} => {}", "##"),
    "Quizlet, words of its own": lines("{}#DEF#{}", "@CARD@"),
    "Quizlet, lines of its own": lines("{}\n#END_TERM#\n{}\n#END_CARD#"),
    "CSV": as_csv,
    "many columns": lambda pairs: "No;Word;Type;Meaning\n" + lines("{n};{};noun;{}")(pairs),
    "Markdown": lambda pairs: "| Wort | Sinn |\n|--|--|\n" + lines("| {} | *{}* |")(pairs),
    "JSON rows": json.dumps,
    "JSON object": lambda pairs: json.dumps(dict(pairs)),
    "JSON records": lambda pairs: json.dumps({"cards": [{"x": a, "y": b} for a, b in pairs]}),
    "Anki": lambda pairs: "#separator:tab\n#html:true\n" + lines("<b>{}</b>\t{}<br>")(pairs),
    "older Anki": lines("<div>{}</div>\t{}&nbsp;"),
    "sheet": lambda pairs: [Sheet("", [[], ["", "Front", "Back"], *(["", *p] for p in pairs)])],
}
WORDS = st.text("bdgkmzaouéø", min_size=4, max_size=9)
ANSWERS = st.builds(str.join, st.sampled_from([" ", " ", ", ", "-"]), st.tuples(WORDS, WORDS))


@pytest.mark.parametrize("shape", SHAPES)
@quickly
@given(st.lists(WORDS, min_size=6, max_size=6, unique=True), st.data())
def test_a_deck_written_in_any_shape_reads_back(shape, words, data):
    answers = data.draw(st.lists(ANSWERS, min_size=2, max_size=2, unique=True))
    answers += data.draw(st.lists(WORDS.map(str.title), min_size=4, max_size=4, unique=True))
    pairs = list(zip(words, reversed(answers), strict=True))
    assert said(SHAPES[shape](pairs)) == pairs


@pytest.mark.parametrize(
    "text",
    [
        lines("{}-{}")(TREES),
        lines("{}    {}")(TREES),
        lines("{},{}", ";")(TREES),
        lines("{},{};")(TREES),
        lines("BEGIN\nFront: {}\nBack: **{}**\nEND")(TREES),
        "oak\t\t\tEiche\nbirch\t\tBirke\nwillow\t\tWeide\nsilver fir\tTanne",
        lines("* **{}** `{}`")(TREES),
        "Eng;Ger\n" + lines("{};{}")(TREES),
        "Leafy:\noak - Eiche\nbirch - Birke\nwillow – Weide\n\nNeedles\nsilver fir -Tanne",
        "Word,Meaning\noak,Eiche\nbirch,Birke\nWord,Meaning\nwillow,Weide\nsilver fir,Tanne",
        "# Trees\n## A\n|English|German|\n|-|-|\n|oak|Eiche|\n|birch|Birke|\n\nLearn, too.\n\n"
        "## B\n|German|English|\n|-|-|\n|Weide|willow|\n|Tanne|silver fir|",
        lines('{{"en": "{}", "de": "{}"}}')(TREES),
        json.dumps([{"unit": n, "words": TREES[n : n + 2] * 3} for n in (0, 2)]),
    ],
)
def test_a_plain_list_raises_no_doubt(text):
    assert (said(text), read_list(text).doubt) == (TREES, None)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("木,mù,tree\n花,huā,flower\n草,cǎo,grass", ("木", "tree", "mù")),
        ("木\tき\ttree\n花\tはな\tflower\n草\tくさ\tgrass", ("木", "tree", "き")),
        ("木\nki\ntree\n\n花\nhana\nflower\n\n草\nkusa\ngrass", ("木", "tree", "ki")),
        ("oak;/əʊk/;Eiche\nash;/æʃ/;Esche\nyew;/juː/;Eibe", ("oak", "Eiche", "/əʊk/")),
        ("Eiche,f,oak\nAhorn,m,maple\nBlatt,nt,leaf", ("Eiche", "oak")),
        (
            "oak|An old oak fell.|Eiche\nash|The ash is tall.|Esche",
            ("oak", "Eiche", "An old oak fell."),
        ),
        ("kanji,kana,meaning\n,ばら,rose\n木,き,tree\n花,はな,flower", ("ばら", "rose")),
        ("Q: Tallest? | A: Redwood\nQ: Oldest? | A: Pine", ("Tallest?", "Redwood")),
        ("left - right\nhot - cold\nbig - small", ("left", "right")),
        (
            "die Frage;question;Eine Frage, bitte.\ndie Tür;door;Die Tür ist zu.",
            ("die Frage", "question", "Eine Frage, bitte."),
        ),
        ("0,5 - half\n0,1 - a tenth\n1,5 - one and a half", ("0,5", "half")),
        (
            "oak,a tall, broad tree\nash,a tree\nyew,a dark, slow tree",
            ("oak", "a tall, broad tree"),
        ),
        ("oak tree 橡树\nash 白蜡树\nyew 紫杉", ("oak tree", "橡树")),
    ],
)
def test_the_sides_are_the_word_and_its_meaning(text, first):
    assert said(text)[0] == first


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("oak\tEiche\nStieleiche\nash\tEsche\nyew\tEibe", ("oak", "Eiche Stieleiche")),
        ("oak\nklon\nash\njesion\nyew\ncis", ("oak", "klon")),
        ("oak,Eiche,chêne\nash,Esche,frêne\nyew,Eibe,if", ("oak", "chêne")),
        ("1,oak\n2,ash\n3,yew", ("oak", "oak")),
        ("word,Wort\noak,Eiche\nash,Esche", ("oak", "Eiche")),
    ],
)
def test_where_shape_cannot_decide_the_runner_up_is_offered(text, pair):
    readings = read_list(text)
    assert readings.doubt is Doubt.CLOSE
    assert said(text, reading=1)[0] == pair
    assert read_list(text, Wish(reading=1)).plausible == readings.plausible


def test_a_line_that_runs_on_far_down_is_doubted_too():
    text = "".join(f"w{n}x\tm{n}y\n" for n in range(0, 900, 3)) + "and more"
    assert read_list(text).doubt is Doubt.CLOSE
    assert said(text, reading=1)[-1] == ("w897x", "m897y and more")


@pytest.mark.parametrize("sign", [":", "=", "->", "//"])
def test_a_space_forgotten_far_down_loses_no_pair(sign):
    text = "".join(f"w{n}x{sign} m{n}y\n" for n in range(0, 900, 3)) + f"oak{sign}Eiche"
    assert (said(text)[-1], read_list(text).doubt) == (("oak", "Eiche"), None)


@pytest.mark.parametrize("line", ["Monday 10:30", "https://example.org"])
def test_a_time_or_an_address_is_no_pair_without_its_space(line):
    assert said(lines("{}: {}")(TREES * 8) + f"\n{line}") == TREES


@pytest.mark.parametrize(
    "signs",
    [
        [("# (hash)", "Raute")],
        [("% sign", "Prozent"), ("# sign", "Raute"), ("& sign", "Und"), ("__init__", "Anfang")],
        [("+ (plus)", "Plus"), ("* (star)", "Stern"), ("/ (slash)", "Strich"), ("@ (at)", "bei")],
    ],
)
def test_a_sign_that_is_being_learnt_is_no_heading_or_bullet(signs):
    assert said(lines("{};{}")(TREES + signs)) == TREES + signs


def test_a_table_is_found_below_any_length_of_preface():
    preface = "".join(f"## Part {n}\nRead page {n} first\n\n" for n in range(7))
    pairs = [(f"w{n}x", f"m{n}y") for n in range(0, 90, 3)]
    text = f"{preface}## Words\n|English|German|\n|-|-|\n" + lines("|{}|{}|")(pairs)
    assert said(text) == pairs


def test_an_empty_column_between_tabs_is_no_doubt():
    text = lines("{}\t\t{}")([*TREES, ("elm", '"die ""Ulme"""')])
    assert (said(text), read_list(text).doubt) == ([*TREES, ("elm", 'die "Ulme"')], None)


def test_the_id_of_a_source_is_no_side():
    text = "sourceId,English,German\n" + lines("k{n}z,{},{}")(TREES)
    assert (said(text), read_list(text).doubt) == (TREES, None)


def test_many_rows_left_out_are_a_doubt():
    assert read_list("Word,Meaning\noak,Eiche\nash,\nyew,\nelm,Ulme").doubt is Doubt.LEFT_OUT


def test_the_player_can_choose_the_note():
    text = "word,reading,meaning,level\n木,き,tree,N5\n花,はな,flower,N4"
    assert said(text, note_column=3)[0] == ("木", "tree", "N5")
    assert said(text, note_column=NO_COLUMN)[0] == ("木", "tree")


def test_sheets():
    book = [
        Sheet("Cover", [["Our trees"]]),
        Sheet("Empty", [[], [""]]),
        Sheet("Not begun", [["English", "German"]]),
        Sheet("One", [["Week 1"], [], ["English", "German"], *TREES[:3]]),
        Sheet("Two", [[f"{a} - {b}"] for a, b in TREES[2:]]),
    ]
    readings = read_list(book)
    assert (readings.sheets, readings.sheet) == (["Cover", "One", "Two"], 1)
    assert (said(book), readings.chosen.title) == (TREES[:3], "Week 1")
    assert said(book, sheet=2) == TREES[2:]
    assert said(book[1:], sheet=ALL_SHEETS) == TREES
    with pytest.raises(DeckError):
        read_list(book[1:2])


@pytest.mark.parametrize(
    ("fields", "pairs"),
    [
        (["x<sup>-2</sup>", "CO<sub>2</sub>"], [("x⁻²", "CO₂")]),
        (["2<sup>nd</sup>", "e<sup>kt</sup>"], [("2nd", "e^(kt)")]),
        (["<ruby>森<rp>(</rp><rt>もり</rt></ruby>", "wood"], [("森", "wood", "もり")]),
        (["大[おお]きい 木[き]", "big tree"], [("大きい木", "big tree", "おおきいき")]),
        (["List<T> and a[i]", "1 < 2 > 0<br>"], [("List<T> and a[i]", "1 < 2 > 0")]),
        (
            ["{{c1::Oaks}} bear {{c2::acorns::fruit}}.", "In autumn"],
            [
                ("___ bear acorns.", "Oaks", "In autumn"),
                ("Oaks bear ___ (fruit).", "acorns", "In autumn"),
            ],
        ),
    ],
)
def test_ankis_fields_read_alike_wherever_they_are(fields, pairs):
    row = "\t".join(fields)
    assert said([Sheet("", [fields], ["Front", "Back"], is_anki=True)]) == pairs
    assert said(f"#separator:tab\n#html:true\n{row}") == said(row) == pairs


def test_ankis_note_types_are_read_together_with_their_pictures():
    rows = [['<img src="an%20oak.png" alt="Oak">', "Eiche"], ['<img src="gone.png">', "Esche"]]
    readings = read_list(
        [
            Sheet("Basic", rows, ["Picture", "Word"], True, {"an oak.png"}),
            Sheet("Cloze", [["A {{c1::yew}} is dark.", ""]], ["Text", "Extra"], True),
        ]
    )
    assert [pair.faces for pair in readings.chosen.pairs] == [
        (Photo("an oak.png", "Oak"), Text("Eiche")),
        (Text("A ___ is dark."), Text("yew")),
    ]
    assert [row.reason for row in readings.chosen.left_out] == [Reason.MISSING_PICTURE]
    assert readings.sheet == ALL_SHEETS


def test_a_list_about_tags_keeps_them():
    assert said("<br>\tbreak\n<b>x</b>\tbold")[1] == ("<b>x</b>", "bold")


def test_json_that_is_cut_short_is_named_as_that():
    with pytest.raises(DeckError) as refusal:
        read_list('[{"en": "oak", "de": "Eiche"}, {"en": "as')
    assert refusal.value.problem is DeckProblem.DAMAGED


def test_a_column_of_sounds_is_left_out_rather_than_passed_over():
    readings = read_list("[sound:a.mp3]\toak\n[sound:b.mp3]\tash")
    assert [row.reason for row in readings.chosen.left_out] == [Reason.MISSING_SOUND] * 2
    assert readings.doubt is Doubt.LEFT_OUT


def test_sides_that_both_count_up_are_no_numbering():
    readings = read_list("\n".join(f"Room {n}\tZimmer {n}" for n in range(9)))
    assert (readings.chosen.columns, readings.doubt) == ((0, 1), None)


def test_further_meanings_after_further_semicolons_stay_with_their_word():
    text = lines("{};{}")(TREES) + "\nwood;Holz;Wald\nleaf;Blatt\nbark;Rinde; Borke;"
    assert said(text)[4:] == [("wood", "Holz; Wald"), ("leaf", "Blatt"), ("bark", "Rinde; Borke")]


def test_a_named_column_that_is_seldom_used_holds_no_further_meanings():
    text = "Word;Meaning;Note\nyew;Eibe;dark\n" + lines("{};{}")(TREES)
    assert said(text)[0] == ("yew", "Eibe", "dark")


@pytest.mark.parametrize("dash", "-–—")
def test_a_lone_dash_in_a_wide_table_is_an_empty_cell(dash):
    rows = [("Word", "Meaning", "Note"), *((*pair, dash) for pair in TREES), ("yew", dash, "dark")]
    assert said([Sheet("Trees", rows)]) == said("\n".join(map("\t".join, rows))) == TREES


def test_a_dash_among_other_signs_is_a_side():
    assert said("Term,Meaning,Note\n+,plus,add\n-,minus,take\n=,equals,is")[1][0] == "-"


def test_lines_typed_with_another_separator_are_pairs_with_a_doubt():
    text = lines("{} ; {}")(TREES * 3) + "\nyew – Eibe\nelm ; Ulme\nash - Esche;\nUnit 2 - Shrubs"
    assert said(text)[4:] == [("yew", "Eibe"), ("elm", "Ulme"), ("ash", "Esche")]
    assert read_list(text).doubt is Doubt.CLOSE


def test_a_reading_that_only_some_words_have_is_their_note():
    text = "パン\tbread\n山\tやま\thill\nバス\tbus\nペン\tpen\n川\tかわ\triver\nドア\tdoor"
    assert said(text)[:2] == [("パン", "bread"), ("山", "hill", "やま")]


def test_codes_that_count_up_are_no_side():
    assert said(lines("A2.01.00{n}\t{}\t{}")(TREES)) == TREES


def test_a_typed_script_is_text():
    typed = "</script><script>go(1)</script>"
    pairs = read_list(f"b\ttwo\na\t{typed}\nc\tthree").chosen.pairs
    assert [pair.faces[1].text for pair in pairs] == ["two", typed, "three"]


@pytest.mark.parametrize(
    "written",
    [
        lambda rows: json.dumps([{"word": a, "meanings": [{"de": b}]} for a, b in rows]),
        lambda rows: json.dumps({"name": "Trees", "tags": [], "words": rows}, indent=1),
        lambda rows: json.dumps(dict(rows)),
        lambda rows: "\n".join(json.dumps({"word": a, "meaning": b}) for a, b in rows),
    ],
)
def test_json_with_too_many_rows_is_refused_unparsed(written, monkeypatch):
    rows = [(f"w{n}x", f'm{n}y, "a", [b], c, d, e' + ", f" * 70) for n in range(20_001)]
    assert len(read_list(written(rows[:5000])).chosen.pairs) == 5000
    monkeypatch.delattr("game.decks.lists.json_lists.from_json")
    with pytest.raises(DeckError, match="TOO_MANY_PAIRS"):
        read_list(written(rows))


def test_each_reading_shows_a_pair_that_tells_it_from_the_others():
    text = "".join(f"w{n}x\tm{n}y\n" for n in range(0, 900, 3)) + "and more"
    shown = [[pair.faces[1].text for pair in each.pairs] for each in read_list(text).plausible]
    assert shown[:2] == [["m0y", "m3y", "m897y"], ["m0y", "m3y", "m897y and more"]]
    every = {tuple(said(text, reading=n)) for n in range(len(shown))}
    assert len(every) == len(shown)
