"""The guide, as the build reads it and as it names the game's controls."""

import pytest

from tools import ROOT
from tools.build import BuildError
from tools.build.catalogues import extract
from tools.build.guide import FOLDER, PAGE, Passage, read_guide

SECTIONS = read_guide(ROOT)


def read(folder, markdown):
    (folder / FOLDER).mkdir(parents=True)
    (folder / PAGE).write_text(markdown, "utf-8")
    return read_guide(folder)


def test_every_control_that_the_guide_names_is_a_real_label():
    passages = [passage for section in SECTIONS for passage in section.steps + section.notes]
    named = {label for passage in passages for label in passage.labels.values()}
    labels = {message.id for message in extract(ROOT)} - {s.heading for s in SECTIONS}
    assert "Paste a list" in named
    assert named - labels == set()
    assert [passage for passage in passages if '"' in passage.message] == [], "use “ and ”"


def test_every_task_has_steps_and_a_small_picture_without_words():
    for task in SECTIONS[1:]:
        assert task.steps
        assert 0 < len(task.picture) < 2000
        assert "<text" not in task.picture


def test_a_label_becomes_a_field_of_its_message(tmp_path):
    [task] = read(tmp_path, "## Task\n\n1. Tap\n   “New deck”.\n")
    assert task.steps == [Passage("Tap “{new_deck}”.", {"new_deck": "New deck"})]


@pytest.mark.parametrize(
    ("markdown", "fault"),
    [
        ("No heading.", "line 1"),
        ("# Task\n\n1. Tap **this**.", "line 3"),
        ("# Task\n\n- A bullet", "line 3"),
        ("# Task\n\nA note.\n\n1. A step after it", "line 5"),
        ("# Task\n\n![](gone.svg)", "gone.svg"),
    ],
)
def test_what_the_panel_cannot_show_stops_the_build(tmp_path, markdown, fault):
    with pytest.raises(BuildError, match=fault):
        read(tmp_path, markdown)
