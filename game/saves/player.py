"""What the player has chosen, set and typed."""

from game.json_text import to_json
from game.rules.seats import MOST_SEATS, Person, Seats
from game.rules.setup import Choice
from game.saves.disk.mirror import TYPED, Mirror
from game.saves.formats import format3
from game.saves.formats.format3 import Evening, Place, Unshown
from game.saves.settings import FIELDS, Setting, Settings

DEFAULT_SETTINGS, DEFAULT_PLACE = Settings(), Place()
LOCK = "lock:"
LIST = f"{TYPED}list"
LONGEST_KEPT_LIST = 100_000  # Every start reads it. A longer one was pasted, not typed.


class Player:
    def __init__(self, mirror: Mirror) -> None:
        self._mirror = mirror

    def place(self) -> Place:
        return self._mirror.load("place", format3.read_place) or DEFAULT_PLACE

    def keep_place(self, place: Place) -> None:
        self._mirror.keep("place", format3.write_place(place))

    def unshown(self) -> Unshown | None:
        return self._mirror.load("unshown", format3.read_unshown)

    def keep_unshown(self, result: Unshown | None) -> None:
        self._mirror.set_text("unshown", to_json(format3.write_unshown(result)) if result else None)

    def settings(self) -> Settings:
        settings = self._mirror.load("settings", format3.read_settings, by_field=True)
        return settings or DEFAULT_SETTINGS

    def change_setting(self, setting: Setting) -> None:
        self._mirror.keep("settings", {FIELDS[type(setting)]: setting.value})

    def language(self) -> str:
        """Empty to follow the browser. It is no enum, since any .po file adds one."""
        tag = self._mirror.fields("settings").get("language")
        return tag if isinstance(tag, str) else ""

    def keep_language(self, tag: str) -> None:
        self._mirror.keep("settings", {"language": tag})

    def names(self) -> list[str]:
        """The name last typed for each seat."""
        names = self._mirror.load("names", lambda data: format3.texts(data["seats"])) or []
        return [*names, *[""] * MOST_SEATS][:MOST_SEATS]

    def remember_names(self, seats: Seats) -> None:
        names = self.names()
        for number, seat in enumerate(seats):
            if isinstance(seat, Person):
                names[number] = seat.name
        self._mirror.keep("names", {"seats": names})

    def evening(self) -> Evening | None:
        return self._mirror.load("evening", format3.read_evening)

    def keep_evening(self, evening: Evening) -> None:
        fields = evening._asdict() | {"seats": format3.write_seats(evening.seats)}
        self._mirror.keep("evening", fields)

    def locked_on(self, address: str) -> Choice | None:
        """Apart from the place, which any other file or site in this storage may have changed."""
        return self._mirror.load(LOCK + address, format3.read_choice)

    def keep_lock(self, address: str, on: Choice | None) -> None:
        self._mirror.set_text(LOCK + address, to_json(format3.write_choice(on)) if on else None)

    def last_edition(self) -> object:
        return self._mirror.fields("edition").get("address")

    def keep_last_edition(self, address: str) -> None:
        self._mirror.keep("edition", {"address": address})

    def typed_list(self) -> str:
        return self._mirror.text(LIST) or ""

    def keep_typed_list(self, text: str) -> None:
        self._mirror.set_text(LIST, text if 0 < len(text) <= LONGEST_KEPT_LIST else None)

    def typed_name(self) -> str:
        """The one that goes on a result."""
        name = self._mirror.fields("pupil").get("name")
        return name if isinstance(name, str) else ""

    def keep_typed_name(self, name: str) -> None:
        self._mirror.keep("pupil", {"name": name})
