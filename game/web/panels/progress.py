"""The Progress panel, with its backup buttons."""

from pyscript import window

from game.play.progress import History, history, wins_draws_losses
from game.play.saves.backup import BackupError, check_size, restore_backup, write_backup
from game.play.words import history as words
from game.play.words import names, notices
from game.rules.tables import Table
from game.web.badges import badge
from game.web.buttons import Actions
from game.web.dom import Js, by_id, definitions, listen, make, report, set_text, table_row
from game.web.panels.view import PanelView


class ProgressView(PanelView):
    _backup_address = ""

    def bind(self) -> Actions:
        listen(by_id("backup-file"), "change", self._on_file)
        return {"backup": lambda _: self._save(), "restore": lambda _: by_id("backup-file").click()}

    def enter(self) -> None:
        finishes = self.session.saves.finishes().values()
        sections = (self._section(table, history(finishes, table)) for table in Table)
        by_id("histories").replaceChildren(*sections)
        by_id("guest-results").replaceChildren(
            *(
                table_row([badge(guest, 1), name], wins_draws_losses(finishes, guest))
                for guest, name in names.GUESTS.items()
            )
        )
        set_text("backup-status", "")

    def _section(self, table: Table, played: History | None) -> Js:
        title = make("h3", names.table_name(table))
        if played is None:
            cards = (make("span", cls="mini down") for _ in range(2))
            empty = make("div", *cards, make("p", words.EMPTY, cls="note"), cls="lesson")
            return make("section", title, empty, cls="history")
        figures = make("dl", *definitions(words.figures(played, self.session.records[table])))
        tallest = max(*played.recent_moves, table.perfect_average)
        chart = make(
            "div",
            *(make("i", style=f"--share:{n / tallest}", data_moves=n) for n in played.recent_moves),
            cls="chart",
            role="img",
            aria_label=words.chart_text(played, table),
            style=f"--share:{table.perfect_average / tallest}",
        )
        caption = make("p", words.chart_caption(played, table), cls="note")
        return make("section", title, figures, chart, caption, cls="history")

    def _save(self) -> None:
        window.URL.revokeObjectURL(self._backup_address)
        blob = window.Blob.new(window.Array.of(write_backup(self.session.saves)))
        self._backup_address = window.URL.createObjectURL(blob)
        name = f"picnic-pairs-{self.session.today()}.json"
        make("a", href=self._backup_address, download=name).click()
        self._report(notices.BACKUP_SAVED)

    def _on_file(self, event: Js) -> None:
        file = event.target.files.item(0)
        event.target.value = ""  # Or choosing the same file again would go unheard.
        if not file:
            return
        try:
            check_size(file.size)
        except BackupError as error:
            self._report(str(error))
        else:
            file.arrayBuffer().then(
                self._restore, lambda _: self._report(notices.BACKUP_UNREADABLE)
            )

    def _restore(self, content: Js) -> None:
        try:
            new_rounds = restore_backup(self.session.saves, content.to_bytes())
        except BackupError as error:
            self._report(str(error))
            return
        self.session.reread_settings_and_records()
        self.enter()
        self.present()
        self._report(words.restored(new_rounds))

    def _report(self, message: str) -> None:
        report("backup-status", message)
