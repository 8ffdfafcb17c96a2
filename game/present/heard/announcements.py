"""What the live region says."""

from game.decks.lesson import Lesson
from game.play import events
from game.play.events import Event, Signal
from game.play.panels import Panel
from game.play.scene import Scene
from game.present import names, result
from game.present.messages import message
from game.present.names import face_name
from game.present.screen import dashboard
from game.present.text import _, as_sentence, clock, ngettext, sentences
from game.rules.score import score_of
from game.saves.settings import CardSize, Setting, SoundSetting
from game.translatable import N_

TOGGLED: dict[Setting, str] = {
    SoundSetting.ON: N_("Sound on."),
    SoundSetting.OFF: N_("Sound off."),
    CardSize.BIG: N_("Big cards on."),
    CardSize.STANDARD: N_("Big cards off."),
}


def announcement(event: Event, scene: Scene) -> str:
    """Empty for events that pass in silence, the timer's ticks among them."""
    if isinstance(scene.round, Lesson):
        from game.present.learn.sheet import announcement_in

        return announcement_in(event, scene, scene.round, _at_a_table(event, scene))
    return _at_a_table(event, scene)


def _at_a_table(event: Event, scene: Scene) -> str:
    match event:
        case events.Turned(card, face, guest=guest) if guest:
            name, shows = _(names.GUEST_NAMES[guest]), face_name(face)
            return _("{name} turns card {number}, {face}.", name=name, number=card + 1, face=shows)
        case events.Turned(card, face, opens_move=True):
            return _("Card {number}, {face}.", number=card + 1, face=face_name(face))
        case events.Matched(cards):
            note = scene.round.pair(cards[0]).note
            again = _turn(scene, again=True)
            return sentences(_match(scene, cards), note and as_sentence(note), again)
        case events.Missed(cards):
            first, second = (face_name(scene.round.face(card)) for card in cards)
            said = _("No match: {first} and {second}.", first=first, second=second)
            passed = scene.shown.seat == scene.round.standing.seat  # At once, where a miss waits.
            return sentences(said, _turn(scene) if passed else "")
        case events.Swapping((one, other)):
            said = _("Cards {one} and {other} change places.", one=one + 1, other=other + 1)
            return sentences(said, _turn(scene))
        case events.Won(stars):
            return _final(scene, stars)
        case events.Opened(Panel.PAUSE):
            return _("Paused. {progress}", progress=dashboard.progress_line(scene))
        case events.Toggled(setting):
            return _(TOGGLED[setting])
        case events.TurnedRound():
            return _("The direction is turned round.")
        case events.Reported(report):
            return message(report)
        case Signal():
            return _on_signal(event, scene)
    return ""


def _on_signal(signal: Signal, scene: Scene) -> str:
    match signal:
        case Signal.TURNED_BACK if not scene.round.setup.way.miss_swaps:
            return _turn(scene)
        case Signal.DEALT | Signal.CHALLENGED:
            return _dealt(scene)
        case Signal.CLOSED if scene.panel is None and not scene.round.finished:
            return sentences(_("Resumed."), _turn(scene))
        case Signal.LOCKED:
            return _("The game is locked.")
        case Signal.UNLOCKED:
            return _("The game is unlocked.")
        case Signal.PEEK_BEGAN:
            return _("Every card is showing.")
        case Signal.PEEK_ENDED:
            return _("The cards are face down again.")
        case Signal.SUMMED_UP:
            return _summing_up(scene)
    return ""


def _match(scene: Scene, cards: tuple[int, int]) -> str:
    first, second = (face_name(scene.round.face(card)) for card in cards)
    counts = {"found": scene.shown.pairs, "pairs": scene.round.pairs}
    if first == second:
        return _("Match: {face}. {found} of {pairs}.", face=first, **counts)
    return _(
        "Match: {first} and {second}. {found} of {pairs}.", first=first, second=second, **counts
    )


def _dealt(scene: Scene) -> str:
    target = scene.round.setup.moves_to_beat
    return sentences(
        as_sentence(dashboard.sub_line(scene)),
        as_sentence(dashboard.progress_line(scene)) if scene.round.turned else _("A fresh deal."),
        ngettext("{count} move to beat.", "{count} moves to beat.", target) if target else "",
        _("Undo brings the last round back.") if scene.can_undo else "",
        _turn(scene),
    )


def _moves_and_time(scene: Scene) -> str:
    moves, time = len(scene.round.moves), clock(scene.round.seconds)
    if not scene.round.setup.way.has_clock:
        return as_sentence(names.moves(moves))
    return ngettext("{count} move in {time}.", "{count} moves in {time}.", moves, time=time)


def _standings(scene: Scene) -> str:
    seats = scene.round.setup.seats
    said = []
    for seat in range(len(seats)):
        name, pairs = names.player_name(seats, seat), scene.shown.pairs_of(seat)
        said.append(ngettext("{name}: {count} pair.", "{name}: {count} pairs.", pairs, name=name))
    return sentences(*said)


def _summing_up(scene: Scene) -> str:
    standings = _standings(scene) if scene.round.setup.in_company else ""
    return sentences(
        as_sentence(dashboard.pairs_found(scene)), _moves_and_time(scene), standings, _turn(scene)
    )


def _turn(scene: Scene, again: bool = False) -> str:
    seats, seat = scene.round.setup.seats, scene.shown.seat
    if len(seats) == 1 or scene.round.finished:
        return ""
    if not again:
        return as_sentence(names.whose_turn(seats, seat))
    if names.is_you(seats, seat):
        return _("Your turn again.")
    return _("{name}'s turn again.", name=names.player_name(seats, seat))


def _final(scene: Scene, stars: int) -> str:
    setup = scene.round.setup
    if setup.in_company:
        details = result.verdict(scene.round) if len(setup.seats) == 2 else _standings(scene)
        return sentences(result.title(scene.round), details)
    score = _("Score {score}.", score=score_of(scene.round).total) if setup.way.counts else ""
    return sentences(as_sentence(result.stars_label(stars)), _moves_and_time(scene), score)
