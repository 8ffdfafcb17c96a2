"""Turns the source index.html into a page that needs no other file for its first frame."""

import base64
import json
import re
from pathlib import Path

from tools.build import BuildError
from tools.build.bundles import bundle_script, minify_styles
from tools.build.node import PACKAGES

FONT = PACKAGES / "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2"
# assets/start/start.js points this address at the downloaded runtime.
PYSCRIPT_CONFIG = {"interpreter": "interpreter://runtime/pyodide.js"}

STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>')
SCRIPT = re.compile(r'<script src="([^"]+)"></script>')
INCLUDE = re.compile(r"<!-- include (\S+) -->")
COMMENT = re.compile(r"<!--(?! build:).*?-->", re.DOTALL)


def inline_sources(source: Path) -> str:
    """The page with its art, styles and scripts in place, and the build's markers still there."""
    page = drop_elements((source / "index.html").read_text("utf-8"), "data-source-only")
    page = INCLUDE.sub(lambda found: (source / found[1]).read_text("utf-8"), page)
    page = re.sub(r"\n\s+", "\n", COMMENT.sub("", page))

    styles = minify_styles([source / path for path in STYLESHEET.findall(page)])
    replacements = iter([element("style", styles)])
    page = STYLESHEET.sub(lambda _: next(replacements, ""), page)
    return SCRIPT.sub(lambda found: element("script", bundle_script(source / found[1])), page)


def finish_page(page: str, *, head: str, main: str, start_script: str, after: str = "") -> str:
    """Fill the two markers. `main` is the source of main.py."""
    config = json.dumps(PYSCRIPT_CONFIG)
    python = element("script", main, f"""type="py" async="false" config='{config}'""")
    # Hidden, because PyScript puts an element for output after its script.
    start = f'<div id="start" hidden>{python}</div>{element("script", start_script)}{after}'
    # Nothing is painted until the parser gets that far, so half a page never shifts into place.
    expect = '<link rel="expect" href="#start" blocking="render">'
    page = _fill(page, "<!-- build:head -->", expect + _font_face() + head)
    return _fill(page, "<!-- build:start -->", start)


def drop_elements(page: str, attribute: str) -> str:
    """Remove each element with this attribute. None may hold another element of its own kind."""
    return re.sub(rf"<(\w+)[^<>]*\s{attribute}(?![\w-]).*?</\1\s*>", "", page, flags=re.DOTALL)


def element(tag: str, text: str, attributes: str = "") -> str:
    """A <script> or <style>, whose text cannot be escaped."""
    if f"</{tag}" in text.lower():
        raise BuildError(f"Text for an inline <{tag}> must not contain </{tag}")
    return f"<{f'{tag} {attributes}'.strip()}>{text}</{tag}>"


def data_address(content_type: str, content: bytes) -> str:
    return f"data:{content_type};base64,{base64.b64encode(content).decode()}"


def _font_face() -> str:
    """In the page itself: a font that comes later shifts the text, or shows up too late."""
    address = data_address("font/woff2", FONT.read_bytes())
    face = f"font-family:Nunito;font-weight:200 1000;font-display:block;src:url({address})"
    # Left alone, a browser would open even this font only after a first layout without it.
    load_now = element("script", 'document.fonts.load("1em Nunito")')
    return element("style", f"@font-face{{{face}}}") + load_now


def _fill(page: str, marker: str, content: str) -> str:
    if page.count(marker) != 1:
        raise BuildError(f"index.html must have exactly one {marker}")
    return page.replace(marker, content)
