"""Which emoji the device can draw. It goes by their measures, as a browser may garble pixels."""

from functools import cache

from pyscript import document

from game.web.platform.dom import EMOJI_FONTS, Js

JOINER = "\u200d"
UNASSIGNED = ("\u0378", "\U0001fc00")  # Firefox's box for a missing glyph grows with its number.
JOINED_SHARE = 0.8  # Of its parts' widths. A sequence that the font lacks is drawn part by part.


@cache
def can_draw(symbol: str) -> bool:
    parts = symbol.split(JOINER)
    if parts[1:]:
        apart = sum(_measures(part)[0] for part in parts)
        return all(map(can_draw, parts)) and _measures(symbol)[0] < JOINED_SHARE * apart
    measures = _measures(symbol)
    return measures[0] > 0 and measures not in map(_measures, UNASSIGNED)


@cache
def _measures(text: str) -> tuple[float, float, float]:
    box = _ruler().measureText(text)
    return box.width, box.actualBoundingBoxAscent, box.actualBoundingBoxDescent


@cache
def _ruler() -> Js:
    ruler = document.createElement("canvas").getContext("2d")
    ruler.font = f"100px {EMOJI_FONTS}"
    return ruler
