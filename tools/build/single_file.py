"""picnic-pairs.html: the page with the whole runtime inside it."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from tools.build.bundles import ASSETS, bundle_script
from tools.build.page import build_page
from tools.build.runtime import RuntimeFile, describe
from tools.build.template import element

OWN_MARKUP = 'type="text/plain" id="own-markup"'
OWN_TEXT = r"(?s)<(script|style)([^>]*)>(.*?)</\1>"


def build_single_file(
    source: Path, *, head: str, runtime: Mapping[str, RuntimeFile], licences: str
) -> bytes:
    payload = [element("script", licences, 'type="text/plain" id="licences"')]
    payload += [_embed(file) for file in runtime.values()]
    payload += [element("script", "", OWN_MARKUP)]
    page = build_page(
        source,
        hosted=False,
        head=head,
        start_script=bundle_script(ASSETS / "start" / "single-file.js", FILES=describe(runtime)),
        after="\n".join(payload),
    )
    return _knowing_its_markup(page).encode()


def _knowing_its_markup(page: str) -> str:
    """So that game/web/single_file.py can put the file together again from the open page."""
    marked = re.sub(OWN_TEXT, r"<\1 data-own\2>\3</\1>", page.replace("\r\n", "\n"))
    between = re.sub(OWN_TEXT, "<\\1\\2>\0</\\1>", marked).split("\0")
    packed = base64.b64encode(zlib.compress(json.dumps(between).encode(), 9)).decode()
    return marked.replace(f"{OWN_MARKUP}>", f"{OWN_MARKUP}>{packed}")


def _embed(file: RuntimeFile) -> str:
    text = base64.b64encode(file.packed).decode()
    return element("script", text, f'type="text/plain" id="{file.name}"')
