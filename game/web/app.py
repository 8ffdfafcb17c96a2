"""Input goes to the session as intents; its events come back as drawing, sound and speech."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from pyscript import document, window

from game.later import Jobs, Later
from game.play import events, intents
from game.play.events import Event, Signal
from game.play.intents import Command, Happening, Intent
from game.play.links.deal_links import is_link
from game.play.panels import Panel
from game.play.scene import Scene
from game.play.session import Session
from game.present.actions import Action
from game.present.heard.announcements import announcement
from game.present.heard.speech import tap_on_a_face
from game.present.heard.tones import tones_for
from game.present.messages import message
from game.present.screen import board, dashboard
from game.present.share import shared
from game.present.text import sentences
from game.problems import Problem
from game.rules.setup import Opening
from game.saves.settings import SoundSetting
from game.web.address import Address
from game.web.heard.narrator import Narrator
from game.web.input.back import BackButton
from game.web.input.buttons import Buttons
from game.web.input.drops import Drops
from game.web.input.fingers import Fingers
from game.web.input.keyboard import Keyboard
from game.web.input.repeats import Repeats
from game.web.language import Language
from game.web.late_views import LateViews
from game.web.panel_stack import PanelStack
from game.web.panels.view import Page
from game.web.platform.dom import (
    Js,
    forget_what_was_written,
    listen,
    set_attribute,
)
from game.web.platform.files import save
from game.web.platform.frames import Frames
from game.web.platform.live_region import LiveRegion
from game.web.platform.soon import Soon
from game.web.platform.speaker import Speaker
from game.web.screen.appearance import Appearance
from game.web.screen.board import Board
from game.web.screen.caption import Caption
from game.web.screen.dashboard import DashboardView
from game.web.screen.faces import FaceElements, blocks_of
from game.web.screen.sprites import briefly_await_drawings
from game.web.sharing import Sharing, site_address

OpenSession = Callable[[Jobs], Awaitable[Session]]
SILENCING = (Signal.DEALT, Signal.CLOSED, Signal.SKIPPED)


class App:
    def __init__(self, open_session: OpenSession) -> None:
        self._open_session = open_session
        self._session: Session | None = None  # None while the saves are being opened.
        self._jobs = Jobs()
        self._scene: Scene
        self._unshown: list[Event] = []  # While a panel is on its way.
        self._behind_the_card: list[Intent] | None = None  # What waits for a tapped one to set off.
        self._soon = Soon(self._catch_up)
        self._queue: list[Intent] = []
        self._started = self._leaving = self._awaits_panel = False
        self._faces = FaceElements(self._fetch_media)
        self._prepared: object = None
        self._board = Board(self._faces)
        self._caption = Caption()
        self._dashboard = DashboardView()
        self._live = LiveRegion()
        self._language = Language()
        self._speaker = Speaker()
        self._appearance = Appearance(self._follow_system)
        self._frames = Frames(lambda frame_ms: self.send(intents.Advance(frame_ms)))
        self._sharing = Sharing(self._live.say)
        self._narrator = Narrator(self.send, self._speaker, self._fetch_media)
        page = Page(self.send, self._live, self._faces, self._sharing, self._narrator)
        self._late_views = LateViews(page, self._board)
        self._panels = PanelStack(page, self._board.focus)
        self._back = BackButton(lambda: self.send(Command.CLOSE))
        self._address = Address(self._back, self.send)
        repeats = Repeats(self._board.is_up)
        self._buttons = Buttons(self._board, repeats, self.send, self._act)
        self._keyboard = Keyboard(self._board, self._panels, repeats, self.send)

    def start(self) -> None:
        """Also for "Play here", which opens the saves afresh."""
        self._catch_up()
        handed_over = Later[list[Intent]]()

        async def hand_over(old: Session | None) -> None:
            handed_over.give(await old.hand_over() if old else [])

        async def begin() -> None:
            await self._begin(self._jobs)
            for intent in await handed_over:
                self.send(intent)

        old, old_jobs, self._session, self._jobs = self._session, self._jobs, None, Jobs()
        old_jobs.on_answer = old_jobs.resume
        old_jobs.start(hand_over(old))
        self._jobs.start(begin())

    def send(self, intent: Intent) -> None:
        """One at a time: an intent that drawing or saving brings about waits its turn."""
        if self._session is None:
            return
        self._queue.append(intent)
        if len(self._queue) == 1:
            self._work_through_queue(self._session)

    def _work_through_queue(self, session: Session) -> None:
        while self._queue:
            self._respond(session, self._queue[0])
            del self._queue[0]

    async def _begin(self, jobs: Jobs) -> None:
        session = await self._open_session(jobs)
        opening: list[Intent] = [intents.SystemMotion(self._appearance.system_reduces_motion)]
        if not self._started:
            language = Later[Happening]()
            self._language.follow(
                session.saves.player.language(),
                lambda: language.give(Happening.LANGUAGE_LOADED),
                lambda: language.give(Happening.LANGUAGE_MISSING),
            )
            opening.append(await language)
        happened = [event for intent in opening for event in session.handle(intent)]
        happened += await self._address.open(session, is_first=not self._started)
        await briefly_await_drawings(session.scene().round.deck)
        happened += session.handle(Happening.ANSWERED)

        self._session, jobs.on_answer = session, lambda: self.send(Happening.ANSWERED)
        held = None if self._started else self._board.held_card()
        round_ = session.scene().round
        if held is not None and isinstance(round_.setup.origin, Opening) and not round_.begun:
            happened += session.handle(intents.Tap(held))
        if self._started:
            happened.insert(0, Signal.DEALT)
        self._queue.append(Happening.ANSWERED)  # So that what drawing brings about waits its turn.
        self._show(session, happened)
        self._work_through_queue(session)
        if not self._started:
            self._listen()
            self._started = True
            if document.documentElement.dataset.state == "loading":  # And has not failed meanwhile.
                document.documentElement.dataset.state = "ready"

    def _listen(self) -> None:
        Drops(self._panels)
        self._on_gesture("click", partial(self._on_click, Fingers()))
        self._on_gesture("keydown", lambda event: self._keyboard.on_key(event, self._scene))
        listen(document, "keyup", self._keyboard.on_release)
        listen(document, "visibilitychange", lambda _: self._set_away(document.hidden))
        listen(window, "pagehide", lambda _: self._set_away(True))
        listen(window, "pageshow", lambda event: self._set_away(False) if event.persisted else None)
        listen(window, "languagechange", lambda _: self._follow_language(self._language.setting))
        listen(window, "online", lambda _: self._try_again())
        listen(window, "beforeunload", self._ask_before_leaving)
        listen(document.fonts, "loadingdone", lambda _: self._change_fonts())
        listen(window, "hashchange", self._follow_address)

    # Input.

    def _on_gesture(self, kind: str, act: Callable[[Js], None]) -> None:
        page = document.documentElement.dataset

        def handle(event: Js) -> None:
            if page.state == "ready":  # Not after a failure.
                if self._scene.settings.sound is SoundSetting.ON:
                    self._speaker.wake()
                act(event)

        listen(document, kind, handle)

    def _on_click(self, fingers: Fingers, event: Js) -> None:
        self._buttons.on_click(event, self._scene.phase, follows_a_touch=fingers.take_lift())

    def _act(self, action: Action, button: Js) -> None:
        if action is Action.PLAY_HERE and self._session:
            self.start()
        elif action is Action.FULL_SCREEN:
            self._appearance.toggle_full_screen()
        elif action in (Action.SHARE, Action.COPY):
            self._share(action, button)
        elif action is Action.UNLOCK and (padlock := self._late_views.padlock.view):
            padlock.press(button)
        elif action is Action.SAY:
            from game.web.panels.pair_list import say

            say(button, self._panels.page)
        elif self._panels.top:
            self._panels.view.act(action, button.value)

    def _share(self, action: Action, button: Js) -> None:
        round_ = self._scene.round
        if not round_.has_code:
            deck = intents.ForDeck(intents.DeckCommand.SHARE, round_.setup.deck)
            self.send(intents.Open(Panel.HAND_IN) if self._scene.panel is Panel.WIN else deck)
            return
        sent = shared(round_, site_address())
        show_text = partial(self.send, intents.Open(Panel.SHARE))
        if action is Action.SHARE:
            self._sharing.share(sent, button, show_text)
        else:
            self._sharing.copy(sent.text, button, show_text)

    def _fetch_media(self, keys: list[str], done: Callable[[Mapping[str, Js]], None]) -> None:
        async def fetch(session: Session) -> None:
            done(await session.saves.media.fetch(keys) or {})

        if self._session:
            self._jobs.start(fetch(self._session))

    def _ask_before_leaving(self, event: Js) -> None:
        if self._session and self._session.has_unkept_work:
            event.preventDefault()

    def _try_again(self) -> None:
        self._language.try_again(self._change_words)
        if self._back.kept_link:
            self.send(intents.Follow(self._back.kept_link))

    def _set_away(self, away: bool) -> None:
        self._leaving = away
        if away:
            self._speaker.rest()
            self._narrator.hush()
        self.send(Happening.HIDDEN if away else Happening.SHOWN)

    def _follow_system(self) -> None:
        self.send(intents.SystemMotion(self._appearance.system_reduces_motion))

    def _follow_language(self, setting: str) -> None:
        missing = partial(self.send, Happening.LANGUAGE_MISSING)
        self._language.follow(setting, self._change_words, missing)

    def _follow_address(self, event: Js) -> None:
        link = window.URL.new(event.newURL).hash
        if self._session and is_link(link) and link != self._back.link_gone_back_to:
            if self._session.saves.taken_over:
                self.start()
            elif self._scene.is_locked:
                self._back.keep_link(link)
            else:
                self._address.follow(link)

    # Output.

    def _change_words(self) -> None:
        forget_what_was_written()
        self._sharing.reset()
        self._panels.forget_drawing()
        self._board.forget_drawing()
        self._measure_again(Happening.LANGUAGE_LOADED)

    def _change_fonts(self) -> None:
        if self._scene.round.has_words:
            self._board.forget_drawing()
        self._measure_again(Happening.LOOK_AGAIN)

    def _measure_again(self, happening: Happening) -> None:
        blocks_of.cache_clear()
        self._prepared = None
        self.send(happening)

    def _respond(self, session: Session, intent: Intent) -> None:
        if self._behind_the_card is not None:
            self._behind_the_card.append(intent)
            if not isinstance(intent, intents.Advance):  # A frame would hold up the painting.
                self._catch_up()
            return
        if self._awaits_panel and isinstance(intent, intents.Open):
            session.handle(Command.CLOSE)  # The one that is on its way was never seen.
        if isinstance(intent, intents.Tap) and intent.card in self._scene.faces_up:
            self._caption.point_at([intent.card])
            is_said = self._narrator.says_again(intent.card, self._scene)
            intent = tap_on_a_face(self._scene, intent.card, is_said=is_said)
        if isinstance(intent, intents.Tap) and self._scene.round.setup.way.has_table:
            if turned := session.turn_ahead(intent):
                self._set_off(turned)
                return
            intent = Happening.LOOK_AGAIN
        happened = session.handle(intent)
        match intent, happened:
            case intents.Advance() | Happening.HIDDEN, []:
                pass  # Drawing a page that is being left would hold up the reload that follows.
            case Happening.ANSWERED, [] if not self._scene.panels and not self._unshown:
                pass  # Such as a flip's write.
            case intents.Advance(), [events.Ticked(seconds)] if session.needs_frames:
                self._dashboard.draw_clock(dashboard.clock_tile(seconds))
            case intents.Advance(), [events.Counted() as counted]:
                self._panels.view.perform(counted)
            case _:
                self._show(session, happened)
        if intent is Command.DISMISS_NOTICE and self._scene.notice is None:
            self._panels.focus_first()

    def _set_off(self, turned: events.Turned) -> None:
        """The rest follows within a frame, long before its face can be seen."""
        self._board.turn_up(turned.card, board.face_up(self._scene.round, turned.card))
        self._narrator.perform(turned, self._scene)  # An iPhone speaks only within a gesture.
        self._behind_the_card = [Happening.LOOK_AGAIN]
        self._soon.ask()

    def _catch_up(self) -> None:
        waiting, self._behind_the_card = self._behind_the_card, None
        for intent in waiting or ():
            self.send(intent)

    def _show(self, session: Session, happened: list[Event]) -> None:
        scene, happened, self._unshown = session.scene(), self._unshown + happened, []
        self._awaits_panel = scene.panel is not None and not self._panels.is_here(
            scene.panel, partial(self._arrived, scene.panel)
        )
        set_attribute("app", "aria-busy", "true" if self._awaits_panel else None)
        if self._awaits_panel:
            self._unshown = happened
            return
        self._scene = scene
        if Signal.DEALT in happened:
            self._board.clear_sparks()
            self._panels.forget_round()
        if scene.panel is not self._panels.top or Signal.DEALT in happened:
            self._sharing.reset()
        self._appearance.draw(scene.settings, scene.reduced_motion)
        if scene.round is not self._prepared:
            self._prepared = scene.round
            self._faces.prepare(
                face for pair in scene.round.deck.pairs.values() for face in pair.faces
            )
            self._caption.point_at(scene.in_hand)
        self._narrator.follow(scene, self._language.shown)
        cards = board.model(scene)
        self._board.draw(cards)
        self._late_views.draw(scene)
        if any(isinstance(event, events.Turned) for event in happened):
            self._caption.point_at(scene.in_hand)
        self._caption.draw({} if scene.panels or scene.enlarged else cards.up, scene.round)
        self._dashboard.draw(dashboard.model(scene))
        self._panels.draw(scene, session.saves)
        self._panels.draw_status(message(scene.report))
        if not self._leaving:  # Or a new history entry could call off the navigation.
            self._back.keep_up(sum(panel is not Panel.ELSEWHERE for panel in scene.panels))
        for event in happened:
            self._perform(event, scene)
        if said := sentences(*dict.fromkeys(announcement(event, scene) for event in happened)):
            self._live.say(said, board.languages_shown(scene))
        self._frames.run(session.needs_frames)
        if scene.language != self._language.setting:
            self._follow_language(scene.language)
        if scene.panels and session.saves.has_changes:  # Filling a panel can turn up junk.
            self.send(Happening.ANSWERED)

    def _arrived(self, panel: Panel, is_here: bool) -> None:
        if is_here:
            self.send(Happening.LOOK_AGAIN)
        elif self._session and self._session.scene().panel is panel:
            self.send(Command.CLOSE)
            self.send(intents.Tell(Problem.PART_MISSING))

    def _perform(self, event: Event, scene: Scene) -> None:
        animated = not scene.reduced_motion
        match event:
            case Signal.DEALT | Signal.STARTED | Signal.LISTED if self._started and not scene.panel:
                self._board.focus_start()
            case Signal.CELEBRATED | Signal.SKIPPED if scene.panel:
                self._panels.focus_first()
            case Signal.LOCKED | Signal.UNLOCKED if self._started:
                self._panels.focus_first()
                if event is Signal.UNLOCKED and (link := self._back.kept_link):
                    self._address.follow(link)
            case events.Opened():
                self._language.try_again(self._change_words)
            case events.Matched(cards) if animated:
                self._board.pop(cards)
            case events.Missed(cards) if animated:
                self._board.shake(cards)
            case events.FilesMade(files):
                save(files)
            case events.Reported(events.BackupRestored()) | events.Imported():
                self._faces.look_again()
                self._narrator.look_again()
            case events.NeedsRelease(link):
                self._jobs.start(self._address.open_in_newer_release(link))
        if scene.panel:
            self._panels.view.perform(event)
        if event in SILENCING or isinstance(event, events.Opened | events.Toggled):
            self._speaker.hush()
            self._narrator.hush()
        self._narrator.perform(event, scene)
        if scene.settings.sound is SoundSetting.ON:
            self._speaker.play(tones_for(event, scene.reduced_motion))
