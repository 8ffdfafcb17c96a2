from typing import NamedTuple

from game.decks.built_in import PICNIC
from game.decks.deck_round import DeckRound
from game.play.intents import Command
from game.play.panels import Needs
from game.play.rounds.outcomes import Counts, counts_for, is_scored, slipped_pairs, stars_shown
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present import names, result
from game.present.actions import Action, Button
from game.present.pair_list import ListedPair, listed_pairs
from game.present.screen import dashboard
from game.present.text import _, clock, locale, ngettext, number, sentences
from game.rules import score as rules
from game.rules.setup import Challenge, Daily, Recap
from game.rules.slips import count_slips
from game.saves.view import SavesView

NEEDS = Needs.A_WIN | Needs.NO_SAVING


class Figure(NamedTuple):
    label: str
    value: int | None
    is_time: bool = False

    def text(self, counted: float) -> str:
        """`counted` of the way up from zero."""
        if self.value is None:
            return names.NONE_YET
        return (clock if self.is_time else number)(round(self.value * counted))


class Finisher(NamedTuple):
    badge: str
    name: str
    pairs: str
    wins: str  # This evening.
    won: bool


class Sum(NamedTuple):
    pairs: Figure
    score: Figure
    terms: list[tuple[str, str]]
    caveat: str
    slips: str


class Win(NamedTuple):
    title: str
    copy: str
    stars: int
    stars_label: str
    figures: list[Figure]
    players: list[Finisher]
    sum: Sum | None
    pairs: list[ListedPair]
    counted: float
    celebrating: bool
    again: str
    by_picture: bool  # For a child who cannot read.
    next_step: Button | None
    is_away: bool
    can_share: bool


def model(scene: Scene, saves: SavesView) -> Win:
    round_, setup, stars = scene.round, scene.round.setup, stars_shown(scene.round)
    return Win(
        title=result.title(round_),
        copy=result.verdict(round_) if setup.in_company else _copy(scene, saves),
        stars=stars,
        stars_label=result.stars_label(stars),
        figures=[] if setup.in_company else _figures(scene),
        players=_players(scene) if setup.in_company else [],
        sum=_sum(scene) if is_scored(round_) else None,
        pairs=_pairs(round_) if round_.has_words else [],
        counted=scene.counted,
        celebrating=scene.phase is Phase.CELEBRATING,
        again=_("Rematch") if setup.in_company else _("Play again"),
        by_picture=setup.way.is_plain,
        next_step=_next_step(scene, saves) if is_scored(round_) else None,
        is_away=setup.choice is None,
        can_share=is_scored(round_) or setup.deck != PICNIC.key,
    )


def _copy(scene: Scene, saves: SavesView) -> str:
    round_, moves = scene.round, len(scene.round.moves)
    made = ngettext("{count} move.", "{count} moves.", moves)
    against = _against_friend(moves, round_.setup.moves_to_beat)
    best = dashboard.mark_to_beat(scene)[1]
    if not round_.setup.way.counts:
        return _("You found every pair. Well done!")
    if not round_.intact:
        return sentences(made, _("Some moves could not be kept, so it sets no record."))
    match round_.setup.origin:
        case Daily(replay=True) | Challenge(replay=True):
            return sentences(made, _("Your first try is the one that counts."))
        case Daily():
            days = saves.dailies.in_a_row(scene.today)
            run = ngettext("{count} day in a row.", "{count} days in a row.", days) if days else ""
            would_be_best = (best is None or moves < best) and not against
            no_best = _("The daily sets no Best.") if would_be_best else ""
            return sentences(made, against, run, no_best)
        case Challenge() | Recap():
            return sentences(made, against)
    if scene.outcome.new_best:
        return sentences(_("New best."), made, against)
    return sentences(made, against or _("The best to beat is {best}.", best=best or moves))


def _against_friend(moves: int, target: int) -> str:
    if not target:
        return ""
    if moves == target:
        return _("A tie with your friend!")
    if moves < target:
        return _("You beat your friend's {moves}!", moves=target)
    return _("Your friend took {moves}.", moves=target)


def _figures(scene: Scene) -> list[Figure]:
    round_ = scene.round
    moves = Figure(_("Moves"), len(round_.moves))
    time = [Figure(_("Time"), round_.seconds, is_time=True)] * round_.setup.way.has_clock
    if round_.setup.way.counts:
        return [moves, *time, Figure(*dashboard.mark_to_beat(scene))]
    return [moves, *time, Figure(_("Pairs"), round_.standing.pairs)]


def _pairs(round_: DeckRound) -> list[ListedPair]:
    slipped = slipped_pairs(round_)
    return listed_pairs(round_.deck, round_.deck.pairs, slipped, _("Slip"))


def _players(scene: Scene) -> list[Finisher]:
    seats, standing = scene.round.setup.seats, scene.round.standing
    winners = standing.leaders(len(seats))
    ranked = sorted(enumerate(scene.outcome.tally), key=lambda seat: -standing.pairs_of(seat[0]))
    return [
        Finisher(
            names.badge(seats, seat),
            names.player_name(seats, seat),
            number(standing.pairs_of(seat)),
            number(wins),
            seat in winners,
        )
        for seat, wins in ranked
    ]


def _sum(scene: Scene) -> Sum:
    round_, slips = scene.round, count_slips(scene.round)
    label = _("New top score") if scene.outcome.new_top_score else _("Score")
    kept = Counts.TOP_SCORE in counts_for(round_)
    return Sum(
        Figure(_("Pairs"), round_.standing.pairs),
        Figure(label, rules.score_of(round_).total),
        terms(round_),
        "" if kept else _("Only a freshly shuffled round can set a top score."),
        names.slips(slips) if slips else _("No slips. What a memory!"),
    )


def terms(round_: DeckRound) -> list[tuple[str, str]]:
    pairs, score, signed = round_.setup.table.pairs, rules.score_of(round_), locale().signed
    extra, neat = len(round_.moves) - pairs, rules.neat_moves(pairs)
    labels = (
        ngettext("{count} pair × {each}", "{count} pairs × {each}", pairs, each=rules.PAIR_POINTS),
        ngettext("Bonus for {count} move", "Bonus for {count} moves or fewer", neat),
        ngettext(
            "{count} extra move × {each}",
            "{count} extra moves × {each}",
            extra,
            each=rules.EXTRA_MOVE_COST,
        ),
        ngettext(
            "{count} second × {each}",
            "{count} seconds × {each}",
            round_.seconds,
            each=rules.SECOND_COST,
        ),
    )
    listed = list(zip(labels, (number(score.pairs), *map(signed, score[1:])), strict=True))
    if sum(score) < 0:
        listed.append((_("A score never goes below 0"), signed(-sum(score))))
    return listed


def _next_step(scene: Scene, saves: SavesView) -> Button | None:
    """A table that is new to the player comes before today's picnic, and a known one after."""
    setup = scene.round.setup
    larger = setup.table.next_larger if setup.choice and stars_shown(scene.round) == 3 else None
    if larger and larger.pairs > saves.library.playable(setup.deck).fills:
        larger = None
    is_new = larger and saves.records.get(setup.deck, larger, setup.way).best is None
    if scene.picnic_waits and not is_new:
        return Button(_("Next: today's picnic"), Command.TODAYS_PICNIC)
    return larger and Button(
        _("Next table: {table}", table=_(larger.label)), Action.TABLE, larger.key
    )
