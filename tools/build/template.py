"""Renders index.html with Jinja2: its panels, art, styles and scripts all end up inside it."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from types import CodeType

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, TemplateError
from jinja2.bccache import Bucket
from markupsafe import Markup

from tools.build import BuildError
from tools.build.bundles import bundle_script, bundle_styles
from tools.build.facts import read_facts
from tools.build.guide import read_guide
from tools.build.motifs import late_sprites, page_sprite
from tools.build.parts import read_parts
from tools.build.phrases import Phrases


def page_phrases(source: Path) -> Phrases:
    phrases = Phrases()
    phrases.feed(render(source, hosted=True, head="", start="", phrases=phrases))
    phrases.feed(render_panels(source, _late_panels(source), phrases))
    return phrases


def render(
    source: Path, *, hosted: bool, head: str, start: str, phrases: Phrases | None = None
) -> str:
    """`head` and `start` are markup for the ends of the head and of the body."""

    def styles(path: str) -> Markup:
        return Markup(element("style", bundle_styles(source / path)))

    def script(path: str, **constants: object) -> Markup:
        return Markup(element("script", bundle_script(source / path, **constants)))

    late = _late_panels(source)
    page = _render(
        _environment(source, phrases),
        "index.html",
        hosted=hosted,
        head=Markup(head),
        start=Markup(start),
        motifs=Markup(page_sprite(source)),
        styles=styles,
        script=script,
        late_panels=late,
    )
    all_markup = page + render_panels(source, late) + "".join(late_sprites(source).values())
    ids = Counter(re.findall(r'<[^<>]* id="([^"]+)"', all_markup))
    if twice := [id_ for id_, count in ids.items() if count > 1]:
        raise BuildError(f"Two elements or motifs of the page have the id {', '.join(twice)}")
    return page


def render_panels(source: Path, panels: Iterable[str], phrases: Phrases | None = None) -> str:
    """The markup that a late part brings."""
    environment = _environment(source, phrases)
    return "".join(_render(environment, f"game/web/panels/{p}.html", panel=p) for p in panels)


def _late_panels(source: Path) -> dict[str, str]:
    """Each with the part that brings it."""
    return {panel: name for name, part in read_parts(source).items() for panel in part.panels}


class _CompiledTemplates(BytecodeCache):
    """A build renders each template several times, and compiling it is most of that work."""

    def __init__(self) -> None:
        self._by_checksum: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._by_checksum.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_checksum[bucket.key, bucket.checksum] = bucket.code


_compiled = _CompiledTemplates()


def _environment(source: Path, phrases: Phrases | None) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(source),
        bytecode_cache=_compiled,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    phrases = phrases or Phrases()
    environment.globals |= read_facts(source) | {"_": phrases.gettext, "ngettext": phrases.ngettext}
    environment.globals["read_guide"] = lambda: read_guide(source)
    return environment


def _render(environment: Environment, template: str, **given: object) -> str:
    try:
        return environment.get_template(template).render(given)
    except TemplateError as error:
        raise BuildError(f"The page could not be rendered: {error}") from error


def element(tag: str, text: str, attributes: str = "") -> str:
    """A <script> or <style>, whose text cannot be escaped."""
    if f"</{tag}" in text.lower():
        raise BuildError(f"Text for an inline <{tag}> must not contain </{tag}")
    return f"<{f'{tag} {attributes}'.strip()}>{text}</{tag}>"
