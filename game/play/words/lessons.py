"""The figures in How to play and Settings, taken from the rules' own constants."""

from game.play import timing
from game.play.words import names
from game.rules import score
from game.rules.tables import Table


def star_rows() -> list[tuple[str, str, str]]:
    return [
        (t.key.title(), f"up to {t.three_star_moves}", f"up to {t.two_star_moves}") for t in Table
    ]


def score_rows() -> list[tuple[str, str]]:
    return [
        ("Each pair", names.signed(score.PAIR_POINTS)),
        (
            f"Bonus for up to {score.NEAT_MOVES_PER_PAIR} moves a pair",
            names.signed(score.NEAT_BONUS),
        ),
        ("Each move beyond one per pair", names.signed(-score.EXTRA_MOVE_COST)),
        ("Each second", names.signed(-score.SECOND_COST)),
    ]


def pace_note() -> str:
    seconds = timing.RELAXED_MISS_BACK_AT_MS / 1000
    return f"Relaxed shows a miss for {seconds} seconds, and the guests take their time."
