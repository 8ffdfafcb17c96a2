"""A walk through every screen and panel, for checks that apply to them all."""

from game.rules.round import Rival
from game.rules.tables import Table
from tests.samples import CODE, almost_won, history_rows, known_round, saved

NO_CLIPBOARD = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"


def every_screen(player):
    """Yields a name at each one, with the widest figures that a player is likely to see."""
    yield "opening"
    for table in Table:
        player.adopt(saved(known_round(table, [0, 1, 2], seconds=3723, number=128)))
        yield table.key
    player.adopt(saved(almost_won(Table.MEADOW, 95, seconds=3723)) | history_rows(14))
    for buttons in (
        ["Pause"],
        ["How to play"],
        ["Close", "Settings"],
        ["Close", "Tables"],
        ["Progress"],
    ):
        player.press(*buttons)
        yield player.panel()
    player.press("Close", "Close", "Resume")
    player.win()
    yield "win"
    for buttons in (["Review", "Next move"], ["Close", "Share"]):
        player.press(*buttons)
        yield player.panel()
    player.follow(f"#deal={CODE}")
    player.follow("#deal=G123")
    yield "link with a notice"
    player.press("OK", "Pause")
    yield "pause on a link"
    player.press("Resume")
    player.find_pairs(range(0, 14, 2))
    player.win()
    yield "win on a link"
    for rival in (Rival.FRIEND, Rival.STEADY):
        player.adopt(saved(almost_won(Table.MEADOW, rival=rival)))
        yield f"against {rival}"
    player.win()
    yield "shared win"
