"""What takes the cards' place: new pairs before a lesson, and its pairs and what is next after."""

from datetime import timedelta
from typing import NamedTuple

from game.decks.dealing import most_pairs
from game.decks.lesson import Lesson
from game.play.events import Event, Missed, Signal
from game.play.intents import Command, DeckCommand
from game.play.learn.plan import Plan
from game.play.panels import Panel
from game.play.rounds.playback import Phase
from game.play.scene import Scene
from game.present.actions import Action, Button
from game.present.learn.board import title
from game.present.names import face_name, learn_needs_a_deck
from game.present.pair_list import ListedPair, listed_pairs
from game.present.text import _, as_sentence, ngettext, sentences
from game.rules.tables import largest_table
from game.rules.ways import CLASSIC


class PairSheet(NamedTuple):
    heading: str
    copy: str
    pairs: list[ListedPair]
    offers: tuple[Button, ...] = ()
    asides: tuple[Button, ...] = ()


def model(scene: Scene) -> PairSheet | None:
    lesson = scene.round
    if not isinstance(lesson, Lesson) or scene.phase is not Phase.LISTING:
        return None
    plan, side = scene.plan(lesson.setup.deck), sum(card.side for card in lesson.setup.deal[:1])
    if lesson.to_meet:
        heading = ngettext("{count} new pair", "{count} new pairs", len(lesson.to_meet))
        return PairSheet(heading, "", listed_pairs(lesson.deck, lesson.to_meet, side=side))
    if plan and not plan.syllabus.keys:
        return _needs_a_deck()
    missed = [key for question, key in enumerate(lesson.asked) if lesson.misses(question)]
    pairs = listed_pairs(lesson.deck, lesson.asked, missed, _("Missed"), side)
    if plan and plan.is_done:
        return PairSheet(_("Done for today"), _what_comes(plan), pairs, *_offers(plan))
    if not pairs:
        return PairSheet(_("There is more to learn"), "", [])
    right = lesson.pairs - len(missed)
    heading = _("{right} of {all} at the first try", right=right, all=lesson.pairs)
    return PairSheet(heading, "", pairs)


def announcement_in(event: Event, scene: Scene, lesson: Lesson, usual: str) -> str:
    if isinstance(event, Missed):
        return sentences(usual, _shown_answer(lesson, event.cards))
    if event not in (Signal.DEALT, Signal.LISTED, Signal.STARTED):
        return usual
    dealt = as_sentence(title(scene)) if event is Signal.DEALT else ""
    if sheet := model(scene):
        return sentences(dealt, as_sentence(sheet.heading), sheet.copy)
    return sentences(dealt, _("Tap a card, then its match."))


def _shown_answer(lesson: Lesson, cards: tuple[int, int]) -> str:
    if (card := lesson.shown_answer(min(cards))) is None:
        return ""
    return _(
        "The answer is card {number}, {face}.", number=card + 1, face=face_name(lesson.face(card))
    )


def _needs_a_deck() -> PairSheet:
    decks = (
        Button(_("Picnic words"), DeckCommand.CHOOSE, "words"),
        Button(_("Your own decks"), Action.OPEN, Panel.DECKS.value),
    )
    classic = Button(_("Play Classic instead"), Action.WAY, CLASSIC.key)
    return PairSheet(_("Choose a deck to learn"), learn_needs_a_deck(), [], decks, (classic,))


def _what_comes(plan: Plan) -> str:
    days = min(plan.coming, default=0)
    count, day = plan.coming.get(days, 0), plan.today + timedelta(days)
    if days == 1:
        due = ngettext("{count} pair is due tomorrow.", "{count} pairs are due tomorrow.", count)
    else:
        due = ngettext(
            "On {day}, {count} pair is due.", "On {day}, {count} pairs are due.", count, day=day
        )
    return sentences(due if days else "", _("Tomorrow brings new pairs.") if plan.new else "")


def _offers(plan: Plan) -> tuple[tuple[Button, ...], tuple[Button, ...]]:
    offers = (
        plan.new and Button(_("More new pairs"), Command.MORE_NEW),
        largest_table(most_pairs(plan.todays_deck()))
        and Button(_("Classic round with today's pairs"), Command.RECAP),
    )
    asides = (
        Button(_("Progress"), Action.OPEN, Panel.PROGRESS.value),
        Button(_("Share"), Action.OPEN, Panel.HAND_IN.value),
        Button(_("Turn the direction round"), DeckCommand.TURN_ROUND, plan.syllabus.deck.key),
    )
    return tuple(offer for offer in offers if offer), asides
