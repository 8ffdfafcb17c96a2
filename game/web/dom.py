"""Small helpers over the DOM. Text only ever enters the page as text, never as markup."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document

Js = Any  # A JavaScript object. Its `null` is falsy, but is not None.
SVG = "http://www.w3.org/2000/svg"

# What was last written, so that drawing everything again touches only what changed.
_written: dict[tuple[str, str], str | None] = {}


@cache
def by_id(id_: str) -> Js:
    return document.getElementById(id_)


def set_text(id_: str, text: str) -> None:
    if _changes(id_, "#text", text):
        by_id(id_).textContent = text


def set_attribute(id_: str, name: str, value: str | None) -> None:
    if not _changes(id_, name, value):
        return
    if value is None:
        by_id(id_).removeAttribute(name)
    else:
        by_id(id_).setAttribute(name, value)


def show(id_: str, shown: bool) -> None:
    set_attribute(id_, "hidden", None if shown else "")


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


def picture(symbol: str, cls: str = "motif") -> Js:
    svg, use = document.createElementNS(SVG, "svg"), document.createElementNS(SVG, "use")
    use.setAttribute("href", symbol_href(symbol))
    svg.setAttribute("class", cls)
    svg.setAttribute("aria-hidden", "true")
    svg.append(use)
    return svg


def symbol_href(symbol: str) -> str:
    return "#" + symbol.replace(" ", "-")


def from_template(id_: str) -> Js:
    return by_id(id_).content.firstElementChild.cloneNode(True)


def definitions(rows: Iterable[tuple[str, str]]) -> list[Js]:
    return [make("div", make("dt", term), make("dd", value)) for term, value in rows]


def table_row(heading: Sequence[Js], cells: Iterable[object]) -> Js:
    return make("tr", make("th", *heading, scope="row"), *(make("td", str(c)) for c in cells))


def check_radio(name: str, value: str) -> None:
    document.querySelector(f'input[name="{name}"][value="{value}"]').checked = True


def listen(target: Js, kind: str, handler: Callable[[Js], None]) -> None:
    """For the life of the page: one proxy each, never destroyed."""
    target.addEventListener(kind, create_proxy(handler))


def announce(text: str) -> None:
    live = by_id("live")
    # Screen readers skip a repeat, so a repeat is made to differ by a trailing space.
    live.textContent = text + "\N{NO-BREAK SPACE}" * (live.textContent == text)


def report(id_: str, message: str) -> None:
    """Show a message in a panel's status line, bring it into view and say it."""
    set_text(id_, message)
    by_id(id_).scrollIntoView(False)
    announce(message)
