from game.play.scene import Scene
from game.present.share import shared
from game.saves.view import SavesView
from game.web.panels.view import PanelView
from game.web.platform.dom import by_id
from game.web.sharing import site_address


def _text(scene: Scene, _saves: SavesView) -> str:
    return shared(scene.round, site_address()).text


class View(PanelView[str]):
    present = staticmethod(_text)

    def draw(self, model: str) -> None:
        by_id("share-text").value = model
        by_id("share-text").select()

    def forget_round(self) -> None:
        by_id("share-text").value = ""
