from pyscript import window

from game.play.events import Counted, Event, Signal, Won
from game.present.panels import win
from game.web.panels.pair_list import pair_list
from game.web.panels.view import PanelView
from game.web.platform.dom import (
    Js,
    by_id,
    definitions,
    listen,
    make,
    set_attribute,
    set_button,
    set_text,
    show,
    table_row,
    verbatim,
)
from game.web.screen.faces import badge_element

CONFETTI_PIECES = 72
RESULT_TILES = 3


class View(PanelView[win.Win]):
    present = staticmethod(win.model)

    def bind(self) -> None:
        listen(by_id("confetti"), "animationend", lambda event: event.target.remove())
        listen(by_id("win-actions"), "animationend", lambda _event: self._stand_still())

    def draw(self, model: win.Win) -> None:
        set_text("win-title", model.title)
        set_text("win-copy", model.copy)
        show("stars", model.stars > 0)
        set_attribute("stars", "data-stars", str(model.stars))
        set_attribute("stars", "aria-label", model.stars_label)
        self._draw_players(model.players)
        by_id("won-pairs").replaceChildren(*pair_list(model.pairs, self.page))

        self._figures = dict(enumerate(model.figures))
        show("results", bool(model.figures))
        for place in range(RESULT_TILES):
            show(f"result-{place}", place < len(model.figures))
        for scored_only in ("sum", "slips", "review-button"):
            show(scored_only, model.sum is not None)
        show("share-button", model.can_share)
        if model.sum:
            self._figures |= dict(enumerate((model.sum.pairs, model.sum.score), RESULT_TILES))
            by_id("terms").replaceChildren(*definitions(model.sum.terms))
            set_text("sum-note", model.sum.caveat)
            set_text("slips", model.sum.slips)
        for place, figure in self._figures.items():
            set_text(f"figure-label-{place}", figure.label)
        self._count(model.counted)

        set_attribute("win-actions", "inert", "" if model.celebrating else None)
        set_attribute("win-actions", "class", "actions" + " by-picture" * model.by_picture)
        set_text("again-label", model.again)
        show("win-home", model.is_away)
        set_button("next-step", model.next_step, "next-label")

    def perform(self, event: Event) -> None:
        match event:
            case Won(cheered=cheered) if self.model.celebrating:
                by_id("win").classList.add("celebrating")
                by_id("confetti").replaceChildren(*_confetti() if cheered else ())
            case Counted(share):
                self._count(share)
            case Signal.SKIPPED:
                self._stand_still()

    def leave(self) -> None:
        by_id("confetti").replaceChildren()

    def forget_round(self) -> None:
        by_id("sum").open = False
        by_id("won-pairs").replaceChildren()

    def _count(self, share: float) -> None:
        for place, figure in self._figures.items():
            set_text(f"figure-{place}", figure.text(share))

    @staticmethod
    def _stand_still() -> None:
        by_id("win").classList.remove("celebrating")

    @staticmethod
    def _draw_players(players: list[win.Finisher]) -> None:
        show("standings", bool(players))
        show("winners", bool(players))
        by_id("winners").replaceChildren(*(badge_element(p.badge) for p in players if p.won))
        by_id("standings-rows").replaceChildren(*map(_standing, players))


def _confetti() -> list[Js]:
    random = window.Math.random
    return [
        make("i", style=f"--x:{random():.3f};--wait:{random():.3f};--weight:{random():.3f}")
        for _ in range(CONFETTI_PIECES)
    ]


def _standing(player: win.Finisher) -> Js:
    row = table_row(
        [badge_element(player.badge), verbatim("bdi", player.name)], (player.pairs, player.wins)
    )
    row.className = "won" if player.won else ""
    return row
