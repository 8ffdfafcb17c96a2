from game.decks.formats.deck_file import DeckFile
from game.decks.formats.edition import as_opened, with_deck
from game.play.events import Working
from game.play.intents import SaveDeckAs, Tell
from game.present.actions import Action
from game.present.panels import save_game
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, listen, set_attribute, set_text
from game.web.platform.storage import blobs
from game.web.single_file import single_file


class View(PanelView[save_game.Saving]):
    present = staticmethod(save_game.model)

    def bind(self) -> None:
        listen(by_id("game-locked"), "change", lambda _event: self.draw(self.model))

    def draw(self, model: save_game.Saving) -> None:
        locked = by_id("game-locked").checked
        set_text("game-opens-on", model.opens_locked_on if locked else model.opens_on)
        set_attribute("game-deck-file", "value", model.key)

    def act(self, action: Action, value: str) -> None:
        locked = bool(by_id("game-locked").checked)

        async def write(file: DeckFile) -> Js:
            pieces = with_deck(await single_file(), as_opened(file, locked=locked), locked=locked)
            return blobs.make(pieces, "text/html")

        self.page.send(Tell(Working.SAVING_GAME))
        self.page.send(SaveDeckAs(self.model.key, ".html", write))
