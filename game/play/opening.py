"""Opening the saves for a session."""

from functools import partial

from game.blobs import Blobs
from game.disk import Disk, LocalStorage
from game.later import Jobs
from game.play.rounds.outcomes import count_old_win
from game.saves.store import Saves


async def open_saves(disk: Disk, local: LocalStorage, blobs: Blobs, jobs: Jobs, now: int) -> Saves:
    saves = Saves(disk, await disk.open(), local, blobs, jobs)
    await saves.take_in_format_1(partial(count_old_win, now))
    await saves.library.load(saves.player.place().choice.deck)
    return saves
