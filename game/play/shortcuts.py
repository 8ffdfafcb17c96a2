"""What the single-key shortcuts do."""

from game.play.events import Panel
from game.play.session import Session


def press(session: Session, key: str) -> bool:
    """Act on a key's name in lower case. False if it means nothing just now."""
    if key in ("p", "escape") and session.panel is None:
        session.open(Panel.PAUSE)
    elif key == "escape" or (key == "p" and session.panel is Panel.PAUSE):
        session.close()
    elif key == "m":
        session.toggle_sound()
    elif key == "s":
        session.sum_up()
    else:
        return False
    return True
