"""Each player's mark in shared play."""

from game.rules.guests import MEMORY_SPANS
from game.rules.round import Rival
from game.web.dom import Js, make, picture


def badge(rival: Rival | None, seat: int) -> Js:
    if seat and rival in MEMORY_SPANS:
        return make("span", picture(f"guest-{rival}"), cls="badge guest", aria_hidden="true")
    # CSS draws the number, so that it is not part of a card's or a tile's text.
    return make("span", cls="badge second" if seat else "badge", aria_hidden="true")
