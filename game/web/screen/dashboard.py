"""The header, the stat tiles, the strip, the foot and the notice."""

from collections.abc import Sequence

from game.play.panels import Panel
from game.present.screen.dashboard import Clock, Dashboard, Tile
from game.web.platform.dom import (
    Js,
    by_id,
    make,
    set_attribute,
    set_button,
    set_text,
    show,
    verbatim,
)
from game.web.screen.faces import badge_element

# Here, since the first frame never names a deck and has no bytes to spare.
ONE_LINE = "display:inline-flex;flex-wrap:wrap;max-width:100%;white-space:pre-wrap"
CUT_SHORT = (
    "flex:1 1 7em;max-width:max-content;overflow:hidden;text-overflow:ellipsis;white-space:nowrap"
)


class DashboardView:
    def __init__(self) -> None:
        self._tiles: list[Tile | Clock] = []
        self._elements: list[Js] = []

    def draw(self, model: Dashboard) -> None:
        button = model.header_button
        icon = "#icon-star" if button.value == Panel.WIN.value else "#icon-pause"
        if set_text("sub-line", model.sub_line) and model.deck:
            by_id("sub-line").replaceChildren(_with_deck(model))
        set_attribute("sub", "style", "max-width:100%" if model.deck else None)
        set_attribute("sub", "class", "sub waiting" if model.picnic_waits else "sub")
        set_attribute("sub", "aria-describedby", "picnic-waits" if model.picnic_waits else None)
        set_attribute("header-button", "aria-label", button.label)
        set_attribute("header-button", "value", button.value)
        set_attribute("header-icon", "href", icon)
        self._draw_tiles(model.tiles)

        set_attribute("strip", "data-shows", model.strip.value)
        set_text("hint", model.hint)
        for name, count in zip(("pairs", "face-up", "streak"), model.counts, strict=True):
            set_text(f"strip-{name}", count)

        set_attribute("goals", "class", "goal turn" if model.goal.is_turn else "goal")
        set_text("goal", model.goal.first)
        set_text("goal-second", model.goal.second)
        set_text("goal-short", model.goal.short)
        show("undo", model.can_undo)
        show("peek", model.can_peek)
        set_button("foot-button", model.way_out, "foot-label")
        set_text("notice-text", model.notice)
        show("notice", bool(model.notice))

    def draw_clock(self, clock: Clock) -> None:
        self._draw_tiles([clock if isinstance(tile, Clock) else tile for tile in self._tiles])

    def _draw_tiles(self, tiles: Sequence[Tile | Clock]) -> None:
        if len(tiles) != len(self._tiles):
            self._elements = [_element(tile) for tile in tiles]
            by_id("stats").replaceChildren(*self._elements)
        else:
            for place, (old, new) in enumerate(zip(self._tiles, tiles, strict=True)):
                if old == new:
                    continue
                if old._replace(value=new.value) == new:
                    self._elements[place].querySelector("b").replaceChildren(*_figure(new))
                else:
                    self._elements[place].replaceWith(element := _element(new))
                    self._elements[place] = element
        self._tiles = list(tiles)


def _with_deck(model: Dashboard) -> Js:
    name = verbatim("bdi", model.deck, style=CUT_SHORT)
    return make("span", name, model.sub_line.removeprefix(model.deck), style=ONE_LINE)


def _figure(tile: Tile | Clock) -> list[Js]:
    if isinstance(tile, Tile) and tile.unit:
        return [tile.value, make("span", f" {tile.unit}", cls="unit")]
    return [tile.value]


def _element(tile: Tile | Clock) -> Js:
    is_player = isinstance(tile, Tile) and tile.badge
    label = (verbatim if is_player else make)("small", tile.label)
    if isinstance(tile, Clock):
        time = make("b", tile.value, cls="long" * tile.long, id="time")
        return make("div", label, " ", time, cls="tile")
    badge = [badge_element(tile.badge)] if tile.badge else []
    cls = "tile to-move" if tile.to_move else "tile"
    return make("div", label, " ", make("b", *_figure(tile)), *badge, cls=cls)
