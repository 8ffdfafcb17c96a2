"""Names and phrases that many sentences share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.decks.built_in import BUILT_IN
from game.decks.deck import Languages
from game.decks.faces import Drawing, Emoji, Face, Faces, Photo, Sound, Text, Voiced, Word
from game.decks.languages import languages_of
from game.present.text import _, isolated, locale, ngettext, number
from game.rules.seats import Guest, Person, Seats
from game.rules.ways import Way
from game.saves.view import SavesView, Summary
from game.translatable import N_

NONE_YET = "–"
GUEST_NAMES = {
    Guest.FORGETFUL: N_("Duckling"),
    Guest.STEADY: N_("Hedgehog"),
    Guest.SHARP: N_("Owl"),
}


def face_name(face: Face) -> str:
    match face:
        case Text():
            return face.text
        case Drawing() | Word():
            return _(face.name)
        case Emoji():
            return face.name or face.symbol
        case Photo():
            return face.name or _("a photo")
        case Sound():
            return face.name or _("a sound")
        case Voiced():
            return face_name(face.seen)


def numbered_sound(place: int) -> str:
    return _("Sound {number}", number=place)


def languages_by_name(pairs: Iterable[Faces], sides: Languages) -> dict[str, str]:
    """The language of each face's words or name, where it is known."""
    return {
        face_name(face): tag
        for faces in (pairs if any(sides) else ())
        for face, tag in zip(faces, languages_of(faces, sides), strict=True)
        if tag
    }


def deck_name(key: str, name: str) -> str:
    return _(name) if key in BUILT_IN else own_deck_name(name)


def own_deck_name(name: str) -> str:
    return name or _("Untitled deck")


def deck_titles(own: Sequence[Summary]) -> dict[str, str]:
    """By key. Decks of one name are numbered: the oldest first, and the deleted last."""
    titles, seen = {}, Counter[str]()
    for deck in sorted(own, key=lambda deck: (deck.is_deleted, deck.sequence)):
        name = own_deck_name(deck.name)
        seen[name] += 1
        titles[deck.key] = name if seen[name] == 1 else f"{name} ({number(seen[name])})"
    return titles


def title_of(deck: Summary, saves: SavesView) -> str:
    return _(deck.name) if deck.key in BUILT_IN else deck_titles(saves.library.own())[deck.key]


def played_as(way: Way, round_name: str) -> str:
    return _(way.round_name, round=round_name) if way.round_name else round_name


def learn_needs_a_deck() -> str:
    return _("Learn needs pairs whose two sides differ, such as a word and its meaning.")


def pairs(count: int) -> str:
    return ngettext("{count} pair", "{count} pairs", count)


def is_you(seats: Seats, seat: int) -> bool:
    """Whether this is the only person at the table, and has given no name."""
    return seats[seat] == Person() and sum(isinstance(other, Person) for other in seats) == 1


def player_name(seats: Seats, seat: int) -> str:
    player = seats[seat]
    if isinstance(player, Guest):
        return _(GUEST_NAMES[player])
    return _("You") if is_you(seats, seat) else player.name or _("Player {number}", number=seat + 1)


def company(seats: Seats) -> str:
    """Everyone at the table who is not "You"."""
    others = (seat for seat in range(len(seats)) if not is_you(seats, seat))
    return locale().listed([isolated(player_name(seats, seat)) for seat in others])


def badge(seats: Seats, seat: int) -> str:
    """The id of that player's picture."""
    player = seats[seat]
    return f"guest-{player.value}" if isinstance(player, Guest) else f"player-{seat + 1}"


def whose_turn(seats: Seats, seat: int) -> str:
    if is_you(seats, seat):
        return _("Your turn")
    return _("{name}'s turn", name=player_name(seats, seat))


def moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count)


def slips(count: int) -> str:
    return ngettext("{count} slip", "{count} slips", count) if count else _("No slips")


def done_in(count: int) -> str:
    """Of a daily. Empty if it was not done."""
    return ngettext("Done in {count} move", "Done in {count} moves", count) if count else ""


def run_of_days(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days) if days else ""
