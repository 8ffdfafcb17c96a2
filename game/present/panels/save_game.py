from typing import NamedTuple

from game.decks.formats.edition import opens_on
from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted
from game.saves.view import SavesView, Summary


class Saving(NamedTuple):
    key: str
    opens_on: str
    opens_locked_on: str


def model(scene: Scene, saves: SavesView) -> Saving:
    summary, choice = saves.library.find(scene.subject) or Summary(""), saves.player.place().choice
    deck, given = saves.library.deck(summary.key), summary.came_with
    table, way = (given[0] or choice.table, given[1]) if given else (choice.table, choice.way)

    def caption(*, locked: bool) -> str:
        fitted, played = opens_on(deck, table, way, locked=locked) if deck else (table, way)
        where = _((fitted or table).title) * played.has_table
        return dotted(names.own_deck_name(summary.name), where, _(played.label))

    return Saving(summary.key, caption(locked=False), caption(locked=True))
