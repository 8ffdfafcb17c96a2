"""What a locked game still does. Locking itself is the session's."""

from game.play import intents
from game.play.intents import Command, Intent

WHILE_LOCKED = (
    Command.PEEK,
    Command.PUT_AWAY,
    Command.SKIP,
    Command.SUM_UP,
    Command.DISMISS_NOTICE,
)


def lock_allows(intent: Intent, *, is_finished: bool) -> bool:
    return (
        isinstance(intent, intents.Tap | intents.Lock | intents.TakeOn)
        or intent in WHILE_LOCKED
        or (intent is Command.DEAL_AGAIN and is_finished)
    )
