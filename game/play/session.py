"""The game as a player meets it: the round in play, the open panels and the settings.

`handle` is the one way in, though `turn_ahead` may begin a tap. It drops an intent that is not
allowed just now, applies any other, sends all that changed to the disk as one write, and returns
the events. `scene` says how things stand. Any panel but the win panel freezes the playback. A job
that had to wait goes on inside `handle` too, as `Happening.ANSWERED`, so whatever it changes is
saved and drawn like all else.
"""

from collections.abc import Awaitable, Callable, Mapping
from datetime import date, datetime

from game.blobs import Blob
from game.decks.deck_round import DeckRound
from game.decks.lesson import Lesson
from game.play import backups, events, intents
from game.play.decks.keeper import DeckKeeper
from game.play.events import Event, Report, Signal
from game.play.host import Host
from game.play.intents import Command, DeckCommand, Happening, Intent
from game.play.links.deal_links import read_link
from game.play.links.deck_links import is_deck_link
from game.play.lock import lock_allows
from game.play.open_panels import OpenPanels
from game.play.panels import Needs, Panel
from game.play.rounds import begun, outcomes
from game.play.rounds.dealer import Dealer
from game.play.rounds.lessons import Lessons, NotReadyError
from game.play.rounds.playback import Phase, Playback
from game.play.rounds.timing import Pacing
from game.play.scene import Scene
from game.problems import Problem, RefusedError
from game.rules.deal import Chance
from game.rules.seats import SOLO, Seats, can_play
from game.rules.setup import Choice, Daily
from game.rules.ways import CLASSIC, LOCKED_WAY, Way
from game.saves.formats.format3 import Outcome, Unshown
from game.saves.settings import CardSize, Motion, Pace, Setting, SoundSetting
from game.saves.store import Saves

# What needs no saving, and so still works on a result that another window has left behind.
LOOKING = (Command.CLOSE, Command.SKIP, Command.SUM_UP, Command.DISMISS_NOTICE)
# What cannot take the round away before its win panel has opened.
HARMLESS = (Command.TOGGLE_SOUND, Command.TOGGLE_BIG_CARDS, Command.SUM_UP, Command.DISMISS_NOTICE)
# What is no stray tap, and so waits until the win has been shown.
HELD = (intents.Follow, intents.PlayChoice, intents.TakeOn, intents.Drop)


class Session:
    def __init__(
        self,
        saves: Saves,
        chance: Chance,
        now: Callable[[], datetime],
        needs_of: Callable[[Panel], Needs],
        lessons: Lessons,
    ) -> None:
        self.saves, self._chance, self._now = saves, chance, now
        self._lessons, self._dealer = lessons, Dealer(saves, chance, self._today, lessons)
        self._host = Host(
            self._attempt,
            self._answer,
            lambda event: self._events.append(event),
            self._start,
            self._moment,
            self._dealer.new_id,
            self._timestamp,
        )
        self._decks = DeckKeeper(saves, self._host)
        self._system_reduces_motion = self._language_is_missing = self._is_locked = False
        self._panels = OpenPanels(saves, self._host, self._decks, lessons, needs_of)
        self._notices = self._panels.notices
        self._held: list[Intent] = []  # Until a win has been shown.
        self._awaited: Intent | None = None  # Until Learn is ready, unless a deal comes first.
        self._events: list[Event] = []

        if saves.is_empty():  # Nothing is stored until the player does something.
            self._put_on_table(self._dealer.opening())
            saves.rounds.hold(self._round)
        else:
            self._take_up_where_left_off()

    @property
    def needs_frames(self) -> bool:
        return self._playback.busy and self._panels.stack[-1:] in ((), (Panel.WIN,))

    @property
    def has_unkept_work(self) -> bool:
        """Whether leaving the page would lose a deck, or the rest of an import."""
        return self._decks.editing.is_importing or self.saves.has_unstored_work

    def handle(self, intent: Intent) -> list[Event]:
        if isinstance(intent, intents.Advance):
            if self.needs_frames:
                self._playback.advance(intent.frame_ms)
            if not self._events:
                return []
        else:
            self._attempt(intent)
        notice = self._notices.over_board
        self.saves.jobs.resume()
        while self._held and self._playback.phase in (Phase.OVER, Phase.LISTING):
            self._attempt(self._held.pop(0))
        if not (self._panels.stack or self._awaited) and self._lessons.is_outdated(self._round):
            self._attempt(Command.DEAL_AGAIN)
        self.saves.flush(retry=isinstance(intent, intents.Open) or intent is Happening.HIDDEN)
        if self.saves.taken_over and not self._round.finished:  # A result stays on show.
            self._panels.give_way()
        self._notices.follow(self._troubles())
        happened, self._events = self._events, []
        happened += map(events.Reported, self._notices.take_unspoken())
        return happened if happened or notice == self._notices.over_board else [Signal.WITHDRAWN]

    def turn_ahead(self, tap: intents.Tap) -> events.Turned | None:
        """Only what a card needs to start turning. The next `handle` saves and tells the rest."""
        self._attempt(tap)
        last = self._events[-1] if self._events else None
        return last if isinstance(last, events.Turned) else None

    async def caught_up(self) -> None:
        """With any deck that has just been opened, and any lesson that it leads to."""
        while self._decks.whole_library.is_taken:
            async with self._decks.whole_library:
                pass

    async def hand_over(self) -> list[Intent]:
        """Stop writing, finish any import, and give what the next session should be asked."""
        self.saves.give_way()
        return [intents.TakeOn(file) for file in await self._decks.unstored()]

    def scene(self) -> Scene:
        playback, saves, setup, now = self._playback, self.saves, self._round.setup, self._now()
        today = now.date()
        at_picnic = isinstance(setup.origin, Daily) and setup.origin.day == today
        picnic_waits = saves.player.place().has_won and not saves.dailies.moves(today)
        return Scene(
            round=self._round,
            deck_name=(saves.library.find(setup.deck) or self._round.deck).name,
            shown=playback.shown,
            faces_up=playback.faces_up(),
            in_hand=playback.in_hand,
            enlarged=playback.enlarged,
            swapping=playback.swapping,
            phase=playback.phase,
            counted=playback.counted,
            guest_to_move=playback.guest_to_move is not None,
            guest_waits=playback.guest_to_move is not None and not playback.awake,
            can_undo=saves.rounds.has(setup.replaces),
            record=saves.records.get(setup.deck, setup.table, setup.way),
            outcome=self._outcome,
            today=today,
            at_picnic=at_picnic,
            picnic_waits=picnic_waits and not at_picnic,
            settings=saves.player.settings(),
            language=saves.player.language(),
            reduced_motion=self._pacing().reduced_motion,
            is_locked=self._is_locked,
            panels=self._panels.stack,
            notice=self._notices.over_board,
            report=self._notices.in_panel,
            now=int(now.timestamp()),
            subject=self._panels.subject,
            in_editor=self._decks.editing.in_editor,
            desks=self._decks.editing.desks,
            results=self._panels.results,
            plan=lambda deck: self._lessons.plan(deck, self._decks.editing.in_editor),
        )

    # Intents.

    def _attempt(self, intent: Intent) -> None:
        try:
            if self._allows(intent):
                self._apply(intent)
        except RefusedError as refusal:
            self._answer(refusal.problem)
        except NotReadyError as lack:
            self._awaited = intent
            self._start(self._attempt_when_ready(intent, lack.deck))

    async def _attempt_when_ready(self, intent: Intent, deck: str) -> None:
        async with self._decks.whole_library:
            await self._lessons.prepare(deck)
            if intent is self._awaited:
                self._attempt(intent)

    def _start(self, work: Awaitable[None]) -> None:
        async def job() -> None:
            try:
                await work
            except RefusedError as refusal:
                self._answer(refusal.problem)

        self.saves.jobs.start(job())

    def _allows(self, intent: Intent) -> bool:
        if isinstance(intent, Happening | intents.SystemMotion | intents.Tell | intents.TypeName):
            return True
        if Panel.ELSEWHERE in self._panels.stack:
            return False
        if self._is_locked and not lock_allows(intent, is_finished=self._round.finished):
            return False
        if self._playback.phase is Phase.FINISHING:
            if isinstance(intent, HELD):
                self._held.append(intent)
            return intent in HARMLESS or intent is Command.PUT_AWAY
        needs_of = self._panels.needs_of
        looks = isinstance(intent, intents.Open) and Needs.NO_SAVING in needs_of(intent.panel)
        if self.saves.taken_over and not looks and intent not in LOOKING:
            self._panels.give_way()
            return False
        return True

    def _apply(self, intent: Intent) -> None:
        player = self.saves.player
        match intent:
            case intents.Tap(card) if not self._panels.stack:
                self._playback.tap(card)
            case Command():
                self._obey(intent)
            case Happening():
                self._react_to(intent)
            case intents.Open(panel):
                self._open(panel)
            case intents.Drop(sources):
                self._playback.end_celebration()
                while self._panels.are_in_the_way_of_files:
                    self._close()
                if not self._panels.top_needs(Needs.FILES):
                    self._open(Panel.DECKS)
                self._events.append(Signal.DROPPED)
                self._decks.apply(intents.Import(sources))
            case intents.ForDeck(DeckCommand.TURN_ROUND, key):
                self._turn_round(key)
            case _ if isinstance(intent, intents.DeckIntent):
                self._decks.apply(intent)
            case intents.ChooseTable(table) if player.place().choice.way.has_table:
                if table.pairs <= self.saves.library.playable(player.place().choice.deck).fills:
                    player.keep_place(player.place()._replace(shrunk_from=None))
                    self._play(player.place().choice._replace(table=table))
            case intents.ChooseWay(way):
                self._choose_way(way)
            case intents.ChooseSeats(seats) if (
                can_play(seats) and player.place().choice.way.allows_company
            ):
                player.remember_names(seats)
                self._seat(seats if seats[1:] else SOLO)
            case intents.CarryOn(round_id) if round_ := self.saves.rounds.get(round_id):
                lesson = round_.setup.choice if isinstance(round_, Lesson) else None
                self._go(self._dealer.chosen(lesson) if lesson else round_)
            case intents.Follow(link) if is_deck_link(link):
                self._decks.follow(link)
            case intents.Follow(link):
                self._follow(link)
            case intents.PlayChoice(choice, then_say):
                self._play(choice)
                if then_say:
                    self._answer(then_say)
            case intents.Show(panel, key):
                self._panels.open_for_deck(panel, key)
            case intents.Tell(report):
                self._answer(report)
            case intents.TypeList(text):
                player.keep_typed_list(text)
            case intents.TypeName(name):
                player.keep_typed_name(name)
            case intents.Change(setting):
                player.change_setting(setting)
            case intents.ChooseLanguage(tag):
                player.keep_language(tag)
            case intents.Restore(files):
                self._start(self._restore(files))
            case intents.Lock():
                self._lock(*intent)
            case intents.OpenEdition(address, choice):
                if (player.last_edition(), self._round.setup.deck) != (address, choice.deck):
                    self._play(choice)
                player.keep_last_edition(address)
            case intents.SystemMotion(reduced):
                self._system_reduces_motion = reduced

    def _obey(self, command: Command) -> None:
        saves, settings = self.saves, self.saves.player.settings()
        match command:
            case Command.CLOSE:
                self._close()
            case Command.DEAL_AGAIN:
                self._deal_again()
            case Command.UNDO if earlier := saves.rounds.get(self._round.setup.replaces):
                self._go(earlier)
            case Command.GO_HOME if self._round.setup.choice is None:
                self._go(self._dealer.home())
            case Command.TODAYS_PICNIC:
                self._go(self._dealer.daily(self._today()))
            case Command.PEEK if not self._panels.stack:
                self._playback.peek()
            case Command.START if not self._panels.stack:
                self._playback.start()
            case Command.RELEASE if not self._panels.stack:
                self._playback.release()
            case Command.MORE_NEW if isinstance(self._round, Lesson) and self._round.finished:
                self._go(self._dealer.chosen(saves.player.place().choice, more_new=True))
            case Command.RECAP if isinstance(self._round, Lesson) and self._round.finished:
                self._go(self._dealer.recap(self._round))
            case Command.SKIP:
                self._playback.end_celebration()
            case Command.PUT_AWAY if not self._panels.stack:
                self._playback.put_away()
            case Command.TOGGLE_SOUND:
                self._toggle(
                    SoundSetting.OFF if settings.sound is SoundSetting.ON else SoundSetting.ON
                )
            case Command.TOGGLE_BIG_CARDS:
                self._toggle(CardSize.STANDARD if settings.cards is CardSize.BIG else CardSize.BIG)
            case Command.SUM_UP:
                self._events.append(Signal.SUMMED_UP)
            case Command.DISMISS_NOTICE:
                self._notices.dismiss()
            case Command.BACK_UP:
                self._start(self._back_up())

    def _react_to(self, happening: Happening) -> None:
        match happening:
            case Happening.HIDDEN:
                self._playback.end_celebration()
                if self._playback.clock_runs:
                    self._open(Panel.PAUSE)
            case Happening.SHOWN if self._panels.stack:
                pass
            case Happening.SHOWN if self._dealer.is_stale(self._round):
                self._go(self._dealer.daily(self._today()))
            case Happening.SHOWN if self._lessons.is_left_over(self._round):
                self._attempt(Command.DEAL_AGAIN)
            case Happening.TAKEN_OVER:
                self.saves.give_way()
            case Happening.DISK_CLOSED:
                self.saves.reconnect()
            case Happening.LANGUAGE_LOADED | Happening.LANGUAGE_MISSING:
                self._language_is_missing = happening is Happening.LANGUAGE_MISSING

    # Panels.

    def _open(self, panel: Panel) -> None:
        phase, needs = self._playback.phase, self._panels.needs_of(panel)
        if panel in self._panels.stack or Needs.A_CAUSE in needs or phase is Phase.CELEBRATING:
            return
        if panel is Panel.PAUSE and (self._panels.stack or phase is Phase.OVER):
            return
        if Needs.A_WIN in needs and phase is not Phase.OVER:
            return
        if self._playback.clock_runs:
            self.saves.rounds.keep(self._round)
        self._panels.open(panel, over=self._panels.stack)

    def _close(self) -> None:
        if self._panels.stack:
            self._playback.end_celebration()
            self._playback.wake()
            self._panels.show(*self._panels.stack[:-1])
            self._events.append(Signal.CLOSED)

    def _answer(self, report: Report) -> None:
        self._notices.answer(report)
        if isinstance(report, events.FilesMade):
            self._events.append(report)

    # Rounds.

    def _take_up_where_left_off(self) -> None:
        saves, place = self.saves, self.saves.player.place()
        last, is_ready = saves.rounds.get(place.round_id), True
        if self._show_result_cut_off(last):
            return
        try:
            round_ = self._dealer.where_left_off(last)
        except NotReadyError:
            round_, is_ready = self._dealer.chosen(place.choice._replace(way=CLASSIC)), False
        if last:
            begun.leave(saves, last, round_)
        self._put_on_table(round_)
        begun.take_up(saves, round_)
        if not is_ready:
            self._attempt(intents.PlayChoice(place.choice))

    def _show_result_cut_off(self, last: DeckRound | None) -> bool:
        """True if the page was left between the last flip of that round and its result."""
        unshown = self.saves.player.unshown()
        self.saves.player.keep_unshown(None)
        if not (last and last.finished and unshown and unshown.round_id == last.setup.id):
            return False
        if isinstance(last, Lesson) and (
            not self._lessons.plan(last.setup.deck) or self._lessons.is_left_over(last)
        ):
            return False
        self._put_on_table(last)
        tally = unshown.outcome.tally[: len(last.setup.seats)]
        self._outcome = unshown.outcome._replace(tally=tally)
        begun.take_up(self.saves, last)
        if last.setup.way.has_table:
            self._panels.show(Panel.WIN)
        return True

    def _follow(self, link: str) -> None:
        before = self._round.setup
        self._go(self._dealer.linked(read_link(link)))
        if self._round.setup.id == before.id and self._round.setup != before:
            self._events.append(Signal.CHALLENGED)

    def _seat(self, seats: Seats) -> None:
        if renamed := begun.rename(self.saves, seats):
            self._go(renamed)
        else:
            self._play(self.saves.player.place().choice._replace(seats=seats))

    def _deal_again(self) -> None:
        old, new = self._round, self._dealer.after(self._round)
        if not old.finished and new is not old and outcomes.beaten_by_guest(old):  # It is a loss.
            outcomes.record_result(self.saves, old, self._timestamp())
        self._go(new, reshuffled=True)

    def _choose_way(self, way: Way) -> None:
        player, self._awaited = self.saves.player, None
        choice = player.place().choice._replace(way=way)
        if self._round.setup.choice or not way.has_table:  # Learn has no table to tap.
            still_open = [panel for panel in self._panels.stack if panel is Panel.TABLES]
            self._play(choice)
            self._panels.show(*still_open)
        else:
            player.keep_place(player.place()._replace(choice=choice))
        player.keep_place(player.place()._replace(liked_way=way))

    def _lock(self, address: str, locked: bool, on: Choice | None) -> None:
        player = self.saves.player
        choice = (on or player.place().choice)._replace(way=LOCKED_WAY)
        shows_its_result = self._panels.stack == (Panel.WIN,) and self._round.setup.choice == choice
        if locked and not shows_its_result:
            self._play(choice)
            self._panels.show()
        self._is_locked = locked
        player.keep_lock(address, player.place().choice if locked else None)
        self._events.append(Signal.LOCKED if locked else Signal.UNLOCKED)

    def _turn_round(self, deck: str) -> None:
        if self.saves.library.summary(deck):
            self.saves.memories.turn_round(deck)
            self._events.append(events.TurnedRound(deck))
        round_ = self._round
        if isinstance(round_, Lesson) and round_.setup.deck == deck and not round_.finished:
            self._panels.stay_through(lambda: self._go(self._dealer.after(round_)))

    def _play(self, choice: Choice) -> None:
        self._go(self._dealer.chosen(choice))
        if self._round.setup.table is not choice.table:
            player = self.saves.player
            player.keep_place(player.place()._replace(shrunk_from=choice.table))

    def _go(self, round_: DeckRound, reshuffled: bool = False) -> None:
        self._awaited = None
        self._notices.withdraw_answer()
        if round_.setup.id != self._round.setup.id:
            begun.leave(self.saves, self._round, round_, reshuffled)
            begun.take_back(self.saves, round_)
            self._put_on_table(round_)
            begun.take_up(self.saves, round_)
            self._panels.show(*([Panel.WIN] if self._playback.phase is Phase.OVER else []))
            self._events.append(Signal.DEALT)
            self._playback.wake()
        else:
            self._round.setup = round_.setup  # With any new names, or moves to beat.
            self._close()
            if round_.finished and round_.setup.way.has_table:
                self._panels.show(Panel.WIN)
            else:
                self._panels.show(*(panel for panel in self._panels.stack if panel is Panel.PAUSE))
            begun.take_up(self.saves, self._round)

    def _put_on_table(self, round_: DeckRound) -> None:
        self._round = round_
        self._outcome = Outcome()
        self._playback: Playback = (
            self._lessons.tutor(round_.setup.deck).playback(round_, self._pacing, self._on_playback)
            if isinstance(round_, Lesson)
            else Playback(round_, self._pacing, self._chance, self._on_playback)
        )

    def _on_playback(self, event: Event) -> None:
        self._events.append(event)
        saves, round_ = self.saves, self._round
        changes_lesson = event in (Signal.STARTED, Signal.RELEASED)
        if isinstance(event, events.Ticked | events.Turned) or changes_lesson:
            saves.rounds.keep(round_)
        if isinstance(event, events.Won):
            self._panels.show(Panel.WIN)
        elif isinstance(event, events.Turned) and round_.setup.way.has_table:
            if len(round_.turned) == 2 * round_.setup.given + 1:
                begun.begin(saves, round_)
            if event.guest is None or round_.finished:  # Undo outlasts a guest's opening turn.
                saves.rounds.drop(round_.setup.replaces)
            if round_.finished:
                self._outcome = outcomes.record_win(saves, round_, self._timestamp())
                begun.finish(saves, round_)
        if isinstance(event, events.Turned) and round_.finished:
            saves.player.keep_unshown(Unshown(round_.setup.id, self._outcome))
        elif isinstance(event, events.Won) or event is Signal.LISTED:
            saves.player.keep_unshown(None)

    # Storage, settings and time.

    def _moment(self) -> object:
        return self._panels.stack, self._panels.subject, self._round, len(self._round.turned)

    def _troubles(self) -> dict[Problem, object]:
        troubles: dict[Problem, object] = dict(self.saves.troubles())
        if not self._round.intact and self._round.setup.way.counts:
            troubles[Problem.MOVES_LOST] = self._round.setup.id
        if self.saves.taken_over and self.has_unkept_work:
            troubles[Problem.DECK_LEFT_HERE] = 1
        if self._language_is_missing:
            troubles[Problem.LANGUAGE_MISSING] = self.saves.player.language()
        return troubles

    async def _back_up(self) -> None:
        async with self._decks.whole_library:
            await backups.back_up(self.saves, self._host, self._today())

    async def _restore(self, files: Mapping[str, Blob]) -> None:
        async with self._decks.whole_library:
            await backups.restore(self.saves, self._host, files)
        # The backup may have brought the very daily that is on the table, further on.
        if (round_ := self.saves.rounds.get(self._round.setup.id)) and round_ is not self._round:
            self._put_on_table(round_)
            self._events.append(Signal.DEALT)
        await self._panels.read_results()
        await self._lessons.prepare_all()

    def _toggle(self, setting: Setting) -> None:
        self.saves.player.change_setting(setting)
        self._events.append(events.Toggled(setting))

    def _pacing(self) -> Pacing:
        settings = self.saves.player.settings()
        reduced = self._system_reduces_motion or settings.motion is Motion.REDUCED
        return Pacing(reduced, settings.pace is Pace.RELAXED)

    def _today(self) -> date:
        return self._now().date()

    def _timestamp(self) -> int:
        return int(self._now().timestamp())
