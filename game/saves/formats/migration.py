"""Takes in whatever is new in format 1's keys.

Those keys are only ever read, since an older copy of the game may still be using them. What
was taken in is noted in the same write as the things themselves, so a migration that is
interrupted simply happens again, and one that is repeated finds nothing new.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.decks.deck_round import DeckRound
from game.disk import Texts
from game.json_text import from_json
from game.rules.setup import Daily, Fresh, Opening
from game.rules.tables import TABLES
from game.saves.disk.mirror import Mirror
from game.saves.formats import format1, format3
from game.saves.formats.format3 import Fields
from game.saves.rounds import ROUND
from game.saves.store import CountWin, Saves


class Migration:
    def __init__(
        self,
        saves: Saves,
        mirror: Mirror,
        found: Fields,
        before: Fields,
        known: set[str],
        count_win: CountWin,
    ) -> None:
        self._saves, self._mirror, self._count_win = saves, mirror, count_win
        self._found, self._before, self._known = found, before, known

    def run(self, finished: Texts) -> None:
        saves, first_time = self._saves, self._saves.is_empty()
        self._take_settings()
        self._take_records()
        self._take_results(finished)
        place = self._changed("place") or {}
        in_play = f"round:{place.get('slot', 'garden')}" if first_time else None
        for key in sorted(format1.ROUND_KEYS, key=lambda key: key != in_play):
            if (old := self._changed(key)) is not None:
                try:
                    format3.checked(partial(self._take_round, in_play=key == in_play), old)
                except ValueError:
                    self._mirror.note_damage()
        if first_time and place:
            mine = saves.player.place()
            choice = self._mirror.sift(lambda old: format3.read_choice(format1.choice(old)), place)
            saves.player.keep_place(mine._replace(choice=choice or mine.choice))

    def _take_settings(self) -> None:
        """Only those that the older copy changed, or it would undo changes made here."""
        new, old = self._changed("settings") or {}, self._parse(self._before.get("settings")) or {}
        if changed := {name: value for name, value in new.items() if old.get(name) != value}:
            self._mirror.keep("settings", self._sound(format3.read_settings, changed))

    def _take_records(self) -> None:
        for key, fields in format1.records(self._changed("records") or {}).items():
            deck, table = key.split("/")
            read = format3.record_reader(TABLES[table])
            self._saves.records.improve(deck, TABLES[table], read(self._sound(read, fields)))
            self._note_a_win()

    def _take_results(self, finished: Texts) -> None:
        prefix, rows, results = format1.PREFIX + format1.FINISHED, {}, []
        for key, text in finished.items():
            if (round_id := key.removeprefix(prefix)) not in self._known:
                try:
                    row = format1.result(round_id, from_json(text))
                    results.append(format3.checked(format3.read_result, row))
                except ValueError:
                    self._mirror.note_damage()
                else:
                    rows[round_id] = row
        if rows:
            self._saves.history.add_batch(rows)
            self._known |= rows.keys()
            self._note_a_win()
            for round_id in rows:  # Finished there, so not to be finished here again.
                if self._saves.rounds.has(round_id) and not round_id.startswith("daily-"):
                    self._saves.rounds.drop(round_id)
        self._saves.dailies.note_results(results)

    def _take_round(self, old: Fields, in_play: bool) -> None:
        saves, fields = self._saves, format1.round_(old)
        round_ = format3.read_round(fields)
        setup, origin = round_.setup, round_.setup.origin
        mine = saves.rounds.get(setup.id)
        if round_.begun:
            saves.rounds.note_begun(setup)
        if round_.finished:
            # The page may have gone between saving the win and recording it.
            self._count_win(saves, round_, setup.id in self._known)
            self._note_a_win()
            wanted = in_play or (isinstance(origin, Daily) and not origin.replay)
            if mine and not mine.finished:
                saves.rounds.drop(setup.id)
            elif mine:
                wanted = False
        elif mine:
            wanted = _goes_further(round_, mine)
            saves.rounds.keep(mine)
        else:
            wanted = (in_play or bool(round_.turned)) and setup.id not in self._known
        if round_.turned:
            self._number(round_, mine, renumber=wanted and not round_.finished)
        if wanted:
            self._mirror.keep(ROUND + setup.id, fields)
            saves.rounds.keep(round_, int(in_play))
        if in_play:
            saves.player.keep_place(saves.player.place()._replace(round_id=setup.id, sequence=1))

    def _number(self, round_: DeckRound, mine: DeckRound | None, *, renumber: bool) -> None:
        """Format 1 gave one number to several rounds. All but the first get a new one."""
        place, origin = self._saves.player.place(), round_.setup.origin
        others = (r.setup.origin for r in self._saves.rounds.unfinished() if r is not mine)
        taken = {other.number for other in others if isinstance(other, Opening | Fresh)}
        if isinstance(origin, Fresh):
            if renumber and origin.number in taken:
                origin = origin._replace(number=place.last_number + 1)
                round_.setup = round_.setup._replace(origin=origin)
            last_number = max(place.last_number, origin.number)
            self._saves.player.keep_place(place._replace(last_number=last_number))

    def _note_a_win(self) -> None:
        self._saves.player.keep_place(self._saves.player.place()._replace(has_won=True))

    def _changed(self, key: str) -> Fields | None:
        text = self._found[key]
        return None if text == self._before.get(key) else self._parse(text)

    def _parse(self, text: str | None) -> Fields | None:
        if text is None:
            return None
        return self._mirror.sift(lambda text: format1.fields(from_json(text)), text)

    def _sound(self, read: Callable[[Any], object], fields: Mapping[str, Any]) -> Fields:
        sound = format3.sound_fields(read, fields)
        if len(sound) < len(fields):
            self._mirror.note_damage()
        return sound


def _goes_further(theirs: DeckRound, mine: DeckRound) -> bool:
    """If both copies played on, whichever is kept lacks the other's moves."""
    shared = min(len(theirs.turned), len(mine.turned))
    theirs.intact = mine.intact = mine.intact and theirs.turned[:shared] == mine.turned[:shared]
    return len(theirs.turned) > len(mine.turned) and not mine.finished
