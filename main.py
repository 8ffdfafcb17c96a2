"""PyScript's entry point: build the adapters and start the game."""

from random import Random

from game.play.session import Session
from game.web.app import App
from game.web.browser import LocalStorage, local_now

App(Session(LocalStorage(), Random().random, local_now)).start()
