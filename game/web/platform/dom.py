"""Small helpers over the DOM. Text only ever enters the page as text, never as markup.

A browser's page translator replaces text nodes, so none is kept, and no text is read back.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from game.text_runs import runs

Js = Any  # A JavaScript object. It is falsy if null (which is not None), or of size 0.
SVG = "http://www.w3.org/2000/svg"
EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif'

# What was last written, so that drawing everything again touches only what changed.
_written: dict[tuple[str, str], str | None] = {}


@cache
def by_id(id_: str) -> Js:
    return document.getElementById(id_)


def set_text(id_: str, text: str) -> bool:
    """True if that changed it."""
    if changed := _changes(id_, "#text", text):
        by_id(id_).textContent = text
    return changed


def set_attribute(id_: str, name: str, value: str | None) -> None:
    if not _changes(id_, name, value):
        return
    if value is None:
        by_id(id_).removeAttribute(name)
    else:
        by_id(id_).setAttribute(name, value)


def show(id_: str, shown: bool) -> None:
    set_attribute(id_, "hidden", None if shown else "")


def set_button(id_: str, button: tuple[str, Enum, str] | None, label_id: str = "") -> None:
    """Its label, its `data-action` and its value. None hides it."""
    show(id_, button is not None)
    if button:
        label, action, value = button
        set_text(label_id or id_, label)
        set_attribute(id_, "data-action", action.value)
        set_attribute(id_, "value", value)


def set_flag(id_: str, name: str, on: bool) -> None:
    """For ARIA's "true" and "false"."""
    set_attribute(id_, name, "true" if on else "false")


def set_progress(bar: Js, share: float | None) -> None:
    bar.hidden, bar.value = share is None, share or 0


def forget_what_was_written() -> None:
    _written.clear()


def _changes(id_: str, name: str, value: str | None) -> bool:
    key = (id_, name)
    if key in _written and _written[key] == value:
        return False
    _written[key] = value
    return True


def make(tag: str, *children: Js, cls: str = "", **attributes: object) -> Js:
    """An element with children or text. `aria_label="x"` sets `aria-label`."""
    element = document.createElement(tag)
    if cls:
        element.className = cls
    for name, value in attributes.items():
        element.setAttribute(name.replace("_", "-"), str(value))
    element.append(*children)
    return element


def verbatim(tag: str, *children: Js, cls: str = "", **attributes: object) -> Js:
    """For a face or a player's own words, which a browser's page translator must leave alone."""
    return make(tag, *children, cls=cls, translate="no", **attributes)


def in_language(element: Js, tag: str) -> Js:
    """With no tag, it follows the page."""
    if tag:
        element.lang = tag
    else:
        element.removeAttribute("lang")
    return element


def in_languages(sentence: str, languages: Mapping[str, str] | None) -> list[Js]:
    """Its nodes. `languages` gives the tag of each text within it that has its own."""
    if not languages:
        return [sentence]
    return [
        verbatim("span", text, lang=tag) if tag else text for text, tag in runs(sentence, languages)
    ]


def picture(symbol: str, cls: str) -> Js:
    return _original(symbol, cls).cloneNode(True)


def emoji_picture(symbol: str, cls: str) -> Js:
    """As an SVG, so that it takes its size from the same rules as any other picture."""
    svg, text = picture("", cls), document.createElementNS(SVG, "text")
    svg.setAttribute("viewBox", "-50 -80 100 100")
    text.setAttribute("style", f"font:400 82px {EMOJI_FONTS};text-anchor:middle;fill:currentcolor")
    text.append(symbol)
    svg.replaceChildren(text)
    return svg


@cache
def _original(symbol: str, cls: str) -> Js:
    svg, use = document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")
    use.setAttribute("href", f"#{symbol}")
    svg.setAttribute("class", cls)
    svg.setAttribute("aria-hidden", "true")
    svg.append(use)
    return svg


def from_template(id_: str) -> Js:
    return by_id(id_).content.firstElementChild.cloneNode(True)


def definitions(
    terms: Iterable[tuple[str, str]], languages: Mapping[str, str] | None = None
) -> list[Js]:
    return [
        make("div", make("dt", *in_languages(term, languages)), make("dd", value))
        for term, value in terms
    ]


def table_row(heading: Sequence[Js], cells: Iterable[object]) -> Js:
    return make("tr", make("th", *heading, scope="row"), *(make("td", str(c)) for c in cells))


def listen(target: Js, kind: str, handler: Callable[[Js], object], capture: bool = False) -> None:
    """For the life of the page: one proxy each, never destroyed."""
    target.addEventListener(kind, create_proxy(handler), capture)


def when_chosen(id_: str, take: Callable[[list[Js]], None]) -> None:
    def on_change(event: Js) -> None:
        files = list(event.target.files)
        event.target.value = ""  # Or choosing the same file again would go unheard.
        if files:
            take(files)

    listen(by_id(id_), "change", on_change)


def plain(fields: Mapping[str, object]) -> Js:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def key_of(event: Js) -> str:
    """Empty for autofill, which sends no key, and for a key that an input method takes.

    Safari has ended the composition by the time its Enter arrives, so only the code tells.
    """
    is_taken = getattr(event, "isComposing", False) or getattr(event, "keyCode", 0) == 229
    return "" if is_taken else str(getattr(event, "key", ""))


def normalized(text: str) -> str:
    """Unicode's NFC, so that text which looks the same is the same."""
    return text if text.isascii() else str(window.String.prototype.normalize.call(text))


class Timer:
    """For what goes on in spite of Pause. The round's own delays are the session's."""

    def __init__(self) -> None:
        self._then: Callable[[], None] = lambda: None
        self._fire = create_proxy(lambda: self._then())
        self._id = 0

    def start(self, delay_ms: float, then: Callable[[], None]) -> None:
        self.stop()
        self._then, self._id = then, window.setTimeout(self._fire, delay_ms)

    def stop(self) -> None:
        if self._id:
            window.clearTimeout(self._id)
            self._id = 0
