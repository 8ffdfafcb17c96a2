from game.play.intents import Lock
from game.present.actions import Action
from game.web.panels.view import PanelView
from game.web.sharing import own_address


class View(PanelView[None]):
    def act(self, action: Action, value: str) -> None:
        self.page.send(Lock(own_address()))
