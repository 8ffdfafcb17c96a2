"""The sounds of faces. A round's are all decoded at its deal, so no load tells of a card."""

from collections.abc import Callable, Collection, Mapping

from game.decks.sounds import SAMPLES_A_SECOND
from game.later import Jobs
from game.web.platform.audio import decoded
from game.web.platform.dom import Js
from game.web.platform.speaker import Speaker
from game.web.screen.faces import FetchMedia


class Clips:
    def __init__(self, speaker: Speaker, fetch: FetchMedia, on_lost: Callable[[], None]) -> None:
        self._speaker, self._fetch, self._on_lost = speaker, fetch, on_lost
        self._jobs = Jobs()
        self._buffers: dict[str, Js] = {}  # None while it is on its way.
        self._in_play: frozenset[str] = frozenset()
        self._lost: set[str] = set()
        self._awaited = ""  # To be played when it arrives.

    @property
    def are_all_here(self) -> bool:
        return self._lost.isdisjoint(self._in_play)

    def prepare(self, keys: Collection[str]) -> None:
        self._in_play = frozenset(keys)
        self.look_again()

    def look_again(self) -> None:
        """For lost sounds: the disk may be back, or a backup may have brought them."""
        self._lost.clear()
        self._want(self._in_play)

    def play(self, key: str) -> None:
        self._speaker.stop_clip()
        if (buffer := self._buffers.get(key)) is not None:
            self._awaited = ""
            self._speaker.play_clip(buffer)
        elif key not in self._lost:
            self._awaited = key
            self._want(self._in_play | {key})

    def hush(self) -> None:
        self._awaited = ""
        self._speaker.stop_clip()

    def _want(self, keys: Collection[str]) -> None:
        """And no others."""
        wanted = sorted(key for key in keys if key not in self._buffers and key not in self._lost)
        self._buffers = {key: self._buffers.get(key) for key in keys if key not in self._lost}
        if wanted:
            self._fetch(wanted, lambda found: self._jobs.start(self._decode(wanted, found)))

    async def _decode(self, keys: list[str], found: Mapping[str, Js]) -> None:
        for key in keys:
            buffer = await decoded(found[key], SAMPLES_A_SECOND) if key in found else None
            if buffer is None:
                self._buffers.pop(key, None)
                self._lost.add(key)
            elif key in self._buffers:
                self._buffers[key] = buffer
                if key == self._awaited:
                    self.play(key)
        if not self._lost.isdisjoint(keys):
            self._on_lost()
