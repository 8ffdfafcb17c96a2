"""The header, the stat tiles, the strip, the foot and the notice."""

from game.play.session import Session
from game.play.words import names, screen
from game.rules.round import Kind, Rival
from game.web.badges import badge
from game.web.dom import by_id, set_attribute, set_text, show

SIDES = ("left", "right")
HOUR_SECONDS = 3600


class Counters:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._badges_for: Rival | None = None

    def draw(self) -> None:
        self.draw_time()
        self._draw_header()
        self._draw_tiles()
        self._draw_strip()
        self._draw_foot()
        notices = self._session.notices
        set_text("notice-text", notices[0] if notices else "")
        show("notice", bool(notices))

    def draw_time(self) -> None:
        seconds = self._session.round.seconds
        set_text("time", names.clock(seconds))
        set_attribute("time", "class", "long" if seconds >= HOUR_SECONDS else None)

    def _draw_header(self) -> None:
        sitting = self._session.sitting
        set_text("sub-line", screen.sub_line(self._session))
        set_attribute("header-button", "aria-label", screen.header_label(sitting))
        set_attribute("header-button", "value", "win" if sitting.won else "pause")
        set_attribute("header-icon", "href", "#icon-star" if sitting.won else "#icon-pause")

    def _draw_tiles(self) -> None:
        sitting, rival = self._session.sitting, self._session.round.setup.rival
        for seat, tile in enumerate(screen.side_tiles(self._session)):
            side = SIDES[seat]
            to_move = rival and not sitting.won and sitting.shown.seat == seat
            set_attribute(f"{side}-tile", "class", "tile to-move" if to_move else "tile")
            set_text(f"{side}-label", tile.label)
            set_text(f"{side}-value", tile.value)
            set_text(f"{side}-unit", tile.unit)
            if rival is not self._badges_for:
                if old := by_id(f"{side}-tile").querySelector(".badge"):
                    old.remove()
                if rival:
                    by_id(f"{side}-tile").append(badge(rival, seat))
        self._badges_for = rival

    def _draw_strip(self) -> None:
        round_ = self._session.round
        before = "nothing" if round_.setup.kind is Kind.OPENING else "hint"
        set_attribute("strip", "data-shows", "counts" if round_.begun else before)
        pairs, face_up, streak = screen.strip(self._session.sitting)
        set_text("strip-pairs", pairs)
        set_text("strip-face-up", face_up)
        set_text("strip-streak", streak)

    def _draw_foot(self) -> None:
        setup = self._session.round.setup
        first, second, short = screen.goal(self._session.sitting)
        set_attribute("goals", "class", "goal turn" if setup.rival else "goal")
        set_text("goal", first)
        set_text("goal-second", second)
        set_text("goal-short", short)
        label, action = screen.way_out(setup)
        set_text("foot-label", label)
        set_attribute("foot-button", "data-action", action)
