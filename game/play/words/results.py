"""The words of the win panel."""

from game.play.session import Session
from game.play.words import names
from game.play.words.screen import best_tile, run_of_days
from game.rules import score as rules
from game.rules.round import Kind, Round
from game.rules.slips import count_slips

Row = tuple[str, str]


def winners(round_: Round) -> list[int]:
    """The winning seat, or both for a draw."""
    lead = round_.standing.lead
    return [seat for seat, won in enumerate((lead >= 0, lead <= 0)) if won]


def title(round_: Round) -> str:
    if round_.setup.rival is None:
        return "Board cleared!"
    seat, *tied = winners(round_)
    name = names.player_name(round_.setup, seat)
    return "It's a draw!" if tied else "You win!" if name == names.YOU else f"{name} wins!"


def copy(session: Session) -> str:
    round_, setup, moves = session.round, session.round.setup, len(session.round.moves)
    if setup.rival:
        fewer, more = sorted(round_.standing.pairs_of(seat) for seat in (0, 1))
        return f"{more} pairs each." if more == fewer else f"{more} pairs to {fewer}."
    if setup.kind is Kind.DAILY:
        beats_best = moves < int(best_tile(session).value)
        parts = (f"{moves} moves", run_of_days(session), "The daily sets no Best" * beats_best)
        return " ".join(f"{part}." for part in parts if part)
    if setup.kind is Kind.DAILY_REPLAY:
        return f"{moves} moves. Your first finish is the one that counts."
    if setup.kind is Kind.LINK:
        return f"{moves} moves. {_against_sender(moves, setup.moves_to_beat)}".strip()
    if session.outcome.new_best:
        return f"New best. {moves} moves."
    return f"{moves} moves. The best to beat is {best_tile(session).value}."


def _against_sender(moves: int, target: int) -> str:
    if not target:
        return ""
    if moves == target:
        return "A tie with your friend!"
    return f"You beat your friend's {target}!" if moves < target else f"Your friend took {target}."


def figures(session: Session, counted: float) -> list[Row]:
    """The results row, then the totals under it, `counted` of the way up from zero."""
    round_ = session.round

    def up_to(value: int) -> str:
        return str(round(value * counted))

    time = ("Time", names.clock(round(round_.seconds * counted)))
    if round_.setup.rival:
        first, second = (
            (names.player_name(round_.setup, seat), up_to(round_.standing.pairs_of(seat)))
            for seat in (0, 1)
        )
        return [first, time, second]
    label, best, _ = best_tile(session)
    best_row = (label, up_to(int(best)) if best.isdigit() else best)
    score_label = "New top score" if session.outcome.new_top_score else "Score"
    return [
        ("Moves", up_to(len(round_.moves))),
        time,
        best_row,
        ("Pairs", up_to(round_.standing.pairs)),
        (score_label, up_to(rules.score_of(round_).total)),
    ]


def terms(round_: Round) -> list[Row]:
    pairs, score = round_.setup.table.pairs, rules.score_of(round_)
    extra, seconds = len(round_.moves) - pairs, round_.seconds
    rows = [
        (f"{pairs} pairs × {rules.PAIR_POINTS}", str(score.pairs)),
        (f"Bonus for {rules.neat_moves(pairs)} moves or fewer", names.signed(score.bonus)),
        (
            f"{names.count(extra, 'extra move')} × {rules.EXTRA_MOVE_COST}",
            names.signed(score.extra_moves),
        ),
        (f"{names.count(seconds, 'second')} × {rules.SECOND_COST}", names.signed(score.time)),
    ]
    if sum(score) < 0:
        rows.append(("A score never goes below 0", names.signed(-sum(score))))
    return rows


def slips_line(round_: Round) -> str:
    slips = count_slips(round_)
    return names.count(slips, "slip") if slips else "No slips. What a memory!"


def again_label(round_: Round) -> str:
    return "Rematch" if round_.setup.rival else "Play again"
