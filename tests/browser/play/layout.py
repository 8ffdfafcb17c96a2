"""The sizes and looks in which each screen must fit."""

from pathlib import Path

PROJECTOR, ZOOMED_PHONE, ZOOMED_FOURFOLD = (1920, 1080), (195, 422), (320, 256)
ZOOMED = {(640, 360), ZOOMED_PHONE, ZOOMED_FOURFOLD}
EXTREMES = {(390, 844), (360, 640), (320, 568), (568, 320), (844, 390), PROJECTOR}

# The garden's cards at each size; None where they shrink to fit.
SCREENS = {
    (390, 844): (80, 108),
    (430, 932): (80, 108),
    (820, 1180): (80, 108),
    (390, 740): (80, 108),
    (360, 780): (74, 100),
    (390, 664): (80, 92),
    (375, 667): (74, 92),
    (360, 640): (74, 92),
    (320, 568): None,
    (844, 390): None,
    (568, 320): None,
    PROJECTOR: (80, 108),
    (640, 360): None,  # A laptop at 200% zoom.
    ZOOMED_PHONE: None,  # At 200%.
    ZOOMED_FOURFOLD: None,
}

# It moves no box that is measured, and spares each size its painting and the closed panels.
MEASURE_ONLY = """html, .panel { opacity: 0 }
  .layer:not(.open) { content-visibility: hidden }
  use, .b, svg:has(symbol), [inert] .cell,
  .layer:not(.open, .fading) { display: none !important }"""

FIND_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
WEAR = """(look) => {
  const page = document.documentElement;
  page.style.fontSize = look === "large text" ? "200%" : "";
  page.dataset.cards = look === "big cards" ? "big" : "standard";
  page.dir = look === "right to left" ? "rtl" : "ltr";
}"""
FAULTS_BY_LOOK = f"""([size, looks]) => {{
  if (innerWidth !== size[0] || innerHeight !== size[1]) throw new Error(`not at ${{size}}`);
  window.findFaults ??= (\n{FIND_FAULTS});
  return looks.map(([look, allowed]) => (({WEAR})(look), findFaults(allowed)));
}}"""


def looks(size, panel):
    """Large text is not added to zoom, and a panel grows with Big cards only on a projector."""
    yield "plain"
    if not panel or size == PROJECTOR:
        yield "big cards"
    if size not in ZOOMED and (not panel or size in EXTREMES):
        yield "large text"
    if size == (320, 568):
        yield "right to left"


def allowance(size, look, panel):
    """Six cards of 44 px cannot cross a zoomed phone, where 24 px are 48 of the screen's."""
    if size == ZOOMED_PHONE:
        return {"leastTarget": 24, "mayScroll": bool(panel) or look == "big cards"}
    return {"mayScroll": look == "large text" or size == ZOOMED_FOURFOLD}


def layout_faults(player):
    """What scrolls, spills or overlaps on the screen that is showing, by size and look."""
    panel, faults, worn = player.panel(), {}, "plain"
    style = player.page.add_style_tag(content=MEASURE_ONLY)
    # Sizes of one width lay out faster in a row. It ends on the phone, where a walk goes on.
    for size in sorted(SCREENS, key=lambda size: (size[0] == 390, size)):
        player.lay_out_at(size)
        in_order = sorted(looks(size, panel), key=worn.__ne__)  # Each change restyles the page.
        allowed = [[look, allowance(size, look, panel)] for look in in_order]
        found = player.page.evaluate(FAULTS_BY_LOOK, [list(size), allowed])
        faults |= {(size, look): f for look, f in zip(in_order, found, strict=True) if f}
        worn = in_order[-1]
    style.evaluate(f"style => (style.remove(), ({WEAR})('plain'))")
    return faults
