from typing import NamedTuple

from game.play.scene import Scene
from game.present import names
from game.present.text import _, dotted
from game.rules.tables import largest_table
from game.rules.ways import GENTLE
from game.saves.view import SavesView, Summary


class Saving(NamedTuple):
    key: str
    opens_on: str
    opens_locked_on: str


def model(scene: Scene, saves: SavesView) -> Saving:
    deck, choice = saves.library.find(scene.subject) or Summary(""), saves.player.place().choice
    table, way = deck.came_with if deck.came_with and deck.came_with[0] else (None, choice.way)
    table = largest_table(min(deck.fills, (table or choice.table).pairs)) or choice.table
    name = names.own_deck_name(deck.name)
    plain, locked = (
        dotted(name, _(table.title) * each.has_table, _(each.label)) for each in (way, GENTLE)
    )
    return Saving(deck.key, plain, locked)
