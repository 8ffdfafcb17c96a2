"""A picture as a deck stores it: upright, small, opaque, and nothing but its pixels."""

from pyodide.ffi import JsException
from pyscript import document, window

from game.decks.deck import media_key
from game.decks.formats.file_kinds import is_svg, why_not_drawn
from game.decks.formats.line_art import ground_for
from game.decks.limits import DeckError
from game.web.importing import files
from game.web.platform.dom import Js
from game.web.platform.promises import RejectedError, promised

LARGEST_ADDRESS = 95_000  # Characters of base64, so that it is stored in under 100 KB.
TRIES = ((640, 0.82), (640, 0.65), (480, 0.6), (320, 0.5), (200, 0.4))  # Longer side, quality.
SAMPLE = 96  # The side of the copy by which the ground is chosen.


async def scaled(blob: Js) -> tuple[str, str]:
    """Its key and its `data:` address. Raises DeckError."""
    head = await files.head_of(blob)
    is_vector, script = is_svg(head), (await files.part("import")).script
    try:
        image = await promised((script.openSvg if is_vector else window.createImageBitmap)(blob))
    except RejectedError:
        raise DeckError(why_not_drawn(head)) from None
    try:
        address = _as_jpeg(image, may_grow=is_vector)
    except JsException:  # A browser may refuse to draw an SVG, or to give it back.
        raise DeckError(why_not_drawn(head)) from None
    finally:
        if not is_vector:
            image.close()  # Before the next is opened: a photo can take 200 MB.
    return media_key(address), address


def _as_jpeg(image: Js, *, may_grow: bool) -> str:
    size = (image.width or 1, image.height or 1)  # An SVG need not have one.
    ground = ""
    for side, quality in TRIES:
        scale = side / max(size) if may_grow else min(1, side / max(size))
        width, height = (max(1, round(n * scale)) for n in size)
        pen = _drawn(image, width, height)
        if not ground:
            sample = _drawn(pen.canvas, SAMPLE, SAMPLE).getImageData(0, 0, SAMPLE, SAMPLE)
            ground = ground_for(sample.data.to_bytes())
        pen.fillStyle, pen.globalCompositeOperation = ground, "destination-over"
        pen.fillRect(0, 0, width, height)
        address: str = pen.canvas.toDataURL("image/jpeg", quality)
        if len(address) <= LARGEST_ADDRESS:
            break
    return address


def _drawn(image: Js, width: int, height: int) -> Js:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height
    pen = canvas.getContext("2d")
    pen.imageSmoothingQuality = "high"
    pen.drawImage(image, 0, 0, width, height)
    return pen
