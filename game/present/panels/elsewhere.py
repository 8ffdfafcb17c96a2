from game.play.panels import Needs

NEEDS = Needs.A_CAUSE
