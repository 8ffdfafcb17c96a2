"""Each player's mark in shared play."""

from game.rules.guests import MEMORY_SPANS
from game.rules.round import Rival
from game.web.dom import Js, picture


def badge(rival: Rival, seat: int) -> Js:
    is_guest = seat == 1 and rival in MEMORY_SPANS
    return picture(f"guest-{rival}" if is_guest else f"player-{seat + 1}", cls="badge")
