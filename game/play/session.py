"""The game as a player meets it: the round in play, the open panels and the settings.

Each public method is one thing that a player or the clock can do. It changes nothing if it is
not allowed just now, and leaves events for the page to collect. One that saves catches up with
other tabs first. Any panel but the win panel freezes the sitting.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from game.play.dealer import Dealer
from game.play.events import Event, Panel
from game.play.links import read_link
from game.play.records import Outcome, record_win
from game.play.saves.formats import Place, Record, Settings
from game.play.saves.shelf import Storage
from game.play.saves.store import Saves
from game.play.sitting import Sitting
from game.play.slots import HOME_SLOTS, home_slot, is_away, slot_of
from game.play.timing import Pacing
from game.rules.deal import Chance
from game.rules.guests import choose_card, look_on
from game.rules.round import Rival, Round
from game.rules.tables import Table

NEED_A_WIN = (Panel.WIN, Panel.REVIEW, Panel.SHARE)


class Session:
    def __init__(self, storage: Storage, chance: Chance, now: Callable[[], datetime]) -> None:
        self.now = now
        self.system_reduces_motion = False
        self.panels: list[Panel] = []  # The last one shows; closing it returns to the one before.
        self.notices: list[str] = []
        self.outcome = Outcome()
        self._events: list[Event] = []
        self._chance = chance
        self.saves = Saves(storage, self.notify)
        self.settings: Settings
        self.records: dict[Table, Record]
        self.dealer = Dealer(self.saves, chance, self.today)

        first_visit = self.saves.is_empty()
        for saved in self.saves.rounds():
            if saved.finished:  # The page may have gone between saving the win and recording it.
                self._record(saved)
        self._seat(self.dealer.opening() if first_visit else self.dealer.where_left_off())
        if not first_visit:
            self._keep_place()

    # What the page reads.

    @property
    def round(self) -> Round:
        return self.sitting.round

    @property
    def panel(self) -> Panel | None:
        return self.panels[-1] if self.panels else None

    @property
    def needs_frames(self) -> bool:
        return self.sitting.busy and self.panel in (None, Panel.WIN)

    def pacing(self) -> Pacing:
        reduced = self.system_reduces_motion or self.settings.motion == "reduced"
        return Pacing(reduced, self.settings.pace == "relaxed")

    def today(self) -> date:
        return self.now().date()

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    # Playing.

    def tap(self, card: int) -> None:
        seen = self.round.setup.id
        self.catch_up()
        if self.round.setup.id == seen and not self.panels and self.sitting.accepts_tap(card):
            self._turn(card)

    def advance(self, frame_ms: float) -> None:
        if not self.needs_frames:
            return
        for event in self.sitting.advance(frame_ms):
            self._events.append(event)
            if event is Event.WON:
                self.records = self.saves.records()
                self.panels = [Panel.WIN]
            elif event is Event.GUEST_READY:
                if self.catch_up():
                    return
                span = self.sitting.guest_span
                self._turn(choose_card(span, look_on(self.round), self._chance))

    def hide(self) -> None:
        if self.sitting.celebrating:
            self.sitting.end_celebration()
            self._events.append(Event.CELEBRATED)
        elif self.sitting.clock_runs:
            self.open(Panel.PAUSE)

    def unhide(self) -> None:
        self.catch_up()
        if not self.round.begun and self.dealer.is_stale(self.round):
            self._switch(self.dealer.daily(self.today()))

    # Panels.

    def open(self, panel: Panel) -> None:
        self.catch_up()
        if panel in self.panels or self.sitting.celebrating:
            return
        if panel is Panel.PAUSE and (self.panels or self.round.finished):
            return
        if panel in NEED_A_WIN and not self.sitting.won:
            return
        if self.sitting.clock_runs and not self.panels:
            self.saves.keep_round(self.round)
        self.panels.append(panel)
        self._events.append(Event.OPENED)

    def close(self) -> None:
        if self.panels:
            self.sitting.end_celebration()
            self.panels.pop()
            self._events.append(Event.CLOSED)

    # Choosing a round.

    def deal_again(self) -> None:
        if not self.catch_up():
            self._switch(self.dealer.after(self.round))

    def choose(self, table: Table, rival: Rival | None = None) -> None:
        self._go(lambda: self.dealer.at_home(home_slot(table, rival)))

    def choose_daily(self, days_ago: int = 0) -> None:
        self._go(lambda: self.dealer.daily(self.today() - timedelta(days_ago)))

    def follow(self, link: str) -> None:
        """Open a code or a link. Raises LinkError, and changes nothing, if it cannot be read."""
        challenge = read_link(link)
        if challenge is None:
            self.choose_daily()
        else:
            self._go(lambda: self.dealer.linked(challenge))

    def go_home(self) -> None:
        if is_away(self.round.setup):
            self._go(lambda: self.dealer.at_home(self.saves.place().home))

    # Settings, notices and other tabs.

    def change_setting(self, name: str, value: str) -> None:
        self.catch_up()
        self.settings = self.settings._replace(**{name: value})
        self.saves.keep_settings(self.settings)

    def toggle_sound(self) -> None:
        self.catch_up()
        self.change_setting("sound", "off" if self.settings.sound == "on" else "on")
        self._events.append(Event.SOUND_SET)

    def sum_up(self) -> None:
        self._events.append(Event.SUMMED_UP)

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
        self._events.append(Event.NOTICED)

    def dismiss_notice(self) -> None:
        del self.notices[:1]
        self._events.append(Event.NOTICED)

    def reread_settings_and_records(self) -> None:
        self.settings = self.saves.settings()
        self.records = self.saves.records()

    def catch_up(self) -> bool:
        """Adopt what another tab has saved. True if that changed the round."""
        changed = self.saves.changed_elsewhere(self._slot)
        if changed.settings_or_records:
            self.reread_settings_and_records()
        # A result stays on show wherever the other tab goes.
        if not changed.round and (not changed.slot or self.round.finished):
            return False
        if self.sitting.clock_runs and not changed.round:
            self.saves.keep_round(self.round)
        if self.sitting.won:
            self.panels = []
        self._seat(self.dealer.where_left_off())
        if self.saves.place().slot != self._slot:
            self._keep_place()
        self._events.append(Event.ADOPTED)
        if self.sitting.guest_to_move and not self.panels:  # The other tab is playing the guest.
            self.panels = [Panel.PAUSE]
        return True

    # Inside.

    @property
    def _slot(self) -> str:
        return slot_of(self.round.setup)

    def _turn(self, card: int) -> None:
        self.sitting.turn(card)
        self._events.append(Event.TURNED)
        self.saves.keep_round(self.round)
        if self.round.finished:
            self.outcome = self._record(self.round)
            self._keep_place()

    def _record(self, round_: Round) -> Outcome:
        return record_win(self.saves, round_, int(self.now().timestamp()))

    def _seat(self, round_: Round) -> None:
        self.saves.changed_elsewhere(slot_of(round_.setup))  # Only later changes are news.
        self.reread_settings_and_records()
        self.sitting = Sitting(round_, self.pacing)

    def _go(self, find_round: Callable[[], Round]) -> None:
        self.catch_up()
        self.saves.keep_round(self.round)
        round_ = find_round()
        win_is_coming = self.round.finished and not self.sitting.won
        if round_.setup == self.round.setup or (
            win_is_coming and slot_of(round_.setup) == self._slot
        ):
            self.close()
        else:
            self._switch(round_)

    def _switch(self, round_: Round) -> None:
        self.panels = []
        self._seat(round_)
        self._events.append(Event.DEALT)
        self.saves.keep_round(round_)
        self._keep_place()

    def _keep_place(self) -> None:
        home = self.saves.place().home if is_away(self.round.setup) else self._slot
        # The next visit opens at home if this round is over, and must draw that grid.
        table = HOME_SLOTS[home][0] if self.round.finished else self.round.setup.table
        self.saves.keep_place(Place(self._slot, home, table.key))
