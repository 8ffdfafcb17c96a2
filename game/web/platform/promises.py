"""The browser's promises, as something that a job can wait for."""

from contextlib import suppress

from game.later import Later
from game.web.platform.dom import Js


class RejectedError(Exception):
    pass


async def promised(promise: Js) -> Js:
    later = Later[list[Js]]()
    promise.then(lambda result=None: later.give([result]), lambda _reason=None: later.give([]))
    for result in await later:
        return result
    raise RejectedError


async def if_kept(promise: Js) -> Js:
    """None where it is rejected."""
    with suppress(RejectedError):
        return await promised(promise)
