from collections import Counter
from math import ceil
from typing import NamedTuple

from game.decks.built_in import BUILT_IN
from game.decks.languages import language_of
from game.play.decks.editing import Desk
from game.play.panels import Needs
from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted, ngettext
from game.saves.view import DAY_SECONDS, DAYS_DELETED, NEVER, SavesView, Storage, Summary

NEEDS = Needs.LEARNING | Needs.TIDY_DECKS | Needs.FILES | Needs.PASTES
LONGEST_SAMPLE = 24


class Label(NamedTuple):
    shown: str
    spoken: str  # With the deck's name.


class Listed(NamedTuple):
    key: str
    name: str
    details: str
    chosen: bool
    playable: bool
    is_own: bool
    edit: Label  # A built-in deck has Share in its place.
    imported: float | None  # The share of its import that is done.
    warning: str
    save: Label
    languages: dict[str, str]  # Of any face in its details.


class Deleted(NamedTuple):
    key: str
    name: str
    details: str
    question: str  # In place of them, before it is removed.
    buttons: tuple[Label, ...]
    languages: dict[str, str]


class Decks(NamedTuple):
    live: list[Listed]
    deleted: list[Deleted]
    unlisted_import: float | None  # Into a deck that has nothing in it yet.


def model(scene: Scene, saves: SavesView) -> Decks:
    library, own = saves.library, saves.library.own()
    chosen = library.playable(saves.player.place().choice.deck).key
    titles, sharing = names.deck_titles(own), Counter(deck.name for deck in own)
    by_age = sorted(own, key=lambda deck: deck.version.number)
    latest = {(deck.name, deck.first_face): deck.version.number for deck in by_age}

    def details(deck: Summary, status: str) -> str:
        twin = deck.key in titles and sharing[deck.name] > 1
        is_earlier = twin and deck.version.number < latest[deck.name, deck.first_face]
        mark = _("Earlier version") if is_earlier else _sample(deck) if twin else ""
        return dotted(names.pairs(deck.pairs), mark, status)

    def listed(deck: Summary) -> Listed:
        name, desk = titles.get(deck.key) or _(deck.name), scene.desks.get(deck.key)
        storage = library.storage(deck.key)
        too_few = "" if deck.is_playable else _("It takes two pairs with no side in common")
        saving = _("Saving…") if storage is Storage.ON_ITS_WAY else ""
        plan = scene.plan(deck.key) if deck.key in saves.memories.decks() else None
        due = plan and plan.met and _due(plan.to_ask)
        return Listed(
            deck.key,
            name,
            details(deck, import_status(desk) or saving or too_few or due or ""),
            deck.key == chosen,
            deck.is_playable,
            deck.key in titles,
            Label(_("Edit"), _("Edit {deck}", deck=name))
            if deck.key in titles
            else Label(_("Share"), _("Share {deck}", deck=name)),
            share_imported(desk),
            warning(storage),
            Label(_("Save as a file"), _("Save as a file: {deck}", deck=name)),
            _sample_language(deck),
        )

    def deleted(deck: Summary) -> Deleted:
        name, days = titles[deck.key], _days_left(deck, scene.now)
        left = ngettext("{count} day left", "{count} days left", days) * (deck.deleted_at != NEVER)
        buttons = (
            Label(_("Restore"), _("Restore {deck}", deck=name)),
            Label(_("Remove"), _("Remove {deck} for good", deck=name)),
            Label(_("Yes, for good"), _("Yes, for good: remove {deck}", deck=name)),
            Label(_("Keep"), _("Keep {deck}", deck=name)),
        )
        status = warning(library.storage(deck.key)) or left
        return Deleted(
            deck.key,
            name,
            details(deck, status),
            _("Remove it for good?"),
            buttons,
            _sample_language(deck),
        )

    live = (*(d for d in own if not d.is_deleted), *filter(None, map(library.find, BUILT_IN)))
    unlisted = (share_imported(desk) for key, desk in scene.desks.items() if key not in titles)
    return Decks(
        list(map(listed, live)),
        [deleted(deck) for deck in own if deck.is_deleted and _days_left(deck, scene.now) > 0],
        next((share for share in unlisted if share is not None), None),
    )


def warning(storage: Storage) -> str:
    return _("Not stored: storage is full or blocked.") if storage is Storage.REFUSED else ""


def share_imported(desk: Desk | None) -> float | None:
    return desk.sources_read / desk.sources if desk and desk.is_importing else None


def import_status(desk: Desk | None) -> str:
    if desk and desk.is_importing:
        return _("Importing {number} of {all}", number=desk.sources_read + 1, all=desk.sources)
    return ""


def _due(count: int) -> str:
    return ngettext("{count} due", "{count} due", count) if count else _("None due")


def _sample(deck: Summary) -> str:
    text = names.face_name(deck.first_face) if deck.first_face else ""
    return text and text[:LONGEST_SAMPLE] + "…"


def _sample_language(deck: Summary) -> dict[str, str]:
    tag = deck.first_face and language_of(deck.first_face, deck.languages[0])
    return {_sample(deck): tag} if tag else {}


def _days_left(deck: Summary, now: int) -> int:
    return min(DAYS_DELETED, ceil(DAYS_DELETED - (now - (deck.deleted_at or now)) / DAY_SECONDS))
