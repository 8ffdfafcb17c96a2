from game.play.panels import Needs

NEEDS = Needs.FILES | Needs.NO_WAY_BACK
