"""What writers put in and around their pairs, and which columns they mean."""

import json

import pytest

from game.decks.limits import DeckError
from game.decks.lists.reading import Sheet, read_list
from tests.unit.decks.lists.test_untidy_lists import (
    GERMAN,
    IN_RUSSIAN,
    LONG,
    TREES,
    WORDS,
    around,
    read,
    written,
)

TABLE = "| English | German |\n|--|--|\n"
WHOLE = {
    "no last bar": TABLE + written("| {} | {}"),
    "ruled between rows": TABLE + around("|--|--|", "| {} | {} |"),
    "section row": TABLE + around("| **Parts** | |", "| {} | {} |"),
    "header further down": around("\n" + TABLE.strip(), "| {} | {} |"),
    "drawn table": "+--+--+\n|Word|Meaning|\n+==+==+\n" + written("| {} | {} |\n+---+---+"),
    "contents": "# Trees\n- [A - L](#a)\n- [M - Z](#m)\n\n" + written("- {} - {}"),
    "footnotes": "# Trees\n" + written("[[{}]]: {}[^{n}]") + "\n\n[^1]: See a book",
    "comments": written("{}::{}\n<!--SR:{n}-->"),
    "HTML among embeds": '<iframe src="https://example.org/a"></iframe>\n' * 20
    + "<table>\n"
    + written("<tr><td>{}</td><td>{}</td></tr>"),
    "folding cards": written("<details>\n<summary>{}</summary>\n{}\n</details>"),
    "terms": written("<dt>{}</dt><dd>{}</dd>"),
    "spaced breaks": "oak | Eiche <br> \n" + written("{} | {} <br> ", pairs=TREES[1:]),
    "tight bullets": written("+{} - {}"),
    "arrows for bullets": written("→ {} = {}"),
    "nested by tabs": written("* {}\n\t* {}"),
    **{f"numbered {n}": written(n + "{} = {}") for n in ("{n}, ", "[{n}] ", "#{n} ", "{n} - ")},
    "ornament": written("🌳 {} – {}"),
    "tag": written("- {} #card\n  - {}"),
    "meaning in bold": "# Trees\n" + written("- {} **{}**"),
    "in headings": written("## {} - {}"),
    "headings as labels": written("## {0}\n### Meaning\n{1}\n### Example\nSee the {0}."),
    "long labels": written("Word: {0}\nMeaning: {1}\nExample sentence: See the {0}.", "\n\n"),
    "labels in a line": written(" En: {}||De: {}"),
    "runs of dashes": written("{}---{}").replace("twig---", "twig-----"),
    "arrows": written("{} -> {}").replace("twig ->", "twig -->"),
    "numbered title": around("Session 2", "{},{}"),
    "rows never filled in": "No,Word,Meaning\n" + written("{n},{},{}") + "\n11,,\n12,,\n13,,",
    "numbered columns": "0,1\n" + written("{},{}"),
    "JSON with slips": "{\n// Trees\n" + written('"{}": "{}",').replace('e",', 'e"') + "\n}",
    "JSON without braces": written('"{}": "{}",'),
    "JSON in columns": json.dumps({"en": WORDS, "de": GERMAN}),
    "JSON by number": json.dumps(dict(enumerate(TREES))),
    "JSON senses within senses": json.dumps(
        [{"word": a, "meanings": [{"definitions": [{"text": b}]}]} for a, b in TREES]
    ),
    "identifiers": written("f8e{n}c1a-93b2;{};{}"),
    "inflected names": "Zz,Слова,Значения\n" + written("q{n}{n}z{n},{},{}"),
    "words under a clerical name": "Topic,Description,Level\n" + written("{},{},easy"),
    "a side with its article": "Noun (with article),Plural,English\n" + written("{0},{0}s,{1}"),
    "two names in one": "Word,Meaning/Usage,Synonym\n" + written("{0},{1},x{0}"),
    "a translated example": "Word,Meaning,Example,Translation\n"
    + written("{0},{1},See the {0}.,Da ist {1}."),
    "labels with the pair's separator": written("{0} - {1}\nsyn - x{0}", "\n\n"),
    "labels below a pair": written("{0}: {1}\nSynonym: x{0}\nAntonym: y{0}", "\n\n"),
    "quoted labels": written("{n}. {0} - {1}\n\n> syn - x{0}", "\n\n"),
    "numbers with slips": written("{n}. {} - {}").replace("3.", "4.").replace("7.", "8."),
    "dashes and arrows": written("{} - {}").replace("k - ", "k -> "),
    "lettered": "\n".join(f"{n}) {a} - {b}" for n, (a, b) in zip("abcdefghij", TREES, strict=True)),
    "anchors in headings": written('### {0} <a name="{0}"></a>\n    {1}'),
    "tags in bullets": "# Trees\n" + written("* <pre>{} - {}</pre>"),
    "a label after each": written("{0} - {1} = Say - x{0}"),
    "bare numbers over answers": written("{n} {}\n  {}", "\n\n"),
    "examples after a bar": written("{} - {}").replace("e\n", "e\n| Da ist sie.\n"),
    "a table of one column": TABLE + written("| {} | {} |") + "\n\n| Sentence |\n|--|\n| Go on. |",
    "a plural header": "kelimeler,anlamlar\n" + written("{},{}"),
    "languages further down": around("\n# Parts\nEnglish --> Deutsch", "{} --> {}"),
    "a target word": "TargetWord|Meaning|Analogues\n" + written("{0}|{1}|x{n}y{n}z"),
    "a column too long for a card": "Word,Definition,German\n"
    + written("{0},{n}" + " is a tree" * 40 + ",{1}"),
    "indented by tabs": written("\t\t{}\t{}").replace("k\t", "k\t\t").replace("\t\tleaf", "leaf"),
    "a row for each cell": written("{n}\t\nid\t7{n}\nword\t{}\nmeaning\t{}"),
    "lines quoted whole": written('"{},{}"'),
    "lines in brackets": written("({}; {})"),
    "a third named language": "English,German,French\n" + written("{},{},{n}z{n}y"),
}


@pytest.mark.parametrize("kind", WHOLE)
def test_a_list_that_is_read_whole_has_no_doubt(kind):
    assert read(WHOLE[kind]) == (TREES, None)


OTHER_TABLE = "| Case | Ending |\n|--|--|\n| first | -e |\n| second | -en |\n\n"
GUESSED = {
    "doubled separator": written("{};{}").replace("twig;", "twig;;"),
    "slipped cell": [Sheet("", [*TREES[:9], ("wood", "", "Holz"), *TREES[:9]])],
    "commented out": around('//"yew","Eibe"', '"{}","{}"'),
    "remark": around("\nNote: learn these twice\n", "{}: {}"),
    "prose": "These are the trees of our wood: learn them.\n\n" + written("{}: {}"),
    "another table": OTHER_TABLE + TABLE + written("| {} | {} |"),
    "only a plural": "Singular,Plural,English\n"
    + written("{0},{0}s,{1}").replace("wood,woods", ",wood"),
}


@pytest.mark.parametrize("kind", GUESSED)
def test_a_guess_is_made_and_doubted(kind):
    pairs, doubt = read(GUESSED[kind])
    assert pairs == TREES
    assert doubt


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        (written("{},{}") + "\nyew,Eibe,Taxus\nelm,Ulme,Rüster", ("elm", "Ulme, Rüster")),
        (LONG.replace(" - ", ";") + "yew;Eibe;Taxus\nelm;Ulme;Rüster", ("elm", "Ulme; Rüster")),
        ("Word,Meaning,Set\n" + written("{},{},a") + "\nyew, dark,Eibe,a", ("yew, dark", "Eibe")),
        (written("{} - {}", pairs=IN_RUSSIAN) + "\nyew tree тис", ("yew tree", "тис")),
        ("# Trees\n" + written("{}: {}") + "\nyew: \\(x\\) &gt; y", ("yew", "(x) > y")),
        ("# Trees\n" + written("{}: {}") + "\nyew: \\(x^2\\)", ("yew", "\\(x^2\\)")),
        ("oak橡树\nroot根\nsilver fir冷杉", ("silver fir", "冷杉")),
        ("oak n. 橡树\nroot n. 根\nwill v. & aux. 将", ("will", "v. & aux. 将")),
        (written("{n} {};{n} {}"), ("10 wood", "10 Holz")),
        ("# Signs\n" + written("{}: {}") + "\n`&lt;`: less", ("&lt;", "less")),
        (written("{}: {}") + f"\nyew: {'a ' * 30}\n(tree)", ("yew", "a " * 30 + "(tree)")),
        (written("-{1} - {0}"), ("Holz", "wood")),
        ("-ing: doing\n-ed: done\n-er: doer\n-less: without", ("-less", "without")),
        (written("{} - {},") + "\nyew - Eibe, Taxus,", ("yew", "Eibe, Taxus")),
        (written("Q: {}\nA: {}") + "\nQ: yew\nA:\n- dark\n- slow", ("yew", "- dark - slow")),
        ("山\tやま\thill\n川\tかわ\triver\n木\tき\ttree\nバス\tbus", ("バス", "bus")),
    ],
    ids=range(16),
)
def test_the_last_pair_is_as_its_writer_meant(text, pair):
    assert read(text)[0][-1] == pair


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("{0} [ə{0}] - {1}", "[əoak]"),
        ("{0} - {1}\nWe saw the {0} there", "We saw the oak there"),
        ("{0}:\n{1}\n>Look at it.\n--", "Look at it."),
        ("## {0}\n/{0}/\n\n{1}\n", "/oak/"),
    ],
)
def test_what_is_not_the_answer_is_the_note(line, note):
    assert read(written(line))[0] == TREES
    assert read_list(written(line)).chosen.pairs[0].note == note


def test_other_forms_and_spellings_are_known_without_a_header():
    verbs = ["bite", "blow", "bring", "buy", "see", "sell", "sing", "sit", "take", "tell"]
    pasts = ["bit", "blew", "brought", "bought", "saw", "sold", "sang", "sat", "took", "told"]
    greek = [verb.translate(str.maketrans("bst", "βστ")) for verb in pasts]
    for first, second in ((verbs, pasts), (greek, pasts)):
        rows = zip(first, second, GERMAN, strict=True)
        assert read_list("\n".join(map(";".join, rows))).chosen.columns == (0, 2)


def test_a_definition_may_use_its_word_where_the_rest_is_a_transcription():
    assert read_list(written("{0}\tAn {0} is a plant.\tə{0}")).chosen.columns == (0, 1)


def test_a_first_column_of_unknown_name_is_the_word():
    assert read("xq,de,fr\n" + written("{},{},{n}z{n}y"))[0] == TREES


def test_two_languages_on_alternate_lines_are_told_by_their_spelling():
    stems = [a + b for a in "bdgkm" for b in "aeou"]
    pairs = [(f"{a}thing", f"{b}szczy") for a, b in zip(stems, reversed(stems), strict=True)]
    assert read(written("{}\n{}", pairs=pairs)) == (pairs, None)


@pytest.mark.parametrize("first", [("week", "tydzień"), ("ja", "yes")])
def test_a_first_pair_with_a_name_by_chance_is_a_pair(first):
    pairs = [first, *((word, meaning.lower()) for word, meaning in TREES)]
    assert read(written("{},{}", pairs=pairs)) == (pairs, None)


def test_a_note_and_a_meaning_name_no_two_sides():
    assert read("remark,çeviri\noak,meşe\nash,dişbudak")[0][0] == ("remark", "çeviri")


@pytest.mark.parametrize(
    "material",
    [
        written("{};{} {{{{x}}}}"),
        written("-{} - {}", pairs=[(word[:4], meaning) for word, meaning in TREES]),
        [Sheet("", [*TREES, ("Total", "10")])],
        written("{0} - {1}\t\tx{1} - y{0}"),
    ],
    ids=["markup", "hyphens", "total", "two pairs a line"],
)
def test_what_may_be_no_part_of_a_pair_is_a_doubt(material):
    assert read(material)[1]


def test_json_is_not_mended_where_it_is_cut_short():
    with pytest.raises(DeckError):
        read_list('[{"en": "oak" "de": "Eiche"},')


@pytest.mark.parametrize(("top", "line"), [("", "{} = {}"), (TABLE, "| {} | {} |")])
def test_a_document_may_change_its_layout(top, line):
    first, second = written("{}: {}", pairs=TREES[:5]), written(line, pairs=TREES[5:])
    assert read(f"# Trees\n{first}\n\n# Parts\n{top}{second}")[0] == TREES


def test_a_full_column_of_readings_is_a_better_side_than_a_sparse_one():
    rows = [(word, f"ki{word}", chr(0x6728 + n) * (n % 2)) for n, word in enumerate(WORDS)]
    sheet = Sheet("", [("English", "Romaji", "Kanji"), *rows])
    assert read_list([sheet]).chosen.columns == (0, 1)


def test_a_number_may_have_a_reading():
    text = "山\tやま\thill\n川\tかわ\triver\nバス\tbus\nパン\tbread\nペン\tpen\n3つ\tみっつ\tthree"
    assert read(text)[0][-1] == ("3つ", "three")


def test_a_name_does_not_end_in_a_comma():
    assert read("So,;Also,\n" + written("{};{}").lower())[0][0] == ("So,", "Also,")


@pytest.mark.parametrize("line", ["{} ({})", "{}: {}", "{} {}"])
def test_a_change_of_script_leaves_no_sign_on_a_side(line):
    text = written("{} {}", pairs=IN_RUSSIAN[:7]) + "\n" + written(line, pairs=IN_RUSSIAN[7:])
    assert read(text)[0] == IN_RUSSIAN


def test_a_word_may_lack_the_transcription_that_the_others_have():
    text = written("{} [əʊk] {}", pairs=IN_RUSSIAN).replace("twig [əʊk]", "twig")
    assert read(text)[0] == IN_RUSSIAN


def test_romaji_with_a_few_slips_is_still_the_note():
    rows = [
        "山 - yama - hill",
        "川 - kawa - stream",
        "Tシャツ - T shatsu - shirt",
        "木 - ki - tree",
    ]
    assert [meaning for _, meaning in read("\n".join(rows))[0]] == [
        *("hill", "stream", "shirt", "tree")
    ]


def test_an_unquoted_number_keeps_its_thousands():
    text = written("{},{},tree") + "\nforest,12,000 Bäume,tree"
    assert read(text)[0] == [*TREES, ("forest", "12,000 Bäume")]


def test_a_tag_that_markdown_shows_as_code_stays():
    text = "# Tags\n" + written("- `<b>{}</b>` - {}")
    assert ("<b>oak</b>", "Eiche") in read(text)[0]


@pytest.mark.parametrize(
    "text",
    [
        written("{} - {}").replace("k - ", "k - n - ").replace("leaf - ", "leaf - - "),
        written("{} : {}").replace("e\n", "e : [tree]\n"),
    ],
    ids=["a word class", "a tag"],
)
def test_a_cell_that_only_some_rows_have_is_no_part_of_a_side(text):
    assert read(text)[0] == TREES


def test_a_language_and_its_own_name_are_a_pair():
    assert ("German", "Deutsch") in read(around("German - Deutsch", "{} - {}"))[0]


def test_a_list_that_a_program_wrote_into_a_cell_keeps_no_quotes():
    text = "word,meaning\n" + written("{},['{}']") + "\ntree,\"['Baum', 'Holz']\""
    assert read(text)[0] == [*TREES, ("tree", "Baum; Holz")]


def test_quoted_words_within_another_frame_stay_as_typed():
    assert read(written("{0}\t🌳 say '{1}', 'Baum'"))[0][0] == ("oak", "say 'Eiche', 'Baum'")
