"""Files and lists that are dropped or pasted anywhere on the page."""

from pyscript import document

from game.decks.formats.link import holds_link
from game.play.intents import Drop, Follow
from game.play.panels import Needs
from game.present.panels import needs_of
from game.web import sources
from game.web.panel_stack import PanelStack
from game.web.platform.dom import Js, listen


class Drops:
    def __init__(self, panels: PanelStack) -> None:
        self._panels, self._send = panels, panels.page.send
        listen(document, "dragover", self._on_drag)
        listen(document, "drop", self._on_drop)
        listen(document, "paste", self._on_paste)

    @staticmethod
    def _on_drag(event: Js) -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()  # Or the browser would leave the game to show the file.

    def _on_drop(self, event: Js) -> None:
        if files := list(event.dataTransfer.files):
            event.preventDefault()
            self._bring(files)

    def _on_paste(self, event: Js) -> None:
        """A list has tabs, or lines and no begun row to go in. A field takes anything else."""
        if not (self._panels.top and Needs.PASTES in needs_of(self._panels.top)):
            return
        text, files = event.clipboardData.getData("text/plain"), list(event.clipboardData.files)
        in_field = event.target.matches("input")
        in_begun_row = event.target.matches(".deck-row:has(input:not(:placeholder-shown)) input")
        marks = "\t" if in_begun_row else "\t\r\n"
        # A spreadsheet offers a picture of the cells too.
        if text.strip() and (not in_field or any(mark in text.strip() for mark in marks)):
            source = sources.of_pasted(text, event.clipboardData.getData("text/html"))
            self._send(Follow(text) if holds_link(text) else Drop([source]))
        elif files and not text:
            self._bring(files)
        else:
            return
        event.preventDefault()

    def _bring(self, files: list[Js]) -> None:
        if self._panels.top:
            self._panels.view.take_files(files)
        else:
            self._panels.page.import_files(files)
