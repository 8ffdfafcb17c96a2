from game.play.events import Event, Reported
from game.play.intents import Happening
from game.present.panels import tables
from game.present.result import stars_label
from game.web.panels.view import PanelView
from game.web.platform.dom import Timer, by_id, picture, set_attribute, set_flag, set_text, show

LOOK_AT_THE_DATE_MS = 1000  # Midnight comes, and so may a new time zone.


class View(PanelView[tables.Tables]):
    present = staticmethod(tables.model)

    def bind(self) -> None:
        self._timer = Timer()

    def enter(self) -> None:
        super().enter()
        self._timer.start(LOOK_AT_THE_DATE_MS, self._look_at_the_date)

    def leave(self) -> None:
        self._timer.stop()

    def draw(self, model: tables.Tables) -> None:
        set_text("daily-note", model.picnic_status)
        set_flag("daily", "aria-current", model.at_picnic)
        show("begun", model.latest is not None)
        show("more", model.has_more)
        if model.latest:
            set_text("latest-text", model.latest.text)
            set_attribute("latest", "value", model.latest.round_id)
        for table, (line, stars) in model.earned.items():
            set_text(f"best-{table.key}", line)
            _draw_stars(f"stars-{table.key}", stars)
            set_flag(f"choose-{table.key}", "aria-current", table is model.in_play)
            set_flag(f"choose-{table.key}", "aria-disabled", table in model.too_large)
        set_text("chosen-deck", model.deck)
        set_text("share-in-play", model.share)
        set_text("company", model.players)
        by_id(f"way-{model.way.key}").checked = True
        set_text("way-summary", model.way_summary)
        set_attribute("choose-players", "disabled", None if model.way.allows_company else "")
        set_attribute("table-choices", "inert", None if model.way.has_table else "")
        show("no-table", not model.way.has_table)
        set_text("no-table-copy", model.no_table)
        show("offered-decks", model.offers_decks)

    def perform(self, event: Event) -> None:
        if isinstance(event, Reported):  # The way that was tapped may not have come.
            self.draw(self.model)

    def _look_at_the_date(self) -> None:
        self._timer.start(LOOK_AT_THE_DATE_MS, self._look_at_the_date)
        self.page.send(Happening.LOOK_AGAIN)


def _draw_stars(id_: str, stars: int) -> None:
    show(id_, stars > 0)
    if stars:
        by_id(id_).replaceChildren(*(picture("icon-star", "star") for _ in range(3)))
        set_attribute(id_, "data-stars", str(stars))
        set_attribute(id_, "aria-label", stars_label(stars))
