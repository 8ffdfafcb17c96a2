"""A finished round, move by move."""

from typing import NamedTuple

from game.decks.built_in import MOTIF_SETS
from game.decks.deck_round import DeckRound
from game.decks.faces import Face
from game.play.panels import Needs
from game.play.scene import Scene
from game.present.names import face_name, languages_by_name
from game.present.text import _, as_sentence, dotted, sentences
from game.rules.slips import Mark, Verdict, judge
from game.rules.tables import Table
from game.saves.view import SavesView
from game.translatable import N_

NEEDS = Needs.A_WIN | Needs.NO_SAVING
MARK_NAMES = {Mark.MATCH: N_("Match"), Mark.EXPLORING: N_("Exploring"), Mark.SLIP: N_("Slip")}
STEP_LABELS = {
    Mark.MATCH: N_("Move {number}, match"),
    Mark.EXPLORING: N_("Move {number}, exploring"),
    Mark.SLIP: N_("Move {number}, slip"),
}


class Step(NamedTuple):
    verdict: Verdict
    label: str
    heading: str
    copy: str

    @property
    def spoken(self) -> str:
        return sentences(as_sentence(self.heading), self.copy)


class Review(NamedTuple):
    table: Table
    faces: list[Face]
    steps: list[Step]
    languages: dict[str, str]  # By a face's text.


def model(scene: Scene, _saves: SavesView) -> Review:
    setup, verdicts = scene.round.setup, judge(scene.round)
    faces = [scene.round.face(card) for card in range(setup.table.cards)]
    steps = [
        Step(
            verdict,
            _(STEP_LABELS[verdict.mark], number=number),
            dotted(
                _("Move {number} of {moves}", number=number, moves=len(verdicts)),
                _(MARK_NAMES[verdict.mark]),
            ),
            _explanation(scene.round, verdict, given=number <= setup.given),
        )
        for number, verdict in enumerate(verdicts, 1)
    ]
    deck = scene.round.deck
    languages = languages_by_name((pair.faces for pair in deck.pairs.values()), deck.languages)
    return Review(setup.table, faces, steps, languages)


def _explanation(round_: DeckRound, verdict: Verdict, *, given: bool) -> str:
    move, mark, forgotten, seen_on = verdict
    if mark is Mark.MATCH and given:
        motifs = other = N_("The {first} pair was given to you, cards {one} and {other}.")
    elif mark is Mark.MATCH:
        motifs = N_("You found the {first} pair, cards {one} and {other}.")
        other = N_("You matched “{first}” and “{second}”, cards {one} and {other}.")
    elif forgotten is None:
        motifs = N_(
            "The {first} and the {second}, cards {one} and {other}. "
            "Neither card had been turned before."
        )
        other = N_(
            "“{first}” and “{second}”, cards {one} and {other}. "
            "Neither card had been turned before."
        )
    elif forgotten == move.first:
        motifs = N_(
            "You had already seen the {first} on move {move}, card {card}. "
            "A new card would have told you more."
        )
        other = N_(
            "You had already seen “{first}” on move {move}, card {card}. "
            "A new card would have told you more."
        )
    elif forgotten == move.second:
        motifs = N_(
            "You turned the {first}, then the {second} that you had seen "
            "on move {move}, card {card}."
        )
        other = N_(
            "You turned “{first}”, then “{second}”, which you had seen on move {move}, card {card}."
        )
    else:
        motifs = N_("You saw the other {first} on move {move}, card {card}.")
        other = N_("“{first}” goes with “{twin}”, which you saw on move {move}, card {card}.")
    return _(
        motifs if round_.setup.deck in MOTIF_SETS else other,
        first=face_name(round_.face(move.first)),
        second=face_name(round_.face(move.second)),
        twin=face_name(round_.face(forgotten or 0)),
        one=move.first + 1,
        other=move.second + 1,
        move=seen_on,
        card=(forgotten or 0) + 1,
    )
