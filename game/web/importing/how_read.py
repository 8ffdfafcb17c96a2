"""Draws "How it was read" in the editor, and asks for the list to be read otherwise."""

from collections.abc import Callable

from pyscript import document

from game.play.decks.imports import Listing
from game.play.intents import Import, Intent
from game.present.panels import how_read
from game.web.platform.dom import Js, by_id, from_template, listen, make, set_text, show


class HowReadView:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._listing: Listing | None = None
        self._asked = False  # For the next listing, which then leaves it open.
        listen(by_id("how-read"), "change", self._read_otherwise)

    def draw(self, listing: Listing) -> None:
        model = how_read.model(listing)
        if not self._listing or self._listing.readings is not listing.readings:
            by_id("how-read").open = bool(model.doubt) or self._asked
        self._listing, self._asked = listing, False
        set_text("how-line", model.line)
        set_text("how-doubt", model.doubt)
        switch = by_id("has-header")
        switch.checked, switch.parentElement.hidden = bool(model.header), model.header is None
        for element_id, (options, chosen, is_fixed) in model.menus.items():
            select = by_id(element_id)
            select.replaceChildren(*(make("option", text, value=v) for v, text in options.items()))
            select.value, select.parentElement.hidden = chosen, len(options) < 2
            select.disabled = is_fixed
        group = by_id("readings")
        had_focus = group.contains(document.activeElement)
        group.replaceChildren(
            *map(_alternative, range(len(model.alternatives)), model.alternatives)
        )
        show("readings", bool(model.alternatives))
        if had_focus:
            (group.querySelector(":checked") or switch).focus()

    def _read_otherwise(self, event: Js) -> None:
        control, listing = event.target, self._listing
        if not listing:
            return
        if control.id == "encoding":
            source = listing.otherwise(listing.wish, control.value)
        else:
            value = control.checked if control.type == "checkbox" else control.value
            wish = how_read.wish_after(listing, control.id or control.name, int(value))
            source = listing.otherwise(wish, listing.encoding)
        self._asked = True
        self._send(Import([source], again=True))


def _alternative(place: int, alternative: how_read.Alternative) -> Js:
    label = from_template("reading")
    radio, line, pairs = label.children
    radio.value, radio.checked = place, alternative.is_chosen
    line.textContent, pairs.textContent = alternative.line, "\n".join(alternative.pairs)
    return label
