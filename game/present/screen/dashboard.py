"""The view model of all that surrounds the board: header, tiles, strip, foot and notice."""

from enum import Enum
from typing import NamedTuple

from game.decks.built_in import PICNIC
from game.decks.lesson import Lesson
from game.play.intents import Command
from game.play.panels import Panel
from game.play.rounds.outcomes import best_to_beat
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present import names
from game.present.actions import Action, Button
from game.present.messages import message
from game.present.text import _, clock, dotted, isolated, ngettext, number
from game.rules.setup import Challenge, Daily, Fresh, Opening, Recap, Setup

HOUR_SECONDS = 3600


class Tile(NamedTuple):
    label: str
    value: str
    unit: str = ""
    badge: str = ""
    to_move: bool = False


class Clock(NamedTuple):
    label: str
    value: str
    long: bool


class Strip(Enum):
    NOTHING = "nothing"
    HINT = "hint"
    COUNTS = "counts"


class Goal(NamedTuple):
    first: str
    second: str
    short: str  # For narrow screens.
    is_turn: bool = False


class Dashboard(NamedTuple):
    sub_line: str
    deck: str  # What the sub line starts with, and may cut short.
    picnic_waits: bool
    header_button: Button
    tiles: tuple[Tile | Clock, ...]
    strip: Strip
    hint: str
    counts: tuple[str, str, str]
    goal: Goal
    can_undo: bool
    can_peek: bool
    way_out: Button | None
    notice: str


def model(scene: Scene) -> Dashboard:
    round_, shown = scene.round, scene.shown
    setup, opens = round_.setup, Panel.WIN if scene.won else Panel.PAUSE
    before = Strip.NOTHING if isinstance(setup.origin, Opening) else Strip.HINT
    usual = Dashboard(
        sub_line=sub_line(scene),
        deck=isolated(deck) if (deck := deck_named(scene)) else "",
        picnic_waits=scene.picnic_waits and not setup.way.is_plain,
        header_button=Button(_("Results") if scene.won else _("Pause"), Action.OPEN, opens.value),
        tiles=tiles(scene),
        strip=Strip.HINT if scene.guest_waits else Strip.COUNTS if round_.begun else before,
        hint=hint(scene),
        counts=(
            f"{number(shown.pairs)}/{number(round_.pairs)}",
            f"{number(len(scene.in_hand))}/{number(2)}",
            f"×{number(shown.streak)}",
        ),
        goal=goal(scene),
        can_undo=scene.can_undo,
        can_peek=setup.way.has_peek and scene.phase is Phase.PLAYING,
        way_out=way_out(setup),
        notice=message(scene.notice),
    )
    if isinstance(round_, Lesson):
        from game.present.learn.board import around

        return around(scene, round_, usual)
    return usual


def deck_named(scene: Scene) -> str:
    """The picnic's own needs no naming."""
    key = scene.round.setup.deck
    return "" if key == PICNIC.key else names.deck_name(key, scene.deck_name)


def sub_line(scene: Scene) -> str:
    table, deck = _(scene.round.setup.table.title), deck_named(scene)
    match scene.round.setup.origin:
        case Fresh() if deck:
            return dotted(deck, table)
        case Opening(number=count) | Fresh(number=count):
            return dotted(_("Round {number}", number=count), table)
        case Challenge(replay):
            return dotted(_("Replay") if replay else _("Challenge"), table)
        case Recap():
            return dotted(deck, _("Today's pairs"))
        case Daily(day, replay):
            title = _("Today's picnic") if day == scene.today else _("Daily picnic")
            return dotted(title, _("{day}", day=day), _("Replay") if replay else "")


def hint(scene: Scene) -> str:
    if scene.guest_waits:
        return _("Tap a card to let play go on.")
    if not scene.round.setup.way.has_clock:
        return _("Turn any two cards.")
    return _("The timer starts with the first card.")


def tiles(scene: Scene) -> tuple[Tile | Clock, ...]:
    setup = scene.round.setup
    figures = (
        [player_tile(scene, seat) for seat in range(len(setup.seats))]
        if setup.in_company
        else [
            Tile(_("Moves"), number(len(scene.round.moves))),
            best_tile(scene) if setup.way.counts else Tile(_("Pairs"), number(scene.shown.pairs)),
        ]
    )
    if not setup.way.has_clock or len(figures) > 2:
        return tuple(figures)
    return figures[0], clock_tile(scene.round.seconds), figures[1]


def clock_tile(seconds: int) -> Clock:
    return Clock(_("Time"), clock(seconds), seconds >= HOUR_SECONDS)


def mark_to_beat(scene: Scene) -> tuple[str, int | None]:
    """A friend's moves if a link brought them, or else the Best, with its label."""
    setup = scene.round.setup
    if setup.moves_to_beat:
        return _("To beat"), setup.moves_to_beat
    return _("Best"), best_to_beat(setup, scene.record)


def best_tile(scene: Scene) -> Tile:
    label, moves = mark_to_beat(scene)
    if moves is None:
        return Tile(label, names.NONE_YET)
    # Translators: the unit after a large figure.
    return Tile(label, number(moves), ngettext("move", "moves", moves))


def player_tile(scene: Scene, seat: int) -> Tile:
    seats, pairs = scene.round.setup.seats, scene.shown.pairs_of(seat)
    # Translators: the unit after a large figure.
    unit = ngettext("pair", "pairs", pairs) if len(seats) == 2 else ""
    to_move = scene.shown.seat == seat and not scene.won
    name, badge = names.player_name(seats, seat), names.badge(seats, seat)
    return Tile(name, number(pairs), unit, badge, to_move)


def goal(scene: Scene) -> Goal:
    setup = scene.round.setup
    if setup.in_company:
        turn = (
            _("All pairs found") if scene.won else names.whose_turn(setup.seats, scene.shown.seat)
        )
        return Goal(turn, "", turn, is_turn=True)
    if not setup.way.counts:
        return Goal(_("Take your time"), "", _("Take your time"))
    three, two = setup.table.three_star_moves, setup.table.two_star_moves
    return Goal(
        ngettext("3 stars in {count} move", "3 stars in {count} moves or fewer", three),
        _("2 stars in {moves} or fewer", moves=two),
        ngettext("3 stars in just {count} move", "3 stars in {count} moves", three),
    )


def way_out(setup: Setup) -> Button | None:
    """Only a fresh deal on a table can be shuffled."""
    if not setup.way.has_table:
        return None
    if setup.choice:
        return Button(_("Reshuffle"), Command.DEAL_AGAIN)
    return Button(_("Back to my round"), Command.GO_HOME)


def pairs_found(scene: Scene) -> str:
    found, pairs = scene.shown.pairs, scene.round.pairs
    return ngettext(
        "{found} of {count} pair found", "{found} of {count} pairs found", pairs, found=found
    )


def progress_line(scene: Scene) -> str:
    time = clock(scene.round.seconds) * scene.round.setup.way.has_clock
    return dotted(pairs_found(scene), time) if scene.round.pairs else ""
