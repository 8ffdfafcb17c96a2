from game.play.panels import Needs

NEEDS = Needs.NO_SAVING
