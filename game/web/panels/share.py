"""Sharing a result: the share sheet, else the clipboard, else text to select."""

from pyodide.ffi import to_js
from pyscript import window

from game.play.events import Panel
from game.play.links import public_site
from game.play.words import share as words
from game.web.buttons import Actions
from game.web.dom import Js, announce, by_id, set_attribute, set_text
from game.web.panels.view import PanelView


class ShareView(PanelView):
    def bind(self) -> Actions:
        return {"share": lambda _: self._share()}

    def enter(self) -> None:
        by_id("share-text").value = self._text()
        by_id("share-text").select()

    def forget_round(self) -> None:
        by_id("share-text").value = ""

    def _text(self) -> str:
        here = window.location
        site = public_site(here.protocol, here.hostname, here.origin + here.pathname)
        return words.share_text(self.session.round, site)

    def _share(self) -> None:
        text = self._text()
        if not getattr(window.navigator, "share", None):
            self._copy(text)
            return

        def on_refusal(error: Js) -> None:
            if error.name != "AbortError":  # That one is the player closing the sheet.
                self._copy(text)

        data = to_js({"text": text}, dict_converter=window.Object.fromEntries)
        window.navigator.share(data).catch(on_refusal)

    def _copy(self, text: str) -> None:
        if clipboard := getattr(window.navigator, "clipboard", None):
            clipboard.writeText(text).then(self._on_copied, self._show_text)
        else:
            self._show_text()

    def _on_copied(self, _result: Js) -> None:
        set_text("share-button", words.COPIED)
        set_attribute("share-button", "class", "quiet done")
        announce(words.COPIED_ALOUD)

    def _show_text(self, _error: Js = None) -> None:
        self.session.open(Panel.SHARE)
        self.present()
