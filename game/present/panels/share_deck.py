from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.decks.built_in import BUILT_IN, PICNIC
from game.decks.deck import Pair, media_keys
from game.decks.faces import Text
from game.decks.limits import DeckError
from game.play.links.deck_links import link_to_deck
from game.play.panels import Needs
from game.play.scene import Scene
from game.present import names
from game.present.share import Shared
from game.present.text import _, dotted, said
from game.saves.view import SavesView, Summary

NEEDS = Needs.A_CAUSE
QR_BYTES = 2953  # The most that a QR code holds.
LEAST_MODULE_PX = 4  # A camera that sees the screen at half its size still has two for each.


class Sending(NamedTuple):
    key: str
    name: str
    heading: str
    shared: Shared | None
    has_code: bool
    file_first: bool
    has_file: bool
    as_csv: Sequence[Pair]  # Empty if it has media.
    caveat: str


def _in_words(pair: Pair) -> Pair:
    first, second = map(names.face_name, pair.faces)
    return pair._replace(faces=(Text(first), Text(second)))


def model(scene: Scene, saves: SavesView, site: str, module_px: Callable[[str], float]) -> Sending:
    """`module_px` says how wide a module of a link's QR code would be in this window."""
    deck, choice = saves.library.deck(scene.subject) or PICNIC, saves.player.place().choice
    name, pairs = names.deck_name(deck.key, deck.name), list(deck.pairs.values())
    summary = saves.library.find(deck.key) or Summary(deck.key)
    shared, caveat = None, ""
    try:
        link = link_to_deck(site, deck, summary.version, choice.table, choice.way)
    except DeckError as error:
        caveat = said(error.problem)
    else:
        shared = Shared(dotted("Picnic Pairs", name), link)
        if not site:
            caveat = _("This page has no public address. The link works only under “Open a code”.")
        elif len(link.encode()) > QR_BYTES:
            caveat = _("This deck is too large for a QR code.")
        elif module_px(link) < LEAST_MODULE_PX:
            caveat = _("This deck's QR code needs a larger screen or window.")
    own = deck.key not in BUILT_IN
    return Sending(
        key=deck.key,
        name=name,
        heading=dotted(name, names.pairs(len(pairs))),
        shared=shared,
        has_code=not caveat,
        file_first=own and not (shared and site),
        has_file=own,
        as_csv=list(map(_in_words, pairs)) if own and not media_keys(pairs) else (),
        caveat=caveat,
    )
