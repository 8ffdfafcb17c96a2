"""What a player shares: a result if there is one, or else the deal. It names no face."""

from typing import NamedTuple

from game.decks.deck_round import DeckRound
from game.play.links.deal_links import link_to
from game.play.rounds.outcomes import Counts, counts_for, is_scored
from game.present import names
from game.present.text import _, clock, dotted, ngettext
from game.rules.score import stars_of
from game.rules.setup import Challenge, Daily
from game.rules.slips import Mark, count_slips, judge

MARKS = {Mark.MATCH: "●", Mark.EXPLORING: "□", Mark.SLIP: "▲"}


class Shared(NamedTuple):
    message: str
    link: str = ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, self))


def shared(round_: DeckRound, site: str) -> Shared:
    """With no `site`, the link is only its part from the #."""
    setup, origin, given = round_.setup, round_.setup.origin, round_.setup.given
    with_result = round_.finished and is_scored(round_)
    table = _(setup.table.title)
    heading = ["Picnic Pairs", names.played_as(setup.way, table) if with_result else table]
    if isinstance(origin, Daily):
        heading.append(_("Daily picnic, {day}", day=origin.day))
    if with_result and isinstance(origin, Daily | Challenge) and origin.replay:
        heading.append(_("replay"))
    if with_result and given:
        heading.append(ngettext("{count} pair given", "{count} pairs given", given))
    fair = with_result and Counts.TO_BEAT in counts_for(round_)
    if site:
        invitation = _("Can you beat it?") if fair else _("Try this deal!")
    elif fair:
        invitation = _("Can you beat it? Paste this under Tables:")
    else:
        invitation = _("Try this deal! Paste this under Tables:")
    lines = (dotted(*heading), *(_result(round_) if with_result else ()), invitation)
    return Shared("\n".join(lines), site + link_to(round_))


def stars_and_moves(round_: DeckRound) -> str:
    return f"{'★' * stars_of(round_):☆<3} {names.moves(len(round_.moves))}"


def _result(round_: DeckRound) -> tuple[str, str]:
    figures = (clock(round_.seconds), names.slips(count_slips(round_)))
    return (
        dotted(stars_and_moves(round_), *figures),
        "".join(MARKS[verdict.mark] for verdict in judge(round_)),
    )
