"""The About lines in Settings: the licences, and the game as one file."""

from pyscript import document, window

from game.web.platform.dom import Js, by_id, listen
from game.web.platform.files import save
from game.web.platform.live_region import LiveRegion
from game.web.platform.storage import blobs


def bind(live: LiveRegion) -> None:
    if embedded := document.getElementById("licences"):  # This is the single file.
        text = blobs.make([embedded.textContent.encode()], "text/plain; charset=utf-8")
        by_id("licences-link").href = window.URL.createObjectURL(text)
    elif _is_iphone_or_ipad():
        # They save the file, but then show it as a preview in which no script runs.
        by_id("download").hidden = True
        by_id("home-screen").hidden = False
    else:
        listen(by_id("download"), "click", _Download(live).start)


def _is_iphone_or_ipad() -> bool:
    # An iPad says that it is a Mac, but no Mac has a touch screen.
    agent, touches = window.navigator.userAgent, window.navigator.maxTouchPoints
    return "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and touches > 1)


class _Download:
    """Fetched here, because a plain link that fails says nothing."""

    def __init__(self, live: LiveRegion) -> None:
        self._live = live

    def start(self, click: Js) -> None:
        click.preventDefault()
        if by_id("download-running").hidden:
            self._say("download-running")
            fetching = window.fetch(by_id("download").href)
            file = fetching.then(lambda answer: answer.blob() if answer.ok else None)
            file.then(self._save, lambda _error: self._save(None))

    def _save(self, file: Js) -> None:
        if file is not None:
            save({by_id("download").getAttribute("href"): file})
        self._say("download-failed" if file is None else None)

    def _say(self, shown: str | None) -> None:
        for status in ("download-running", "download-failed"):
            by_id(status).hidden = status != shown
        if shown:
            by_id(shown).scrollIntoView(False)
            self._live.say(by_id(shown).textContent)
