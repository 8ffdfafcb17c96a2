from game.present.panels.share_deck import Sending
from game.web.panels import deck_code
from game.web.panels.view import PanelView
from game.web.platform.dom import by_id, set_attribute, set_text, show


class View(PanelView[Sending]):
    present = staticmethod(deck_code.sending)

    def bind(self) -> None:
        deck_code.follow_window("qr_code", self.page)

    def draw(self, model: Sending) -> None:
        set_text("qr-caption", model.caveat or model.heading)
        show("qr", model.has_code)
        link = model.shared.link if model.shared and model.has_code else None
        set_attribute("qr", "src", link and deck_code.picture_of(link))
        by_id("qr_code").toggleAttribute("data-whole-window", model.has_code)
