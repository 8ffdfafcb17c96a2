"""Learn's sections of Progress."""

from collections.abc import Sequence

from pyscript import document

from game.play.intents import DeckCommand
from game.present.actions import Button
from game.present.learn.progress import Learning
from game.present.text import _, number
from game.web.learn.sheet import button
from game.web.panels.pair_list import pair_list
from game.web.panels.view import Page
from game.web.platform.dom import Js, by_id, definitions, make


def draw(models: Sequence[Learning], page: Page) -> None:
    holder, focused = by_id("learning"), document.activeElement
    holder.replaceChildren(*(_section(model, page) for model in models))
    if not focused.isConnected:
        again = (each for each in holder.querySelectorAll("button") if each.value == focused.value)
        next(again, by_id("progress")).focus()


def _section(model: Learning, page: Page) -> Js:
    known, learning = model.shares
    tallest = max(1, *(count for _day, count in model.week))
    days = (
        make("div", make("dt", day), make("dd", number(count), style=f"--share:{count / tallest}"))
        for day, count in model.week
    )
    hardest = pair_list(model.hardest, page)
    turn = Button(_("Turn the direction round"), DeckCommand.TURN_ROUND, model.deck)
    return make(
        "section",
        make("h3", model.title),
        make("dl", *definitions(model.figures)),
        make("div", cls="met learnt", style=f"--share:{known};--learning:{learning}"),
        make("p", _("Due in the coming week"), cls="note"),
        make("dl", *days, cls="week"),
        *[make("p", _("The hardest pairs"), cls="note")] * len(hardest),
        *hardest,
        make("p", model.direction, cls="note"),
        button(turn, "quiet"),
        cls="history",
    )
