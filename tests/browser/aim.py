"""Looks at an element in one round trip. Playwright takes several, and waits for frames."""

MIDDLES = """(all) => all.map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""

BOX = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.getClientRects().length ? { x, y, width, height } : null;
}"""

MIDDLE_OF_CELL = f"""(number) => {{
  const card = document.querySelectorAll(".card")[number];
  return card && ({MIDDLES})([card.parentNode])[0];
}}"""

# What Playwright's click would wait for: enabled, at rest, and on top at either spot of `press`.
BOXES_IF_READY = """(all) => all.map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const onTop = (right) =>
    button.contains(document.elementFromPoint(x + width / 2 + right, y + height / 2));
  const moving = document.getAnimations().some(({ effect }) => effect.target.contains(button));
  const enabled = !button.closest(":disabled, [aria-disabled=true]");
  return enabled && !moving && onTop(0) && onTop(17) ? { x, y, width, height } : null;
})"""


def ask(locator, script, argument=None):
    """As `locator.evaluate`, at a fifth of its cost if the element is there."""
    of_one = f"(all, argument) => all.length === 1 && [({script})(all[0], argument)]"
    if found := locator.evaluate_all(of_one, argument):
        return found[0]
    return locator.evaluate(script, argument)  # It waits, or says what is wrong.


def box_of(locator):
    """As `locator.bounding_box`."""
    return ask(locator, BOX)


def middle_of(locator):
    box = box_of(locator)
    assert box, f"{locator} is not displayed"
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def box_if_ready(*choices):
    """Of the first that matches anything. None leaves it to Playwright, to scroll, wait or fail."""
    for locator in choices:
        if boxes := locator.evaluate_all(BOXES_IF_READY):
            return boxes[0] if len(boxes) == 1 else None
    return None
