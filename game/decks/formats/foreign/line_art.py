"""What to put behind a picture, since JPEG has no transparency and Safari cannot write WebP."""

CARD, DARK = "#fffaf1", "#4a3f35"
PALE = 215  # From this lightness up, ink hardly shows on a card's face.


def ground_for(pixels: bytes) -> str:
    """A card's face, unless nearly all that is drawn would vanish on it. `pixels` are RGBA."""
    opacities = pixels[3::4]
    ink = sum(opacities)
    if ink > 0.98 * 255 * len(opacities):
        return CARD
    colours = zip(pixels[0::4], pixels[1::4], pixels[2::4], opacities, strict=True)
    pale = sum(a for r, g, b, a in colours if 0.21 * r + 0.72 * g + 0.07 * b >= PALE)
    return DARK if pale > 0.8 * ink else CARD
