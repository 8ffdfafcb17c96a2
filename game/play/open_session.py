"""Opening the saves, and all that the first round needs, for a session."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from game.play.panels import Needs, Panel
from game.play.rounds.lessons import FetchPart, Lessons
from game.play.rounds.outcomes import count_old_win
from game.play.session import Session
from game.problems import RefusedError
from game.rules.deal import Chance
from game.saves.store import Saves


async def open_session(
    saves: Saves,
    chance: Chance,
    now: Callable[[], datetime],
    needs_of: Callable[[Panel], Needs],
    fetch_part: FetchPart,
) -> Session:
    await saves.take_in_format_1(partial(count_old_win, int(now().timestamp())))
    choice, lessons = saves.player.place().choice, Lessons(saves, chance, now, fetch_part)
    await saves.library.load(choice.deck)
    if not choice.way.has_table:
        with suppress(RefusedError):  # The session tries again, and says why.
            await lessons.prepare(saves.library.playable(choice.deck).key)
    return Session(saves, chance, now, needs_of, lessons)
