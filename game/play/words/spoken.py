"""What the live region says."""

from game.play.events import Event, Panel
from game.play.session import Session
from game.play.words import names, results, screen
from game.rules.score import score_of, stars_of


def announcement(event: Event, session: Session) -> str:
    """Empty for events that pass in silence, the timer's ticks among them."""
    round_, setup = session.round, session.round.setup
    match event:
        case Event.TURNED:
            card = round_.turned[-1]
            if session.sitting.guest_span and session.sitting.shown.seat == 1:
                return f"{names.player_name(setup, 1)} turns card {card + 1}, {setup.deal[card]}."
            return "" if round_.first_card is None else f"Card {card + 1}, {setup.deal[card]}."
        case Event.MATCHED:
            motif = setup.deal[round_.turned[-1]]
            found = f"Match: {motif}. {round_.standing.pairs} of {setup.table.pairs}."
            return found + _turn(session, " again")
        case Event.MISSED:
            first, second = round_.moves[-1].cards
            return f"No match: {setup.deal[first]} and {setup.deal[second]}."
        case Event.TURNED_BACK:
            return _turn(session).strip()
        case Event.DEALT:
            found = f" {screen.pause_copy(session.sitting)}." if round_.turned else " A fresh deal."
            target = f" {setup.moves_to_beat} moves to beat." if setup.moves_to_beat else ""
            return f"{screen.sub_line(session)}.{found}{target}{_turn(session)}"
        case Event.WON:
            return _final(session)
        case Event.OPENED if session.panel is Panel.PAUSE:
            return f"Paused. {screen.pause_copy(session.sitting)}"
        case Event.CLOSED if session.panel is None and not round_.finished:
            return f"Resumed.{_turn(session)}"
        case Event.SOUND_SET:
            return f"Sound {session.settings.sound}."
        case Event.SUMMED_UP:
            return _summary(session)
        case Event.NOTICED:
            return " ".join(session.notices)
    return ""


def _summary(session: Session) -> str:
    round_, sitting = session.round, session.sitting
    parts = [
        f"{sitting.shown.pairs} of {round_.setup.table.pairs} pairs found.",
        f"{names.count(len(round_.moves), 'move')} in {names.clock(round_.seconds)}.",
    ]
    if round_.setup.rival:
        parts += [f"{name}: {value}{unit}." for name, value, unit in screen.side_tiles(session)]
    return " ".join(parts) + _turn(session)


def _turn(session: Session, again: str = "") -> str:
    round_ = session.round
    if round_.setup.rival is None or round_.finished:
        return ""
    return f" {names.whose_turn(round_.setup, session.sitting.shown.seat)}{again}."


def _final(session: Session) -> str:
    round_ = session.round
    if round_.setup.rival:
        return f"{results.title(round_)} {results.copy(session)}"
    stars, time = names.count(stars_of(round_), "star"), names.clock(round_.seconds)
    return f"{stars}. {len(round_.moves)} moves in {time}. Score {score_of(round_).total}."
