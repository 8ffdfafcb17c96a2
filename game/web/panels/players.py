from game.play.intents import ChooseSeats
from game.present.actions import Action
from game.present.panels import players
from game.present.panels.players import Draft, People, Row
from game.rules.seats import MOST_SEATS, Guest
from game.web.dom import Js, by_id, listen, set_attribute, set_flag, set_text, show
from game.web.panels.view import PanelView

PRESETS: dict[str, People | Guest] = {preset.value: preset for preset in (*People, *Guest)}
GUESTS = {guest.value: guest for guest in Guest}


class View(PanelView[Draft]):
    present = staticmethod(players.model)

    def bind(self) -> None:
        self._typed: tuple[str, ...] = ()  # Names outlast the panel, even without Start.
        listen(by_id("seats-form"), "input", self._on_input)
        listen(by_id("seats-form"), "submit", self._on_start)

    def draw(self, model: Draft) -> None:
        self._show(model.with_names(self._typed) if self._typed else model)

    def leave(self) -> None:
        self._typed = self._draft.names

    def _show(self, model: Draft) -> None:
        self._draft, rows = model, model.rows()
        for key, preset in PRESETS.items():
            set_flag(f"preset-{key}", "aria-pressed", preset is model.preset)
        for number in range(MOST_SEATS):
            show(f"seat-{number}", number < len(rows) and len(rows) > 1)
        for number, row in enumerate(rows):
            self._draw_row(number, row)
        show("add-seat", model.has_room)
        show("seats-note", len(rows) > 1)

    def act(self, action: Action, value: str) -> None:
        if action is Action.FILL_SEATS:
            self._show(self._draft.filled(PRESETS[value]))
        elif action is Action.ADD_SEAT:
            self._show(self._draft.added())
            by_id(f"seat-name-{len(self._draft.seats) - 1}").focus()
        elif action is Action.REMOVE_SEAT:
            self._show(self._draft.removed(int(value)))
            by_id("add-seat").focus()

    @staticmethod
    def _draw_row(number: int, row: Row) -> None:
        set_attribute(f"seat-badge-{number}", "href", f"#{row.badge}")
        show(f"seat-name-{number}", row.guest is None)
        by_id(f"seat-name-{number}").value = row.name
        if number:
            set_text(f"seat-guest-{number}", row.about_guest)
            show(f"seat-guest-{number}", row.guest is not None)
            who = by_id(f"seat-who-{number}")
            who.value = row.guest.value if row.guest else ""
            for option in who.options:
                option.disabled = GUESTS.get(option.value) in row.taken

    def _on_input(self, event: Js) -> None:
        field, number = event.target, int(event.target.dataset.seat)
        if field.tagName == "SELECT":
            self._show(self._draft.seated(number, GUESTS.get(field.value)))
        else:
            self._draft = self._draft.named(number, field.value)

    def _on_start(self, event: Js) -> None:
        event.preventDefault()
        self.page.send(ChooseSeats(self._draft.seats))
        self._typed = ()
