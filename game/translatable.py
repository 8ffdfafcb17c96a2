"""Text that is written in one place, beside its cause, and translated in another."""

from enum import Enum


def N_(message: str) -> str:  # noqa: N802
    """gettext's mark."""
    return message


class Sentence(Enum):
    """For things that the game may have to say. Each has its words, and perhaps a `{limit}`."""

    def __init__(self, text: str, limit: int = 0) -> None:
        self.text, self.limit = text, limit
