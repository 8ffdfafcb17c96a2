from typing import NamedTuple

from game.decks.built_in import PICNIC
from game.decks.deck_round import DeckRound
from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted
from game.rules.setup import Challenge, Daily, Recap
from game.saves.view import SavesView


class Begun(NamedTuple):
    round_id: str
    text: str


def model(scene: Scene, saves: SavesView) -> list[Begun]:
    return [Begun(round_.setup.id, describe(round_)) for round_ in left_rounds(scene, saves)]


def left_rounds(scene: Scene, saves: SavesView) -> list[DeckRound]:
    """Begun, and not in play. The latest comes first."""
    in_play = scene.round.setup.id
    left = (r for r in saves.rounds.unfinished() if r.begun and r.setup.id != in_play)
    return [r for r in left if r.setup.way.has_table or saves.library.summary(r.setup.deck)]


def describe(round_: DeckRound) -> str:
    found, pairs = round_.standing.pairs, round_.pairs
    return _("{round}, {found} of {pairs}", round=_name(round_), found=found, pairs=pairs)


def _name(round_: DeckRound) -> str:
    setup, table = round_.setup, _(round_.setup.table.label)
    match setup.origin:
        case Daily(day, replay=True):
            return _("Picnic of {day} again", day=day)
        case Daily(day):
            return _("Picnic of {day}", day=day)
        case Challenge():
            return _("{table} challenge", table=table)
        case Recap():
            table = _("Today's pairs")
    if setup.deck != PICNIC.key:
        table = dotted(names.deck_name(setup.deck, round_.deck.name), table * setup.way.has_table)
    if setup.in_company:
        table = _("{table} with {players}", table=table, players=names.company(setup.seats))
    return names.played_as(setup.way, table)
