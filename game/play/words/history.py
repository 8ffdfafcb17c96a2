"""What Progress says."""

from game.play.progress import History
from game.play.saves.formats import Record
from game.play.words import names
from game.rules.tables import Table

EMPTY = "Nothing here yet. Clear a fresh deal to start your chart."


def figures(history: History, record: Record) -> list[tuple[str, str]]:
    return [
        ("Rounds", f"{history.rounds:,}"),
        ("Best", names.NONE_YET if record.best is None else str(record.best)),
        ("Top score", names.NONE_YET if record.top_score is None else str(record.top_score)),
        ("Fastest", names.clock(history.fastest_seconds)),
        ("No slips", f"{history.without_slip / history.rounds:.0%}"),
    ]


def _span(history: History) -> str:
    rounds = len(history.recent_moves)
    return "Moves in your last round" if rounds == 1 else f"Moves in your last {rounds} rounds"


def chart_text(history: History, table: Table) -> str:
    moves = ", ".join(map(str, history.recent_moves))
    average = f"A perfect memory averages {table.perfect_average}."
    return f"{_span(history)}, oldest first: {moves}. {average}"


def chart_caption(history: History, table: Table) -> str:
    line = f"The line is a perfect memory's average, {table.perfect_average}."
    return f"{_span(history)}; lower is better. {line}"


def restored(new_rounds: int) -> str:
    if not new_rounds:
        return "Backup restored. Every round in it was already here."
    return f"Backup restored, with {names.count(new_rounds, 'new round')}."
