"""Each .po file in assets/locales/ becomes a part that loads late, and a few texts in the page."""

import io
import json
from collections import Counter
from collections.abc import Iterator
from gettext import GNUTranslations, c2py
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.numbers import get_decimal_symbol

from tools.build import BuildError
from tools.build.bundles import bundle_script
from tools.build.cache import cached
from tools.build.emoji import build_emoji
from tools.build.names import hashed_name
from tools.build.parts import Part
from tools.build.template import element, page_phrases

FOLDER = "assets/locales"
KEYWORDS: dict[str, tuple[int, int] | None] = {"_": None, "N_": None, "ngettext": (1, 2)}
ENGLISH = {"name": "English", "direction": "ltr"}


class Languages(NamedTuple):
    parts: dict[str, Part]
    early_scripts: dict[str, bytes]  # By file name. A visitor's page loads only its own.
    hosted_head: str
    single_file_head: str


def build_languages(source: Path) -> Languages:
    phrases, parts, languages = page_phrases(source), {}, {"en": ENGLISH}
    before_python = [message for message, _file in script_messages(source)]
    scripts: dict[str, str] = {}
    for path in sorted((source / FOLDER).glob("*.po")):
        locale, compiled = locale_of(path), _compile(path)
        catalogue, tag = GNUTranslations(io.BytesIO(compiled)), path.stem.replace("_", "-")
        page = {
            t: phrases.translate(t, catalogue, get_decimal_symbol(locale)) for t in phrases.texts
        } | {message: catalogue.gettext(message) for message in before_python}
        early = {t: page[t] for t in page if phrases.texts.get(t) or t in before_python}
        name = locale.get_display_name() or tag
        languages[tag] = {"name": name[0].upper() + name[1:], "direction": locale.text_direction}
        scripts[tag] = f'pageLanguage.learn("{tag}",{_as_json(early)})'
        files = {
            "messages.mo": _compile(path, for_python=True),
            "page.json": _as_json(page).encode(),
        }
        parts[f"language-{tag}"] = Part(files=files)

    def head(described: object) -> str:
        return element("script", bundle_script(source / "assets/language.js", LANGUAGES=described))

    # With a byte order mark, since few hosts say how a script is encoded.
    contents = {tag: script.encode("utf-8-sig") for tag, script in scripts.items()}
    names = {tag: hashed_name(f"early-{tag}.js", content) for tag, content in contents.items()}
    hosted = languages | {tag: languages[tag] | {"script": names[tag]} for tag in names}
    return Languages(
        parts | build_emoji(languages),
        {names[tag]: content for tag, content in contents.items()},
        head(hosted),
        head(languages) + element("script", ";".join(scripts.values())),
    )


def _as_json(texts: dict[str, str]) -> str:
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":"))


def script_messages(source: Path) -> list[tuple[str, str]]:
    """Each with the file that it is in."""
    paths = [source / "assets/first-frame.js", *sorted((source / "assets/start").glob("*.js"))]
    return [
        (str(message), path.relative_to(source).as_posix())
        for path in paths
        for _line, message, _comments, _context in extract_from_file("javascript", path, KEYWORDS)
    ]


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return pofile.read_po(file, locale=locale_of(path), abort_invalid=True)
    except pofile.PoFileError as error:
        raise BuildError(f"{FOLDER}/{path.name}: {error}") from error


def mismatched_fields(catalogue: Catalog) -> Iterator[str]:
    """A plural form for one number alone may leave out {count}, as Arabic's for two does."""
    numbers_by_form = Counter(map(c2py(catalogue.plural_expr), range(1, 200)))
    for message in catalogue:
        ids = [message.id] if isinstance(message.id, str) else message.id
        strings = [message.string] if isinstance(message.string, str) else message.string or ()
        wanted = _fields(ids[-1])
        for form, text in enumerate(strings if message.id and not message.fuzzy else ()):
            optional = _fields("{count}") if ids[1:] and numbers_by_form[form] <= 1 else set()
            if text and not wanted - optional <= _fields(text) <= wanted:
                yield f"{text!r} does not have the fields of {ids[-1]!r}"


def _fields(text: str) -> set[tuple[str | None, ...]]:
    """Each with its format and conversion, which a translation may not change either."""
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:
        return {("a stray brace",)}


def locale_of(path: Path) -> Locale:
    try:
        return Locale.parse(path.stem)
    except (UnknownLocaleError, ValueError):
        raise BuildError(
            f"{FOLDER}/{path.name} must be named for its language, as pt_BR.po is"
        ) from None


def _compile(path: Path, *, for_python: bool = False) -> bytes:
    def compile_() -> bytes:
        catalogue = read_catalogue(path)
        if faults := list(mismatched_fields(catalogue)):
            raise BuildError("\n".join(f"{FOLDER}/{path.name}: {fault}" for fault in faults))
        if for_python:  # The page's own texts come apart from these.
            for message in list(catalogue):
                if {place for place, _line in message.locations} == {"index.html"}:
                    catalogue.delete(message.id)
        mofile.write_mo(compiled := io.BytesIO(), catalogue)
        return compiled.getvalue()

    return cached("catalogue", [f"{path.name} {for_python}".encode(), path.read_bytes()], compile_)
