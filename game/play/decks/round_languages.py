"""A round keeps its own copy of its pairs, but goes by its deck's languages."""

from collections.abc import Iterable

from game.decks.deck import Languages, Pair
from game.saves.store import Saves


def pass_on_languages(saves: Saves, key: str, pairs: Iterable[Pair], languages: Languages) -> None:
    """To that deck's rounds. One that was dealt before Swap sides gets them the other way round."""
    now = {pair.key: pair.faces for pair in pairs}
    for round_ in saves.rounds.all():
        if round_.setup.deck != key:
            continue
        kept = [
            (pair.faces, now[pair.key]) for pair in round_.deck.pairs.values() if pair.key in now
        ]
        straight = sum(old[side] == new[side] for old, new in kept for side in (0, 1))
        crossed = sum(old[side] == new[1 - side] for old, new in kept for side in (0, 1))
        if kept:  # Or nothing tells that they are still its pairs' languages.
            its_own = languages[::-1] if crossed > straight else languages
            round_.deck = round_.deck._replace(languages=its_own)
            saves.rounds.keep(round_)
