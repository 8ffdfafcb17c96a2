"""Each recipe of docs/architecture.md, followed in a copy of the source, built and played."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.decks import choose, clear_board, dealt
from tests.browser.player import Player
from tests.browser.unpacked_host import unpacked_host
from tests.samples import CODE
from tools import ROOT
from tools.build import BuildError
from tools.build.output import write_site
from tools.build.site import build_site

PLUM = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
)
NAMES, LAST_NAME = "game/decks/built_in.py", '    N_("ice cream"),\n'


def edit(source, path, old, new):
    text = (source / path).read_text("utf-8")
    assert old in text
    (source / path).write_text(text.replace(old, new, 1), "utf-8")


@pytest.fixture(scope="module")
def changed_site(copy_checkout, tmp_path_factory):
    """One build with every recipe followed, since a build takes longer than its test."""
    source, folder = copy_checkout(), tmp_path_factory.mktemp("site")
    for recipe in (
        *(add_a_table_and_a_motif, recolour_the_card_back, add_a_way_to_play),
        *(add_a_late_panel, add_a_file_format, add_a_kind_of_face),
    ):
        recipe(source)
    write_site(build_site(source), folder)
    with unpacked_host(folder) as host:
        yield host.url


@pytest.fixture
def play(new_context, guard, changed_site):
    guard.allow(changed_site)
    return lambda storage=None: Player.arrive(new_context(), changed_site, storage)


def add_a_table_and_a_motif(source):
    row = '    SHED = ("S", 5, 2, N_("Shed"), N_("The shed table"))\n'
    edit(source, "game/rules/tables.py", "    PORCH = ", f"{row}    PORCH = ")
    # Out of order on purpose: format 1 must not notice, and the shed draws from the first eight.
    edit(source, NAMES, '    N_("bee"),\n', '    N_("bee"),\n    N_("ripe plum"),\n')
    (source / "assets/motifs/ripe-plum.svg").write_text(PLUM)


def test_a_table_is_one_row_and_a_motif_is_one_file_and_one_name(play):
    old_save = json.loads((ROOT / "tests/fixtures/save-v1.json").read_bytes())
    del old_save["picnic-pairs:settings"]
    player = play(old_save)
    assert player.labels()[7] == "Card 8, snail"
    player.follow(f"#deal={CODE}")
    player.move(2, 3)
    assert player.labels()[2] == "Card 3, pear, matched"
    player.press("Tables", "Shed")
    assert player.text("#goal") == "3 stars in 9 moves or fewer"
    assert len(player.style(".board", "grid-template-columns").split()) == 5
    while "ripe-plum" not in str(player.saved_round()):
        player.press("Reshuffle")
    player.play_to_the_end()
    assert player.panel() == "win"
    plum = player.page.locator('.matched use[href="#ripe-plum"]')
    assert plum.evaluate_all("all => all.map(use => use.getBBox().width > 0)") == [True, True]
    player.reload()
    assert (player.cards.count(), player.text("#sub-line")[-14:]) == (10, "The shed table")


def test_a_name_without_its_drawing_or_the_reverse_stops_the_build(copy_checkout):
    source = copy_checkout()
    edit(source, NAMES, LAST_NAME, f'{LAST_NAME}    N_("fig"),\n')
    (source / "assets/motifs/plum.svg").write_text(PLUM)
    with pytest.raises(BuildError, match=r"motif fig has no drawing.*\n.*plum.svg has no name"):
        build_site(source)


def recolour_the_card_back(source):
    old = {"--back": "#c8462b", "--back-2": "#a83621", "--dot": "#f6d9b8"}
    for (token, colour), new in zip(old.items(), ("#1040a0", "#082050", "#c0e0ff"), strict=True):
        edit(source, "styles/tokens.css", f"{token}: {colour}", f"{token}: {new}")


def test_recolouring_the_card_back_is_a_change_of_tokens_alone(play):
    player = play()
    assert player.style(".b", "background-color") == "rgb(16, 64, 160)"
    styles = player.page.locator(".ghost, .ghost *").evaluate_all(
        """all => all.flatMap(node => [null, "::before", "::after"].flatMap(part => {
             const style = getComputedStyle(node, part);
             return [style.background, style.boxShadow, style.border];
           })).join()"""
    )
    for channels in ("200, 70, 43", "168, 54, 33", "246, 217, 184", "0.784314"):
        assert channels not in styles
    player.play_to_the_end()
    assert player.panel() == "win"


def add_a_way_to_play(source):
    way = 'SLOW = Way("slow", "Slow", "Take a look.", "{round} (slow)", miss_waits=True)\n'
    edit(source, "game/rules/ways.py", "WAYS = ", f"{way}WAYS = ")
    edit(source, "game/rules/ways.py", "(CLASSIC, BREEZY,", "(CLASSIC, SLOW, BREEZY,")


def add_a_late_panel(source):
    edit(source, "game/play/panels.py", '    WIN = "win"', '    WIN = "win"\n    CHEERS = "cheers"')
    for path, text in {
        "game/present/panels/cheers.py": "from game.play.panels import Needs\nNEEDS = Needs.A_WIN",
        "game/web/panels/cheers.html": '{% extends "game/web/panels/layer.html" %}'
        '{% set title = "Cheers" %}{% block content %}<p id="hooray">Hooray</p>{% endblock %}',
        "styles/cheers.css": "#hooray { font-style: italic; }",
    }.items():
        (source / path).write_text(text)
    part = '[cheers]\npanels = ["cheers"]\nstyles = "styles/cheers.css"\n'
    edit(source, "assets/parts.toml", "[learn]", f"{part}[learn]")
    button = "<button class='quiet' {{ opens(Panel.CHEERS) }}>Cheers</button>"
    edit(source, "game/web/panels/tables.html", '<div class="quiet-pair">', f"<div>{button}")


def add_a_file_format(source):
    kinds, readers = "game/decks/formats/foreign/file_kinds.py", "game/web/importing/readers.py"
    edit(source, kinds, "    ZIP = auto()", "    ZIP = auto()\n    DUO = auto()")
    edit(source, kinds, "LIMITS = {", "LIMITS = {FileKind.DUO: DeckProblem.FILE_TOO_LARGE,")
    edit(source, kinds, '    (rb"%PDF-', '    (rb"DUO!", FileKind.DUO),\n    (rb"%PDF-')
    (source / "game/decks/formats/foreign/duo.py").write_text(
        "from game.decks.faces import Text\n"
        "from game.decks.deck import pair_of\n"
        "def read_duo(content): return [pair_of(Text(chr(b)), Text(str(b))) for b in content[4:]]"
    )
    edit(
        source,
        readers,
        "from game",
        "from game.decks.formats.foreign.duo import read_duo\n"
        "from game.web.importing.files import bytes_of\nfrom game",
    )
    case = "case FileKind.DUO: return Found(read_duo(await bytes_of(file)))"
    edit(source, readers, "case FileKind.ZIP:", f"{case}\n        case FileKind.ZIP:")


SPOT = """class Spot(_Value):
    __slots__ = ("colour",)

    def __init__(self, colour: str) -> None:
        self.colour: Final = colour


Face = Spot | """
# What each function that mypy names does with a spot, in the order of its file.
SPOT_CASES = {
    "game/decks/dealing.py": ['f"spot {face.colour}"'],
    "game/decks/faces.py": [*['f"s{face.colour}"'] * 2, *["None"] * 3, *["face"] * 3],
    "game/decks/formats/csv_export.py": ["face.colour"],
    "game/decks/formats/pair_json.py": ['{"spot": face.colour}'],
    "game/decks/languages.py": ['""'],
    "game/present/names.py": ["face.colour"],
    "game/present/panels/editor.py": ["face.colour, False"],
    "game/web/screen/faces.py": ['make("b", cls="spot", style=f"color:{face.colour}")'],
}


def test_mypy_names_every_place_that_a_new_kind_of_face_must_reach(copy_checkout):
    source = copy_checkout("pyproject.toml")
    if (cache := ROOT / ".cache/mypy").exists():
        shutil.copytree(cache, source / ".cache/mypy")
    edit(source, "game/decks/faces.py", "Face = ", SPOT)
    said = subprocess.run([sys.executable, "-m", "mypy", "game"], cwd=source, capture_output=True)
    named = re.findall(r"^(\S+):\d+: error", said.stdout.decode().replace("\\", "/"), re.MULTILINE)
    assert sorted(named) == [path for path, cases in SPOT_CASES.items() for _ in cases]


def add_a_kind_of_face(source):
    edit(source, "game/decks/faces.py", "Face = ", SPOT)
    for path, cases in SPOT_CASES.items():
        text, answers = (source / path).read_text("utf-8"), iter(cases)
        text = re.sub(
            r"( +)match face:\n",
            lambda found, left=answers: (
                f"{found[0]}{found[1]}    case Spot(): return {next(left)}\n"
            ),
            text,
        )
        imports = "from game.decks.faces import Spot\nfrom game.decks.faces"
        (source / path).write_text(text.replace("from game.decks.faces", imports, 1), "utf-8")
    case = 'case {"spot": "red" | "blue" as colour}: return Spot(colour)\n        case {"motif"'
    edit(source, "game/decks/formats/pair_json.py", 'case {"motif"', case)


def test_a_way_to_play_a_panel_a_file_format_and_a_kind_of_face(play):
    player = play()
    page = player.page

    player.follow("#deck=picnic.window.slow")
    deal = [pair for pair, _side in player.saved_round()["deal"]]
    player.tap(0, next(card for card in (1, 2) if deal[card] != deal[0]))
    player.wait(3100)
    assert (len(player.face_up()), player.stats()) == (2, ["1", "0:03", "–"])
    player.press("Tables", "Cheers")
    assert page.get_by_role("radio", name="Slow").is_checked()
    assert (player.panel(), page.locator("#cheers").count()) == ("tables", 0)
    player.press("Close")
    clear_board(player)
    player.press("Tables", "Cheers")
    expect(page.get_by_text("Hooray")).to_have_css("font-style", "italic")
    player.reload()
    assert player.stats()[2] == "4 moves"
    player.follow("#deck=picnic.window")
    assert player.stats()[2] == "–"

    player.press("Tables", "Deck")
    choose(player, "Import", {"letters.duo": b"DUO!ab"})
    expect(page.get_by_label("Pair 2, second side")).to_have_value("98")

    spots = [[{"spot": colour}, colour.upper()] for colour in ("red", "blue")]
    file = {"format": "picnic-pairs-deck", "v": 2, "name": "Spots", "pairs": spots}
    player.press("Close")
    choose(player, "Import", {"spots.json": json.dumps(file).encode()})
    expect(page.get_by_label("Deck name")).to_have_value("Spots")
    player.press("Play")
    player.reload()
    player.tap(card := dealt(player).index({"spot": "red"}))
    assert (player.labels()[card][-3:], player.style(".spot", "color")) == ("red", "rgb(255, 0, 0)")
