"""How the learning of one deck stands."""

from typing import NamedTuple

from game.play.learn.plan import Plan
from game.present.names import face_name
from game.present.pair_list import ListedPair, listed_pairs
from game.present.text import _, dotted, locale, ngettext, number
from game.rules.ways import LEARN


class Learning(NamedTuple):
    deck: str
    title: str
    figures: list[tuple[str, str]]
    shares: tuple[float, float]  # Known, and learning.
    week: list[tuple[str, int]]
    hardest: list[ListedPair]
    direction: str


def model(plan: Plan, deck_title: str) -> Learning:
    deck, side, size = plan.syllabus.deck, plan.syllabus.side, len(plan.syllabus.keys)
    counts = {_("New"): len(plan.new), _("Learning"): plan.learning, _("Known"): plan.known}
    example = deck.pairs[plan.syllabus.keys[0]].faces
    return Learning(
        deck.key,
        dotted(deck_title, _(LEARN.label)),
        [(label, number(count)) for label, count in counts.items()],
        (plan.known / size, plan.learning / size),
        [(_("Today") if day == plan.today else locale().weekday(day), n) for day, n in plan.week()],
        [
            listed_pairs(deck, [key], [key], ngettext("{count} miss", "{count} misses", n), side)[0]
            for key, n in plan.hardest()
        ],
        _(
            "“{question}” is asked, and “{answer}” is its answer.",
            question=face_name(example[side]),
            answer=face_name(example[1 - side]),
        ),
    )
