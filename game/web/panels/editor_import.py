"""What the editor shows of an import: what it left out, and a list's columns and header."""

from collections.abc import Callable

from game.play.intents import Import, Intent
from game.present.panels import editor
from game.web.input import sources
from game.web.platform.dom import Js, by_id, listen, make, set_text, show

COLUMNS = ("first-column", "second-column")
FEW_LEFT_OUT = 3  # So few that they are listed unasked.


class ImportReport:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._report = editor.ImportReport((), "", None)
        listen(by_id("left-out"), "toggle", lambda _event: self._list_left_out())
        listen(by_id("list-options"), "change", self._read_again)

    def draw(self, report: editor.ImportReport) -> None:
        before, self._report = self._report, report
        set_text("left-out-count", editor.left_out_summary(len(report.left_out)))
        set_text("pictures-note", report.remark)
        if report.left_out != before.left_out:
            show("left-out", bool(report.left_out))
            by_id("left-out").open = 0 < len(report.left_out) <= FEW_LEFT_OUT
            self._list_left_out()
        show("list-options", report.listing is not None)
        if report.listing and report.listing is not before.listing:
            _text, names, columns, by_id("has-header").checked = report.listing
            for select, chosen in zip(map(by_id, COLUMNS), columns, strict=True):
                select.replaceChildren(*(make("option", n, value=i) for i, n in enumerate(names)))
                select.value = chosen
            show("columns", len(names) > 1)

    def _list_left_out(self) -> None:
        left_out = self._report.left_out if by_id("left-out").open else ()
        by_id("left-out-rows").textContent = "\n".join(map(editor.left_out_line, left_out))

    def _read_again(self, _event: Js) -> None:
        if listing := self._report.listing:
            first, second = (int(by_id(select).value or 0) for select in COLUMNS)
            source = sources.of_text(listing.text, (first, second), by_id("has-header").checked)
            self._send(Import([source], again=True))
