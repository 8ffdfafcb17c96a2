"""Two missed cards change places. Only their backs travel, so focus stays where it is."""

from math import hypot

from game.play.events import Swapping
from game.play.scene import Scene
from game.web.platform.dom import Js, by_id

BOW = 0.45  # How far each swings aside, as a share of its width, so that they pass each other.


class BreezeView:
    def __init__(self) -> None:
        self._drawn: Swapping | None = None
        self._cells: list[Js] = []

    def draw(self, scene: Scene) -> None:
        if scene.swapping == self._drawn:
            return
        for cell in self._cells:
            cell.classList.remove("swapping")
            cell.removeAttribute("style")
        self._drawn, self._cells = scene.swapping, []
        if scene.swapping:
            cards, ms = scene.swapping
            self._cells = one, other = [by_id("board").children.item(card) for card in cards]
            across, down = other.offsetLeft - one.offsetLeft, other.offsetTop - one.offsetTop
            aside = BOW * one.offsetWidth / (hypot(across, down) or 1)
            for cell, x, y in ((one, across, down), (other, -across, -down)):
                bow = f"{-y * aside:.0f}px,{x * aside:.0f}px"
                cell.setAttribute("style", f"--to:{x}px {y}px;--bow:{bow};--t-swap:{ms}ms")
                cell.classList.add("swapping")
