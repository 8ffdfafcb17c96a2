from pyscript import window

from game.play.decks.keeper import file_stem
from game.play.events import FilesMade
from game.play.intents import Tell
from game.play.scene import Scene
from game.present.actions import Action
from game.present.panels import share_deck
from game.present.panels.share_deck import Sending
from game.problems import Problem
from game.saves.view import SavesView
from game.web.panels.view import PanelView
from game.web.platform import blobs, parts
from game.web.platform.dom import by_id, plain, set_attribute, set_text, show
from game.web.sharing import site_address


def _model(scene: Scene, saves: SavesView) -> Sending:
    return share_deck.model(scene, saves, site_address())


class View(PanelView[Sending]):
    present = staticmethod(_model)

    def draw(self, model: Sending) -> None:
        set_text("sent-deck", model.heading)
        set_text("sending-note", model.caveat)
        show("deck-link-part", model.shared is not None)
        by_id("deck-link").value = model.shared.link if model.shared else ""
        show("send-link", bool(getattr(window.navigator, "share", None)))
        show("file-first", model.has_file and model.file_first)
        show("file-later", model.has_file and not model.file_first)
        for button in ("file-first", "file-later"):
            set_attribute(button, "value", model.key)
        show("export-csv", bool(model.as_csv))
        show("qr", model.has_code)
        by_id("qr").removeAttribute("src")
        if model.has_code:
            parts.load("qr", self._draw_code, self._say_part_missing)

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

    def _draw_code(self, part: parts.Part) -> None:
        if self.model.has_code and self.model.shared:
            svg = part.script.renderSVG(self.model.shared.link, plain({"ecc": "L", "border": 4}))
            by_id("qr").src = f"data:image/svg+xml,{window.encodeURIComponent(svg)}"

    def _export(self) -> None:
        from game.decks.formats.csv_export import write_csv

        blob = blobs.make([write_csv(self.model.as_csv).encode()], "text/csv")
        self.page.send(Tell(FilesMade({f"{file_stem(self.model.name)}.csv": blob})))
