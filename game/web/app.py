"""Input goes to the session; the session's events come back as drawing, sound and speech."""

from collections.abc import Callable

from pyscript import document, window

from game.play.events import Event, Panel
from game.play.links import LinkError, is_link
from game.play.session import Session
from game.play.sounds import notes_for
from game.play.words.spoken import announcement
from game.web.board import Board
from game.web.buttons import Buttons
from game.web.counters import Counters
from game.web.dom import Js, announce, listen
from game.web.frames import Frames
from game.web.keyboard import Keyboard
from game.web.layers import Layers
from game.web.panels.help import HelpView
from game.web.panels.pause import PauseView
from game.web.panels.progress import ProgressView
from game.web.panels.review import ReviewView
from game.web.panels.settings import SettingsView
from game.web.panels.share import ShareView
from game.web.panels.tables import TablesView
from game.web.panels.view import PanelView
from game.web.panels.win import WinView
from game.web.sound import Speaker

NEW_ROUND = {Event.DEALT, Event.ADOPTED}
SILENCING = {*NEW_ROUND, Event.OPENED, Event.CLOSED, Event.SOUND_SET}


class App:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._board = Board()
        self._counters = Counters(session)
        self._speaker = Speaker()
        self._frames = Frames(self._on_frame)
        self._motion_query = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._motion = ""
        self._win = WinView(session, self._present)
        self._review = ReviewView(session, self._present)
        self._views: dict[Panel, PanelView] = {
            Panel.WIN: self._win,
            Panel.REVIEW: self._review,
            Panel.PAUSE: PauseView(session, self._present),
            Panel.TABLES: TablesView(session, self._present),
            Panel.HELP: HelpView(session, self._present),
            Panel.SETTINGS: SettingsView(session, self._present),
            Panel.PROGRESS: ProgressView(session, self._present),
            Panel.SHARE: ShareView(session, self._present),
        }
        self._layers = Layers(self._views, self._board.focus)
        self._started = False

    def start(self) -> None:
        session = self._session
        actions = {name: act for view in self._views.values() for name, act in view.bind().items()}
        keyboard = Keyboard(session, self._board, self._layers, self._review)
        buttons = Buttons(session, self._board, actions)
        self._on_gesture("click", buttons.on_click)
        # A browser makes no click of fingers that are down together.
        listen(document, "pointerdown", buttons.on_finger_down)
        self._on_gesture("pointerup", buttons.tap_card, lambda: buttons.several_fingers)
        self._on_gesture("keydown", keyboard.on_key)
        listen(document, "visibilitychange", self._on_visibility)
        listen(window, "pagehide", self._hide)
        self._on(window, "storage", session.catch_up)
        self._on(window, "hashchange", self._follow_address)
        self._on(self._motion_query, "change", self._follow_system_motion)

        self._follow_system_motion()
        self._follow_address()
        if (card := self._board.held_card()) is not None and not session.round.begun:
            session.tap(card)
        self._present()
        self._started = True
        document.documentElement.dataset.state = "ready"

    def _on(self, target: Js, kind: str, act: Callable[[], object]) -> None:
        def handle(_event: Js) -> None:
            act()
            self._present()

        listen(target, kind, handle)

    def _on_gesture(
        self, kind: str, act: Callable[[Js], object], when: Callable[[], bool] = lambda: True
    ) -> None:
        def handle(event: Js) -> None:
            if when() and document.documentElement.dataset.state == "ready":  # Not after a failure.
                if self._session.settings.sound == "on":
                    self._speaker.wake()
                act(event)
                self._present()

        listen(document, kind, handle)

    def _on_visibility(self, event: Js) -> None:
        if document.hidden:
            self._hide(event)
        else:
            self._session.unhide()
            self._present()

    def _hide(self, _event: Js) -> None:
        self._speaker.hush()
        self._session.hide()
        # Drawing a page that is being left would hold up the reload that follows.
        if events := self._session.take_events():
            self._show(events)

    def _follow_system_motion(self) -> None:
        self._session.system_reduces_motion = self._motion_query.matches

    def _follow_address(self) -> None:
        link = window.location.hash
        if is_link(link):
            window.history.replaceState(None, "", window.location.href.partition("#")[0])
            try:
                self._session.follow(link)
            except LinkError as error:
                self._session.notify(str(error))

    def _on_frame(self, frame_ms: float) -> None:
        self._session.advance(frame_ms)
        events = self._session.take_events()
        if events == [Event.TICKED]:
            self._counters.draw_time()
        elif events:
            self._show(events)

    def _present(self) -> None:
        self._show(self._session.take_events())

    def _show(self, events: list[Event]) -> None:
        session = self._session
        motion = "reduced" if session.pacing().reduced_motion else "full"
        if motion != self._motion:
            self._motion = document.documentElement.dataset.motion = motion
        self._board.draw(session.sitting)
        self._layers.draw(session.panels)
        events += session.take_events()  # Filling a panel can turn up a notice.
        self._counters.draw()
        for event in events:
            self._animate(event)
        self._sound(events)
        sentences = dict.fromkeys(announcement(event, session) for event in events)
        if said := " ".join(filter(None, sentences)):
            announce(said)
        self._frames.run(session.needs_frames)

    def _animate(self, event: Event) -> None:
        session = self._session
        if event in NEW_ROUND:
            self._board.clear_sparks()
            for view in self._views.values():
                view.forget_round()
            if event is Event.DEALT and self._started:
                self._board.focus_start()
            elif self._started and document.activeElement == document.body:
                self._layers.focus_first()
        elif event is Event.CELEBRATED:
            self._layers.focus_first()
        elif not session.pacing().reduced_motion:
            if event is Event.MATCHED:
                self._board.pop(session.round.moves[-1].cards)
            elif event is Event.MISSED:
                self._board.shake(session.round.moves[-1].cards)
            elif event is Event.WON:
                self._win.celebrate()

    def _sound(self, events: list[Event]) -> None:
        if not SILENCING.isdisjoint(events):
            self._speaker.hush()
        if self._session.settings.sound == "on":
            for event in events:
                self._speaker.play(notes_for(event, self._session))
