"""Where rounds are kept. Each slot holds one, so switching between slots discards nothing."""

from datetime import date

from game.rules.round import Kind, Rival, Setup
from game.rules.tables import Table

LINK_SLOT = "link"
DAILIES_KEPT = 7


def home_slot(table: Table, rival: Rival | None = None) -> str:
    return f"{rival}-{table.key}" if rival else table.key


def daily_slot(day: date) -> str:
    """Days take turns in a week of slots, so today's picnic displaces no recent one."""
    return f"daily-{day.toordinal() % DAILIES_KEPT}"


def slot_of(setup: Setup) -> str:
    if setup.day:
        return daily_slot(setup.day)
    return LINK_SLOT if setup.kind is Kind.LINK else home_slot(setup.table, setup.rival)


def is_away(setup: Setup) -> bool:
    """The daily and links are visits, from which "Back to my round" leads home."""
    return slot_of(setup) not in HOME_SLOTS


HOME_SLOTS = {home_slot(t, rival): (t, rival) for t in Table for rival in (None, *Rival)}
SLOTS = (*HOME_SLOTS, *(f"daily-{n}" for n in range(DAILIES_KEPT)), LINK_SLOT)
