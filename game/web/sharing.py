"""Sharing: the share sheet, else the clipboard, else a panel with text to select."""

from collections.abc import Callable

from pyscript import window

from game.play.links.deal_links import public_site
from game.present.share import Shared
from game.present.text import _
from game.web.platform.dom import Js, by_id, plain


def site_address() -> str:
    here = window.location
    return public_site(here.protocol, here.hostname, here.origin + here.pathname)


def own_address() -> str:
    """What tells this site or file from others that share its storage, or that had its name."""
    path = str(window.location.pathname).removesuffix("index.html")
    if not (meta := by_id("edition")):
        return path
    identity, locked = meta.content.split()[0], " locked" * meta.hasAttribute("data-locked")
    return f"{path} {identity} {meta.dataset.table} {meta.dataset.way}{locked}"


class Sharing:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._sheet_is_up = False
        self._copied: tuple[Js, list[Js]] | None = None  # The button that says so, and its label.

    def share(self, shared: Shared, button: Js, show_text: Callable[[], None]) -> None:
        if not getattr(window.navigator, "share", None):
            self.copy(shared.text, button, show_text)
            return
        if self._sheet_is_up:
            return

        def on_answer(refusal: Js = None) -> None:
            self._sheet_is_up = False
            reason = getattr(refusal, "name", None)
            if reason == "AbortError":  # The player closed the sheet, and may want to copy.
                show_text()
            elif reason not in (None, "InvalidStateError"):
                self.copy(shared.text, button, show_text)

        whole = shared.link.startswith("http")
        data = {"text": shared.message, "url": shared.link} if whole else {"text": shared.text}
        self._sheet_is_up = True
        window.navigator.share(plain(data)).then(lambda _done: on_answer(), on_answer)

    def copy(self, text: str, button: Js, show_text: Callable[[], None]) -> None:
        def on_copied(_result: Js) -> None:
            self.reset()
            self._copied = (button, list(button.childNodes))  # These follow the language.
            button.textContent = _("Copied!")
            button.classList.add("done")
            self._say(_("Copied, ready to paste."))

        if clipboard := getattr(window.navigator, "clipboard", None):
            clipboard.writeText(text).then(on_copied, lambda _error: show_text())
        else:
            show_text()

    def reset(self) -> None:
        if self._copied:
            (button, label), self._copied = self._copied, None
            button.replaceChildren(*label)
            button.classList.remove("done")
