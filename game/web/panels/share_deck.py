from pyscript import window

from game.play.decks.keeper import file_stem
from game.play.events import FilesMade
from game.play.intents import Tell
from game.present.actions import Action
from game.present.panels.share_deck import Sending
from game.problems import Problem
from game.web.panels import deck_code
from game.web.panels.view import PanelView
from game.web.platform import parts
from game.web.platform.dom import by_id, set_attribute, set_text, show
from game.web.platform.storage import blobs


class View(PanelView[Sending]):
    present = staticmethod(deck_code.sending)

    def bind(self) -> None:
        deck_code.follow_window("share_deck", self.page)

    def draw(self, model: Sending) -> None:
        set_text("sent-deck", model.heading)
        set_text("sending-note", model.caveat)
        show("deck-link-part", model.shared is not None)
        by_id("deck-link").value = model.shared.link if model.shared else ""
        show("send-link", bool(model.shared and getattr(window.navigator, "share", None)))
        show("game-first", model.has_file and model.file_first)
        show("game-later", model.has_file and not model.file_first)
        show("deck-file", model.has_file)
        set_attribute("deck-file", "value", model.key)
        show("export-csv", bool(model.as_csv))
        show("show-code", model.has_code)

    def act(self, action: Action, value: str) -> None:
        if action is Action.EXPORT_CSV:
            parts.load("import", lambda _part: self._export(), self._say_part_missing)
        elif shared := self.model.shared:
            button = by_id(value)
            if action is Action.SEND_LINK:
                self.page.sharing.share(shared, button, self._select_link)
            else:
                self.page.sharing.copy(shared.link, button, self._select_link)

    def _say_part_missing(self) -> None:
        self.page.send(Tell(Problem.PART_MISSING))

    @staticmethod
    def _select_link() -> None:
        by_id("deck-link").focus()
        by_id("deck-link").select()

    def _export(self) -> None:
        from game.decks.formats.csv_export import write_csv

        blob = blobs.make([write_csv(self.model.as_csv).encode()], "text/csv")
        self.page.send(Tell(FilesMade({f"{file_stem(self.model.name)}.csv": blob})))
