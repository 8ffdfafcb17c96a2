"""What the markup, the CSS and the first frame's script need to know of the game.

Each fact is written once, in game/. They are read in a process of their own, so that a build sees
the sources that it was given as they are now, and not the modules that this process has imported.
"""

import functools
import json
import subprocess
import sys
from enum import Enum
from pathlib import Path
from string import ascii_uppercase
from typing import Any


@functools.cache
def read_facts(source: Path) -> dict[str, Any]:
    """A build asks twenty times. It clears this cache as it starts."""
    from tools.build import BuildError
    from tools.build.cache import cached

    def ask() -> bytes:
        command = [sys.executable, "-I", "-B", __file__, str(source)]
        done = subprocess.run(command, capture_output=True, check=False)
        if done.returncode:
            raise BuildError(done.stderr.decode(errors="replace").strip())
        return done.stdout

    paths = sorted((source / "game").rglob("*.py"))
    inputs = (part for path in paths for part in (path.name.encode(), path.read_bytes()))
    return dict(json.loads(cached("facts", inputs, ask)))


def _gather(source: Path) -> dict[str, object]:
    from game.decks import limits
    from game.decks.built_in import MOTIF_SETS, MOTIFS, PICNIC
    from game.play.intents import Command, DeckCommand
    from game.play.links import codes
    from game.play.panels import Panel
    from game.play.rounds import fixed_deals, timing
    from game.present import names
    from game.present.actions import Action
    from game.present.panels.players import People
    from game.rules import score, seats
    from game.rules.tables import BY_SIZE, Table
    from game.rules.ways import LEARN, WAYS
    from game.saves import settings

    for table in Table.__members__.values():
        if table.cards % 2 or table.pairs > len(PICNIC.pairs):
            sys.exit(
                f"The table {table.key} needs an even number of cards, and a motif for each pair"
            )
        if (
            codes.TABLE_BY_LETTER[table.letter] is not table
            or table.letter not in codes.ALPHABET[10:]
        ):
            sys.exit(f"The table {table.key} needs a capital of its own, other than I, L, O or U")
    if len(MOTIFS) > codes.MOST_MOTIFS:
        sys.exit(f"Deal codes have room for {codes.MOST_MOTIFS} motifs")

    enums: list[type[Enum]] = [Action, Command, DeckCommand, Panel, People, *settings.FIELDS]
    given = {card: pair for pair, cards in fixed_deals.OPENING_PAIRS.items() for card in cards}
    return {
        **{kind.__name__: {member.name: member.value for member in kind} for kind in enums},
        "views": [p.value for p in Panel if (source / f"game/web/panels/{p.value}.py").exists()],
        "tables": {t.key: {k: v for k, v in vars(t).items() if k[0] != "_"} for t in BY_SIZE},
        "grids": {table.key: {"letter": table.letter, "cards": table.cards} for table in Table}
        | {LEARN.key: {"cards": 0}},
        "ways": {way.key: way.label for way in WAYS.values()},
        "way_summaries": {way.label: way.summary for way in WAYS.values()},
        "column_letters": ascii_uppercase[: max(table.columns for table in Table)],
        "row_numbers": list(range(1, max(table.rows for table in Table) + 1)),
        "motif_sets": {
            key: {"name": name, "part": motifs[0].part, "symbols": [m.symbol for m in motifs]}
            for key, (name, motifs) in MOTIF_SETS.items()
        },
        "opening": {
            "motifs": [given.get(card) for card in range(Table.GARDEN.cards)],
            "cue": fixed_deals.OPENING_CUE,
        },
        "durations": timing.CSS_DURATIONS,
        "relaxed_seconds": timing.RELAXED_MISS_BACK_AT_MS / 1000,
        "score": {name: value for name, value in vars(score).items() if name.isupper()},
        "guests": [
            {"key": guest.value, "name": name, "trait": guest.value}
            for guest, name in names.GUEST_NAMES.items()
        ],
        "longest_deck_name": limits.LONGEST_NAME,
        "longest_face": limits.LONGEST_FACE,
        "most_seats": seats.MOST_SEATS,
        "longest_sound_seconds": limits.LONGEST_SOUND_SECONDS,
        "longest_name": seats.LONGEST_NAME,
    }


if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    print(json.dumps(_gather(Path(sys.argv[1]))))
