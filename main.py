"""PyScript's entry point: build the adapters and start the game."""

from _random import Random  # The generator alone: the rest of `random` is 7 KB of every start.
from datetime import datetime

from game.later import Jobs
from game.play.intents import Happening
from game.play.open_session import open_session
from game.play.session import Session
from game.present.panels import needs_of
from game.saves.disk.keys import DATABASE, STORES
from game.saves.store import Saves
from game.web.app import App
from game.web.platform import parts
from game.web.platform.storage import blobs
from game.web.platform.storage.database import Database
from game.web.platform.storage.local_storage import Local


def local_now() -> datetime:
    return datetime.now().astimezone()


async def new_session(jobs: Jobs) -> Session:
    saves = Saves(disk, await disk.open(), Local(), blobs, jobs)
    return await open_session(saves, Random().random, local_now, needs_of, parts.fetch)


disk, app = Database(DATABASE, STORES), App(new_session)
disk.on_taken_over = lambda: app.send(Happening.TAKEN_OVER)
disk.on_closed = lambda: app.send(Happening.DISK_CLOSED)
app.start()
