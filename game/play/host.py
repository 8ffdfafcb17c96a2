"""What the session's helpers may ask of it."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from game.play.events import Event, Report
from game.play.intents import Intent


class Host(NamedTuple):
    ask: Callable[[Intent], None]  # Held to the same rules as the player's, however late it comes.
    answer: Callable[[Report], None]
    emit: Callable[[Event], None]
    start: Callable[[Awaitable[None]], None]  # A job, whose refusal becomes an answer.
    moment: Callable[[], object]  # It changes when the player moves on.
    new_id: Callable[[], str]
    now: Callable[[], int]
