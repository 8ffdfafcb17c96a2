"""A picture as a deck stores it: upright, small, opaque, and nothing but its pixels."""

from functools import cache

from pyodide.ffi import JsException
from pyscript import document, window

from game.decks.deck import media_key
from game.decks.formats.foreign.file_kinds import is_svg, why_not_drawn
from game.decks.formats.foreign.line_art import ground_for
from game.decks.limits import LARGEST_SCALED_PHOTO_BYTES, DeckError
from game.web.importing import files
from game.web.platform.dom import Js
from game.web.platform.promises import if_kept
from game.web.sources import part

JPEG, WEBP = "image/jpeg", "image/webp"  # WebP is smaller, but slow, and Safari cannot write it.
# By longer side, each type and quality. A tablet shows a matched photo about 1,000 px wide.
TRIES = {
    1280: ((JPEG, 0.7),),
    1024: ((JPEG, 0.6), (WEBP, 0.45), (JPEG, 0.4)),
    800: ((WEBP, 0.4), (JPEG, 0.4)),
    640: ((JPEG, 0.45),),
    440: ((JPEG, 0.45),),
    200: ((JPEG, 0.4),),
}
SAMPLE = 96  # The side of the copy by which the ground is chosen.


async def scaled(blob: Js) -> tuple[str, str]:
    """Its key and its `data:` address. Raises DeckError."""
    head = await files.head_of(blob)
    is_vector, script = is_svg(head), (await part("import")).script
    image = await if_kept((script.openSvg if is_vector else window.createImageBitmap)(blob))
    if image is None:
        raise DeckError(why_not_drawn(head))
    try:
        address = _encoded(image, may_grow=is_vector)
    except JsException:  # A browser may refuse to draw an SVG, or to give it back.
        raise DeckError(why_not_drawn(head)) from None
    finally:
        if not is_vector:
            image.close()  # Before the next is opened: a photo can take 200 MB.
    return media_key(address), address


def _encoded(image: Js, *, may_grow: bool) -> str:
    size = (image.width or 1, image.height or 1)  # An SVG need not have one.
    ground = ""
    for side, encodings in TRIES.items():
        scale = side / max(size) if may_grow else min(1, side / max(size))
        width, height = (max(1, round(n * scale)) for n in size)
        pen = _drawn(image, width, height)
        if not ground:
            sample = _drawn(pen.canvas, SAMPLE, SAMPLE).getImageData(0, 0, SAMPLE, SAMPLE)
            ground = ground_for(sample.data.to_bytes())
        pen.fillStyle, pen.globalCompositeOperation = ground, "destination-over"
        pen.fillRect(0, 0, width, height)
        for kind, quality in encodings:
            if _can_write(kind):
                address: str = pen.canvas.toDataURL(kind, quality)
                if len(address) <= LARGEST_SCALED_PHOTO_BYTES:
                    return address
        image = pen.canvas  # Quicker to scale down further.
    return address


@cache
def _can_write(kind: str) -> bool:
    return kind == JPEG or kind in document.createElement("canvas").toDataURL(kind)


def _drawn(image: Js, width: int, height: int) -> Js:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    pen = canvas.getContext("2d")
    pen.imageSmoothingQuality = "high"
    pen.drawImage(image, 0, 0, width, height)
    return pen
