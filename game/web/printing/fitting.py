"""Text as large as fits, by trial. The browser knows each script's fonts and breaks."""

from game.web.platform.dom import Js

TRIALS = 7
SMALLEST_MM, LARGEST_MM = 1.5, 60.0
READABLE_MM = 3.5  # Below this, a long word had better break.


def fit_text(pages: Js) -> None:
    texts = list(pages.querySelectorAll(".words > span"))
    tiny = [text for text, size in zip(texts, _fit(texts), strict=True) if size < READABLE_MM]
    for text in tiny:
        text.classList.add("may-break")
    _fit(tiny)


def _fit(texts: list[Js]) -> list[float]:
    """All are set before any is measured, so a trial costs one layout."""
    styles, boxes = [text.style for text in texts], [text.parentElement for text in texts]
    rooms = [(box.clientWidth, box.clientHeight) for box in boxes]
    sizes, step = [SMALLEST_MM] * len(texts), LARGEST_MM / SMALLEST_MM
    for _trial in range(TRIALS):
        step **= 0.5
        _set(styles, [size * step for size in sizes])
        for place, (text, (width, height)) in enumerate(zip(texts, rooms, strict=True)):
            if text.scrollWidth <= width and text.offsetHeight <= height:
                sizes[place] *= step
    _set(styles, sizes)
    return sizes


def _set(styles: list[Js], sizes: list[float]) -> None:
    for style, size in zip(styles, sizes, strict=True):
        style.setProperty("--size", f"{size:.2f}")
