"""The words around the board, and on the pause and Tables panels."""

from datetime import date
from typing import NamedTuple

from game.play.progress import days_in_a_row
from game.play.records import best_to_beat
from game.play.saves.formats import daily_id
from game.play.session import Session
from game.play.sitting import Face, Sitting
from game.play.slots import is_away
from game.play.words import names
from game.rules.round import Kind, Setup
from game.rules.tables import Table

TAP = "Tap"


class Tile(NamedTuple):
    label: str
    value: str
    unit: str = ""


def card_label(setup: Setup, card: int, face: Face | None) -> str:
    label = f"Card {card + 1}, {face.motif if face else 'face down'}"
    if face is None or face.finder is None:
        return label
    if setup.rival is None:
        return f"{label}, matched"
    name = names.player_name(setup, face.finder)
    return f"{label}, matched, found by {'you' if name == names.YOU else name}"


def sub_line(session: Session) -> str:
    setup = session.round.setup
    if setup.day:
        title = "Today's picnic" if setup.day == session.today() else "Daily picnic"
        replay = " · Replay" if setup.kind is Kind.DAILY_REPLAY else ""
        return f"{title} · {names.day_name(setup.day)}{replay}"
    title = "Challenge" if setup.kind is Kind.LINK else f"Round {setup.number}"
    return f"{title} · {names.table_name(setup.table)}"


def best_tile(session: Session) -> Tile:
    setup = session.round.setup
    if setup.moves_to_beat:
        return Tile("To beat", str(setup.moves_to_beat), " moves")
    best = best_to_beat(setup.table, session.records[setup.table])
    return Tile("Best", str(best), " moves") if best else Tile("Best", names.NONE_YET)


def player_tile(sitting: Sitting, seat: int) -> Tile:
    pairs = sitting.shown.pairs_of(seat)
    name = names.player_name(sitting.round.setup, seat)
    return Tile(name, str(pairs), f" {names.plural(pairs, 'pair')}")


def side_tiles(session: Session) -> tuple[Tile, Tile]:
    """The tiles to the left and right of the time."""
    if session.round.setup.rival:
        return player_tile(session.sitting, 0), player_tile(session.sitting, 1)
    return Tile("Moves", str(len(session.round.moves))), best_tile(session)


def strip(sitting: Sitting) -> tuple[str, str, str]:
    pairs = f"{sitting.shown.pairs}/{sitting.round.setup.table.pairs}"
    return pairs, f"{len(sitting.in_hand)}/2", f"×{sitting.shown.streak}"


def goal(sitting: Sitting) -> tuple[str, str, str]:
    """Its first line, its second, and a short form for narrow screens."""
    setup = sitting.round.setup
    if setup.rival:
        turn = "All pairs found" if sitting.won else names.whose_turn(setup, sitting.shown.seat)
        return turn, "", turn
    three, two = setup.table.three_star_moves, setup.table.two_star_moves
    return (
        f"3 stars in {three} moves or fewer",
        f"2 stars in {two} or fewer",
        f"3 stars in {three} moves",
    )


def way_out(setup: Setup) -> tuple[str, str]:
    """The label and the action of the button that leaves this round."""
    return ("Back to my round", "home") if is_away(setup) else ("Reshuffle", "deal")


def header_label(sitting: Sitting) -> str:
    return "Results" if sitting.won else "Pause"


def mute_label(session: Session) -> str:
    return "Mute" if session.settings.sound == "on" else "Unmute"


def pause_copy(sitting: Sitting) -> str:
    found = f"{sitting.shown.pairs} of {sitting.round.setup.table.pairs} pairs found"
    return f"{found} · {names.clock(sitting.round.seconds)}"


def table_best(session: Session, table: Table) -> str:
    best = best_to_beat(table, session.records[table])
    return f"Best {names.count(best, 'move') if best else names.NONE_YET}"


def run_of_days(session: Session) -> str:
    days = days_in_a_row(session.saves, session.today())
    return f"{names.count(days, 'day')} in a row" if days else ""


def daily_note(session: Session) -> str:
    today = session.today()
    done, run = session.saves.finish(daily_id(today)), run_of_days(session)
    if done:
        return f"Done in {done.moves} moves · {run}"
    waiting = session.dealer.unfinished_daily(today)
    state = "In progress" if waiting and waiting.begun else names.day_name(today)
    return f"{state} · {run or 'One deal for everyone'}"


def earlier_daily(day: date) -> str:
    return f"Finish the picnic of {names.day_name(day)}"
