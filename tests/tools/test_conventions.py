"""What docs/architecture.md asks of the game's source, and no linter holds."""

import re
import tomllib
from collections import Counter

from tools import ROOT

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text("utf-8")
    for path in (ROOT / "game").rglob("*.py")
}


def test_no_two_types_share_a_name_but_the_panels_views():
    """The frozen reader of format 1 can import no alias, so it is left out."""
    source = "".join(text for name, text in SOURCES.items() if not name.endswith(".format1"))
    aliases = re.findall(r"^([A-Z][a-z]\w*) = (?!TypeVar)", source, re.MULTILINE)
    names = Counter([*re.findall(r"^class (\w+)", source, re.MULTILINE), *aliases])
    assert [name for name, count in names.items() if count > 1] == ["View"]


def test_the_folders_of_the_unit_tests_follow_the_games():
    unit = ROOT / "tests/unit"
    folders = {path.parent.relative_to(unit) for path in unit.rglob("test_*.py")}
    assert folders
    assert [folder for folder in folders if not (ROOT / "game" / folder).is_dir()] == []


def test_no_folder_but_the_panels_holds_more_than_about_a_dozen_modules():
    sizes = Counter(name.rpartition(".")[0] for name in SOURCES if not name.endswith("__init__"))
    large = {folder for folder, size in sizes.items() if size > 13}
    assert large == {"game.present.panels", "game.web.panels"}


def test_what_a_panel_needs_is_known_before_its_part_has_come():
    parts = tomllib.loads((ROOT / "assets/parts.toml").read_text("utf-8")).values()
    late = [name for part in parts for name in part.get("modules", ()) if name in SOURCES]
    assert late
    assert [name for name in late if "\nNEEDS = " in SOURCES[name]] == []
