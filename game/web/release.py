"""Fetching the game's newer release, for a link that this one cannot read."""

from pyodide.ffi import create_once_callable
from pyscript import document, window

from game.later import Later
from game.problems import Problem
from game.web.platform.dom import plain
from game.web.platform.files import fetched
from game.web.platform.promises import RejectedError, if_kept, promised

ONCE = plain({"once": True})


async def fetch_newer() -> Problem | None:
    """None if a reload would now bring another release."""
    if not (release := document.documentElement.getAttribute("data-release")):
        return Problem.RELEASE_NOT_IN_FILE
    if not await _has_updated_offline_copy():
        return Problem.RELEASE_UNREACHABLE
    page = await fetched(window.location.pathname, cache="reload")
    text = page and await if_kept(page.text())
    if not text:
        return Problem.RELEASE_UNREACHABLE
    return Problem.RELEASE_NOT_HOSTED if release in text else None


async def _has_updated_offline_copy() -> bool:
    """False if there is one, and the host cannot be reached or fails midway."""
    workers = getattr(window.navigator, "serviceWorker", None)
    if not (workers and workers.controller):
        return True
    registration = await promised(workers.ready)
    try:
        await promised(registration.update())
    except RejectedError:
        return False
    worker = registration.installing or registration.waiting or registration.active
    while worker.state not in ("activated", "redundant"):
        changed = Later[object]()
        worker.addEventListener("statechange", create_once_callable(changed.give), ONCE)
        await changed
    return bool(worker.state == "activated")
