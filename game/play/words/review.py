"""What Review says about each move."""

from collections.abc import Sequence

from game.rules.round import Round
from game.rules.slips import Mark, Verdict


def heading(number: int, verdicts: Sequence[Verdict]) -> str:
    return f"Move {number} of {len(verdicts)} · {verdicts[number - 1].mark.title()}"


def step_label(number: int, verdict: Verdict) -> str:
    return f"Move {number}, {verdict.mark}"


def explanation(round_: Round, number: int, verdict: Verdict) -> str:
    move, mark, forgotten, seen_on = verdict
    first, second = (round_.setup.deal[card] for card in move.cards)
    cards = f"cards {move.first + 1} and {move.second + 1}"
    if number <= round_.setup.given:
        return f"The {first} pair was given to you, {cards}."
    if mark is Mark.MATCH:
        return f"You found the {first} pair, {cards}."
    if forgotten is None:
        return f"The {first} and the {second}, {cards}. Neither card had been turned before."
    when = f"on move {seen_on}, card {forgotten + 1}"
    if forgotten == move.second:
        return f"You turned the {first}, then a {second} that you had seen {when}."
    if forgotten == move.first:
        return f"You had already seen that {first} {when}. A new card would have told you more."
    return f"You saw the other {first} {when}."
