"""A lesson's cards, and what surrounds them."""

from typing import NamedTuple

from game.decks.lesson import Lesson
from game.play.intents import Command
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present import names
from game.present.actions import Button
from game.present.screen.board import BoardModel, FaceUp
from game.present.screen.dashboard import Dashboard, Goal, Strip, Tile, pairs_found
from game.present.text import _, dotted, number
from game.rules.ways import LEARN
from game.saves.settings import SoundSetting


class Columns(NamedTuple):
    """The questions run down the first, and the answers down the second."""

    questions: int
    cards: int

    @property
    def key(self) -> str:
        return f"{LEARN.key}-{self.questions}"

    def neighbour(self, card: int, across: int, down: int) -> int:
        columns = (range(self.questions), range(self.questions, self.cards))
        column = int(card >= self.questions)
        cards = columns[min(1, max(0, column + across))]
        return cards[min(len(cards) - 1, max(0, card - columns[column].start + down))]


def cards(scene: Scene, lesson: Lesson) -> BoardModel:
    if scene.phase is Phase.LISTING:
        return BoardModel(Columns(0, 0), {}, None)
    setup, shown = lesson.setup, set(map(lesson.shown_answer, range(lesson.pairs)))
    up = {
        card: FaceUp(
            face,
            scene.shown.finders.get(card),
            setup.seats,
            side=0 if lesson.is_question(card) else 1,
            language=lesson.language(card),
            chosen=card in scene.in_hand,
            is_shown=card in shown,
        )
        for card, face in scene.faces_up.items()
    }
    return BoardModel(Columns(lesson.pairs, len(setup.deal)), up, None)


def title(scene: Scene) -> str:
    return dotted(names.deck_name(scene.round.setup.deck, scene.deck_name), _(LEARN.label))


def around(scene: Scene, lesson: Lesson, usual: Dashboard) -> Dashboard:
    plan = scene.plan(lesson.setup.deck)
    # Only known pairs count as due here, or a new pair's right answer would add to the debt.
    due = plan.to_ask - plan.learning if plan else 0
    counts = (plan.new_today, due or plan.learning, plan.known) if plan else (0, 0, 0)
    labels = (_("New"), _("Due") if due else _("Learning"), _("Known"))
    playing = scene.phase is not Phase.LISTING
    line = _line(scene, lesson)
    return usual._replace(
        sub_line=title(scene),
        picnic_waits=False,
        tiles=tuple(map(Tile, labels, map(number, counts))),
        strip=Strip.NOTHING,
        goal=Goal(line, "", line),
        way_out=None if playing else _way_on(scene, lesson),
    )


def _line(scene: Scene, lesson: Lesson) -> str:
    if scene.settings.sound is SoundSetting.OFF:
        if any(map(lesson.needs_ears, range(lesson.pairs))):
            return _("Turn the sound on, or this does not count.")
    elif any(lesson.is_only_heard(card) and lesson.would_move(card) for card in scene.faces_up):
        return _("Tap a sound to hear it, and again to choose it.")
    return pairs_found(scene) if lesson.moves else _("Tap a card, then its match.")


def _way_on(scene: Scene, lesson: Lesson) -> Button | None:
    if lesson.to_meet:
        return Button(_("Start"), Command.START)
    plan = scene.plan(lesson.setup.deck)
    return None if plan and plan.is_done else Button(_("Next"), Command.DEAL_AGAIN)
