"""The browser prints what it has, so drawings, photos and fonts must come first."""

from pyodide.ffi import create_proxy
from pyscript import document, window

from game.later import Later
from game.web.platform.dom import Js, plain
from game.web.platform.promises import promised
from game.web.screen.faces import FONT
from game.web.screen.sprites import await_drawings_in


async def until_whole(pages: Js) -> None:
    """One that cannot be had is no reason not to print."""
    await await_drawings_in(pages)
    if pages.querySelector("img[data-photo]"):
        await _photos_read(pages)
    loads = [image.decode() for image in pages.querySelectorAll("img")]
    loads.append(document.fonts.load(FONT, pages.textContent or " "))
    await promised(window.Promise.allSettled(window.Array.of(*loads)))


async def _photos_read(pages: Js) -> None:
    read = Later[None]()

    def check(_changes: Js, _observer: Js) -> None:
        if not pages.querySelector("img[data-photo]"):
            read.give(None)

    observer = window.MutationObserver.new(proxy := create_proxy(check))
    observer.observe(pages, plain({"childList": True, "subtree": True}))
    await read
    observer.disconnect()
    proxy.destroy()
