from typing import NamedTuple

from game.play.scene import Scene
from game.present import surround
from game.present.actions import Button
from game.present.text import _
from game.saves.settings import Sound
from game.saves.view import SavesView


class Pause(NamedTuple):
    copy: str
    way_out: Button
    mute: str


def model(scene: Scene, _saves: SavesView) -> Pause:
    mute = _("Mute") if scene.settings.sound is Sound.ON else _("Unmute")
    return Pause(surround.progress_line(scene), surround.way_out(scene.round.setup), mute)
