"""PyScript's entry point: build the adapters and start the game."""

from random import Random

from game.play.intents import Happening
from game.play.session import open_session
from game.saves.disk.keys import DATABASE, STORES
from game.web.app import App
from game.web.platform import blobs
from game.web.platform.database import Database
from game.web.platform.intl import local_now
from game.web.platform.local_storage import Local

disk = Database(DATABASE, STORES)
app = App(lambda jobs: open_session(disk, Local(), blobs, jobs, Random().random, local_now))
disk.on_taken_over = lambda: app.send(Happening.TAKEN_OVER)
disk.on_closed = lambda: app.send(Happening.DISK_CLOSED)
app.start()
