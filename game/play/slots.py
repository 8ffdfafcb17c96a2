"""Where rounds are kept. Each slot holds one, so switching between slots discards nothing."""

from datetime import date

from game.rules.round import Kind, Rival, Setup
from game.rules.tables import Table

LINK_SLOT = "link"


def home_slot(table: Table, rival: Rival | None = None) -> str:
    return f"{rival}-{table.key}" if rival else table.key


def daily_slot(day: date) -> str:
    """Days take turns in two slots, so today's picnic never displaces yesterday's."""
    return f"daily-{day.toordinal() % 2}"


def slot_of(setup: Setup) -> str:
    if setup.day:
        return daily_slot(setup.day)
    return LINK_SLOT if setup.kind is Kind.LINK else home_slot(setup.table, setup.rival)


def is_away(setup: Setup) -> bool:
    """The daily and links are visits, from which "Back to my round" leads home."""
    return slot_of(setup) not in HOME_SLOTS


HOME_SLOTS = {home_slot(t, rival): (t, rival) for t in Table for rival in (None, *Rival)}
SLOTS = (*HOME_SLOTS, "daily-0", "daily-1", LINK_SLOT)
