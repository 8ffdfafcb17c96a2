from typing import NamedTuple

from game.play.scene import Scene
from game.present.actions import Button
from game.present.screen import dashboard
from game.present.text import _
from game.saves.settings import SoundSetting
from game.saves.view import SavesView


class Pause(NamedTuple):
    copy: str
    way_out: Button | None
    mute: str


def model(scene: Scene, _saves: SavesView) -> Pause:
    mute = _("Mute") if scene.settings.sound is SoundSetting.ON else _("Unmute")
    return Pause(dashboard.progress_line(scene), dashboard.way_out(scene.round.setup), mute)
