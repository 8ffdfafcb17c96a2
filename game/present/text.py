"""Every sentence goes through `_` or `ngettext`, whole, with its fields named.

Numbers, dates and lists are written by the locale that the page hands in: the browser's `Intl`.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Protocol

from game.translatable import Sentence

FULL_STOPS = ".\u3002"
SENTENCE_ENDS = (*FULL_STOPS, *"!?\uff01\uff1f\u061f")


class Locale(Protocol):
    right_to_left: bool

    def number(self, value: float) -> str: ...
    def signed(self, value: int) -> str: ...
    def percent(self, share: float) -> str: ...
    def day(self, day: date) -> str: ...
    def month(self, day: date) -> str: ...
    def weekday(self, day: date) -> str: ...
    def first_weekday(self) -> int: ...  # 0 is Monday.
    def listed(self, items: Sequence[str]) -> str: ...
    def language(self, tag: str) -> str: ...  # Its name.


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int, /) -> str:
        return one if count == 1 else many


_locale: Locale
_catalogue: Catalogue


def use(locale: Locale, catalogue: Catalogue) -> None:
    global _locale, _catalogue
    _locale, _catalogue = locale, catalogue


def locale() -> Locale:
    return _locale


def _(message: str, /, **fields: str | float | date) -> str:
    return _filled(_catalogue.gettext(message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: str | float | date) -> str:
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def said(sentence: Sentence) -> str:
    return _(sentence.text, limit=sentence.limit)


def number(value: float) -> str:
    return _locale.number(value)


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def sentences(*parts: str) -> str:
    """Whole sentences, one after another."""
    return " ".join(filter(None, parts))


def as_sentence(phrase: str) -> str:
    # Translators: makes a sentence of a phrase that stands alone elsewhere.
    return _("{phrase}.", phrase=phrase)


def dotted(*parts: str) -> str:
    """Phrases that each stand alone."""
    return " · ".join(map(isolated, filter(None, parts)))


def isolated(text: str) -> str:
    """Inside right-to-left text, a sum, a time or a name must keep its own direction."""
    return f"\u2068{text}\u2069" if _locale.right_to_left else text


def without_isolates(text: str) -> str:
    """For text that is stored, and so must not depend on the language's direction."""
    return text.replace("\u2068", "").replace("\u2069", "")


def _filled(message: str, fields: Mapping[str, str | float | date]) -> str:
    written = {name: _written(value) for name, value in fields.items()}
    for name, text in written.items():
        if text.rstrip("\u2069").endswith(SENTENCE_ENDS):  # As a note, or a short month, may.
            for stop in FULL_STOPS:
                message = message.replace(f"{{{name}}}{stop}", f"{{{name}}}")
    return message.format_map(written)


def _written(value: str | float | date) -> str:
    if isinstance(value, str):
        return isolated(value)
    return _locale.day(value) if isinstance(value, date) else _locale.number(value)
