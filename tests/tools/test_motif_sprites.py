"""The build's checks on a late set of drawings."""

import shutil

import pytest

from tools import ROOT
from tools.build import BuildError
from tools.build.motifs import late_sprites, page_sprite
from tools.build.site import SOURCES
from tools.build.template import render


@pytest.fixture
def source(tmp_path):
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, tmp_path / name)
    return tmp_path


def test_each_sprite_holds_its_own_set_alone():
    sprites = {"page": page_sprite(ROOT), **late_sprites(ROOT)}
    assert [name for name, sprite in sprites.items() if 'id="cow"' in sprite] == ["motifs-farm"]
    assert [sprite.count("<symbol") for sprite in sprites.values()] == [18, 18, 18]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("farm/cow.svg", "farm/ox.svg", r"cow has no drawing.*\n.*farm/ox.svg has no name"),
        ("farm", "zoo", "zoo/ has no set"),
    ],
)
def test_names_and_files_that_disagree_stop_the_build(source, old, new, fault):
    (source / "assets/motifs" / old).rename(source / "assets/motifs" / new)
    with pytest.raises(BuildError, match=fault):
        late_sprites(source)


def test_an_id_that_a_late_drawing_has_too_stops_the_build():
    with pytest.raises(BuildError, match="have the id anchor"):
        render(ROOT, hosted=True, head='<meta id="anchor">', start="")
