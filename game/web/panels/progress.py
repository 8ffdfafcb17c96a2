from game.play.intents import Restore
from game.present.actions import Action
from game.present.panels import progress
from game.present.text import _, number
from game.web.panels.view import PanelView
from game.web.platform.dom import (
    Js,
    by_id,
    definitions,
    make,
    set_flag,
    set_text,
    show,
    table_row,
    verbatim,
    when_chosen,
)
from game.web.screen.faces import badge_element


class View(PanelView[progress.Progress]):
    present = staticmethod(progress.model)

    def bind(self) -> None:
        when_chosen(
            "backup-file", lambda files: self.page.send(Restore({f.name: f for f in files}))
        )

    def enter(self) -> None:
        super().enter()
        self._months_back = 0

    def draw(self, model: progress.Progress) -> None:
        show("no-progress", model.is_empty)
        if model.learning or by_id("learning").firstChild:
            from game.web.learn.progress import draw

            draw(model.learning, self.page)
        show("dailies", model.dailies is not None)
        self._draw_month()
        by_id("deck-met").replaceChildren(*([_deck_met(model.deck)] if model.deck else []))
        by_id("histories").replaceChildren(*map(_chart, model.charts))
        show("against-guests", bool(model.guests))
        by_id("guest-results").replaceChildren(*map(_guest, model.guests))

    def act(self, action: Action, value: str) -> None:
        if action is Action.RESTORE:
            by_id("backup-file").click()
        elif dailies := self.model.dailies:
            month = dailies.month(self._months_back)
            if month.has_later if int(value) > 0 else month.has_earlier:
                self._months_back -= int(value)
                self._draw_month()
                self.page.live.say(dailies.month(self._months_back).title)

    def _draw_month(self) -> None:
        if (dailies := self.model.dailies) is None:
            return
        month = dailies.month(self._months_back)
        set_text("run-of-days", dailies.run)
        set_text("month", month.title)
        set_flag("earlier-month", "aria-disabled", not month.has_earlier)
        set_flag("later-month", "aria-disabled", not month.has_later)
        by_id("weekdays").replaceChildren(*(make("th", day, scope="col") for day in month.weekdays))
        by_id("weeks").replaceChildren(*(make("tr", *map(_day, week)) for week in month.weeks))


def _guest(guest: progress.GuestFigures) -> Js:
    return table_row([badge_element(guest.badge), guest.name], guest.wins_draws_losses)


def _day(day: progress.Day | None) -> Js:
    if day is None:
        return make("td")
    said = [make("span", f", {day.done}", cls="visually-hidden")] if day.done else []
    cell = make("td", make("span", day.number, cls="day done" if day.done else "day"), *said)
    if day.is_today:
        cell.ariaCurrent = "date"
    return cell


def _deck_met(model: progress.DeckMet) -> Js:
    bar = make("div", cls="met", style=f"--share:{model.share}")
    slipped = [
        make("p", _("Most slipped on"), cls="note"),
        verbatim("dl", *definitions(model.most_slipped, model.languages), cls="terms"),
    ]
    parts = (verbatim("h3", model.name), make("p", model.met), bar)
    return make("section", *parts, *(slipped if model.most_slipped else ()), cls="history")


def _chart(model: progress.Chart) -> Js:
    tallest = max(*model.recent_moves, model.average)
    bars = (
        make("i", style=f"--share:{n / tallest}", data_moves=number(n)) for n in model.recent_moves
    )
    style = f"--share:{model.average / tallest};--digits:{len(str(int(tallest)))}"
    return make(
        "section",
        make("h3", model.title),
        make("dl", *definitions(model.figures)),
        make("div", *bars, cls="chart", role="img", aria_label=model.chart_text, style=style),
        make("p", model.caption, cls="note"),
        cls="history",
    )
