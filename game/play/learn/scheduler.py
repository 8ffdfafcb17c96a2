"""FSRS, which says when a pair comes back. Nothing else imports it."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from game.saves.memories import Memory
from game.saves.view import DAY_SECONDS

# Its fuzzing would draw on a chance other than the session's.
SCHEDULER = Scheduler(enable_fuzzing=False)
KNOWN = int(State.Review)  # It is past the steps of minutes, and comes back in days.


def answered(memory: Memory | None, now: int, *, knew: bool) -> Memory:
    at = datetime.fromtimestamp(now, UTC)
    card = Card(card_id=0, due=at)  # Without an id, it would sleep.
    if memory:
        # FSRS rounds days down, so last night's pair would count this morning as just seen.
        days = max(0, round((now - memory.asked_at) / DAY_SECONDS))
        # A long gap may be a wrong clock, and believing it would put the pair off for months.
        days = min(days, round(2 * memory.stability) + 1)
        card.state, card.step = State(memory.state), memory.step
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = at - timedelta(days)
    card, _log = SCHEDULER.review_card(card, Rating.Good if knew else Rating.Again, at)
    assert card.stability
    assert card.difficulty
    return Memory(
        int(card.state),
        card.step or 0,
        round(card.stability, 4),
        round(card.difficulty, 4),
        due_at=int(card.due.timestamp()),
        asked_at=now,
        met_at=memory.met_at if memory else now,
        answers=1 + (memory.answers if memory else 0),
        misses=(not knew) + (memory.misses if memory else 0),
        missed_at=(memory.missed_at if memory else 0) if knew else now,
    )
