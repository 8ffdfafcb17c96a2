"""Fetching the game's newer release, for a link that this one cannot read."""

from pyodide.ffi import create_once_callable
from pyscript import document, window

from game.later import Later
from game.problems import Problem
from game.web.platform.dom import plain
from game.web.platform.promises import RejectedError, promised

ONCE = plain({"once": True})


async def fetch_newer() -> Problem | None:
    """None if a reload would now bring another release."""
    if not (release := document.documentElement.getAttribute("data-release")):
        return Problem.RELEASE_NOT_IN_FILE
    try:
        await _update_offline_copy()
        page = await promised(window.fetch(window.location.pathname, plain({"cache": "reload"})))
        text = await promised(page.text()) if page.ok else ""
    except RejectedError:
        text = ""
    if not text:
        return Problem.RELEASE_UNREACHABLE
    return Problem.RELEASE_NOT_HOSTED if release in text else None


async def _update_offline_copy() -> None:
    """Raises RejectedError if there is one, and the host cannot be reached or fails midway."""
    workers = getattr(window.navigator, "serviceWorker", None)
    if not (workers and workers.controller):
        return
    registration = await promised(workers.ready)
    await promised(registration.update())
    worker = registration.installing or registration.waiting or registration.active
    while worker.state not in ("activated", "redundant"):
        changed = Later[object]()
        worker.addEventListener("statechange", create_once_callable(changed.give), ONCE)
        await changed
    if worker.state == "redundant":
        raise RejectedError
