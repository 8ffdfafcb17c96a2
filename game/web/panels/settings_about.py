"""The About lines in Settings: the licences, and the game as one file."""

from pyscript import document, window

from game.later import Jobs
from game.web.platform.dom import Js, by_id, listen
from game.web.platform.files import fetched, save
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
        listen(by_id("download"), "click", lambda click: _download(live, click))


def _is_iphone_or_ipad() -> bool:
    # An iPad says that it is a Mac, but no Mac has a touch screen.
    agent, touches = window.navigator.userAgent, window.navigator.maxTouchPoints
    return "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and touches > 1)


def _download(live: LiveRegion, click: Js) -> None:
    """Fetched here, because a plain link that fails says nothing."""

    async def download(name: str) -> None:
        _say("download-running", live)
        if file := await fetched(name):
            save({name: file})
        _say(None if file else "download-failed", live)

    click.preventDefault()
    if by_id("download-running").hidden:
        Jobs().start(download(by_id("download").getAttribute("href")))


def _say(shown: str | None, live: LiveRegion) -> None:
    for status in ("download-running", "download-failed"):
        by_id(status).hidden = status != shown
    if shown:
        by_id(shown).scrollIntoView(False)
        live.say(by_id(shown).textContent)
