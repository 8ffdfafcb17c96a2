"""The browser's ways of writing numbers, dates and lists."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache

from pyodide.ffi import JsException
from pyscript import window

from game.web.platform.dom import Js, plain

FORMATS: dict[str, tuple[str, dict[str, object]]] = {
    "number": ("NumberFormat", {"useGrouping": "min2"}),
    "signed": ("NumberFormat", {"useGrouping": "min2", "signDisplay": "exceptZero"}),
    "percent": ("NumberFormat", {"style": "percent"}),
    "day": ("DateTimeFormat", {"timeZone": "UTC", "day": "numeric", "month": "short"}),
    "month": ("DateTimeFormat", {"timeZone": "UTC", "month": "long", "year": "numeric"}),
    "weekday": ("DateTimeFormat", {"timeZone": "UTC", "weekday": "short"}),
    "initial": ("DateTimeFormat", {"timeZone": "UTC", "weekday": "narrow"}),
    "list": ("ListFormat", {}),
    "language": ("DisplayNames", {"type": "language", "languageDisplay": "standard"}),
}
DAY_MS = 24 * 60 * 60 * 1000
LONGEST_WEEKDAY = 4


class IntlLocale:
    def __init__(self, tag: str, right_to_left: bool) -> None:
        self.right_to_left = right_to_left
        # British, for "31 Dec". The digits are those of the sums and the clock in any language.
        self._tag = f"{'en-GB' if tag == 'en' else tag}-u-nu-latn"

    def number(self, value: float) -> str:
        return _format(self._tag, "number", value)

    def signed(self, value: int) -> str:
        return _format(self._tag, "signed", value).replace("-", "\N{MINUS SIGN}")

    def percent(self, share: float) -> str:
        return _format(self._tag, "percent", share)

    def day(self, day: date) -> str:
        return _format(self._tag, "day", _unix_ms(day))

    def month(self, day: date) -> str:
        return _format(self._tag, "month", _unix_ms(day))

    def weekday(self, day: date) -> str:
        """For a narrow column: its initial, in a language that has no short names."""
        week = (_format(self._tag, "weekday", number * DAY_MS) for number in range(7))
        fits = max(map(len, week)) <= LONGEST_WEEKDAY
        return _format(self._tag, "weekday" if fits else "initial", _unix_ms(day))

    def first_weekday(self) -> int:
        """That of the browser's region. Monday where it will not say."""
        with suppress(AttributeError, JsException):
            region = window.Intl.Locale.new(window.navigator.language)
            week = region.getWeekInfo() if hasattr(region, "getWeekInfo") else region.weekInfo
            return int(week.firstDay) - 1
        return 0

    def listed(self, items: Sequence[str]) -> str:
        return str(_formatter(self._tag, "list").format(window.Array.of(*items)))

    def language(self, tag: str) -> str:
        with suppress(JsException):  # A deck can bring a tag that is not well formed.
            return str(_formatter(self._tag, "language").of(tag))
        return tag


@lru_cache(maxsize=256)
def _format(tag: str, name: str, value: float) -> str:
    return str(_formatter(tag, name).format(value))


@cache
def _formatter(tag: str, name: str) -> Js:
    kind, options = FORMATS[name]
    return getattr(window.Intl, kind).new(tag, plain(options))


def _unix_ms(day: date) -> int:
    return (day - date(1970, 1, 1)).days * DAY_MS
