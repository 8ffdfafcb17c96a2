from game.play.intents import ChooseSeats
from game.present.actions import Action
from game.present.panels import players
from game.present.panels.players import People, Seating, Sitter
from game.rules.seats import MOST_SEATS, Guest
from game.web.panels.view import PanelView
from game.web.platform.dom import Js, by_id, listen, set_attribute, set_flag, set_text, show

PRESETS: dict[str, People | Guest] = {preset.value: preset for preset in (*People, *Guest)}
GUESTS = {guest.value: guest for guest in Guest}


class View(PanelView[Seating]):
    present = staticmethod(players.model)

    def bind(self) -> None:
        self._typed: tuple[str, ...] = ()  # Names outlast the panel, even without Start.
        listen(by_id("seats-form"), "input", self._on_input)
        listen(by_id("seats-form"), "submit", self._on_start)

    def draw(self, model: Seating) -> None:
        self._show(model.with_names(self._typed) if self._typed else model)

    def leave(self) -> None:
        self._typed = self._seating.names

    def _show(self, model: Seating) -> None:
        self._seating, sitters = model, model.sitters()
        for key, preset in PRESETS.items():
            set_flag(f"preset-{key}", "aria-pressed", preset is model.preset)
        for number in range(MOST_SEATS):
            show(f"seat-{number}", number < len(sitters) and len(sitters) > 1)
        for number, sitter in enumerate(sitters):
            self._draw_seat(number, sitter)
        show("add-seat", model.has_room)
        show("seats-note", len(sitters) > 1)

    def act(self, action: Action, value: str) -> None:
        if action is Action.FILL_SEATS:
            self._show(self._seating.filled(PRESETS[value]))
        elif action is Action.ADD_SEAT:
            self._show(self._seating.added())
            by_id(f"seat-name-{len(self._seating.seats) - 1}").focus()
        elif action is Action.REMOVE_SEAT:
            self._show(self._seating.removed(int(value)))
            by_id("add-seat").focus()

    @staticmethod
    def _draw_seat(number: int, sitter: Sitter) -> None:
        set_attribute(f"seat-badge-{number}", "href", f"#{sitter.badge}")
        show(f"seat-name-{number}", sitter.guest is None)
        by_id(f"seat-name-{number}").value = sitter.name
        if number:
            set_text(f"seat-guest-{number}", sitter.guest_caption)
            show(f"seat-guest-{number}", sitter.guest is not None)
            who = by_id(f"seat-who-{number}")
            who.value = sitter.guest.value if sitter.guest else ""
            for option in who.options:
                option.disabled = GUESTS.get(option.value) in sitter.taken

    def _on_input(self, event: Js) -> None:
        field, number = event.target, int(event.target.dataset.seat)
        if field.tagName == "SELECT":
            self._show(self._seating.seated(number, GUESTS.get(field.value)))
        else:
            self._seating = self._seating.named(number, field.value)

    def _on_start(self, event: Js) -> None:
        event.preventDefault()
        self.page.send(ChooseSeats(self._seating.seats))
        self._typed = ()
