"""A deck's QR code, and the room that the window has for it."""

from functools import lru_cache

from pyscript import window

from game.play.intents import Happening
from game.play.scene import Scene
from game.present.panels import share_deck
from game.saves.view import SavesView
from game.web.panels.view import Page
from game.web.platform import parts
from game.web.platform.dom import Js, by_id, listen, plain
from game.web.sharing import site_address

# The least correction makes the largest modules. The border is the standard's.
OPTIONS = {"ecc": "L", "boostEcc": True, "border": 4}


def sending(scene: Scene, saves: SavesView) -> share_deck.Sending:
    return share_deck.model(scene, saves, site_address(), _module_px)


def follow_window(panel: str, page: Page) -> None:
    def on_resize(_event: Js) -> None:
        if by_id(panel).open:
            page.send(Happening.LOOK_AGAIN)

    listen(window, "resize", on_resize)


def picture_of(link: str) -> str:
    svg = _uqr().renderSVG(link, plain(OPTIONS))
    return f"data:image/svg+xml,{window.encodeURIComponent(svg)}"


def _module_px(link: str) -> float:
    return float(window.parseFloat(window.getComputedStyle(by_id("code-room")).width)) / _side(link)


@lru_cache(maxsize=1)
def _side(link: str) -> int:
    """In modules, with its border."""
    return int(_uqr().encode(link, plain(OPTIONS)).size)


def _uqr() -> Js:
    """It came with these panels, so it is here at once."""
    found: list[parts.Part] = []
    parts.load("sharing", found.append, lambda: None)
    return found[0].script
