"""A result as text, for whoever set the deck: a round that is won, or a day of Learn."""

from collections.abc import Iterable
from typing import NamedTuple

from game.decks.deck import Deck
from game.decks.deck_round import DeckRound
from game.play.rounds.outcomes import is_scored, slipped_pairs
from game.play.scene import Scene
from game.present import names
from game.present.share import stars_and_moves
from game.present.text import _, clock, dotted, isolated, said
from game.problems import Problem
from game.rules.setup import Recap
from game.saves.view import SavesView


class HandIn(NamedTuple):
    deck: str
    name: str
    text: str


def model(scene: Scene, saves: SavesView) -> HandIn:
    round_, name = scene.round, saves.player.typed_name()
    setup = round_.setup
    if not round_.finished:
        return HandIn(setup.deck, name, "")
    where = _("Today's pairs") if isinstance(setup.origin, Recap) else _(setup.table.title)
    lines = (
        name.strip(),
        dotted("Picnic Pairs", names.deck_name(setup.deck, scene.deck_name)),
        dotted(_(setup.way.label), where * setup.way.has_table, _("{day}", day=scene.today)),
        *(_round(round_) if setup.way.has_table else _day(scene)),
    )
    return HandIn(setup.deck, name, "\n".join(filter(None, lines)))


def _round(round_: DeckRound) -> list[str]:
    """A pair is missed by a slip: turning cards that nobody has seen is no mistake."""
    if not round_.intact:  # Any other figure would be that of what is left.
        return [names.pairs(round_.pairs), said(Problem.MOVES_LOST)]
    setup, seats = round_.setup, round_.setup.seats
    moves = stars_and_moves(round_) if is_scored(round_) else names.moves(len(round_.moves))
    players = (
        dotted(names.player_name(seats, seat), names.pairs(round_.standing.pairs_of(seat)))
        for seat in range(len(seats) if setup.in_company else 0)
    )
    return [
        dotted(names.pairs(round_.pairs), moves, clock(round_.seconds) * setup.way.has_clock),
        *players,
        *_missed(round_.deck, slipped_pairs(round_)),
    ]


def _day(scene: Scene) -> list[str]:
    if (plan := scene.plan(scene.round.setup.deck)) is None:
        return []
    known = _("Known: {known} of {all}", known=plan.known, all=len(plan.syllabus.keys))
    if not (asked := plan.asked_today):
        return [known, _("Nothing was asked today.")]
    missed = plan.missed_today
    right = _("{right} of {all} at the first try", right=len(asked) - len(missed), all=len(asked))
    return [right, known, *_missed(plan.syllabus.deck, missed)]


def _missed(deck: Deck, keys: Iterable[str]) -> list[str]:
    sides = (map(names.face_name, deck.pairs[key].faces) for key in dict.fromkeys(keys))
    lines = [f"• {' – '.join(map(isolated, dict.fromkeys(pair)))}" for pair in sides]
    return [_("Pairs missed:"), *lines] if lines else [_("No pairs missed.")]
