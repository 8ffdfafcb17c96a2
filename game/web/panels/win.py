"""The win panel, for solo and shared rounds."""

from random import random

from game.play.slots import is_away
from game.play.words import names, results, share
from game.rules.score import stars_of
from game.web.badges import badge
from game.web.buttons import Actions
from game.web.dom import by_id, definitions, listen, make, set_attribute, set_text, show
from game.web.panels.view import PanelView

CONFETTI_PIECES = 72


class WinView(PanelView):
    def bind(self) -> Actions:
        listen(by_id("confetti"), "animationend", lambda event: event.target.remove())
        return {}

    def enter(self) -> None:
        round_ = self.session.round
        rival = round_.setup.rival
        set_text("win-title", results.title(round_))
        set_text("win-copy", results.copy(self.session))
        set_text("again", results.again_label(round_))
        set_text("share-button", share.SHARE)
        set_attribute("share-button", "class", "quiet")
        show("win-home", is_away(round_.setup))
        show("winners", rival is not None)
        for solo_only in ("stars", "sum", "slips", "review-button", "share-button"):
            show(solo_only, rival is None)
        if rival:
            by_id("winners").replaceChildren(*(badge(rival, s) for s in results.winners(round_)))
            return
        stars = stars_of(round_)
        set_attribute("stars", "data-stars", str(stars))
        set_attribute("stars", "aria-label", names.count(stars, "star"))
        by_id("terms").replaceChildren(*definitions(results.terms(round_)))
        set_text("slips", results.slips_line(round_))

    def draw(self) -> None:
        sitting = self.session.sitting
        for index, (label, value) in enumerate(results.figures(self.session, sitting.counted)):
            set_text(f"figure-label-{index}", label)
            set_text(f"figure-{index}", value)
        set_attribute("win-actions", "inert", "" if sitting.celebrating else None)

    def celebrate(self) -> None:
        by_id("win").classList.add("celebrating")
        if self.session.sitting.guest_span and self.session.round.standing.lead < 0:
            return  # No confetti for losing to the computer.
        pieces = (
            make("i", style=f"--x:{random():.3f};--wait:{random():.3f};--weight:{random():.3f}")
            for _ in range(CONFETTI_PIECES)
        )
        by_id("confetti").replaceChildren(*pieces)

    def leave(self) -> None:
        by_id("win").classList.remove("celebrating")
        by_id("confetti").replaceChildren()
