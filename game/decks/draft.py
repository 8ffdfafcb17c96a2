"""A deck while it is being edited. Its rows may be blank, and every change can be undone.

Each row has a *slot*: a number that orders it, and that no other row's coming or going changes.
So an import, some typing and an Undo never mistake each other's rows.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from game.decks.deck import Pair, media_keys, pair_of, photo_keys
from game.decks.faces import (
    BLANK,
    Face,
    Faces,
    Sound,
    identity,
    laid_over,
    photo_of,
    sound_of,
    typed_over,
)
from game.decks.limits import LONGEST_FACE, LONGEST_NAME, MOST_PHOTOS, DeckError, DeckProblem
from game.decks.sounds import all_fit, first_that_fit, sound_keys, with_only
from game.decks.versions import corrected

BLANK_ROW = pair_of(BLANK, BLANK)
STARTING_ROWS = 4

RowChanges = dict[int, Pair | None]  # By slot. None is no row.


class UndoStep(NamedTuple):
    """How things were before a change."""

    cause: object  # Changes in a row with one cause, such as typing in one field, are one step.
    name: str
    rows: RowChanges


class Arrival:
    """The cause of an import's changes. They are one step, whatever is typed between them."""

    is_undone = False


class Swap:
    """The cause of a change that turned every pair round."""


def as_typed(text: str, longest: int) -> str:
    return " ".join(text.split())[:longest]


class Draft:
    def __init__(self, name: str, rows: Mapping[int, Pair]) -> None:
        self.name = name
        self.rows = dict(rows) or dict.fromkeys(range(STARTING_ROWS), BLANK_ROW)
        self.slots = sorted(self.rows)
        self.revision = 0
        self.changed_at = self.slots[0]  # The row that the last change concerned, or the nearest.
        self._free_slots = count(self.slots[-1] + 1)
        self._steps: list[UndoStep] = []
        self._unsaved: RowChanges = {}
        self._originals: dict[int, Pair] = {}  # What a row's identity is judged by.

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    @property
    def is_swapped(self) -> bool:
        return sum(isinstance(step.cause, Swap) for step in self._steps) % 2 == 1

    def pairs(self) -> list[Pair]:
        return [self.rows[slot] for slot in self.slots if self.rows[slot] != BLANK_ROW]

    def media(self) -> set[str]:
        """With those that Undo could bring back."""
        earlier = (pair for step in self._steps for pair in step.rows.values() if pair)
        return media_keys([*self.rows.values(), *earlier])

    def take_unsaved(self) -> RowChanges:
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved

    def settle(self) -> None:
        """Others may now know the pairs as they stand, so further changes correct these."""
        self._originals.clear()

    # Changes. One that would pass a limit raises DeckError, and changes nothing.

    def rename(self, typed: str) -> None:
        self._change({}, "name", as_typed(typed, LONGEST_NAME))

    def type_in(self, slot: int, side: int, typed: str) -> None:
        face = typed_over(self.rows[slot].faces[side], as_typed(typed, LONGEST_FACE))
        self.put(slot, side, face, cause=(slot, side))

    def put(self, slot: int, side: int, face: Face, cause: object = None) -> None:
        """A row that has gone meanwhile comes back for it."""
        row = self.rows.get(slot, BLANK_ROW)
        faces = (face, row.faces[1]) if side == 0 else (row.faces[0], face)
        old, other, new = map(photo_of, (*row.faces, face))
        if (
            new
            and old
            and new != old == other
            and len(photo_keys(self.rows.values())) >= MOST_PHOTOS
        ):
            faces = (face, face)  # There is no room for both photos.
        self._put_both(slot, faces, cause)

    def change_sound(self, slot: int, side: int, change: Callable[[Face], Face]) -> None:
        """A second side that is the first over again follows it, as a blank one does."""
        first, second = self.rows.get(slot, BLANK_ROW).faces
        is_twin = (identity(first), sound_of(first)) == (identity(second), sound_of(second))
        follows = is_twin and second != BLANK
        faces = first if side else change(first), change(second) if side or follows else second
        self._put_both(slot, faces, None)

    def lay(self, slot: int, side: int, face: Face) -> None:
        """A sound joins what that side shows, and a picture joins its sound."""
        if isinstance(face, Sound):
            self.change_sound(slot, side, lambda old: laid_over(old, face))
        else:
            self.put(slot, side, laid_over(self.rows.get(slot, BLANK_ROW).faces[side], face))

    def _put_both(self, slot: int, faces: Faces, cause: object) -> None:
        row = self.rows.get(slot, BLANK_ROW)
        original = self._originals.setdefault(slot, row)
        pair = pair_of(*faces) if original == BLANK_ROW else corrected(original, faces)
        self._change(
            {slot: BLANK_ROW if faces == BLANK_ROW.faces else pair._replace(note=row.note)}, cause
        )

    def write_note(self, slot: int, typed: str) -> None:
        if (row := self.rows[slot]) != BLANK_ROW:
            self._change({slot: row._replace(note=as_typed(typed, LONGEST_FACE))}, (slot, "note"))

    def swap_sides(self) -> None:
        """Each pair keeps its identity. A word that is matched with itself stays first."""
        two_sided = ((slot, row) for slot, row in self.rows.items() if BLANK not in row.faces)
        at = self.changed_at
        self._change({s: row._replace(faces=row.faces[::-1]) for s, row in two_sided}, Swap())
        self.changed_at = at

    def add_row(self) -> None:
        self._change({next(self._free_slots): BLANK_ROW})

    def remove(self, slot: int) -> None:
        """There is always a row left."""
        self._change({slot: None if len(self.rows) > 1 else BLANK_ROW})

    def extend(
        self, pairs: Sequence[Pair], name: str, cause: object, instead_of: Sequence[int] = ()
    ) -> list[int]:
        """Gives their slots. The name is for a deck that has none."""
        added = {next(self._free_slots): pair for pair in pairs}
        gone: RowChanges = dict.fromkeys(instead_of)
        if not added and len(gone) == len(self.rows):
            added = {next(self._free_slots): BLANK_ROW}
        self._change({**added, **gone}, cause, self.name or as_typed(name, LONGEST_NAME))
        return list(added)

    def with_sounds_that_fit(
        self, pairs: Sequence[Pair], instead_of: Collection[int]
    ) -> Sequence[Pair]:
        """Those same pairs, unless the deck has no room for all of their sounds."""
        if not sound_keys(pairs):
            return pairs
        staying = [self.rows[slot] for slot in self.rows.keys() - instead_of]
        keys = sound_keys([*staying, *pairs])
        return pairs if all_fit(keys) else list(with_only(set(first_that_fit(keys)), pairs))

    def blank_end(self) -> list[int]:
        return list(takewhile(lambda slot: self.rows[slot] == BLANK_ROW, reversed(self.slots)))

    def undo(self) -> None:
        if self._steps:
            cause, name, rows = self._steps[-1]
            self._check({slot: self.rows.get(slot) for slot in rows}, rows)
            self._apply(name, rows)
            del self._steps[-1]
            if isinstance(cause, Arrival):
                cause.is_undone = True

    def _change(self, rows: RowChanges, cause: object = None, name: str | None = None) -> None:
        before = UndoStep(cause, self.name, {slot: self.rows.get(slot) for slot in rows})
        self._check(before.rows, rows)
        self._apply(self.name if name is None else name, rows)
        steps = self._steps
        place = len(steps)
        for at in range(place) if isinstance(cause, Arrival) else range(place)[-1:]:
            if cause is not None and steps[at].cause == cause:
                place, earlier = at, steps.pop(at)
                before = earlier._replace(rows=before.rows | earlier.rows)
                break
        if before.name != self.name or any(self.rows.get(s) != p for s, p in before.rows.items()):
            steps.insert(place, before)

    def _apply(self, name: str, rows: RowChanges) -> None:
        self.name, self.revision = name, self.revision + 1
        reordered = any((slot in self.rows) != bool(pair) for slot, pair in rows.items())
        for slot, pair in rows.items():
            old = self.rows.pop(slot, BLANK_ROW)
            if pair:
                self.rows[slot] = pair
            if old != (pair or BLANK_ROW):
                self._unsaved[slot] = None if pair == BLANK_ROW else pair
        if reordered:
            self.slots = sorted(self.rows)
        if rows:
            first = min((slot for slot in rows if rows[slot]), default=min(rows))
            self.changed_at = self.slots[min(bisect_left(self.slots, first), len(self.slots) - 1)]

    def _check(self, old: RowChanges, new: RowChanges) -> None:
        going, coming = ([pair for pair in each.values() if pair] for each in (old, new))
        DeckProblem.TOO_MANY_PAIRS.check(len(self.rows) - len(going) + len(coming))
        if media_keys(coming) - media_keys(going):
            after = [*(pair for slot, pair in self.rows.items() if slot not in new), *coming]
            DeckProblem.TOO_MANY_PHOTOS.check(len(photo_keys(after)))
            if not all_fit(sound_keys(after)):
                raise DeckError(DeckProblem.TOO_MANY_SOUNDS)
