"""What the editor shows of an import: what it left out, and how a list was read."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play.intents import Intent
from game.present.panels import editor
from game.web.platform.dom import by_id, listen, set_text, show

if TYPE_CHECKING:
    from game.web.importing.how_read import HowReadView


class ImportReportView:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._report = editor.ImportReport((), "", None)
        self._is_drawn = False
        self._how_read: HowReadView | None = None
        listen(by_id("left-out"), "toggle", lambda _event: self._list_left_out())

    def draw(self, report: editor.ImportReport) -> None:
        before, self._report = self._report, report
        set_text("left-out-count", editor.left_out_summary(len(report.left_out)))
        set_text("pictures-note", report.remark)
        is_new, self._is_drawn = not self._is_drawn or report.left_out != before.left_out, True
        if is_new:
            show("left-out", bool(report.left_out))
            by_id("left-out").open = editor.lists_unasked(report)
            self._list_left_out()
        show("how-read", report.listing is not None)
        if report.listing and (is_new or report.listing is not before.listing):
            from game.web.importing.how_read import HowReadView  # It came with the list's reader.

            self._how_read = self._how_read or HowReadView(self._send)
            self._how_read.draw(report.listing)

    def forget_drawing(self) -> None:
        self._is_drawn = False

    def _list_left_out(self) -> None:
        left_out = self._report.left_out if by_id("left-out").open else ()
        by_id("left-out-rows").textContent = "\n".join(map(editor.left_out_line, left_out))
