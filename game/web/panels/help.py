"""How to play."""

from game.play.words import lessons
from game.web.dom import by_id, definitions, table_row
from game.web.panels.view import PanelView


class HelpView(PanelView):
    def enter(self) -> None:
        rows = (table_row([name], limits) for name, *limits in lessons.star_rows())
        by_id("help-stars").replaceChildren(*rows)
        by_id("help-score").replaceChildren(*definitions(lessons.score_rows()))
