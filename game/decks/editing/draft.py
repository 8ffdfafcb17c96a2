"""A deck while it is being edited. Its rows may be blank, and every change can be undone.

Each row has a *slot*: a number that orders it, and that no other row's coming or going changes.
So an import, some typing and an Undo never mistake each other's rows.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count, takewhile
from typing import NamedTuple

from game.decks.deck import NO_LANGUAGES, Languages, Pair, media_keys, pair_of, photo_keys
from game.decks.faces import (
    BLANK,
    Emoji,
    Face,
    Faces,
    Photo,
    Sound,
    Text,
    identity,
    laid_over,
    photo_of,
    sound_of,
    typed_over,
    without_sound,
)
from game.decks.languages import either
from game.decks.limits import LONGEST_FACE, LONGEST_NAME, MOST_PHOTOS, DeckError, DeckProblem
from game.decks.sounds import Room, all_fit, sound_keys, with_only
from game.decks.versions import corrected

BLANK_ROW = pair_of(BLANK, BLANK)
STARTING_ROWS = 4
SAMPLED_ROWS = 40  # For their script, at each keystroke.

RowChanges = dict[int, Pair | None]  # By slot. None is no row.


class Heading(NamedTuple):
    """All of a draft but its rows."""

    name: str
    chosen: Languages  # By the player, or as the deck came.
    named: Languages = NO_LANGUAGES  # By a list's header.


class UndoStep(NamedTuple):
    """How things were before a change."""

    cause: object  # Changes in a row with one cause, such as typing in one field, are one step.
    heading: Heading
    rows: RowChanges


class ImportCause:
    """An import's changes are one step, whatever is typed between them."""

    is_undone = False


def as_typed(text: str, longest: int) -> str:
    return " ".join(text.split())[:longest]


def turned(row: Pair) -> Pair:
    """It keeps its identity. A word that is matched with itself stays first."""
    return row if BLANK in row.faces else row._replace(faces=row.faces[::-1])


class Draft:
    def __init__(
        self, name: str, rows: Mapping[int, Pair], languages: Languages = NO_LANGUAGES
    ) -> None:
        self._by_script: Languages | None = None  # Until it is asked for.
        self.rows = dict(rows) or dict.fromkeys(range(STARTING_ROWS), BLANK_ROW)
        self.slots = sorted(self.rows)
        # One that its script gives is no choice, and goes when those words do.
        first, second = (tag * (tag != self._script_of(n)) for n, tag in enumerate(languages))
        self._heading, self._first_languages = Heading(name, (first, second)), languages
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
    def name(self) -> str:
        return self._heading.name

    @property
    def named_languages(self) -> Languages:
        return self._heading.named

    @property
    def languages(self) -> Languages:
        """The player's choice, else a header's, else the script's. Only a change sets one."""
        _name, chosen, named = self._heading
        given = either(chosen, named)
        if not self._steps:
            return self._first_languages
        if all(given):
            return given
        self._by_script = self._by_script or (self._script_of(0), self._script_of(1))
        return either(given, self._by_script)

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
        self._change({}, "name", self._heading._replace(name=as_typed(typed, LONGEST_NAME)))

    def choose_language(self, side: int, tag: str) -> None:
        first, second = self._heading.chosen
        chosen = (first, tag) if side else (tag, second)
        self._change({}, ("language", side), self._heading._replace(chosen=chosen))

    def type_in(self, slot: int, side: int, typed: str) -> None:
        """A photo that is matched with itself is named on both cards."""
        first, second = faces = self.rows[slot].faces
        face = typed_over(faces[side], as_typed(typed, LONGEST_FACE))
        if side == 0 and photo_of(first) and first == second:
            self._put_both(slot, (face, face), cause=(slot, side))
        else:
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
        """A sound joins what that side shows, and a picture its sound. Its words name a photo."""
        shown = self.rows.get(slot, BLANK_ROW).faces[side]
        if isinstance(face, Photo) and isinstance(seen := without_sound(shown), Text | Emoji):
            face = Photo(
                face.key, (seen.text if isinstance(seen, Text) else seen.name) or face.name
            )
        if isinstance(face, Sound):
            self.change_sound(slot, side, lambda old: laid_over(old, face))
        else:
            self.put(slot, side, laid_over(shown, face))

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
        two_sided = ((slot, row) for slot, row in self.rows.items() if BLANK not in row.faces)
        rows: RowChanges = {slot: turned(row) for slot, row in two_sided}
        at, (name, chosen, named) = self.changed_at, self._heading
        if rows or not self.pairs():
            self._change(rows, heading=Heading(name, chosen[::-1], named[::-1]))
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
        heading = self._heading._replace(name=self.name or as_typed(name, LONGEST_NAME))
        self._change({**added, **gone}, cause, heading)
        return list(added)

    def with_sounds_that_fit(
        self, pairs: Sequence[Pair], instead_of: Collection[int]
    ) -> Sequence[Pair]:
        """Those same pairs, unless the deck has no room for all of their sounds."""
        if not sound_keys(pairs):
            return pairs
        staying = [self.rows[slot] for slot in self.rows.keys() - instead_of]
        keys = sound_keys([*staying, *pairs])
        return pairs if all_fit(keys) else list(with_only(set(filter(Room().takes, keys)), pairs))

    def name_languages(self, named: Languages, cause: object) -> None:
        if named != self._heading.named:
            self._change({}, cause, self._heading._replace(named=named))

    def blank_end(self) -> list[int]:
        return list(takewhile(lambda slot: self.rows[slot] == BLANK_ROW, reversed(self.slots)))

    def undo(self) -> None:
        if self._steps:
            cause, heading, rows = self._steps[-1]
            self._check({slot: self.rows.get(slot) for slot in rows}, rows)
            self._apply(heading, rows)
            del self._steps[-1]
            if isinstance(cause, ImportCause):
                cause.is_undone = True

    def _script_of(self, side: int) -> str:
        sample = self.slots[:: 1 + len(self.slots) // SAMPLED_ROWS]
        faces = (without_sound(self.rows[slot].faces[side]) for slot in sample)
        texts = [face.text for face in faces if isinstance(face, Text)]
        if all(text.isascii() for text in texts):
            return ""
        from game.decks.scripts import language_by_script  # No start needs it.

        return language_by_script(texts)

    def _change(
        self, rows: RowChanges, cause: object = None, heading: Heading | None = None
    ) -> None:
        before = UndoStep(cause, self._heading, {slot: self.rows.get(slot) for slot in rows})
        self._check(before.rows, rows)
        self._apply(heading or self._heading, rows)
        steps = self._steps
        place = len(steps)
        for at in range(place) if isinstance(cause, ImportCause) else range(place)[-1:]:
            if cause is not None and steps[at].cause == cause:
                place, earlier = at, steps.pop(at)
                before = earlier._replace(rows=before.rows | earlier.rows)
                break
        differing = (self.rows.get(slot) != pair for slot, pair in before.rows.items())
        if before.heading != self._heading or any(differing):
            steps.insert(place, before)

    def _apply(self, heading: Heading, rows: RowChanges) -> None:
        self._heading, self._by_script, self.revision = heading, None, self.revision + 1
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
