"""The Tables panel: the three tables, then the other ways to play."""

from game.play.links import LinkError
from game.play.slots import is_away
from game.play.words import screen
from game.rules.round import Rival
from game.rules.tables import TABLES, Table
from game.web.buttons import Actions
from game.web.dom import Js, by_id, check_radio, listen, report, set_attribute, set_text, show
from game.web.panels.view import PanelView


class TablesView(PanelView):
    def bind(self) -> Actions:
        listen(by_id("code-form"), "submit", self._on_code)
        return {
            "table": lambda key: self.session.choose(TABLES[key]),
            "rival": lambda name: self.session.choose(self._shared_table(), Rival(name)),
            "daily": lambda days_ago: self.session.choose_daily(int(days_ago)),
        }

    def enter(self) -> None:
        session = self.session
        for table in Table:
            set_text(f"best-{table.key}", screen.table_best(session, table))
        set_text("daily-note", screen.daily_note(session))
        earlier = session.dealer.earlier_daily()
        show("earlier", earlier is not None)
        if earlier:
            set_text("earlier-title", screen.earlier_daily(earlier))
            set_attribute("earlier", "value", str((session.today() - earlier).days))
        check_radio("shared-table", session.round.setup.table.key)
        set_text("code-status", "")

    def draw(self) -> None:
        in_play = self._choice_in_play()
        for choice in by_id("tables").querySelectorAll(".choice"):
            current = (choice.dataset.action, choice.value) == in_play
            choice.ariaCurrent = str(current).lower()

    def forget_round(self) -> None:
        by_id("code").value = ""

    def _choice_in_play(self) -> tuple[str, str] | None:
        setup = self.session.round.setup
        if self.session.sitting.won:
            return None
        if setup.day:
            return "daily", str((self.session.today() - setup.day).days)
        if setup.rival:
            return ("rival", setup.rival) if setup.table is self._shared_table() else None
        return None if is_away(setup) else ("table", setup.table.key)

    def _shared_table(self) -> Table:
        return TABLES[by_id("tables").querySelector('[name="shared-table"]:checked').value]

    def _on_code(self, event: Js) -> None:
        event.preventDefault()
        try:
            self.session.follow(by_id("code").value)
        except LinkError as error:
            report("code-status", str(error))
        self.present()
