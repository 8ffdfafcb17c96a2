from typing import TYPE_CHECKING, NamedTuple

from game.decks.deck_round import DeckRound
from game.play.scene import Scene
from game.present import names
from game.present.panels import carry_on
from game.present.panels.decks import import_status
from game.present.text import _, dotted, ngettext
from game.rules.score import stars
from game.rules.seats import SOLO, Person, Seats
from game.rules.setup import Choice
from game.rules.tables import Table
from game.rules.ways import Way
from game.saves.formats.format3 import daily_id
from game.saves.view import SavesView

if TYPE_CHECKING:
    from game.play.learn.plan import Plan


class Earned(NamedTuple):
    """On one table. Where no Best can be had, its line says something else."""

    line: str
    stars: int = 0


class Tables(NamedTuple):
    picnic_status: str
    at_picnic: bool
    latest: carry_on.Begun | None
    has_more: bool
    earned: dict[Table, Earned]
    in_play: Table | None
    too_large: frozenset[Table]
    deck: str
    players: str
    way: Way
    way_summary: str
    no_table: str  # In place of the tables.
    offers_decks: bool
    share: str


def model(scene: Scene, saves: SavesView) -> Tables:
    setup, choice = scene.round.setup, saves.player.place().choice
    left, deck = carry_on.left_rounds(scene, saves), saves.library.playable(choice.deck)
    plan = None if choice.way.has_table else scene.plan(deck.key)
    return Tables(
        picnic_status=_picnic_status(scene, saves),
        at_picnic=scene.at_picnic and not scene.won,
        latest=_latest(left[0]) if left else None,
        has_more=len(left) > 1,
        earned={
            table: _earned(saves, choice._replace(table=table, deck=deck.key), deck.fills)
            for table in Table
        },
        in_play=setup.table if setup.choice == choice and not scene.won else None,
        too_large=frozenset(table for table in Table if table.pairs > deck.fills),
        deck=dotted(names.title_of(deck, saves), import_status(scene.desks.get(deck.key))),
        players=_players(choice.seats) if choice.way.allows_company else _("Learn is played alone"),
        way=choice.way,
        way_summary=_(choice.way.summary),
        no_table="" if choice.way.has_table else _no_table(plan),
        offers_decks=bool(plan and not plan.syllabus.keys),
        share=_("Share this deal") if scene.round.has_code else _("Share this deck"),
    )


def _no_table(plan: "Plan | None") -> str:
    if plan and not plan.syllabus.keys:
        return names.learn_needs_a_deck()
    return _("Learn has no table. It deals a few pairs at a time, face up.")


def _latest(round_: DeckRound) -> carry_on.Begun:
    return carry_on.Begun(round_.setup.id, _("Carry on: {round}", round=carry_on.describe(round_)))


def _picnic_status(scene: Scene, saves: SavesView) -> str:
    run = names.run_of_days(saves.dailies.in_a_row(scene.today))
    if moves := saves.dailies.moves(scene.today):
        state = names.done_in(moves)
    elif (begun := saves.rounds.get(daily_id(scene.today))) and begun.begun and not begun.finished:
        state = _("In progress")
    else:
        state = "" if run else _("One deal for everyone")
    return dotted(_("{day}", day=scene.today), run, state)


def _earned(saves: SavesView, choice: Choice, fills: int) -> Earned:
    table, deck, _seats, way = choice
    if table.pairs > fills:
        return Earned(ngettext("Needs {count} pair", "Needs {count} pairs", table.pairs))
    if not way.counts:
        return Earned(ngettext("{count} card", "{count} cards", table.cards))
    if (best := saves.records.get(deck, table, way).best) is None:
        return Earned("")
    return Earned(_("Best {moves}", moves=best), stars(table, best))


def _players(seats: Seats) -> str:
    if seats == SOLO:
        return _("Just me")
    if seats == (Person(), Person()):
        return _("Two players")
    if names.is_you(seats, 0):
        return _("With {players}", players=names.company(seats))
    return names.company(seats)
