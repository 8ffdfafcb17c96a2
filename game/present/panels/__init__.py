"""Each panel's view model, and what it needs. Each is imported when its panel is first opened."""

from contextlib import suppress
from functools import cache
from importlib import import_module

from game.play.panels import Needs, Panel


@cache
def needs_of(panel: Panel) -> Needs:
    with suppress(ModuleNotFoundError):
        return getattr(import_module(f"{__name__}.{panel.value}"), "NEEDS", Needs.NOTHING)
    return Needs.NOTHING
