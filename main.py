"""PyScript's entry point: build the adapters and start the game."""

from random import Random

from game.play.intents import Happening
from game.play.session import open_session
from game.web import blobs
from game.web.app import App
from game.web.browser import local_now
from game.web.local_storage import Local
from game.web.storage import Database

disk = Database(
    on_taken_over=lambda: app.send(Happening.TAKEN_OVER),
    on_closed=lambda: app.send(Happening.DISK_CLOSED),
)
app: App = App(lambda jobs: open_session(disk, Local(), blobs, jobs, Random().random, local_now))
app.start()
