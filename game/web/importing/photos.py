"""A picture as a deck stores it: upright, small, opaque, and nothing but its pixels."""

from pyscript import document, window

from game.decks.deck import media_key
from game.decks.limits import DeckError, DeckProblem
from game.web.platform.dom import Js, plain
from game.web.platform.promises import RejectedError, promised

LARGEST_ADDRESS = 95_000  # Characters of base64, so that it is stored in under 100 KB.
TRIES = ((640, 0.82), (640, 0.65), (480, 0.6), (320, 0.5), (200, 0.4))  # Longer side, quality.
GROUND = "#fffaf1"  # A card's face. JPEG has no transparency, and Safari cannot write WebP.


async def scaled(blob: Js) -> tuple[str, str]:
    """Its key and its `data:` address. Raises DeckError."""
    try:
        bitmap = await promised(
            window.createImageBitmap(blob, plain({"imageOrientation": "from-image"}))
        )
    except RejectedError:
        raise DeckError(DeckProblem.OTHER_PICTURE) from None
    canvas = document.createElement("canvas")
    for side, quality in TRIES:
        scale = min(1, side / max(bitmap.width, bitmap.height))
        canvas.width, canvas.height = (
            max(1, round(n * scale)) for n in (bitmap.width, bitmap.height)
        )
        pen = canvas.getContext("2d")
        pen.fillStyle, pen.imageSmoothingQuality = GROUND, "high"
        pen.fillRect(0, 0, canvas.width, canvas.height)
        pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
        address: str = canvas.toDataURL("image/jpeg", quality)
        if len(address) <= LARGEST_ADDRESS:
            break
    bitmap.close()  # Before the next is opened: a photo can take 200 MB.
    return media_key(address), address
