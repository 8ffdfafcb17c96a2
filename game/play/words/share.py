"""The result that a player shares. It names no motif."""

from game.play.links import link_to
from game.play.words import names
from game.rules.round import Kind, Round
from game.rules.score import stars_of
from game.rules.slips import Mark, count_slips, judge

SHARE = "Share"
COPIED = "Copied!"
COPIED_ALOUD = "Your result is copied, ready to paste."
SHARED_MARKS = {Mark.MATCH: "●", Mark.EXPLORING: "□", Mark.SLIP: "▲"}


def share_text(round_: Round, site: str) -> str:
    setup, stars, slips = round_.setup, stars_of(round_), count_slips(round_)
    heading = ["Picnic Pairs", names.table_name(setup.table)]
    if setup.day:
        heading.append(f"Daily picnic, {names.day_name(setup.day)}")
    if setup.kind is Kind.DAILY_REPLAY:
        heading.append("replay")
    if setup.given:
        heading.append(f"{setup.given} pairs given")
    result = (
        f"{'★' * stars}{'☆' * (3 - stars)} {len(round_.moves)} moves",
        names.clock(round_.seconds),
        names.count(slips, "slip") if slips else "No slips",
    )
    marks = "".join(SHARED_MARKS[verdict.mark] for verdict in judge(round_))
    invitation = "Can you beat it?" if site else "Can you beat it? Paste this under Tables:"
    return "\n".join(
        (" · ".join(heading), " · ".join(result), marks, invitation, link_to(round_, site))
    )
